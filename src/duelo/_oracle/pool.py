"""The dice that a side has on show."""

from __future__ import annotations

from typing import NamedTuple

from duelo._oracle.dice import KIND_OF, KINDS, Dice, Die, Precision

_SLOT = {face: slot for slot, face in enumerate(KIND_OF)}


class Pool(NamedTuple):
    """An immutable pool.

    `hand` is the sixteen dice that a real box would show, oldest first. Under `pool = "sixteen"` it
    is the whole pool. `new` is the last roll, or the first die of each kind after the opening one.
    """

    tally: tuple[int, ...] = (0,) * len(_SLOT)
    hand: Dice = ()
    new: Dice = ()
    last_paid: Dice = ()
    rolls: int = 0

    def faces(self) -> dict[Die, int]:
        """How many dice show each face, leaving out the faces that none shows."""
        return {face: number for face, number in zip(_SLOT, self.tally, strict=True) if number}

    def holds(self, dice: Dice) -> bool:
        return all(self.tally[_SLOT[die]] >= dice.count(die) for die in dice)

    def displaced_by(self, rolled: Dice) -> Dice:
        """The die that each result pushes out of the hand.

        It is one of the same kind: one last paid, else a null, else the oldest.
        """
        if not self.hand:
            return ()
        left, paid, gone = list(self.hand), list(self.last_paid), []
        for die in rolled:
            kin = [old for old in left if KIND_OF[old] is KIND_OF[die]]
            old = next((old for old in kin if old in paid), None)
            if old is None:
                old = Precision.NULL if Precision.NULL in kin else kin[0]
            else:
                paid.remove(old)
            left.remove(old)
            gone.append(old)
        return tuple(gone)

    def after_roll(self, rolled: Dice, *, growing: bool) -> Pool:
        tally, hand = list(self.tally), list(self.hand)
        for old in self.displaced_by(rolled):
            hand.remove(old)
            tally[_SLOT[old]] -= not growing
        for die in rolled:
            tally[_SLOT[die]] += 1
        new = rolled
        if not self.hand:
            new = tuple(next(die for die in rolled if KIND_OF[die] is kind) for kind in KINDS)
        return Pool(tuple(tally), (*hand, *rolled), new, self.last_paid, self.rolls + 1)

    def after_paying(self, paid: Dice) -> Pool:
        """Paid dice stay in the pool; it only remembers which they were."""
        return Pool(self.tally, self.hand, self.new, paid, self.rolls)
