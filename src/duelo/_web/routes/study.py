"""Lessons, puzzles, the first-capture game and the glossary."""

from typing import Annotated, Literal, TypeVar

from fastapi import APIRouter, Query
from pydantic import Field

from duelo._campaign import MAX_NAME, MAX_SEED, Person
from duelo._live import View
from duelo._rules import DueloError, Point, quoted
from duelo._study import content, views
from duelo._study.exercises import MAX_ANSWERS, attempt
from duelo._study.first_capture import MAX_TURNS, Rival, bout
from duelo._web.bodies import Body, PointName
from duelo._web.needs import TheLibrary, TheTranslator

T = TypeVar("T")

Who = Annotated[str, Query(max_length=MAX_NAME)]

router = APIRouter(prefix="/study", tags=["study"])


class Attempt(Body):
    """Every answer so far: points, `pass`, or the number of a choice."""

    answers: list[PointName] = Field(min_length=1, max_length=MAX_ANSWERS)


class Bout(Body):
    """The person's moves so far."""

    moves: list[PointName] = Field(default=[], max_length=MAX_TURNS)
    rival: Rival = Rival.GENTLE
    seed: int = Field(default=0, ge=0, le=MAX_SEED)


class Finished(Body):
    """A lesson or puzzle by its id, or a first-capture game by its rival."""

    person: str = ""
    kind: Literal["lesson", "puzzle", "bout"]
    id: str = Field(max_length=MAX_NAME, examples=["ko"])


@router.get("")
def syllabus(library: TheLibrary, _: TheTranslator, person: Who = "") -> View:
    """All that there is to study, and which of it a person has finished."""
    return views.syllabus_view(_, set(library.notes(person)))


@router.post("/finished", status_code=204)
def finish(body: Finished, library: TheLibrary) -> None:
    known = {
        "lesson": [*content.lessons()],
        "puzzle": [*content.puzzles()],
        "bout": [*map(str, Rival)],
    }
    if body.id not in known[body.kind]:
        raise _unknown(body.id)
    library.set_note(Person(body.person).name, views.note_key(body.kind, body.id), True)


@router.get("/lessons/{id}")
def lesson(id: str, _: TheTranslator) -> View:
    found = _find(content.lessons(), id)
    return {
        "title": found.title.told(_),
        "steps": [views.exercise_view(_, step) for step in found.steps],
    }


@router.post("/lessons/{id}/steps/{number}")
def try_step(id: str, number: int, body: Attempt, _: TheTranslator) -> View:
    """Judges the last answer to a step, counted from 1."""
    steps = dict(enumerate(_find(content.lessons(), id).steps, 1))
    if number not in steps:
        raise _unknown(number)
    return views.outcome_view(_, steps[number], attempt(steps[number], body.answers))


@router.get("/puzzles/{id}")
def puzzle(id: str, _: TheTranslator) -> View:
    return views.exercise_view(_, _find(content.puzzles(), id).exercise)


@router.post("/puzzles/{id}")
def try_puzzle(id: str, body: Attempt, _: TheTranslator) -> View:
    """Judges the last answer, and gives the defence or the refutation."""
    exercise = _find(content.puzzles(), id).exercise
    return views.outcome_view(_, exercise, attempt(exercise, body.answers))


@router.post("/first-capture")
def first_capture(body: Bout) -> View:
    """The game once each of the moves has been answered."""
    return views.bout_view(bout(list(map(Point.parse, body.moves)), body.rival, body.seed))


@router.get("/glossary")
def glossary(_: TheTranslator) -> list[View]:
    return [
        {part: words and words.told(_) for part, words in term._asdict().items()}
        for term in content.glossary()
    ]


def _find(known: dict[str, T], id: str) -> T:
    if id not in known:
        raise _unknown(id)
    return known[id]


def _unknown(id: object) -> DueloError:
    return DueloError("There is no lesson, step or puzzle {id}.", id=quoted(id))
