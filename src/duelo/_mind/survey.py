"""A position as the mind reads it: which stones live, and whose each point is."""

from __future__ import annotations

from typing import NamedTuple

from duelo._mind.eyes import immortal
from duelo._mind.features import Scene
from duelo._mind.grids import Floats, means_over
from duelo._rules import Mask, around, flood, parts_of, square

GIVEN_UP = 0.5
"""How far ownership must run against a chain before play treats it as dead."""


class Survey(NamedTuple):
    """The board as it would be counted now, from the side to move.

    A chain whose fate is in doubt counts as living, which keeps the points around it neutral.
    `sealed` is the eyes of both sides' immortal stones, where no move can change anything.
    """

    my_living: Mask
    their_living: Mask
    my_territory: Mask
    their_territory: Mask
    neutral: Mask
    sealed: Mask

    @classmethod
    def of(cls, scene: Scene, ownership: Floats, given_up: float = GIVEN_UP) -> Survey:
        my_immortal, my_eyes = immortal(scene.mine, scene.theirs, scene.empty)
        their_immortal, their_eyes = immortal(scene.theirs, scene.mine, scene.empty)
        mine = my_immortal | _held(scene.mine & ~their_eyes, ownership, given_up)
        theirs = their_immortal | _held(scene.theirs & ~my_eyes, -ownership, given_up)
        space = square(scene.size) & ~mine & ~theirs
        my_reach, their_reach = (flood(around(side) & space, space) for side in (mine, theirs))
        my_territory, their_territory = my_reach & ~their_reach, their_reach & ~my_reach
        neutral = space & ~my_territory & ~their_territory
        return cls(mine, theirs, my_territory, their_territory, neutral, my_eyes | their_eyes)


def _held(stones: Mask, ownership: Floats, given_up: float) -> Mask:
    chains = list(parts_of(stones))
    means = means_over(ownership, chains)
    return sum(chain for chain, mean in zip(chains, means, strict=True) if mean > -given_up)
