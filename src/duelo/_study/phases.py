"""A game's opening, middle and end, and the points that each side lost in each."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

from duelo._rules import Color, Pair

_OPENING_SHARE = 1 / 7
"""Of the board's points: 12 moves on 9×9, and 52 on 19×19."""
_SURE = 0.7
"""The ownership at which a point is somebody's."""
_SETTLED_SHARE = 0.75
"""The end has begun once this much of the board is somebody's, and stays so."""
_FEWEST_TURNS = 4
"""A shorter phase is counted with the one before it."""


class Stage(StrEnum):
    OPENING = "opening"
    MIDDLE = "middle"
    END = "end"


class PhaseSummary(NamedTuple):
    """The turns from `first` to `last`, counted from 1, and the points that each side lost."""

    stage: Stage
    first: int
    last: int
    lost: Pair[int]


class TurnCost(NamedTuple):
    """Who moved, the points that it cost them, and whether the board was then settled."""

    color: Color
    points: float
    is_settled: bool


def is_settled(ownership: Iterable[float]) -> bool:
    shares = list(ownership)
    sure = [share for share in shares if abs(share) >= _SURE]
    return len(sure) >= _SETTLED_SHARE * len(shares)


def phases_of(turns: Sequence[TurnCost], size: int, stones_at_start: int) -> list[PhaseSummary]:
    """The phases that have any turns. Stones that were set up shorten the opening."""
    opening_ends = min(len(turns), max(0, round(size**2 * _OPENING_SHARE) - stones_at_start))
    unsettled = [number for number, turn in enumerate(turns, 1) if not turn.is_settled]
    middle_ends = max([opening_ends, *unsettled])
    ends = {Stage.OPENING: opening_ends, Stage.MIDDLE: middle_ends, Stage.END: len(turns)}
    phases: list[PhaseSummary] = []
    for stage, end in ends.items():
        start = phases[-1].last if phases else 0
        if phases and end - start < _FEWEST_TURNS:
            earlier = phases.pop()
            start = earlier.first - 1
            phases.append(earlier._replace(last=end, lost=_lost(turns[start:end])))
        elif end > start:
            phases.append(PhaseSummary(stage, start + 1, end, _lost(turns[start:end])))
    return phases


def _lost(turns: Sequence[TurnCost]) -> Pair[int]:
    def total(color: Color) -> int:
        return round(sum(turn.points for turn in turns if turn.color is color))

    return Pair(total(Color.WHITE), total(Color.BLACK))
