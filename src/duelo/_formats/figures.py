"""What a picture shows: a position with its marks, or a line of moves as numbered stones."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from duelo._campaign import Shape
from duelo._rules import Board, Game, Mask, Move, Point


class Footnote(NamedTuple):
    """A numbered move that has no stone of its own: a pass, or one on a point already drawn."""

    number: int
    move: Move


class Figure(NamedTuple):
    """A board to draw, after that many `moves`. It need not be a position that could arise."""

    board: Board
    moves: int
    labels: Mapping[Point, str]
    marks: Sequence[tuple[Shape, Mask]] = ()
    last: Point | None = None
    footnotes: Sequence[Footnote] = ()
    is_numbered: bool = False


def position_figure(
    game: Game,
    moves: int,
    marks: Sequence[tuple[Shape, Mask]] = (),
    labels: Mapping[Point, str] | None = None,
) -> Figure:
    last = None if game.move is None else game.move.point
    return Figure(game.position.board, moves, labels or {}, marks, last)


def numbered_figure(games: Sequence[Game]) -> Figure:
    """The first game's stones, and the first stone that each other point was given.

    As in print, captured stones stay. A stone that was set up on the way has no number.
    """
    board = games[0].position.board
    labels: dict[Point, str] = {}
    footnotes = []
    moves = 0
    for game in games[1:]:
        move = game.move
        if move is None:
            board = _overlaid(board, game.position.board) if moves else game.position.board
            continue
        moves += 1
        if move.point is None or board.at(move.point) is not None:
            footnotes.append(Footnote(moves, move))
        else:
            board = _overlaid(board, Board(board.size).place(move.color, move.point))
            labels[move.point] = str(moves)
    return Figure(board, moves, labels, footnotes=footnotes, is_numbered=True)


def _overlaid(board: Board, other: Board) -> Board:
    """The board, with the other's stones on its empty points."""
    white = board.white | (other.white & board.empty)
    black = board.black | (other.black & board.empty)
    return Board(board.size, white, black)
