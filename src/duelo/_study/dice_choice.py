"""How much choice the dice left on a turn of a campaign."""

from __future__ import annotations

from duelo._campaign import Campaign, Oracle
from duelo._mind import Thinking
from duelo._oracle import Mind
from duelo._rules import Mask, mask_of


def affordable(campaign: Campaign, number: int, mind: Mind) -> Thinking[Mask | None]:
    """The points that some payment could buy on that turn, counted from 1. None without dice."""
    if not campaign.turns[number - 1].rolled:
        return None
    before = campaign.before_turn(number)
    open_points = 0
    if isinstance(before.next_turn.seat, Oracle):
        open_points = yield from mind.open_points(before.game)
    open_points = open_points or before.game.position.legal_points()
    return mask_of(before.next_turn.cheapest_payments(open_points))
