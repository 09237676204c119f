"""Whether a chain can be taken, at once or in a ladder. Neither question asks the network."""

from __future__ import annotations

from duelo._mind.chases import catching_move, way_out
from duelo._rules import Board, Mask, Point, points_of


def blow(board: Board, chain: Mask) -> Point | None:
    """The move that takes the chain, at once and safely or in a ladder, if there is one."""
    owner = board.at(_first(chain))
    assert owner is not None
    liberties = board.liberties(chain)
    if board.in_atari(chain):
        after = board.place(owner.opponent, _first(liberties))
        is_safe = chain.bit_count() > 1 or not after.in_atari(after.chain(_first(liberties)))
        return _first(liberties) if is_safe else None
    return next(points_of(catching_move(board, chain)), None)


def can_be_taken(board: Board, chain: Mask) -> bool:
    """Whether the opponent, moving next, has a `blow` against the chain."""
    return blow(board, chain) is not None


def is_trapped(board: Board, chain: Mask) -> bool:
    """Whether a chain is in atari and cannot get away, even moving first."""
    return board.in_atari(chain) and not way_out(board, chain)


def _first(points: Mask) -> Point:
    return next(points_of(points))
