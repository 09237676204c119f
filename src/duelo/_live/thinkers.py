"""The few threads on which the mind runs."""

from __future__ import annotations

import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

from duelo._mind import NeuralMind
from duelo._rules import DueloError

T = TypeVar("T")

WORKERS = 3
MAX_JOBS = 12
"""Running and waiting together."""


class Busy(DueloError):
    """No thinking can be done now. Asking again later may work."""


class Thinkers:
    """A limited pool of jobs that share one mind."""

    def __init__(self, mind: NeuralMind) -> None:
        self.mind = mind
        self._pool = ThreadPoolExecutor(WORKERS, thread_name_prefix="thinker")
        self._room = threading.BoundedSemaphore(MAX_JOBS)
        self._closed = False

    def submit(
        self, job: Callable[[NeuralMind], T], check: Callable[[], None] = lambda: None
    ) -> Future[T]:
        """Runs `job` with the mind, which calls `check` as it thinks. To cancel, raise from it."""

        def checked() -> None:
            self._require_open()
            check()

        def run() -> T:
            checked()
            return job(self.mind.with_check(checked))

        self._require_open()
        if not self._room.acquire(blocking=False):
            raise Busy(
                "The Oráculo is already weighing {most} questions. Try again in a moment.",
                most=MAX_JOBS,
            )
        future = self._pool.submit(run)
        future.add_done_callback(lambda _done: self._room.release())
        return future

    def close(self) -> None:
        """Stops every job at its next evaluation, and waits for that."""
        self._closed = True
        self._pool.shutdown()

    def _require_open(self) -> None:
        if self._closed:
            raise Busy("The game is shutting down.")
