"""The five levels: what each rolls and may pay with, and how well each of its grades thinks."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import combinations_with_replacement, product
from typing import Literal

from duelo._oracle.dice import KIND_OF, KINDS, OPENING, Dice, Die, Kind, Precision
from duelo._oracle.payment import intention_of
from duelo._oracle.pool import Pool
from duelo._rules import IllegalTurn, RulesError, one_of, whole_number

MOST_ROLLED = 4
DEFAULT_LEVEL = "iluminado"
GRADES = (1, 2, 3, 4)
TOP_GRADE = GRADES[-1]


@dataclass(frozen=True)
class Level:
    """A level at one of its grades. `pays_from` is its freedom, which all its grades share.

    `slips` is the share of turns on which it slips, `overlooks` that of the points that it does not
    see, and `misjudges` that of the turns on which it takes settled ground for open.
    `leeway` is the points that it will give up, after a search, for a move that it likes better.
    `reading` is the evaluations that it spends on life and death each turn, beside its `visits`.
    A level that `punishes_copying` breaks the mirror.
    """

    name: str
    pays_from: Literal["roll", "three_of_roll", "hand", "pool"]
    visits: int = 1
    slips: float = 0.0
    leeway: float = 0.5
    reading: int = 0
    punishes_copying: bool = False
    grade: int = TOP_GRADE
    overlooks: float = 0.0
    misjudges: float = 0.0

    @property
    def rung(self) -> int:
        """Its place on the ladder, from 1 to 20."""
        return list(LEVELS).index(self.name) * len(GRADES) + self.grade

    @property
    def title(self) -> str:
        """`Iniciado 2`. The top grade is the level's name alone, as its rank is."""
        name = self.name.capitalize()
        return name if self.grade == TOP_GRADE else f"{name} {self.grade}"

    def kinds_to_roll(self, pool: Pool) -> tuple[Kind, ...] | None:
        """The dice that the next turn must roll, or None if they are the player's choice."""
        if not pool.rolls:
            return OPENING
        if self.pays_from == "pool":
            return None
        if self.pays_from != "hand":
            return KINDS
        # Only a person can roll and then pass, and so come to a later turn having paid nothing.
        kinds = tuple(KIND_OF[die] for die in pool.last_paid) or KINDS[:1]
        if pool.hand.count(Precision.NULL) > pool.last_paid.count(Precision.NULL):
            return (*kinds, Kind.PRECISION)
        return kinds

    def check_roll(self, pool: Pool, kinds: list[Kind]) -> None:
        due = self.kinds_to_roll(pool)
        if due is None:
            if not 1 <= len(kinds) <= MOST_ROLLED:
                raise IllegalTurn("A turn rolls 1 to 4 dice, not {number}.", number=len(kinds))
        elif sorted(kinds) != sorted(due):
            raise IllegalTurn(
                "This turn rolls these dice: {strategy} Strategy, {cardinal} Cardinal, "
                "{diagonal} Diagonal and {precision} Precision.",
                **{kind.value: due.count(kind) for kind in KINDS},
            )

    def spendable(self, pool: Pool) -> dict[Die, int]:
        """The faces that this level may pay with, and how many of each there are."""
        if self.pays_from == "pool":
            return pool.faces()
        dice = pool.hand if self.pays_from == "hand" else pool.new
        return {face: dice.count(face) for face in KIND_OF if face in dice}

    def payments(self, pool: Pool) -> Iterator[Dice]:
        """Every payment that this level may make, once the turn's dice are in the pool."""
        spendable = self.spendable(pool)
        elements, cardinals, diagonals, values = (
            [face for face in spendable if KIND_OF[face] is kind] for kind in KINDS
        )
        if self.pays_from == "roll":
            return product(elements, cardinals, diagonals, values)
        if self.pays_from != "pool":
            return product(elements, cardinals + diagonals, values)
        directions = [(), *product(cardinals + diagonals), *product(cardinals, diagonals)]
        pairs = filter(pool.holds, combinations_with_replacement(values, 2))
        totals = [(), *product(values), *pairs]
        return (
            (element, *direction, *total)
            for element, direction, total in product(elements, directions, totals)
            if len(direction) + len(total) < 4
        )

    def check_payment(self, pool: Pool, paid: Dice) -> None:
        intention_of(paid)
        if not pool.holds(paid):
            raise IllegalTurn("The pool does not hold {dice}.", dice=" ".join(paid))
        if self.pays_from == "pool":
            return
        source = pool.hand if self.pays_from == "hand" else pool.new
        one_precision = sum(isinstance(die, Precision) for die in paid) == 1
        right_shape = one_precision and len(paid) == (4 if self.pays_from == "roll" else 3)
        if right_shape and all(die in source for die in paid):
            return
        if self.pays_from == "roll":
            raise IllegalTurn("This level pays with all four new dice.")
        if self.pays_from == "three_of_roll":
            raise IllegalTurn(
                "This level pays with the new Strategy and Precision dice, and one new Direction."
            )
        raise IllegalTurn(
            "This level pays with one Strategy, one Direction and one Precision die of its hand."
        )


_APRENDIZ = Level("aprendiz", "roll", slips=0.3)
_INICIADO = Level("iniciado", "three_of_roll")
_ILUMINADO = Level("iluminado", "hand", punishes_copying=True)
_MESTRE = Level("mestre", "pool", leeway=2.0, punishes_copying=True)
_MAGO = Level("mago", "pool", leeway=0.25, punishes_copying=True)

RUNGS = (
    replace(_APRENDIZ, grade=1, overlooks=0.97, misjudges=1.0),
    replace(_APRENDIZ, grade=2, overlooks=0.92, misjudges=0.6),
    replace(_APRENDIZ, grade=3, overlooks=0.87, misjudges=0.28),
    replace(_APRENDIZ, grade=4, overlooks=0.82),
    replace(_INICIADO, grade=1, overlooks=0.63),
    replace(_INICIADO, grade=2, overlooks=0.47),
    replace(_INICIADO, grade=3, overlooks=0.27),
    replace(_INICIADO, grade=4),
    replace(_ILUMINADO, grade=1, overlooks=0.52),
    replace(_ILUMINADO, grade=2, overlooks=0.38),
    replace(_ILUMINADO, grade=3, overlooks=0.21),
    replace(_ILUMINADO, grade=4),
    replace(_MESTRE, grade=1, visits=4, overlooks=0.3),
    replace(_MESTRE, grade=2, visits=4, overlooks=0.12),
    replace(_MESTRE, grade=3, visits=9),
    replace(_MESTRE, grade=4, visits=32),
    replace(_MAGO, grade=1, visits=60),
    replace(_MAGO, grade=2, visits=115),
    replace(_MAGO, grade=3, visits=215),
    replace(_MAGO, grade=4, visits=400, reading=200),
)
"""Every level at every grade, weakest first. `benchmarks/ladder.py` measures the steps."""

LEVELS = {level.name: level for level in RUNGS if level.grade == TOP_GRADE}


def level_named(name: object, grade: object = TOP_GRADE) -> Level:
    wanted = (one_of("level", name, LEVELS, RulesError), checked_grade(grade))
    return next(level for level in RUNGS if (level.name, level.grade) == wanted)


def checked_grade(grade: object, name: str = "grade") -> int:
    return whole_number(name, grade, GRADES[0], TOP_GRADE)
