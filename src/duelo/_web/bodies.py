"""The parts that several requests share. They check shapes; the lower layers check rules."""

from __future__ import annotations

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from duelo._campaign import Oracle, Person, Seat, Setup
from duelo._formats import setup_from_json
from duelo._library import Options
from duelo._oracle import DEFAULT_LEVEL
from duelo._rules import MAX_SIZE, Color, Ruleset

PointName = Annotated[str, Field(max_length=8, examples=["D4"])]
Points = Annotated[list[PointName], Field(max_length=MAX_SIZE**2)]
Faces = Annotated[list[str], Field(max_length=16, examples=[["agua", "N", "6"]])]


class Body(BaseModel):
    """A misspelt key is refused, not ignored."""

    model_config = ConfigDict(extra="forbid")


class AtRevision(Body):
    """A request about the campaign as its sender last saw it. A stale one gets a 409."""

    revision: int = Field(examples=[1])


class SeatBody(Body):
    """A person, who may have a `name`, or the Oráculo at a `level`."""

    kind: Literal["person", "oracle"]
    name: str = ""
    level: str = DEFAULT_LEVEL

    def seat(self) -> Seat:
        return Person(self.name) if self.kind == "person" else Oracle(self.level)


class Prisoners(Body):
    """What each colour has taken."""

    white: int = 0
    black: int = 0


class SetupBody(Body):
    """Stones placed by hand."""

    white: Points = []
    black: Points = []
    to_move: Color = Color.WHITE
    prisoners: Prisoners = Prisoners()

    def setup(self, size: int) -> Setup:
        return setup_from_json(self.model_dump(mode="json"), size)


class OptionsBody(Body):
    table: bool = False
    real_dice: bool = False
    coach: bool = False

    def options(self) -> Options:
        return Options(**self.model_dump())


class WithRules(Body):
    """`rules` holds the settings that differ from the book, by their keys in the rules file."""

    rules: dict[str, Any] = Field(default={}, examples=[{"size": 8}])

    def ruleset(self) -> Ruleset:
        return Ruleset.from_dict(self.rules)
