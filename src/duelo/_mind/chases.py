"""The ladder of one chain on a board. No question here asks the network."""

from __future__ import annotations

from duelo._mind.tactics import Ladder
from duelo._rules import Board, Mask


def catching_move(board: Board, chain: Mask) -> Mask:
    """A move that catches the chain, if it has two liberties and there is one."""
    if board.liberties(chain).bit_count() != 2:
        return 0
    return Ladder().attack(chain, *_prey_and_hunter(board, chain), board.empty)


def way_out(board: Board, chain: Mask) -> Mask:
    """A move that saves a chain in atari, or nothing."""
    return Ladder().escape(chain, *_prey_and_hunter(board, chain), board.empty)


def _prey_and_hunter(board: Board, chain: Mask) -> tuple[Mask, Mask]:
    return (board.white, board.black) if chain & board.white else (board.black, board.white)
