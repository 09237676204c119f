"""Answers that change nothing: the estimate, and what a payment buys."""

from typing_extensions import TypedDict

from duelo._app.views.frames import region_corners
from duelo._campaign import Campaign
from duelo._mind import Thinking
from duelo._oracle import Dice, Mind, Turn
from duelo._rules import Board, Bonus, Mask, Point, names_of, parts_of, points_of, territories
from duelo._text import Translator, bonus_name, step_sentence

# Space that nobody encloses is worth a warning if the mind is this sure whose some of it is, or if
# it is too wide to be a mere seam between two walls.
_SURE = 0.6
_WIDE = 6


class EstimateView(TypedDict):
    """White's lead, and the likely owner of each point from -1 (Black) to 1 (White).

    `open` is the points that somebody could still enclose, and that a count would give to nobody.
    """

    lead: float
    ownership: dict[str, float]
    open: list[str]


class BonusOffer(TypedDict):
    """A bonus, and the points on which it would have an effect."""

    kind: Bonus
    name: str
    points: list[str]


class OfferView(TypedDict):
    """The points that a person's payment buys."""

    candidates: list[str]
    region: list[str] | None
    how: str
    bonus: BonusOffer | None


def estimate_view(campaign: Campaign, mind: Mind) -> Thinking[EstimateView]:
    game = campaign.game
    estimate = yield from mind.estimate(game)
    dead = (yield from mind.dead_stones(game)) if game.removes_dead else 0
    return {
        "lead": round(estimate.lead, 1),
        "ownership": ownership_view(estimate.ownership),
        "open": names_of(_unenclosed(game.position.board, dead, estimate.ownership)),
    }


def ownership_view(ownership: dict[Point, float]) -> dict[str, float]:
    return {str(point): round(share, 2) for point, share in ownership.items()}


def _unenclosed(board: Board, dead: Mask, ownership: dict[Point, float]) -> Mask:
    enclosed = territories(board, dead)
    neutral = board.without(dead).empty & ~(enclosed.white | enclosed.black)
    return board.empty & sum(
        part
        for part in parts_of(neutral)
        if part.bit_count() >= _WIDE or any(abs(ownership[p]) >= _SURE for p in points_of(part))
    )


def offer_view(_: Translator, campaign: Campaign, paid: Dice) -> OfferView:
    offer = campaign.next_turn.offer(paid)
    points = tuple(points_of(offer.points))
    turn = Turn(campaign.to_move, None, paid=paid, step=offer.step, candidates=points)
    return {
        "candidates": names_of(offer.points),
        "region": region_corners(paid, offer.step, campaign.rules.size),
        "how": step_sentence(_, turn, campaign.rules),
        "bonus": _bonus_offer(_, campaign, paid, points),
    }


def _bonus_offer(
    _: Translator, campaign: Campaign, paid: Dice, points: tuple[Point, ...]
) -> BonusOffer | None:
    bonus = campaign.next_turn.bonus_on_offer(paid)
    if bonus is None:
        return None
    firing = [str(point) for point in points if campaign.game.position.offers(point, bonus)]
    return {"kind": bonus, "name": bonus_name(_, bonus), "points": firing} if firing else None
