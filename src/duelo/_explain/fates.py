"""The groups whose fate differs between two positions."""

from __future__ import annotations

from collections.abc import Iterator

from duelo._explain.explanation import Change
from duelo._mind.grids import Grid
from duelo._mind.reader.reading import Status
from duelo._rules import Board, Color, Mask, parts_of, within

SETTLED = 0.4
"""How surely stones must be owned for them to be called alive or dead."""
CLEAR = 0.8
"""Stones that are owned this surely without a move owe it nothing."""
LIKELY = 0.7
"""What is asked of a claim that rests on one position alone."""
_SETTLED_IF_FEW = 0.6
"""`SETTLED` for one or two stones, about which the network is more often wrong."""
_LEAST_TURN = 0.6
"""How far their ownership must move for that to be a change."""
_LEANING = 0.1
"""Stones that already leaned this far towards their fate are not said to have changed."""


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
    rising = falling = 0
    for chain in board.chains(color):
        turn = sign * (with_move.mean_over(chain) - without.mean_over(chain))
        if turn >= _LEAST_TURN:
            rising |= chain
        elif turn <= -_LEAST_TURN:
            falling |= chain
    for stones in (*clusters_of(rising), *clusters_of(falling)):
        then, now = (sign * grid.mean_over(stones) for grid in (without, with_move))
        change = Change(color, stones, _status(then, stones), _status(now, stones))
        leaned = then if now > then else -then
        if change.without_move is not change.with_move and leaned < _LEANING:
            yield change


def favours(change: Change, side: Color) -> bool:
    is_rising = change.without_move is Status.DEAD or change.with_move is Status.ALIVE
    return is_rising == (change.color is side)


def clusters_of(stones: Mask) -> Iterator[Mask]:
    """The stones in sets that lie within a few steps of each other."""
    return (part & stones for part in parts_of(within(stones, 1)))


def _status(owned: float, stones: Mask) -> Status:
    if abs(owned) < (SETTLED if stones.bit_count() > 2 else _SETTLED_IF_FEW):
        return Status.UNKNOWN
    return Status.ALIVE if owned > 0 else Status.DEAD
