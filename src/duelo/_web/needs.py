"""What a route can ask for, by annotating a parameter."""

from __future__ import annotations

import asyncio
from concurrent.futures import Future
from typing import Annotated, TypeVar

from fastapi import Depends, Request
from starlette.datastructures import Headers

from duelo._library import Library
from duelo._live import Host, Thinkers
from duelo._text import ENGLISH, Translator, language_of

T = TypeVar("T")


def translator_for(headers: Headers) -> Translator:
    """In the first language of `Accept-Language` that we have."""
    wishes = map(language_of, headers.get("accept-language", "").split(","))
    return Translator(next(filter(None, wishes), ENGLISH))


async def outcome(future: Future[T]) -> T:
    """Waits for a thinking job without holding a thread. Others may be waiting for it too."""
    return await asyncio.shield(asyncio.wrap_future(future))


# These are coroutines so that FastAPI does not send each one to a thread.
async def _host(request: Request) -> Host:
    host: Host = request.app.state.host
    return host


async def _library(request: Request) -> Library:
    return (await _host(request)).library


async def _thinkers(request: Request) -> Thinkers:
    return (await _host(request)).thinkers


async def _translator(request: Request) -> Translator:
    return translator_for(request.headers)


TheHost = Annotated[Host, Depends(_host)]
TheLibrary = Annotated[Library, Depends(_library)]
TheThinkers = Annotated[Thinkers, Depends(_thinkers)]
TheTranslator = Annotated[Translator, Depends(_translator)]
