"""A person's place on the journey, and which campaigns are its duels."""

from __future__ import annotations

from typing import NamedTuple

from duelo._library import Entry, Library
from duelo._library.results import solo_color
from duelo._rules import WHITE, Color, DueloError, white_komi
from duelo._study.journey.headway import Headway
from duelo._study.journey.story import Chapter, chapter_with_id


class Seating(NamedTuple):
    """A person's colour in a duel, whether they have help, and its campaign if it has begun."""

    color: Color
    helped: bool
    under_way: int | None


class Traveller:
    """What the library knows of one person's journey."""

    def __init__(self, library: Library, name: str) -> None:
        self._library = library
        with library.transaction():
            progress = library.progress(name)
            self.choices = library.journeys.choices(name)
            self.notes = library.notes(name)
        self.name = progress.name
        self.headway = Headway(progress.results, progress.ranks)

    @property
    def character(self) -> Color:
        """The Mago, until another is chosen."""
        return self.choices.character or WHITE

    def seating(self, chapter: Chapter) -> Seating:
        """That of the chapter's duel which is under way, or else that of a new one."""
        last = self._library.journeys.last_duel(self.name, chapter.id)
        if last is None or last.finished:
            return Seating(self.character, helped=False, under_way=None)
        color = solo_color(last) or self.character
        usual = chapter.terms.ruleset(color)
        helped = (last.handicap, last.komi) != (usual.handicap, white_komi(usual))
        return Seating(color, helped, last.id)


class FinishedDuel(NamedTuple):
    """`color` is the person's."""

    entry: Entry
    chapter: Chapter
    color: Color

    @property
    def person(self) -> str:
        return self.entry.white if self.color is WHITE else self.entry.black

    @property
    def is_won(self) -> bool:
        return self.entry.winner == self.color


def chapter_of(entry: Entry) -> Chapter | None:
    """The chapter whose duel this is. A campaign that was imported is nobody's duel."""
    return None if solo_color(entry) is None else chapter_with_id(entry.chapter)


def finished_duel(library: Library, id: int) -> FinishedDuel:
    entry = library.entry(id)
    chapter, color = chapter_of(entry), solo_color(entry)
    if chapter is None or color is None:
        raise DueloError("Campaign {id} is not a duel of the journey.", id=id)
    if not entry.finished:
        raise DueloError("This duel is not over yet.")
    return FinishedDuel(entry, chapter, color)
