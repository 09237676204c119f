"""The questions that the rest of the game asks, answered by the network."""

from __future__ import annotations

import hashlib
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, TypeVar

from duelo._mind.answers import Estimate, Option
from duelo._rules import Game, Mask

if TYPE_CHECKING:
    from duelo._mind.network import Network, Thought

T = TypeVar("T")


def load_mind(threads: int = 1) -> NeuralMind:
    """Load the weights that ship with the package. `threads` is for one evaluation."""
    from duelo._mind.network import Network
    from duelo._mind.runners import ARRAYS, best_runner, packaged

    digest = hashlib.sha256(packaged(ARRAYS)).hexdigest()
    return NeuralMind(Network(best_runner(threads)), digest[:12])


@dataclass(frozen=True)
class NeuralMind:
    """A mind that any number of threads may share. The same question gets the same answer.

    `weights` names the weights, by the start of their SHA-256.
    """

    network: Network
    weights: str
    check: Callable[[], None] | None = None

    def with_check(self, check: Callable[[], None]) -> NeuralMind:
        """The same mind, calling `check` before each evaluation. To cancel, raise from it."""
        return replace(self, check=check)

    def open_points(self, game: Game) -> Mask:
        """The points that the side to move may consider, or nothing if it should pass."""
        from duelo._mind.judgement import open_points

        return self._think(open_points(game))

    def rank(self, game: Game, among: Mask, visits: int = 1) -> list[Option]:
        """Every point of `among`, best first: by intuition at one visit, else by a search."""
        from duelo._mind.search import intuition, search

        if not among or among & ~game.position.legal_points():
            raise ValueError("there must be points to rank, and all of them legal")
        if visits < 1:
            raise ValueError(f"visits must be 1 or more, not {visits}")
        return self._think(intuition(game, among) if visits == 1 else search(game, among, visits))

    def estimate(self, game: Game) -> Estimate:
        """How the game stands, at a glance."""
        from duelo._mind.search import estimate

        return self._think(estimate(game))

    def dead_stones(self, game: Game) -> Mask:
        """The chains to lift before the count. Stones in a seki live."""
        from duelo._mind.dead import dead_stones

        return self._think(dead_stones(game.position.board))

    def _think(self, thought: Thought[T]) -> T:
        try:
            scene = next(thought)
            while True:
                if self.check is not None:
                    self.check()
                scene = thought.send(self.network.evaluate(scene))
        except StopIteration as finished:
            answer: T = finished.value
            return answer
