"""Eyes and unconditional life, which shape alone decides."""

from __future__ import annotations

from duelo._rules import Mask, around, flood, parts_of, points_of, widened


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
