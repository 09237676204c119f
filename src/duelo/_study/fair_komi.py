"""The komi with which campaigns between Oráculos came out even. See `docs/findings.md`."""

from __future__ import annotations

import tomllib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from duelo._rules import Ruleset

FILE = Path(__file__).with_suffix(".toml")


class FairKomi(NamedTuple):
    """It goes to the side that moves second. `low` and `high` bound its 95% interval."""

    komi: float
    low: float
    high: float


@cache
def fair_komis() -> dict[int, FairKomi]:
    """By the size of the territory."""
    table = tomllib.loads(FILE.read_text("utf-8"))
    return {int(size): FairKomi(*figures) for size, figures in table.items()}


def most_offered(size: int) -> float:
    """The largest komi that the game itself suggests on that territory."""
    return max(Ruleset().komi, fair_komis()[size].komi)
