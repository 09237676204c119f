"""The komi with which campaigns between Oráculos came out even. See `docs/findings.md`."""

from __future__ import annotations

import tomllib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from duelo._rules import MIN_SIZE, Ruleset

FILE = Path(__file__).with_suffix(".toml")
SMALLEST_OFFERED = 7
"""On a smaller territory White often takes the whole board, so no komi makes a close campaign."""

_OFFERED_BEFORE = dict(
    enumerate(
        (24.5, 33.5, 8.5, 6.5, 7.5, 7.5, 8.5, 5.5, 5.5, 8.5, 9.5, 8.5, 12.5, 12.5, 10.5, 10.5),
        start=MIN_SIZE,
    )
)
"""By size, the most that an earlier release offered."""


class FairKomi(NamedTuple):
    """It goes to the side that moves second. `low` and `high` bound its 95% interval."""

    komi: float
    low: float
    high: float


@cache
def measured_komis() -> dict[int, FairKomi]:
    """What was measured, by the size of the territory."""
    table = tomllib.loads(FILE.read_text("utf-8"))
    return {int(size): FairKomi(*figures) for size, figures in table.items()}


def fair_komis() -> dict[int, FairKomi]:
    """What the game offers, by the size of the territory."""
    return {size: fair for size, fair in measured_komis().items() if size >= SMALLEST_OFFERED}


def most_offered(size: int) -> float:
    """The largest komi that any release has suggested there, so that an earned rank stays."""
    return max(Ruleset().komi, _OFFERED_BEFORE[size], measured_komis()[size].komi)
