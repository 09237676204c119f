"""Whether a chain can be taken, at once or in a ladder. Neither question asks the network."""

from __future__ import annotations

from duelo._mind.tactics import Ladder
from duelo._rules import Board, Mask, Point, points_of


def can_be_taken(board: Board, chain: Mask) -> bool:
    """Whether the opponent, moving next, takes the chain: at once and safely, or in a ladder."""
    owner = board.at(_first(chain))
    assert owner is not None
    liberties = board.liberties(chain)
    if board.in_atari(chain):
        after = board.place(owner.opponent, _first(liberties))
        return chain.bit_count() > 1 or not after.in_atari(after.chain(_first(liberties)))
    prey, hunter = board.stones(owner), board.stones(owner.opponent)
    return liberties.bit_count() == 2 and bool(Ladder().attack(chain, prey, hunter, board.empty))


def is_trapped(board: Board, chain: Mask) -> bool:
    """Whether a chain is in atari and cannot get away, even moving first."""
    owner = board.at(_first(chain))
    assert owner is not None
    prey, hunter = board.stones(owner), board.stones(owner.opponent)
    return board.in_atari(chain) and not Ladder().escape(chain, prey, hunter, board.empty)


def _first(points: Mask) -> Point:
    return next(points_of(points))
