"""What the Oráculo asks of a mind. The dice say where it may play; a mind says what is best."""

from __future__ import annotations

from typing import Protocol

from duelo._mind import Estimate, Option
from duelo._rules import Game, Mask


class Mind(Protocol):
    """Judgement of Go positions, with no knowledge of dice."""

    @property
    def weights(self) -> str:
        """Names this mind in records."""

    def open_points(self, game: Game) -> Mask:
        """The legal points that are neither pointless nor self-harming; none if it should pass."""

    def rank(self, game: Game, among: Mask, visits: int = 1) -> list[Option]:
        """Points of `among`, best first. One visit is intuition, and more are a search."""

    def estimate(self, game: Game) -> Estimate:
        """The lead and who owns each point, from White's side."""

    def dead_stones(self, game: Game) -> Mask:
        """The whole chains to lift before the count."""
