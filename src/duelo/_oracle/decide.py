"""The Oráculo's choice of a point, and of the dice that pay for it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from duelo._oracle import character
from duelo._oracle.bonus import STORIES, bonus_of, worth_firing
from duelo._oracle.chance import Chance
from duelo._oracle.dice import Dice, Precision
from duelo._oracle.levels import Level
from duelo._oracle.mind import Mind
from duelo._oracle.payment import intention_of
from duelo._oracle.pool import Pool
from duelo._oracle.reasons import Reason, explain
from duelo._oracle.steps import FORCED, Offer, Step, Survey
from duelo._oracle.turn import Turn
from duelo._rules import Bonus, Game, Mask, Point, Position, Ruleset, points_of

_VARIETY, _VARIED_WEIGHT = 8, 0.05
"""A varied move is among this many best, with this share of the first one's weight."""

_VARIED_ROLLS = 10

_STRAYING = {step: max(0, row - 2) for row, step in enumerate(Step)}
"""How far each step departs from what the dice asked for."""


@dataclass(frozen=True)
class Decision:
    """Everything that one choice depends on. `pool` already holds the turn's roll."""

    game: Game
    rules: Ruleset
    level: Level
    mind: Mind
    chance: Chance
    pool: Pool = Pool()  # noqa: RUF009
    hunting: bool = False
    fired: frozenset[Bonus] = frozenset()

    def with_dice(self, payments: Iterable[Dice], open_points: Mask) -> Turn:
        """The best move that one of the payments buys. The turn's roll is left to the caller."""
        survey = Survey(self.game, self.rules, open_points)
        offers = {paid: survey.offer(intention_of(paid)) for paid in payments}
        if chosen := {paid: offer for paid, offer in offers.items() if not offer.by_lot}:
            point, how = self._judge(_union(chosen.values()))
            buying = {paid: offer for paid, offer in chosen.items() if offer.points >> point & 1}
            paid, bonus = self._pay(point, buying)
        else:
            paid, bonus, how = self._safest_lot(offers), None, "lot"
            point = self.chance.pick("lot", list(points_of(offers[paid].points)))
        position = self.game.position
        return paid_turn(position, self.rules, self.chance, point, paid, offers[paid], bonus, how)

    def without_dice(self, open_points: Mask, *, varied: bool = False) -> Turn:
        """The best open point, as in ordinary Go, or if `varied` any of the few good ones."""
        if varied:
            ranked = self.mind.rank(self.game, open_points)[:_VARIETY]
            good = [o.point for o in ranked if o.weight >= _VARIED_WEIGHT * ranked[0].weight]
            open_points = self.chance.pick("variety", good).mask
        point, how = self._judge(open_points)
        reason = _noting(explain(self.game.position, point, None), how)
        return Turn(self.game.position.to_move, point, reason=reason)

    def _judge(self, among: Mask) -> tuple[Point, str | None]:
        """A point of `among`, and what tipped the choice if it was not the mind's first."""
        if among.bit_count() == 1:
            return next(points_of(among)), None
        position = self.game.position
        ranked = self.mind.rank(self.game, among, self.level.visits)
        if self.level.slips and self.chance.fraction("slip") < self.level.slips:
            return character.slip(self.game, ranked), None
        points = character.nearly_equal(ranked, self.level.leeway)
        if self.level.pays_from in ("hand", "pool") and self.chance.turn < _VARIED_ROLLS:
            # The dice hardly bind these levels, so every campaign would open in the same way.
            points.insert(0, self.chance.pick("opening", points))
        best, how = points[0], "leaning"
        if self.hunting and (sieges := [p for p in points if character.besieges(position, p)]):
            points, how = sieges, "hunt"
        if self.rules.leaning:
            points.sort(key=lambda point: -character.taste(position, point))
        return points[0], None if points[0] == best else how

    def _pay(self, point: Point, buying: dict[Dice, Offer]) -> tuple[Dice, Bonus | None]:
        """Of the payments that buy the point, the one that describes it best."""
        liked = character.FAVOURITES[self.game.position.to_move] if self.rules.leaning else ()

        def fault(paid: Dice) -> tuple[int, ...]:
            step, points, _ = buying[paid]
            disliked = self.rules.elements[intention_of(paid).element] not in liked
            return _STRAYING[step], step not in FORCED, disliked, points.bit_count(), len(paid)

        in_order = sorted(buying, key=fault)
        refused = set(self.fired)
        for paid in in_order:
            bonus = bonus_of(paid, self.pool, self.rules)
            if bonus is not None and bonus not in refused:
                if worth_firing(bonus, self.game, point, self.mind):
                    return paid, bonus
                refused.add(bonus)
        return in_order[0], None

    def _safest_lot(self, offers: dict[Dice, Offer]) -> Dice:
        """When every payment is null, the one whose points are best on average."""
        if len(offers) == 1:
            return next(iter(offers))
        ranked = self.mind.rank(self.game, _union(offers.values()))
        weights = {option.point: option.weight for option in ranked}

        def promise(paid: Dice) -> float:
            points = offers[paid].points
            return sum(weights.get(point, 0.0) for point in points_of(points)) / points.bit_count()

        return max(offers, key=promise)


def paid_turn(
    position: Position,
    rules: Ruleset,
    chance: Chance,
    point: Point,
    paid: Dice,
    offer: Offer,
    bonus: Bonus | None = None,
    how: str | None = None,
) -> Turn:
    """The record of a point bought with dice, by the Oráculo or by a person."""
    reason = _noting(explain(position, point, intention_of(paid).strategy(rules)), how)
    told = rules.bonus == "narrative" and Precision.SIX in paid
    return Turn(
        position.to_move,
        point,
        paid=paid,
        step=offer.step,
        candidates=tuple(points_of(offer.points)),
        reason=reason,
        story=chance.pick("story", range(STORIES)) if told else None,
        bonus=bonus,
    )


def _noting(reason: Reason, how: str | None) -> Reason:
    return reason if how is None else Reason(reason.code, {**reason.facts, "chosen_by": how})


def _union(offers: Iterable[Offer]) -> Mask:
    points = 0
    for offer in offers:
        points |= offer.points
    return points
