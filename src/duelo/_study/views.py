"""Exercises and reviews as plain data with their sentences, for a screen to draw."""

from __future__ import annotations

from collections.abc import Container
from functools import cache
from typing import Any, TypeAlias

from duelo._rules import Game, Mask, Point, names_of
from duelo._study import content
from duelo._study.content import Exercise, Goal, Words
from duelo._study.exercises import Outcome, solution
from duelo._study.first_capture import Bout, Rival
from duelo._study.review import Mistake, explanation
from duelo._text import Translator

View: TypeAlias = dict[str, Any]

_INPUTS = {
    Goal.READ: "none",
    Goal.QUIZ: "choice",
    Goal.PASS: "pass",
    Goal.LIBERTIES: "points",
    Goal.TERRITORY: "points",
}
_solution = cache(solution)


def note_key(kind: str, id: str) -> str:
    """The name under which the library notes that a person has finished something."""
    return f"{kind}:{id}"


def syllabus_view(_: Translator, notes: Container[str]) -> View:
    def item(kind: str, id: str, **more: object) -> View:
        return {"id": id, "done": note_key(kind, id) in notes, **more}

    themes = content.themes()
    return {
        "chapters": [
            {
                "title": title.told(_),
                "lessons": [item("lesson", one.id, title=one.title.told(_)) for one in lessons],
            }
            for title, lessons in content.chapters()
        ],
        "bouts": [item("bout", rival.value) for rival in Rival],
        "puzzles": [
            item("puzzle", id, number=number, grade=grade, theme=themes[theme].name.told(_))
            for number, (id, theme, grade, _exercise) in enumerate(content.puzzles().values(), 1)
        ],
    }


def exercise_view(_: Translator, exercise: Exercise) -> View:
    """`input` is what the learner gives: a `stone`, `points`, a `pass`, a `choice` or `none`."""
    return {
        "input": _INPUTS.get(exercise.goal, "stone"),
        "text": exercise.text.told(_),
        "hint": exercise.hint and exercise.hint.told(_),
        "frame": frame_view(exercise.game, exercise.marked),
        "lit": names_of(exercise.shown),
        "dice": [die.value for die in exercise.dice],
        "choices": [choice.told(_) for choice in exercise.choices],
        "solution": [] if exercise.goal is Goal.READ else _solution(exercise),
    }


def outcome_view(_: Translator, exercise: Exercise, outcome: Outcome) -> View:
    said, region = outcome.said, names_of(outcome.region)
    frames, marked = [], exercise.marked
    for game in outcome.line:
        marked &= ~game.captured
        frames.append(frame_view(game, marked))
    return {
        "verdict": outcome.verdict.value,
        "said": said.told(_) if isinstance(said, Words) else _.tell(said),
        "frames": frames,
        "lit": names_of(outcome.lit),
        "region": [region[0], region[-1]] if region else None,
    }


def frame_view(game: Game, marked: Mask = 0) -> View:
    return {
        "board": game.position.board.rows(),
        "to_move": game.position.to_move.value,
        "last": str(game.move.point) if game.move and game.move.point else None,
        "captured": game.captured.bit_count(),
        "marked": names_of(marked),
    }


def bout_view(bout: Bout) -> View:
    """The frames are the person's last move and its answer. They mark the stones in atari."""
    shown = [bout.game]
    if bout.game.previous and bout.game.previous.move and bout.game.position.to_move == "white":
        shown.insert(0, bout.game.previous)
    return {
        "frames": [frame_view(game, Bout(game, None).in_atari) for game in shown],
        "winner": bout.winner and bout.winner.value,
    }


def mistake_json(mistake: Mistake) -> View:
    """The same in every language."""
    return {
        "turn": mistake.turn,
        "color": mistake.color.value,
        "move": _name(mistake.move),
        "better": _name(mistake.better),
        "points_lost": mistake.points_lost,
        "reason": mistake.fault.code if mistake.fault else None,
        "forced": bool(mistake.forced_by),
    }


def mistake_view(_: Translator, mistake: Mistake) -> View:
    why = explanation(mistake)
    return mistake_json(mistake) | {
        "why": why and _.tell(why),
        "stones": names_of(mistake.fault.points if mistake.fault else 0),
        "dice": [die.value for die in mistake.forced_by],
    }


def _name(point: Point | None) -> str:
    return "pass" if point is None else str(point)
