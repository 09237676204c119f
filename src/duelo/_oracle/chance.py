"""Chance as a pure function of the seed, so that undoing a turn cannot buy a new roll."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import NamedTuple, TypeVar

from duelo._oracle.dice import Dice, Kind, faces
from duelo._rules import Color, Ruleset

T = TypeVar("T")


class Chance(NamedTuple):
    """All the luck of one side's turn. `turn` counts the times that it has rolled."""

    seed: int
    color: Color
    turn: int

    def fraction(self, stream: str, index: int = 0) -> float:
        """A number from 0 up to 1. Streams with different names are independent."""
        key = f"{self.seed}/{self.color}/{self.turn}/{stream}/{index}"
        digest = blake2b(key.encode(), digest_size=6).digest()
        return int.from_bytes(digest) / (1 << 48)

    def pick(self, stream: str, items: Sequence[T], index: int = 0) -> T:
        return items[int(self.fraction(stream, index) * len(items))]

    def roll(self, kinds: Iterable[Kind], rules: Ruleset) -> Dice:
        """One result for each die. The first of a kind falls the same whatever else is rolled."""
        seen: Counter[Kind] = Counter()
        rolled = []
        for kind in kinds:
            rolled.append(self.pick(kind, faces(kind, rules), seen[kind]))
            seen[kind] += 1
        return tuple(rolled)
