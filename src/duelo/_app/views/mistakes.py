"""The mistakes that a review lists, and its summary by phase."""

from typing_extensions import TypedDict

from duelo._app.views.study import Diagram, diagrams_of
from duelo._rules import Color, move_name, names_of
from duelo._study import mistake_words
from duelo._study.mistakes import Mistake
from duelo._study.phases import PhaseSummary, Stage
from duelo._study.review_json import move_names
from duelo._text import Translator


class MistakeFacts(TypedDict):
    """The same in every language. A move is a point or `pass`, and `reason` is a code.

    `line` is the moves that punish the mistake, the opponent's first. `better_line` starts with the
    better move. `again` is the other turns at which that side missed the same point.
    """

    turn: int
    color: Color
    move: str
    better: str
    points_lost: float
    reason: str | None
    forced: bool
    line: list[str]
    better_line: list[str]
    again: list[int]


class MistakeView(MistakeFacts):
    """`stones` are those that `why` speaks of, and `dice` those that forced the move.

    `danger` says what is wrong and names no move to play. `threat` tells the opponent's reply, and
    `answer` the better move. `frames` are the boards after each move of the `line`, and
    `better_frames` of the `better_line`. A `clear` mistake is worth practising.
    """

    why: str | None
    stones: list[str]
    dice: list[str]
    frames: list[Diagram]
    danger: str
    threat: str | None
    answer: str
    better_frames: list[Diagram]
    clear: bool


class PhaseLossFacts(TypedDict):
    """The turns from `first` to `last`, and the points that `white` and `black` lost in them."""

    phase: Stage
    first: int
    last: int
    white: int
    black: int


class PhaseLossView(PhaseLossFacts):
    name: str
    says: str


def mistake_facts(mistake: Mistake) -> MistakeFacts:
    return {
        "turn": mistake.turn,
        "color": mistake.color,
        "move": move_name(mistake.move),
        "better": move_name(mistake.better),
        "points_lost": mistake.points_lost,
        "reason": mistake.fault.code if mistake.fault else None,
        "forced": bool(mistake.forced_by),
        "line": move_names(mistake.line),
        "better_line": move_names(mistake.better_line),
        "again": list(mistake.again),
    }


def mistake_view(_: Translator, mistake: Mistake) -> MistakeView:
    return {
        **mistake_facts(mistake),
        "why": mistake_words.why_of(_, mistake),
        "stones": names_of(mistake.fault.points if mistake.fault else 0),
        "dice": list(mistake.forced_by),
        "frames": diagrams_of(mistake.line, 0),
        "danger": mistake_words.danger_of(_, mistake),
        "threat": mistake_words.threat_of(_, mistake) or None,
        "answer": mistake_words.answer_of(_, mistake),
        "better_frames": diagrams_of(mistake.better_line, 0),
        "clear": mistake.is_clear,
    }


def phase_facts(phase: PhaseSummary) -> PhaseLossFacts:
    return {
        "phase": phase.stage,
        "first": phase.first,
        "last": phase.last,
        "white": phase.lost.white,
        "black": phase.lost.black,
    }


def phase_view(_: Translator, phase: PhaseSummary) -> PhaseLossView:
    return {
        **phase_facts(phase),
        "name": mistake_words.phase_name(_, phase),
        "says": mistake_words.phase_sentence(_, phase),
    }
