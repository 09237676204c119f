"""The study boards that are open: their outlines, and the analysis that each page waits for."""

from __future__ import annotations

from typing import Any, TypeVar

from duelo._app.jobs import Jobs
from duelo._campaign import Campaign
from duelo._library import StaleRevision
from duelo._mind import Cancelled, Task, Thinking
from duelo._study.board.outline import Outline

T = TypeVar("T")

KEPT_OUTLINES = 4
MAX_ANALYSES = 2
"""Fewer than the server has threads, so that a campaign in play never waits for them."""


class Boards:
    """A `watcher` is a name that a page gives itself. It has at most one analysis under way."""

    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs
        self._outlines: list[Outline] = []
        self._analyses: dict[str, Task[Any]] = {}

    def outline_of(self, campaign: Campaign) -> Outline:
        for outline in self._outlines:
            if outline.is_about(campaign):
                return outline
        self._outlines = [Outline(campaign), *self._outlines[: KEPT_OUTLINES - 1]]
        return self._outlines[0]

    async def analyse(self, watcher: str, thinking: Thinking[T]) -> T:
        """Runs the thinking, and cancels the watcher's last, or the oldest if there is no room."""
        self.stop(watcher)
        if len(self._analyses) >= MAX_ANALYSES:
            self.stop(next(iter(self._analyses)))
        task = Task(thinking)
        self._analyses[watcher] = task
        try:
            return await self._jobs.run(task)
        except Cancelled:
            raise StaleRevision("The analysis was stopped.") from None
        finally:
            if self._analyses.get(watcher) is task:
                del self._analyses[watcher]

    def stop(self, watcher: str) -> None:
        if watcher in self._analyses:
            self._analyses.pop(watcher).cancel()
