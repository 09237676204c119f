"""Main time and Canadian overtime, and how much of them one move may take."""

from __future__ import annotations

from typing import NamedTuple

_LAG = 0.2
"""Seconds kept back on each move for the controller and the network."""
_FEWEST_MOVES = 15
"""However full the board, main time is spread over this many moves."""


class Clock(NamedTuple):
    """One side's time. `stones` is 0 in main time, and else the moves due within `left`."""

    left: float
    stones: int = 0
    period: float = 0.0
    period_stones: int = 0

    def allowance(self, empty_points: int) -> float:
        """The seconds to plan on for the next move."""
        if self.stones:
            share = self.left / self.stones
        else:
            overtime = self.period / self.period_stones if self.period_stones else 0.0
            share = max(self.left / max(_FEWEST_MOVES, empty_points / 2), overtime)
        return max(0.0, share - _LAG)

    def after(self, seconds: float) -> Clock:
        """The clock after a move, for controllers that never send `time_left`."""
        left, stones = self.left - seconds, self.stones
        if not stones and left <= 0 and self.period_stones:
            left, stones = left + self.period, self.period_stones
        if stones == 1:
            return self._replace(left=self.period, stones=self.period_stones)
        return self._replace(left=max(0.0, left), stones=max(0, stones - 1))


def starting_clock(main: float, period: float, stones: int) -> Clock | None:
    """None means no limit, which GTP writes as overtime with no stones. Some send only zeros."""
    if (period > 0 and not stones) or (main <= 0 and period <= 0):
        return None
    return Clock(main, 0, period, stones if period > 0 else 0)
