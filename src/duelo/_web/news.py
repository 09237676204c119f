"""A campaign's news, as server-sent events."""

import asyncio
import json
import random
import time
from collections.abc import AsyncIterator, Mapping
from contextlib import suppress
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.sse import EventSourceResponse, ServerSentEvent

from duelo._app import App, Caller, check_access, operation_named
from duelo._rules import DueloError
from duelo._text import Translator, language_of
from duelo._web.audience import Audience, Listener
from duelo._web.language import translator_for

EVENTS_PATH = "/campaigns/{id}/events"

QUIET_SECONDS = 4
"""The longest silence. Each ends with a look at the library, which other programs may change."""

STREAM_SECONDS = (20, 40)
"""A stream's life, which is drawn from this range so that streams are not all renewed at once.

It has an end because a phone that drops off the network says nothing, and would seem to be there.
"""


def news_router(app: App, audience: Audience) -> APIRouter:
    """The stream tells what `get_campaign` would, and so is open to the same callers."""
    router = APIRouter()
    get_campaign = operation_named("get_campaign")

    def check(caller: Caller, id: int) -> None:
        check_access(app.library, get_campaign, caller, {"id": id})
        app.library.entry(id)

    async def listening(
        http: Request, id: int, browser: Annotated[str, Query(max_length=40)] = ""
    ) -> AsyncIterator[Listener]:
        # A refusal must come before the stream begins, to have a status.
        await run_in_threadpool(check, http.state.caller, id)
        listener = Listener(id, http.state.caller, browser)
        with audience.including(listener):
            yield listener

    @router.get(EVENTS_PATH, response_class=EventSourceResponse, include_in_schema=False)
    async def follow_campaign(
        http: Request, listener: Annotated[Listener, Depends(listening)], language: str = ""
    ) -> AsyncIterator[ServerSentEvent]:
        chosen = language_of(language)
        _ = Translator(chosen) if chosen else translator_for(http.headers)
        request: dict[str, Any] = {"id": listener.campaign}
        ends = time.monotonic() + random.uniform(*STREAM_SECONDS)
        while time.monotonic() < ends:
            if audience.closed:
                return
            listener.woken.clear()
            try:
                view = await app.perform(get_campaign, _, request, listener.caller)
            except DueloError:
                return  # The page then asks for the campaign, and is told the cause.
            if view is not None:
                request |= _known(view)
                yield _event("campaign", view)
            yield _event("presence", audience.presence(listener.campaign))
            with suppress(TimeoutError):
                async with asyncio.timeout(QUIET_SECONDS):
                    await listener.woken.wait()
        listener.is_renewing = True
        yield _event("renew", {})

    return router


def _known(view: Mapping[str, Any]) -> dict[str, Any]:
    """What tells `get_campaign` that this view has been seen."""
    changes = view["duel"]["changes"] if view["duel"] else 0
    return {"known": view["revision"], "known_deleted": view["deleted"], "known_duel": changes}


def _event(name: str, data: Mapping[str, Any]) -> ServerSentEvent:
    return ServerSentEvent(event=name, raw_data=json.dumps(data, separators=(",", ":")))
