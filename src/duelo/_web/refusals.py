"""Every failure as one shape of JSON, with a sentence in the player's language."""

from __future__ import annotations

import html
from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, JSONResponse
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from duelo._app import status_of
from duelo._library import LibraryError
from duelo._rules import DueloError, quoted
from duelo._web.language import translator_for

API = "/api/v1"

_NOTICE = """<!doctype html>
<html lang="{language}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Duelo Sob Águas</title>
<main><h1>Duelo Sob Águas</h1><p>{message}</p></main>
</html>
"""


class TooLarge(DueloError):
    """A request whose body passes the limit."""


class Refusal(BaseModel):
    """Why a request was refused. Nothing was changed."""

    message: str


_TOO_LARGE = 413


async def refuse(request: Request, error: DueloError) -> Response:
    message = _message(request, error)
    return JSONResponse({"message": message}, _status(error))


async def turn_away(request: Request, error: DueloError) -> Response:
    """As `refuse`, but whoever asked for the page gets a page that says why."""
    if request.scope["path"].startswith(API):
        return await refuse(request, error)
    language = translator_for(request.headers).language
    page = _NOTICE.format(language=language, message=html.escape(_message(request, error)))
    return HTMLResponse(page, _status(error))


def _message(request: Request, error: DueloError) -> str:
    """A fault of the library names its file, which is for the owner alone to see."""
    _ = translator_for(request.headers)
    caller = getattr(request.state, "caller", None)
    if isinstance(error, LibraryError) and (caller is None or caller.invitation):
        return _("Your friend's computer cannot read or save the campaign now. Nothing is lost.")
    return _.tell(error)


def _status(error: DueloError) -> int:
    return _TOO_LARGE if isinstance(error, TooLarge) else status_of(error)


async def _malformed(request: Request, error: RequestValidationError) -> Response:
    first = error.errors()[0]
    if first["loc"][0] == "path":  # A player can mistype the page's address, and end up here.
        value = quoted(first["input"])
        mistyped = DueloError("This address is not valid: {value} does not fit in it.", value=value)
        return await refuse(request, mistyped)
    field = quoted(".".join(map(str, first["loc"])))
    cause = first["msg"].encode(errors="replace").decode()
    return await refuse(
        request,
        DueloError("The request is malformed at {field}: {cause}", field=field, cause=cause),
    )


async def _unserved(request: Request, error: HTTPException) -> Response:
    return JSONResponse({"message": error.detail}, error.status_code, error.headers)


HANDLERS: dict[int | type[Exception], Callable[[Request, Any], Coroutine[Any, Any, Response]]] = {
    DueloError: refuse,
    RequestValidationError: _malformed,
    HTTPException: _unserved,
}
