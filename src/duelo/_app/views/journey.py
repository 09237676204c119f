"""The journey's map, and its words."""

from collections.abc import Iterable

from typing_extensions import TypedDict

from duelo._app.journey import Traveller
from duelo._rules import Color
from duelo._study.journey import story
from duelo._study.journey.headway import ChapterState, Headway
from duelo._study.journey.story import Chapter, Line
from duelo._text import Translator


class StoryLine(TypedDict):
    """`speaker` is a character by its colour, or null for the narrator."""

    speaker: Color | None
    text: str


class JourneyStop(TypedDict):
    """A chapter on the map. A `trial` can earn a rank, and the way on is open once `passed`."""

    id: str
    number: int
    title: str
    state: ChapterState
    trial: bool
    passed: bool


class JourneyRegion(TypedDict):
    level: str
    name: str
    rank_held: bool
    chapters: list[JourneyStop]


class JourneyBrief(TypedDict):
    """It has `begun` once a character is chosen. `next` is null after the last chapter."""

    begun: bool
    next: JourneyStop | None


class JourneyView(JourneyBrief):
    """`won` counts the chapters that were won, of the `total`."""

    character: Color
    scenes: bool
    prologue: list[StoryLine]
    regions: list[JourneyRegion]
    won: int
    total: int


def journey_brief(_: Translator, traveller: Traveller) -> JourneyBrief:
    headway = traveller.headway
    return {
        "begun": traveller.choices.character is not None,
        "next": None if headway.next is None else _stop(_, headway.next, headway),
    }


def journey_view(_: Translator, traveller: Traveller) -> JourneyView:
    headway = traveller.headway
    return {
        **journey_brief(_, traveller),
        "character": traveller.character,
        "scenes": traveller.choices.scenes,
        "prologue": story_lines(_, story.prologue()),
        "regions": [
            {
                "level": level,
                "name": name.told(_),
                "rank_held": headway.holds_rank(chapters[-1]),
                "chapters": [_stop(_, chapter, headway) for chapter in chapters],
            }
            for level, name, chapters in story.regions()
        ],
        "won": len(headway.won),
        "total": len(story.chapters()),
    }


def story_lines(_: Translator, lines: Iterable[Line]) -> list[StoryLine]:
    return [{"speaker": speaker, "text": words.told(_)} for speaker, words in lines]


def _stop(_: Translator, chapter: Chapter, headway: Headway) -> JourneyStop:
    return {
        "id": chapter.id,
        "number": chapter.number,
        "title": chapter.title.told(_),
        "state": headway.state(chapter),
        "trial": chapter.is_trial,
        "passed": headway.has_passed(chapter),
    }
