"""When a drill comes back. Times are Unix times."""

from __future__ import annotations

import math
from typing import NamedTuple

DAY = 24 * 60 * 60
INTERVALS = (1, 3, 7, 16, 35)
"""The days until a drill comes back, after one success in a row, two, and so on."""
EARLY = DAY // 4
"""A drill is due this much before its days are over, so that any hour of an evening will do."""


class Schedule(NamedTuple):
    """`streak` counts the successes in a row, and `due` is None once the drill is over."""

    streak: int
    due: float | None

    def is_due(self, now: float) -> bool:
        return self.due is not None and self.due <= now

    def days_left(self, now: float) -> int | None:
        """0 if it is due, and None if it is over."""
        return None if self.due is None else max(0, math.ceil((self.due - now) / DAY))

    def after(self, *, success: bool, now: float) -> Schedule:
        """The schedule after a try. A try before the drill is due changes nothing."""
        if not self.is_due(now):
            return self
        if not success:
            return Schedule(0, now + INTERVALS[0] * DAY - EARLY)
        if self.streak >= len(INTERVALS):
            return Schedule(self.streak + 1, None)
        return Schedule(self.streak + 1, now + INTERVALS[self.streak] * DAY - EARLY)
