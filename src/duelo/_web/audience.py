"""Who is following each campaign. It is used from one event loop."""

from __future__ import annotations

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from typing_extensions import TypedDict

from duelo._app import Busy, Caller, Role
from duelo._web.limits import MAX_GUEST_STREAMS, STREAMS_A_BROWSER, STREAMS_A_LINK

RENEWAL_SECONDS = 4
"""How long somebody whose stream ran its course still counts as present."""


class Presence(TypedDict):
    host: bool
    guest: bool
    watchers: int


@dataclass(eq=False)
class Listener:
    """One stream. `browser` is a name that a browser's tabs share, or empty."""

    campaign: int
    caller: Caller
    browser: str
    woken: asyncio.Event = field(default_factory=asyncio.Event)
    is_renewing: bool = False


class Audience:
    """The open streams, within their limits."""

    def __init__(self) -> None:
        self.closed = False
        self._open: set[Listener] = set()
        self._present: dict[int, set[Listener]] = {}

    @contextmanager
    def including(self, listener: Listener) -> Iterator[None]:
        self._check_room(listener)
        self._open.add(listener)
        self._present.setdefault(listener.campaign, set()).add(listener)
        self.wake(listener.campaign)
        try:
            yield
        finally:
            self._open.remove(listener)
            delay = RENEWAL_SECONDS if listener.is_renewing else 0
            asyncio.get_running_loop().call_later(delay, self._forget, listener)

    def presence(self, campaign: int) -> Presence:
        listeners = self._present.get(campaign, set())
        roles = {listener.caller.role for listener in listeners}
        watchers = {each.browser or each for each in listeners if each.caller.role is Role.WATCHER}
        return {
            "host": Role.OWNER in roles,
            "guest": Role.GUEST in roles,
            "watchers": len(watchers),
        }

    def wake(self, campaign: int) -> None:
        """Has the campaign's streams look for news."""
        for listener in self._present.get(campaign, ()):
            listener.woken.set()

    def close(self) -> None:
        """Ends every stream."""
        self.closed = True
        for listener in self._open:
            listener.woken.set()

    def _forget(self, listener: Listener) -> None:
        self._present[listener.campaign].remove(listener)
        if not self._present[listener.campaign]:
            del self._present[listener.campaign]
        self.wake(listener.campaign)

    def _check_room(self, listener: Listener) -> None:
        if listener.browser:
            browsers = [each.browser for each in self._open]
            _check_count(browsers.count(listener.browser), STREAMS_A_BROWSER)
        invitation = listener.caller.invitation
        if invitation is not None:
            invited = [each.caller.invitation for each in self._open if each.caller.invitation]
            _check_count(invited.count(invitation), STREAMS_A_LINK[invitation.purpose])
            _check_count(len(invited), MAX_GUEST_STREAMS)


def _check_count(streams: int, most: int) -> None:
    if streams >= most:
        raise Busy("There are already {most} streams open, which is the limit.", most=most)
