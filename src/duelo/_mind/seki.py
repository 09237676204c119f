"""An exact check on stones that the network takes for dead: could they be captured at all?

Seki is rare in the training games, and easily mistaken for a lost race. Here the attacker gets
every move and the defender only captures, so stones that survive are safe beyond doubt.
"""

from __future__ import annotations

from duelo._mind.eyes import is_killing_shape
from duelo._mind.tactics import place
from duelo._rules import Board, Color, Mask, around, flood, parts_of, points_of

BUDGET = 400
"""Positions read for one chain. A chain that needs more is left to the network."""


def uncapturable(board: Board, color: Color, doomed: Mask) -> Mask:
    """The chains among `doomed`, of that colour, that cannot be approached without losing more."""
    prey, hunter = board.stones(color), board.stones(color.opponent)
    return sum(
        chain
        for chain in parts_of(doomed & prey)
        if not _Siege(chain, doomed).succeeds(hunter, prey, board.empty)
    )


class _Siege:
    """A search through the orders in which the attacker might fill the liberties of one chain."""

    def __init__(self, target: Mask, doomed: Mask) -> None:
        self._target, self._doomed = target, doomed
        self._seen: set[Mask] = set()

    def succeeds(self, hunter: Mask, prey: Mask, empty: Mask) -> bool:
        if not self._target & prey or len(self._seen) >= BUDGET:
            return True
        if hunter in self._seen:
            return False
        self._seen.add(hunter)
        for moves in self._moves(hunter, prey, empty):
            for point in points_of(moves):
                hunter_after, prey_after, empty_after = place(point.mask, hunter, prey, empty)
                chain = flood(point.mask, hunter_after)
                liberties = (around(chain) & empty_after).bit_count()
                if liberties > 1 or prey_after != prey:
                    if self.succeeds(hunter_after, prey_after, empty_after):
                        return True
                elif liberties and around(point.mask) & self._target and is_killing_shape(chain):
                    return True
        return False

    def _moves(self, hunter: Mask, prey: Mask, empty: Mask) -> tuple[Mask, Mask]:
        """The target's liberties, then the moves that may make room to play on them."""
        liberties = around(self._target) & empty
        attackers = flood(around(liberties) & hunter, hunter)
        nearby = around(liberties | attackers)
        companions = flood(nearby & self._doomed & prey, prey)
        return liberties, (nearby | around(companions)) & empty & ~liberties
