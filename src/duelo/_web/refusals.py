"""Every failure as one shape of JSON, with a sentence in the player's language."""

from __future__ import annotations

from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from duelo._app import status_of
from duelo._rules import DueloError, quoted
from duelo._web.language import translator_for


class TooLarge(DueloError):
    """A request whose body passes the limit."""


class Refusal(BaseModel):
    """Why a request was refused. Nothing was changed."""

    message: str


_GUARD_STATUSES = {TooLarge: 413}


async def refuse(request: Request, error: DueloError) -> Response:
    message = translator_for(request.headers).tell(error)
    return JSONResponse({"message": message}, _GUARD_STATUSES.get(type(error)) or status_of(error))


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
