"""Where a campaign stands after some of its log."""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple

from duelo._oracle import Pool
from duelo._rules import Bonus, Color, Game, Mask, Pair


class Phase(StrEnum):
    """`COUNTING` lies between the last turn and the agreement on the dead stones."""

    PLAYING = "playing"
    COUNTING = "counting"
    FINISHED = "finished"


class End(StrEnum):
    """What stopped the play."""

    PASSES = "passes"
    STOCK = "stock"
    REPETITION = "repetition"
    RESIGN = "resign"


class Side(NamedTuple):
    """One colour's dice, the turns left in its hunt, and the bonuses that it has spent."""

    pool: Pool = Pool()
    hunt: int = 0
    fired: frozenset[Bonus] = frozenset()


class State(NamedTuple):
    """What replay works out from the log.

    Repetitions are counted from `origin`. `vacated` holds each point that has lost a stone since.
    `extra` is True during the second turn that a priority bonus gives.
    """

    game: Game
    origin: Game
    sides: Pair[Side] = Pair(Side(), Side())
    passes: int = 0
    vacated: Mask = 0
    extra: bool = False
    phase: Phase = Phase.PLAYING
    end: End | None = None
    proposed: Mask | None = None
    dead: Mask | None = None
    resigned: Color | None = None
