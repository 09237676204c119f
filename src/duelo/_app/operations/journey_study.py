"""What a chapter teaches: its exercises, and the moment at which its duel was lost."""

from typing import Literal

from typing_extensions import TypedDict

from duelo._app.app import App
from duelo._app.drills import collect_drills
from duelo._app.journey import finished_duel
from duelo._app.table import operation
from duelo._app.views.mistakes import MistakeView, mistake_view
from duelo._app.views.study import Diagram, ExerciseView, diagram_of, exercise_view
from duelo._rules import Game
from duelo._study import content
from duelo._study.journey.moment import key_moment
from duelo._study.journey.story import Practice, chapter_numbered
from duelo._study.mistakes import Mistake
from duelo._study.review import Review, stages
from duelo._study.weighing import before_move
from duelo._text import Translator


class JourneyExercise(TypedDict):
    """A puzzle, or a `step` of a lesson. Solving the one that `is_last` finishes either."""

    kind: Literal["lesson", "puzzle"]
    id: str
    title: str
    step: int
    is_last: bool
    exercise: ExerciseView


class KeyMoment(TypedDict):
    """A mistake, and the board `before` it."""

    before: Diagram
    mistake: MistakeView


class MomentSearch(TypedDict):
    """`moment` is null until `progress` is 1, and then too if no move stands out."""

    progress: float
    moment: KeyMoment | None


@operation("GET", "/journey/chapters/{number}/exercises")
def get_chapter_exercises(app: App, _: Translator, *, number: int) -> list[JourneyExercise]:
    """The steps of a chapter's lessons, and its puzzles."""
    return [
        one for practice in chapter_numbered(number).practice for one in _exercises(_, practice)
    ]


@operation("POST", "/journey/duels/{id}/moment")
async def find_key_moment(app: App, _: Translator, *, id: int) -> MomentSearch:
    """Reviews a finished duel for the person's decisive mistake. Ask until `progress` is 1."""
    color = finished_duel(app.library, id).color
    campaign = app.library.get(id).campaign
    found = await app.reviews.ask(id, campaign)
    if not isinstance(found, Review):
        return {"progress": found, "moment": None}
    collect_drills(app.library, id, found)
    mistake = key_moment(found, color)
    return {"progress": 1, "moment": mistake and _moment(_, mistake, campaign.game)}


def _exercises(_: Translator, practice: Practice) -> list[JourneyExercise]:
    kind, id = practice
    if kind == "lesson":
        lesson = content.lessons()[id]
        title, steps = lesson.title, lesson.steps
    else:
        puzzle = content.puzzles()[id]
        title, steps = content.themes()[puzzle.theme].name, (puzzle.exercise,)
    return [
        {
            "kind": kind,
            "id": id,
            "title": title.told(_),
            "step": number,
            "is_last": number == len(steps),
            "exercise": exercise_view(_, step),
        }
        for number, step in enumerate(steps, 1)
    ]


def _moment(_: Translator, mistake: Mistake, game: Game) -> KeyMoment:
    before = before_move(stages(game)[mistake.turn])
    return {"before": diagram_of(before), "mistake": mistake_view(_, mistake)}
