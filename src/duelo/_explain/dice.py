"""What the dice cost a side, when they kept it from the move that it wanted."""

from __future__ import annotations

from duelo._explain.outlook import glance_at, likeliest
from duelo._mind import Thinking
from duelo._mind.judgement import open_points
from duelo._rules import Game, Mask, Point, without_stocks

POOR = 4.0
"""The loss, in points, from which a move is called poor."""


def dice_facts(game: Game, move: Point, choice: Mask) -> Thinking[dict[str, int | str]]:
    """The `wanted` point and the `dice_cost`, if even the best point of `choice` was poor."""
    sensible = yield from open_points(game)
    game = without_stocks(game)
    wanted = yield from likeliest(game, sensible)
    if wanted is None or wanted.mask & choice:
        return {}
    best_lead = yield from _lead_after(game, wanted)
    cost = best_lead - (yield from _lead_after(game, move))
    affordable = yield from likeliest(game, choice)
    if cost >= POOR and affordable not in (None, move):
        cost = min(cost, best_lead - (yield from _lead_after(game, affordable)))
    return {"wanted": str(wanted), "dice_cost": round(cost)} if cost >= POOR else {}


def _lead_after(game: Game, move: Point | None) -> Thinking[float]:
    outlook = yield from glance_at(game.play(move), game.position.to_move)
    return outlook.lead
