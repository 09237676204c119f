"""The reviews that are under way, and those that the library has stored."""

from __future__ import annotations

import asyncio
from contextlib import suppress

from duelo._app.errors import Busy
from duelo._app.jobs import Jobs, in_background
from duelo._campaign import Campaign
from duelo._library import Library, LibraryError, StaleRevision
from duelo._library.shelf_kinds import REVIEWS
from duelo._mind import Cancelled, Task
from duelo._oracle import Mind
from duelo._rules import DueloError
from duelo._study.review import Review, review
from duelo._study.review_json import review_from_json, review_json, subject_of

MAX_RUNNING = 2
"""Fewer than the server has threads, so that a campaign in play never waits for reviews."""
WAIT_SECONDS = 0.3
ABANDONED_SECONDS = 15

_KEY = "review"
_NEARLY_DONE = 0.99


def stored_review(library: Library, id: int, weights: str) -> Review | None:
    """The campaign's review, if one was stored for its present moves and these weights."""
    campaign, stored = library.get(id).campaign, library.shelf(REVIEWS).get(id, _KEY)
    if stored is None or stored.get("subject") != subject_of(campaign, weights):
        return None
    try:
        return review_from_json(stored, campaign.game)
    except DueloError:
        return None


def store_review(library: Library, id: int, subject: str, found: Review) -> None:
    """Keeps a review for the next visit. If the library cannot, the review is still good."""
    with suppress(LibraryError):
        library.shelf(REVIEWS).put(id, _KEY, {"subject": subject, **review_json(found)})


class _Job:
    """The review of one campaign as it stood. It stops if nobody asks after it for a while."""

    def __init__(self, subject: str, task: Task[Review], outcome: asyncio.Future[Review]) -> None:
        self.subject = subject
        self.task = task
        self.outcome = outcome
        self._abandonment: asyncio.TimerHandle | None = None

    @property
    def failed(self) -> bool:
        return self.outcome.done() and self.outcome.exception() is not None

    def keep_alive(self) -> None:
        if self._abandonment is not None:
            self._abandonment.cancel()
        loop = asyncio.get_running_loop()
        self._abandonment = loop.call_later(ABANDONED_SECONDS, self.task.cancel)


class Reviews:
    """One review for each campaign, by its number."""

    def __init__(self, library: Library, mind: Mind, jobs: Jobs) -> None:
        self._library = library
        self._mind = mind
        self._jobs = jobs
        self._known: dict[int, _Job] = {}

    async def ask(self, id: int, campaign: Campaign) -> Review | float:
        """The stored review, or else a moment's wait for one. A number is its progress, below 1."""
        stored = stored_review(self._library, id, self._mind.weights)
        if stored is not None:
            return stored
        job = self._job(id, campaign)
        job.keep_alive()
        await asyncio.wait([job.outcome], timeout=WAIT_SECONDS)
        if not job.outcome.done():
            return min(round(job.task.progress, 2), _NEARLY_DONE)
        try:
            return job.outcome.result()
        except Cancelled:
            raise StaleRevision("The review was cancelled.") from None

    async def finished(self, id: int) -> Review:
        """The review of the campaign as it stands, however long that takes."""
        while True:
            found = await self.ask(id, self._library.get(id).campaign)
            if isinstance(found, Review):
                return found

    def cancel(self, id: int) -> None:
        """Stops a review that is under way. A finished one is kept."""
        if id in self._known and not self._known[id].outcome.done():
            self._known.pop(id).task.cancel()

    def _job(self, id: int, campaign: Campaign) -> _Job:
        subject, known = subject_of(campaign, self._mind.weights), self._known.get(id)
        if known is not None:
            if known.subject == subject and not known.failed:
                return known
            self._known.pop(id).task.cancel()
        self._known = {key: job for key, job in self._known.items() if not job.outcome.done()}
        if len(self._known) >= MAX_RUNNING:
            raise Busy("{most} reviews are under way. Try again in a moment.", most=MAX_RUNNING)
        task = Task(review(campaign.game, self._mind, campaign))
        self._known[id] = _Job(subject, task, in_background(self._run(id, subject, task)))
        return self._known[id]

    async def _run(self, id: int, subject: str, task: Task[Review]) -> Review:
        found = await self._jobs.run(task)
        store_review(self._library, id, subject, found)
        return found
