"""The groups whose fate differs between two positions."""

from __future__ import annotations

from collections.abc import Iterator

from duelo._explain.explanation import Change
from duelo._mind.grids import Grid
from duelo._mind.reader.reading import Status
from duelo._rules import Board, Color, Mask, parts_of, within

SETTLED = 0.4
"""How surely stones must be owned for them to be taken as alive or dead."""
CLEAR = 0.8
"""Stones that are owned this surely without a move owe it nothing."""
LIKELY = 0.7
"""What is asked of a claim that rests on one position alone."""
FARTHEST = 4
"""A change farther from the move is told only if another change leads to it."""
_DECIDED, _DECIDED_IF_FEW = 0.5, 0.6
"""What is asked of a change of status. The network is more often wrong about one or two stones."""
_LEAST_TURN = 0.6
"""How far their ownership must move for that to be a change."""
_LEANING = 0.1
"""Stones that already leaned this far towards their fate are not said to have changed."""
_LEANING_IF_ALONE = -0.3
"""The same for one stone, which must have been leaning the other way."""


def changes_between(board: Board, side: Color, without: Grid, with_move: Grid) -> list[Change]:
    """The changes to the board's stones, largest first. Both ownerships are that side's."""
    changes = [
        change for color in Color for change in _changes_of(board, color, side, without, with_move)
    ]
    return sorted(changes, key=lambda change: -change.stones.bit_count())


def _changes_of(
    board: Board, color: Color, side: Color, without: Grid, with_move: Grid
) -> Iterator[Change]:
    sign = 1 if color is side else -1
    for way in (sign, -sign):
        turned = [
            chain
            for chain in board.chains(color)
            if way * (with_move.mean_over(chain) - without.mean_over(chain)) >= _LEAST_TURN
        ]
        settled = sum(chain for chain in turned if way * with_move.mean_over(chain) >= _DECIDED)
        for cluster in clusters_of(sum(turned)):
            stones = _spoken_of(cluster, cluster & settled, with_move)
            then, now = (sign * grid.mean_over(stones) for grid in (without, with_move))
            change = Change(color, stones, _status(then, stones), _status(now, stones))
            most = _LEANING if stones.bit_count() > 1 else _LEANING_IF_ALONE
            if change.without_move is not change.with_move and way * sign * then < most:
                yield change


def favours(change: Change, side: Color) -> bool:
    is_rising = change.without_move is Status.DEAD or change.with_move is Status.ALIVE
    return is_rising == (change.color is side)


def clusters_of(stones: Mask) -> Iterator[Mask]:
    """The stones in sets that lie within a few steps of each other."""
    return (part & stones for part in parts_of(within(stones, 1)))


def _spoken_of(cluster: Mask, settled: Mask, with_move: Grid) -> Mask:
    """The whole cluster, or its settled stones if the rest would leave it in doubt."""
    is_in_doubt = _status(with_move.mean_over(cluster), cluster) is Status.UNKNOWN
    return settled if is_in_doubt and settled.bit_count() > 1 else cluster


def _status(owned: float, stones: Mask) -> Status:
    if abs(owned) < (_DECIDED if stones.bit_count() > 2 else _DECIDED_IF_FEW):
        return Status.UNKNOWN
    return Status.ALIVE if owned > 0 else Status.DEAD
