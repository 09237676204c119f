"""The questions that the rest of the game asks, answered by the network."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Generator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, TypeVar

from duelo._mind.answers import Estimate, Option
from duelo._rules import Game, Mask

if TYPE_CHECKING:
    from duelo._mind.features import Scene
    from duelo._mind.network import Evaluation, Network, Thought

T = TypeVar("T")
Q = TypeVar("Q")
A = TypeVar("A")

_SCENES_A_THREAD = 2


def load_mind(threads: int = 1) -> NeuralMind:
    """Load the weights that ship with the package. A search spreads over `threads`."""
    from duelo._mind.network import Network
    from duelo._mind.runners import ARRAYS, best_runner, packaged

    digest = hashlib.sha256(packaged(ARRAYS)).hexdigest()
    return NeuralMind(Network(best_runner()), digest[:12], threads)


@dataclass(frozen=True)
class NeuralMind:
    """A mind that any number of threads may share. The same question gets the same answer.

    `weights` names the weights, by the start of their SHA-256.
    """

    network: Network
    weights: str
    threads: int = 1
    check: Callable[[], None] | None = None
    stop: Callable[[], bool] | None = None

    def with_check(self, check: Callable[[], None]) -> NeuralMind:
        """The same mind, calling `check` before each evaluation. To cancel, raise from it."""
        return replace(self, check=check)

    def with_stop(self, stop: Callable[[], bool]) -> NeuralMind:
        """The same mind, whose searches answer with what they have once `stop` is true."""
        return replace(self, stop=stop)

    def open_points(self, game: Game) -> Mask:
        """The points that the side to move may consider, or nothing if it should pass."""
        from duelo._mind.judgement import open_points

        return self._think(open_points(game))

    def rank(self, game: Game, among: Mask, visits: int = 1) -> list[Option]:
        """Every point of `among`, best first: by intuition at one visit, else by a search."""
        from duelo._mind.impression import intuition
        from duelo._mind.search import search

        if not among or among & ~game.position.legal_points():
            raise ValueError("there must be points to rank, and all of them legal")
        if visits < 1:
            raise ValueError(f"visits must be 1 or more, not {visits}")
        if visits == 1:
            return self._think(intuition(game, among))
        if self.threads == 1:
            return self._drive(search(game, among, visits, stop=self.stop), self._evaluate_each)
        # A runner lets go of Python's lock, so one thread makes features while another runs.
        with ThreadPoolExecutor(self.threads) as pool:
            return self._drive(
                search(game, among, visits, _SCENES_A_THREAD * self.threads, self.stop),
                lambda scenes: list(pool.map(self.network.evaluate, scenes)),
            )

    def estimate(self, game: Game) -> Estimate:
        """How the game stands, at a glance."""
        from duelo._mind.impression import estimate

        return self._think(estimate(game))

    def dead_stones(self, game: Game) -> Mask:
        """The chains to lift before the count. Stones in a seki live."""
        from duelo._mind.dead import dead_stones

        return self._think(dead_stones(game.position.board))

    def _evaluate_each(self, scenes: list[Scene]) -> list[Evaluation]:
        return [self.network.evaluate(scene) for scene in scenes]

    def _think(self, thought: Thought[T]) -> T:
        return self._drive(thought, self.network.evaluate)

    def _drive(self, work: Generator[Q, A, T], evaluate: Callable[[Q], A]) -> T:
        try:
            question = next(work)
            while True:
                if self.check is not None:
                    self.check()
                question = work.send(evaluate(question))
        except StopIteration as finished:
            answer: T = finished.value
            return answer
