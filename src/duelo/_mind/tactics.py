"""Exact answers to small tactical questions, on bare sets of points.

These run for every position that the network sees, so they take masks, not boards, and ignore ko.
"""

from __future__ import annotations

from typing import NamedTuple

from duelo._rules import STRIDE, Mask, around, flood, parts_of, points_of, widened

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


def cramped_points(own: Mask, other: Mask, empty: Mask, roomy: Mask = 0) -> tuple[Mask, Mask]:
    """The points where an own stone would have no liberty, and those where it would have one.

    `roomy` may name own stones known to have three liberties or more, which saves time.
    """
    suicides = self_ataris = 0
    doubtful = empty & ~around(roomy)
    doubtful &= ~_beside_two(empty)
    while doubtful:
        stone = doubtful & -doubtful
        doubtful ^= stone
        own_after, _, empty_after = place(stone, own, other, empty)
        liberties = (around(flood(stone, own_after)) & empty_after).bit_count()
        if liberties == 0:
            suicides |= stone
        elif liberties == 1:
            self_ataris |= stone
    return suicides, self_ataris


def _beside_two(mask: Mask) -> Mask:
    """The points with at least two neighbours in the set."""
    east, west, north, south = mask << 1, mask >> 1, mask << STRIDE, mask >> STRIDE
    return (east | west) & (north | south) | east & west | north & south


def _beside_three(mask: Mask) -> Mask:
    """The points with at least three neighbours in the set."""
    east, west, north, south = mask << 1, mask >> 1, mask << STRIDE, mask >> STRIDE
    return east & west & (north | south) | north & south & (east | west)


def immortal(own: Mask, other: Mask, empty: Mask) -> tuple[Mask, Mask]:
    """The own stones that live even if their side always passes, and the eyes that they live by.

    This is Benson's test: an eye is a region whose every empty point is a liberty of one chain,
    and chains with fewer than two are struck out, with the eyes beside them, until none is left.
    """
    outside = other | empty
    eyes = list(parts_of(outside & ~flood(empty & ~around(own), outside)))
    chains = {
        chain: [eye for eye in eyes if eye & beside and not eye & empty & ~beside]
        for chain in parts_of(flood(around(sum(eyes)) & own, own))
        for beside in [around(chain)]
    }
    while True:
        alive = sum(chains)
        exposed = around(own & ~alive)
        sound = {chain: [e for e in mine if not e & exposed] for chain, mine in chains.items()}
        chains = {chain: mine for chain, mine in sound.items() if len(mine) >= 2}
        if sum(chains) == alive:
            return alive, sum({eye for mine in chains.values() for eye in mine})


def true_eyes(own: Mask, hostile: Mask, empty: Mask, board: Mask) -> Mask:
    """The empty points ringed by own stones that `hostile` stones do not make false."""
    eyes = 0
    for point in points_of(empty & ~around(board & ~own)):
        sides = around(point.mask) & board
        corners = widened(point.mask) & board & ~sides
        spare = 1 if sides.bit_count() == 4 else 0
        if (corners & hostile).bit_count() <= spare or not sides & ~flood(sides & -sides, own):
            eyes |= point.mask
    return eyes


class Ladder:
    """One reading of whether a chain can be chased from atari to atari until it is taken.

    A chain that can make a ko of it, or that outlasts the budget, is taken to escape.
    """

    def __init__(self) -> None:
        self._budget = LADDER_BUDGET

    def attack(self, chain: Mask, prey: Mask, hunter: Mask, empty: Mask) -> Mask:
        """A move that catches a chain with two liberties, or nothing."""
        liberties = around(chain) & empty
        first = liberties & -liberties
        for stone, way_out in ((first, liberties ^ first), (liberties ^ first, first)):
            if (around(way_out) & empty & ~stone).bit_count() >= 3 or self._budget <= 0:
                continue
            self._budget -= 1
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
            count = (around(grown) & empty_after).bit_count()
            if count > 2 or (
                count == 2 and not self.attack(grown, prey_after, hunter_after, empty_after)
            ):
                return stone
        return 0


class Risks(NamedTuple):
    """What a stone on each empty point would do to its own side's liberties."""

    self_ataris: Mask
    """It would have one liberty, or none. Taking a ko does not count."""
    laddered: Mask
    """It would have two, and could be chased and taken."""
    tight: Mask
    """It would have two, where a chain that it joins had more."""
    captures: Mask
    last_liberties: Mask
    """An own chain has no other liberty."""
    escapes: Mask
    """It is a last liberty, and would gain more."""

    @classmethod
    def of(cls, own: Mask, other: Mask, empty: Mask) -> Risks:
        last_liberties = roomy = ample = 0
        for chain in parts_of(own):
            liberties = around(chain) & empty
            count = liberties.bit_count()
            last_liberties |= liberties if count == 1 else 0
            roomy |= liberties if count == 3 else 0
            ample |= liberties if count > 3 else 0
        captures = 0
        for chain in parts_of(other):
            liberties = around(chain) & empty
            captures |= liberties if liberties.bit_count() == 1 else 0
        self_ataris = laddered = tight = 0
        for point in points_of(empty & ~ample & ~_beside_three(empty)):
            stone = 1 << point
            own_after, other_after, empty_after = place(stone, own, other, empty)
            chain = flood(stone, own_after)
            count = (around(chain) & empty_after).bit_count()
            taken = (other ^ other_after).bit_count()
            if count < 2 and taken < chain.bit_count():
                self_ataris |= stone
            elif count == 2 and not taken:
                tight |= stone & roomy
                if Ladder().attack(chain, own_after, other_after, empty_after):
                    laddered |= stone
        escapes = last_liberties & ~self_ataris
        return cls(self_ataris, laddered, tight, captures, last_liberties, escapes)
