"""The one protocol by which all thinking is suspended, and the task that runs it.

Work that needs the network is a generator. It yields the scenes to evaluate and is sent their
evaluations, or it yields its progress and is told whether to hurry. One piece of thinking calls
another with `yield from`, so only a `Task` knows whether the network blocks or must be awaited.
"""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Generator
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeAlias, TypeVar

if TYPE_CHECKING:
    from duelo._mind.features import Scene
    from duelo._mind.network import Evaluation

T = TypeVar("T")


class Progress(NamedTuple):
    """The share of the work that is done, from 0 to 1."""

    share: float


Thinking: TypeAlias = Generator["list[Scene] | Progress", Any, T]
"""Work that ends in a `T`. Nothing happens until a `Task` runs it."""


class Cancelled(Exception):
    """The task was cancelled before it had an answer."""


def evaluate_all(scenes: list[Scene]) -> Thinking[list[Evaluation]]:
    evaluations: list[Evaluation] = yield scenes
    return evaluations


def evaluate(scene: Scene) -> Thinking[Evaluation]:
    evaluations: list[Evaluation] = yield [scene]
    return evaluations[0]


def report(share: float) -> Thinking[bool]:
    """Tells how much is done. The answer is True if an early result is wanted."""
    hurry: bool = yield Progress(share)
    return hurry


def as_part(
    thinking: Thinking[T], start: float, end: float, *, may_hurry: bool = True
) -> Thinking[T]:
    """The same thinking, with its progress counted from `start` to `end` of some larger work.

    Without `may_hurry`, it is never told that an early result is wanted.
    """
    answer = None
    while True:
        try:
            need = thinking.send(answer)
        except StopIteration as finished:
            result: T = finished.value
            return result
        if isinstance(need, Progress):
            hurry = yield Progress(start + need.share * (end - start))
            answer = hurry and may_hurry
        else:
            answer = yield need


class Task(Generic[T]):
    """One piece of thinking, run once. Any thread may cancel it, hurry it or read its `progress`.

    It hurries by itself once `out_of_time` returns True.
    """

    def __init__(
        self, thinking: Thinking[T], out_of_time: Callable[[], bool] = lambda: False
    ) -> None:
        self.progress = 0.0
        self._thinking = thinking
        self._out_of_time = out_of_time
        self._hurried = False
        self._cancelled = False

    def cancel(self) -> None:
        """Makes the run raise `Cancelled` in place of its next evaluation."""
        self._cancelled = True

    def hurry(self) -> None:
        """Makes each search answer with what it has found so far."""
        self._hurried = True

    def run(self, network: Callable[[list[Scene]], list[Evaluation]]) -> T:
        """The answer, from a network that blocks."""
        try:
            scenes = self._resume(None)
            while True:
                scenes = self._resume(network(scenes))
        except StopIteration as finished:
            answer: T = finished.value
            return answer

    async def run_async(self, network: Callable[[list[Scene]], Awaitable[list[Evaluation]]]) -> T:
        """The answer, from a network that must be awaited."""
        try:
            scenes = self._resume(None)
            while True:
                scenes = self._resume(await network(scenes))
        except StopIteration as finished:
            answer: T = finished.value
            return answer

    def _resume(self, evaluations: list[Evaluation] | None) -> list[Scene]:
        """The next scenes that the thinking needs. It raises `StopIteration` at the end."""
        need = self._thinking.send(evaluations)
        while isinstance(need, Progress):
            self.progress = max(self.progress, need.share)
            need = self._thinking.send(self._hurried or self._out_of_time())
        if self._cancelled:
            self._thinking.close()
            raise Cancelled
        return need
