"""The position with a move and without it. In both, the opponent is to play."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile

from duelo._explain.explanation import Purpose
from duelo._explain.outlook import Line, Outlook, outlook_of
from duelo._mind import Thinking
from duelo._mind.features import Scene
from duelo._mind.grids import Grid
from duelo._mind.thinking import evaluate
from duelo._oracle import Reason
from duelo._rules import Board, Color, Game, Mask, Point, parts_of, points_of, within

_NEARBY = 3


@dataclass(frozen=True)
class Comparison:
    """Both outlooks are the mover's, and so is the ownership `at_start`, with the mover to play."""

    game: Game
    point: Point
    played: Game
    passed: Game
    with_move: Outlook
    without_move: Outlook
    at_start: Grid

    @property
    def color(self) -> Color:
        return self.game.position.to_move

    @property
    def before(self) -> Board:
        return self.game.position.board

    @property
    def after(self) -> Board:
        return self.played.position.board

    @property
    def stake(self) -> float:
        """The points by which the move is better than a pass."""
        return self.with_move.lead - self.without_move.lead

    def held(self, points: Mask) -> float:
        """How surely the points are the mover's after the move, from -1 to 1."""
        return self.with_move.ownership.mean_over(points)

    def held_without(self, points: Mask) -> float:
        return self.without_move.ownership.mean_over(points)

    def standing(self, points: Mask) -> float:
        """How surely the points were the mover's before the move, whoever played next."""
        return (self.at_start.mean_over(points) + self.held_without(points)) / 2

    def gain(self, points: Mask) -> float:
        """How far the move turns the points towards the mover, from -2 to 2."""
        return self.held(points) - self.held_without(points)

    def own_neighbours(self) -> list[Mask]:
        """The mover's chains that the stone joins."""
        return list(self.before.chains_touching(self.point.mask, self.color))

    def opposing_neighbours(self) -> Iterator[Mask]:
        """The opposing chains that the stone touches, and does not capture."""
        return self.after.chains_touching(self.point.mask, self.color.opponent)

    def nearest(self, stones: Mask) -> Point:
        """The stone by which a sentence names them: in their largest chain, nearest the move."""

        def distance(stone: Point) -> int:
            return (stone.row - self.point.row) ** 2 + (stone.column - self.point.column) ** 2

        largest = max(chain.bit_count() for chain in parts_of(stones))
        main = sum(chain for chain in parts_of(stones) if chain.bit_count() == largest)
        return min(points_of(main), key=distance)

    def about(self, code: Purpose, stones: Mask, line: Line, **facts: int | str) -> Reason:
        """A reason that speaks of one group, by one of its stones and its size."""
        named: dict[str, int | str] = {
            "stone": str(self.nearest(stones)),
            "stones": stones.bit_count(),
        }
        return Reason(code.value, {**named, **facts}, None, stones, line)

    def against(self, code: Purpose, stones: Mask, prevented: Line) -> Reason:
        """The same, with the opponent's move that it forestalls, if the line has one."""
        attack = prevented[1] if len(prevented) > 1 else None
        if attack is None:
            return self.about(code, stones, prevented)
        if attack == self.point:
            return self.about(code, stones, prevented, how="same")
        return self.about(code, stones, prevented, next=str(attack))

    def sequel(self, stones: Mask = 0) -> Line:
        """The move, and the play that follows for as long as it stays near it or the stones."""
        return (self.point, *self._nearby(self.with_move.line, stones))

    def prevented(self, stones: Mask = 0) -> Line:
        """A pass, and the play that would follow nearby. Empty if there would be none."""
        moves = self._nearby(self.without_move.line, stones)
        return (None, *moves) if moves else ()

    def _nearby(self, line: Line, stones: Mask) -> Line:
        near = within(stones, 2) | within(self.point.mask, _NEARBY)
        return tuple(takewhile(lambda move: move is not None and move.mask & near, line))


def compare(game: Game, point: Point) -> Thinking[Comparison]:
    color = game.position.to_move
    played, passed = game.play(point), game.play(None)
    with_move = yield from outlook_of(played, color)
    without_move = yield from outlook_of(passed, color)
    at_start = (yield from evaluate(Scene.of(game))).ownership
    return Comparison(game, point, played, passed, with_move, without_move, at_start)


def height_of(board: Board, point: Point) -> int:
    """The line of the board that the point is on, counted from 1 at the nearest edge."""
    last = board.size - 1
    return 1 + min(point.row, point.column, last - point.row, last - point.column)
