"""The position with a move and without it. In both, the opponent is to play."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from duelo._explain.outlook import Outlook, outlook_of
from duelo._mind import Thinking
from duelo._rules import Board, Color, Game, Mask, Point, points_of

LOOK_AHEAD = 4


@dataclass(frozen=True)
class Comparison:
    """Both outlooks are the mover's."""

    game: Game
    point: Point
    played: Game
    passed: Game
    with_move: Outlook
    without_move: Outlook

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
        """The one of the stones that is nearest the move, by which a sentence names them."""

        def distance(stone: Point) -> int:
            return (stone.row - self.point.row) ** 2 + (stone.column - self.point.column) ** 2

        return min(points_of(stones), key=distance)


def compare(game: Game, point: Point) -> Thinking[Comparison]:
    color = game.position.to_move
    played, passed = game.play(point), game.play(None)
    with_move = yield from outlook_of(played, color, LOOK_AHEAD)
    without_move = yield from outlook_of(passed, color, LOOK_AHEAD)
    return Comparison(game, point, played, passed, with_move, without_move)
