"""The first-capture game: whoever takes a stone first wins. Nobody passes, and nothing is counted.

The opponent needs no mind. The seed and the person's moves fix the whole game.
"""

from __future__ import annotations

import random
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from duelo._rules import (
    BLACK,
    WHITE,
    Board,
    Color,
    Game,
    IllegalTurn,
    Point,
    Position,
    around,
    points_of,
)
from duelo._study.chases import can_be_taken, is_trapped

# Four crossed stones start a fight at once. On an empty board, beginners only build walls.
_START = Board.from_rows([*["......."] * 2, "..BW...", "..WB...", *["......."] * 3])
MAX_TURNS = _START.empty.bit_count() // 2 + 1


class Rival(StrEnum):
    """Both take what they can. `GENTLE` overlooks half its ataris, and `SHARP` reads ladders."""

    GENTLE = "gentle"
    SHARP = "sharp"


class Bout(NamedTuple):
    """The person has White, and is to move unless there is a `winner`."""

    game: Game
    winner: Color | None


def bout(moves: Sequence[Point], rival: Rival, seed: int) -> Bout:
    """The game after each of the person's moves has been answered."""
    game, lots = Game(Position(_START)), random.Random(seed)
    for point in moves:
        if _winner(game):
            raise IllegalTurn("This game is over.")
        game = game.play(point)
        if not _winner(game):
            game = game.play(_answer(game.position, rival, lots))
    return Bout(game, _winner(game))


def _winner(game: Game) -> Color | None:
    """The side that has just captured, or has left the other no legal point."""
    over = game.captured or not game.position.legal_points()
    return game.position.to_move.opponent if over else None


def _answer(position: Position, rival: Rival, lots: random.Random) -> Point:
    alert = rival is Rival.SHARP or lots.random() < 0.5

    def merit(point: Point) -> tuple[float, ...]:
        board = position.board.place(BLACK, point)
        takes = board.white != position.board.white
        watched = board.black if alert else board.chain(point)
        exposed = board.stones_in_atari(BLACK) & watched
        contact = bool(around(point.mask) & (board.white | board.black))
        if rival is Rival.GENTLE:
            return takes, not exposed, contact, lots.random()
        wins = _forces_capture(board, point)
        safe = not any(can_be_taken(board, chain) for chain in board.chains(BLACK))
        balance = _fewest_liberties(board, BLACK) - _fewest_liberties(board, WHITE)
        return takes, not exposed, wins, safe, balance, contact, lots.random()

    return max(points_of(position.legal_points()), key=merit)


def _forces_capture(board: Board, point: Point) -> bool:
    """Whether Black's stone gives a double atari, or an atari that has no escape."""
    ataris = [chain for chain in board.chains_touching(point.mask, WHITE) if board.in_atari(chain)]
    return len(ataris) > 1 or any(is_trapped(board, chain) for chain in ataris)


def _fewest_liberties(board: Board, color: Color) -> int:
    return min((board.liberties(chain).bit_count() for chain in board.chains(color)), default=0)
