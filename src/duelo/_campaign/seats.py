"""Who plays a colour."""

from __future__ import annotations

import unicodedata
from dataclasses import dataclass
from typing import TypeAlias

from duelo._oracle import DEFAULT_LEVEL, LEVELS, TOP_GRADE, Level, level_named
from duelo._rules import RulesError, Ruleset, quoted

MAX_NAME = 80
ORACLE_NAME = "Oráculo"

_DIRECTION_OVERRIDES = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def printable(text: str) -> str:
    """The text on one line, without the characters that could steer a terminal."""
    kept = (
        " " if c.isspace() else c
        for c in text
        if c.isspace()
        or not (
            unicodedata.category(c) in ("Cc", "Cs")
            or unicodedata.bidirectional(c) in _DIRECTION_OVERRIDES
        )
    )
    return " ".join("".join(kept).split())


@dataclass(frozen=True)
class Person:
    """A Controlador. The name may be empty."""

    name: str = ""

    def __post_init__(self) -> None:
        if not isinstance(self.name, str):
            raise RulesError("A name must be text, not {value}.", value=quoted(self.name))
        if len(self.name) > MAX_NAME:
            raise RulesError("A name may have at most {most} characters.", most=MAX_NAME)
        object.__setattr__(self, "name", printable(self.name))


@dataclass(frozen=True)
class Oracle:
    """The Oráculo at a level, and a grade of it from 1 to 4.

    With `dice=False` it plays ordinary Go, as a control.
    """

    level: str = DEFAULT_LEVEL
    dice: bool = True
    grade: int = TOP_GRADE

    def __post_init__(self) -> None:
        level = level_named(self.level, self.grade)
        object.__setattr__(self, "level", level.name)
        object.__setattr__(self, "grade", level.grade)
        if self.dice not in (True, False):
            raise RulesError("dice must be True or False, not {value}.", value=quoted(self.dice))
        object.__setattr__(self, "dice", bool(self.dice))

    @property
    def name(self) -> str:
        return ORACLE_NAME


Seat: TypeAlias = Person | Oracle


def dice_level(seat: Seat, rules: Ruleset) -> Level | None:
    """The level by which this seat rolls and pays, or None if it has no dice."""
    if isinstance(seat, Oracle):
        return LEVELS[seat.level] if seat.dice else None
    return LEVELS.get(rules.human_dice)
