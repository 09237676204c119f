"""What a move cost, measured so that the noise of a small network mostly cancels.

The network's lead swings by a few points with whose turn it is, so a position is never compared
with the one before it. The played move and its rivals are all judged after the stone is down, with
the same side to move and the same effort.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from duelo._mind import Estimate, Thinking, as_part
from duelo._oracle import Mind
from duelo._rules import WHITE, Color, Game, Mask, Point, count

VISITS = 40
"""The search that names a rival, and the one that judges each move."""
_RIVALS = 2
_FIRST_SEARCH_SHARE = 0.4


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


def lead_or_count(game: Game, estimate: Estimate, mind: Mind) -> Thinking[float]:
    """White's lead by the estimate, or by the count once a stock has run out and ended play."""
    if not game.position.out_of_stones:
        return estimate.lead
    dead = (yield from mind.dead_stones(game)) if game.removes_dead else 0
    score = count(game.position, game.komi, dead)
    return float(score.white.total - score.black.total)


def glance(after: Game, mind: Mind) -> Thinking[float]:
    """The last move's cost by intuition alone: enough to choose which moves to `weigh`."""
    before = before_move(after)
    legal = before.position.legal_points()
    ranked = (yield from mind.rank(before, legal)) if legal else []
    cost = yield from _against(after, [option.point for option in ranked[:_RIVALS]], mind, 1)
    return cost.points


def weigh(after: Game, mind: Mind, among: Mask | None = None) -> Thinking[Cost]:
    """The last move's cost by a short search, beside the best point of `among` or of the board."""
    before = before_move(after)
    wanted = yield from mind.open_points(before)
    if among is not None:
        wanted &= among
    if not wanted:
        return (yield from _against(after, [None], mind, VISITS))
    ranked = yield from as_part(mind.rank(before, wanted, VISITS), 0, _FIRST_SEARCH_SHARE)
    assert after.move is not None
    if ranked[0].point == after.move.point:
        return Cost(0.0, after.move.point)
    rivals = [option.point for option in ranked[:_RIVALS] if option.weight >= ranked[0].weight / 3]
    return (yield from as_part(_against(after, rivals, mind, VISITS), _FIRST_SEARCH_SHARE, 1))


def _against(
    after: Game, rivals: Iterable[Point | None], mind: Mind, visits: int
) -> Thinking[Cost]:
    assert after.move is not None
    before, played = before_move(after), after.move.point
    sign = 1 if after.move.color is WHITE else -1
    worth = {played: sign * (yield from _searched_lead(after, mind, visits))}
    for rival in rivals:
        if rival != played:
            worth[rival] = sign * (yield from _searched_lead(before.play(rival), mind, visits))
    best = max(worth, key=worth.__getitem__)
    return Cost(worth[best] - worth[played], best)


def _searched_lead(game: Game, mind: Mind, visits: int) -> Thinking[float]:
    """White's lead once the side to move has made its best reply. After a pass, that may be one."""
    estimate = yield from mind.estimate(game)
    lead = yield from lead_or_count(game, estimate, mind)
    wanted = (yield from mind.open_points(game)) if visits > 1 else 0
    if not wanted:
        return lead
    best, *_ = yield from mind.rank(game, wanted, visits)
    if best.lead is None:
        return lead
    sign = 1 if game.position.to_move is WHITE else -1
    may_end = game.move is not None and game.move.point is None
    return sign * (max(best.lead, sign * lead) if may_end else best.lead)
