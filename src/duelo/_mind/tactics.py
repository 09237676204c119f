"""Exact answers to small tactical questions, on bare sets of points.

These run for every position that the network sees, so they take masks, not boards, and ignore ko.
"""

from __future__ import annotations

from duelo._rules import STRIDE, Mask, around, flood

LADDER_BUDGET = 100
"""Attacking moves read for one ladder. The longest plain one on 20×20 takes about 70."""


def place(stone: Mask, own: Mask, other: Mask, empty: Mask) -> tuple[Mask, Mask, Mask]:
    """`own`, `other` and `empty` after a stone and its captures. A suicide is left standing."""
    empty ^= stone
    touched = around(stone) & other
    while touched:
        neighbour = touched & -touched
        if around(neighbour) & empty:
            touched ^= neighbour
            continue
        chain = flood(neighbour, other)
        touched &= ~chain
        if not around(chain) & empty:
            other ^= chain
            empty |= chain
    return own | stone, other, empty


def cramped_points(
    own: Mask, other: Mask, empty: Mask, roomy: Mask = 0, captures: Mask = -1
) -> tuple[Mask, Mask]:
    """The points where an own stone would have no liberty, and those where it would have one.

    To save time, `roomy` may name own stones known to have three liberties or more, and `captures`
    the only points at which a stone can take any.
    """
    doubtful = empty & ~around(roomy) & ~_beside_two(empty)
    alone, breathing = doubtful & ~around(own) & ~captures, around(empty)
    suicides, self_ataris = alone & ~breathing, alone & breathing
    doubtful ^= alone
    while doubtful:
        stone = doubtful & -doubtful
        doubtful ^= stone
        space = place(stone, own, other, empty)[2] if stone & captures else empty ^ stone
        liberties = (around(flood(stone, own | stone)) & space).bit_count()
        if liberties == 0:
            suicides |= stone
        elif liberties == 1:
            self_ataris |= stone
    return suicides, self_ataris


def ko_points(own: Mask, other: Mask, empty: Mask) -> Mask:
    """The points where `other` would take a lone stone of `own`, and be left in atari."""
    lone = own & around(other) & ~around(own)
    in_atari = lone & ~_beside_two(empty)
    return around(in_atari) & empty & ~around(empty | other)


def _beside_two(mask: Mask) -> Mask:
    """The points with at least two neighbours in the set."""
    east, west, north, south = mask << 1, mask >> 1, mask << STRIDE, mask >> STRIDE
    return (east | west) & (north | south) | east & west | north & south


class Ladder:
    """One reading of whether a chain can be chased from atari to atari until it is taken.

    A chain that can make a ko of it, or that outlasts the budget, is taken to escape. `trail` is
    every stone that the reading played, and every stone of the chain as it grew.
    """

    def __init__(self, budget: int = LADDER_BUDGET) -> None:
        self._budget, self.trail = budget, 0

    def attack(self, chain: Mask, prey: Mask, hunter: Mask, empty: Mask) -> Mask:
        """A move that catches a chain with two liberties, or nothing."""
        liberties = around(chain) & empty
        first = liberties & -liberties
        for stone, way_out in ((first, liberties ^ first), (liberties ^ first, first)):
            if (around(way_out) & empty & ~stone).bit_count() >= 3 or self._budget <= 0:
                continue
            self._budget -= 1
            self.trail |= stone
            hunter_after, prey_after, empty_after = place(stone, hunter, prey, empty)
            attacker = flood(stone, hunter_after)
            room = (around(attacker) & empty_after).bit_count()
            takes_ko = room == 1 and attacker == stone and prey_after != prey
            if not room or takes_ko:
                continue
            if not self.escape(chain, prey_after, hunter_after, empty_after):
                return stone
        return 0

    def escape(self, chain: Mask, prey: Mask, hunter: Mask, empty: Mask) -> Mask:
        """A move that saves a chain in atari, by running or by capturing, or nothing."""
        moves = around(chain) & empty
        weak = around(chain) & hunter & ~_beside_two(empty)
        while weak:
            neighbour = flood(weak & -weak, hunter)
            weak &= ~neighbour
            if (liberties := around(neighbour) & empty).bit_count() == 1:
                moves |= liberties
        while moves:
            stone = moves & -moves
            moves ^= stone
            prey_after, hunter_after, empty_after = place(stone, prey, hunter, empty)
            grown = flood(chain, prey_after)
            self.trail |= stone | grown
            count = (around(grown) & empty_after).bit_count()
            if count > 2 or (
                count == 2 and not self.attack(grown, prey_after, hunter_after, empty_after)
            ):
                return stone
        return 0
