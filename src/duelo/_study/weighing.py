"""What a move cost, measured so that the noise of a small network mostly cancels.

The network's lead swings by a few points with whose turn it is, so a position is never compared
with the one before it. The played move and its rivals are all judged after the stone is down, with
the same side to move and the same effort.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from duelo._mind import NeuralMind
from duelo._rules import WHITE, Color, Game, Mask, Point

VISITS = 40
"""The search that names a rival, and the one that judges each move."""
_RIVALS = 2


class Cost(NamedTuple):
    """The points that a move gave up beside `better`, which is None for a pass."""

    points: float
    better: Point | None


def before_move(after: Game) -> Game:
    """The game as the last mover saw it, even if a record has them move out of turn."""
    assert after.previous is not None
    assert after.move is not None
    return with_turn(after.previous, after.move.color)


def with_turn(game: Game, color: Color) -> Game:
    position = game.position
    return game if position.to_move is color else game.set_up(position.with_turn(color))


def glance(after: Game, mind: NeuralMind) -> float:
    """The last move's cost by intuition alone: enough to choose which moves to `weigh`."""
    before = before_move(after)
    legal = before.position.legal_points()
    likeliest = mind.rank(before, legal)[:_RIVALS] if legal else []
    return _against(after, [option.point for option in likeliest], mind, 1).points


def weigh(after: Game, mind: NeuralMind, among: Mask | None = None) -> Cost:
    """The last move's cost by a short search, beside the best point of `among` or of the board."""
    before = before_move(after)
    wanted = mind.open_points(before)
    if among is not None:
        wanted &= among
    if not wanted:
        return _against(after, [None], mind, VISITS)
    options = mind.rank(before, wanted, VISITS)[:_RIVALS]
    assert after.move is not None
    if options[0].point == after.move.point:
        return Cost(0.0, after.move.point)
    rivals = [option.point for option in options if option.weight >= options[0].weight / 3]
    return _against(after, rivals, mind, VISITS)


def _against(after: Game, rivals: Iterable[Point | None], mind: NeuralMind, visits: int) -> Cost:
    assert after.move is not None
    before, played = before_move(after), after.move.point
    sign = 1 if after.move.color is WHITE else -1
    worth = {played: sign * _white_lead(after, mind, visits)}
    for rival in rivals:
        if rival != played:
            worth[rival] = sign * _white_lead(before.play(rival), mind, visits)
    best = max(worth, key=worth.__getitem__)
    return Cost(worth[best] - worth[played], best)


def _white_lead(game: Game, mind: NeuralMind, visits: int) -> float:
    """White's lead once the side to move has made its best reply."""
    wanted = mind.open_points(game) if visits > 1 else 0
    lead = mind.rank(game, wanted, visits)[0].lead if wanted else None
    if lead is None:
        return mind.estimate(game).lead
    return lead if game.position.to_move is WHITE else -lead
