"""Who may ask, how much they may send, and what the browser may then do."""

from __future__ import annotations

import hashlib
import hmac

from fastapi import Request, Response
from fastapi.responses import PlainTextResponse, RedirectResponse
from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from duelo._app import MAX_BODY_BYTES, Forbidden, all_operations
from duelo._web.language import translator_for
from duelo._web.refusals import TooLarge, refuse

API = "/api/v1"
COOKIE = "duelo"

_COOKIE_SECONDS = 400 * 24 * 3600  # The longest that browsers allow.
_LOOPBACK = ("localhost", "127.0.0.1", "[::1]")
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Guard:
    """ASGI middleware in front of everything, the page's files included."""

    def __init__(self, app: ASGIApp, secret: str | None) -> None:
        self._app = app
        self._secret = secret
        self._limits = {(op.method, API + op.path): op.body_limit for op in all_operations()}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        request = Request(scope, receive)

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                caching = "no-store" if scope["path"].startswith(API) else "no-cache"
                MutableHeaders(scope=message).update({**_HEADERS, "Cache-Control": caching})
            await send(message)

        answer: ASGIApp
        try:
            _check_source(request, lan=self._secret is not None)
            if gate := self._gate(request):
                answer = gate
            else:
                limit = self._limits.get((scope["method"], scope["path"]), MAX_BODY_BYTES)
                answer, receive = self._app, await _within_limit(request, limit)
        except (Forbidden, TooLarge) as error:
            answer = await refuse(request, error)
        except ClientDisconnect:
            return None
        return await answer(scope, receive, send_guarded)

    def _gate(self, request: Request) -> Response | None:
        """Swaps the secret for a cookie, and turns away whoever has neither."""
        if self._secret is None:
            return None
        ticket = hashlib.sha256(self._secret.encode()).hexdigest()
        if _same(request.query_params.get("key", ""), self._secret):
            welcome = RedirectResponse("/", 303)
            welcome.set_cookie(COOKIE, ticket, _COOKIE_SECONDS, httponly=True, samesite="lax")
            return welcome
        if _same(request.cookies.get(COOKIE, ""), ticket):
            return None
        error = Forbidden("Open the address, or scan the QR code, that “duelo serve --lan” shows.")
        if request.scope["path"].startswith(API):
            raise error
        return PlainTextResponse(translator_for(request.headers).tell(error), 403)


def _check_source(request: Request, *, lan: bool) -> None:
    """Refuses a name that somebody else could point here, and a call from another site's page."""
    host = request.headers.get("host", "").lower()
    name, colon, port = host.rpartition(":")
    reached_at = request.scope["server"][:1] if lan else ()
    if (name if colon and port.isdigit() else host) not in (*_LOOPBACK, *reached_at):
        raise Forbidden("The game is not served under that name. Use the address that it printed.")
    writes = request.method not in ("GET", "HEAD")
    foreign = request.headers.get("origin", f"http://{host}").lower() != f"http://{host}"
    cross_site = request.headers.get("sec-fetch-site") == "cross-site"
    if (writes and foreign) or (cross_site and request.scope["path"].startswith(API)):
        raise Forbidden("Another site may not use the game.")


async def _within_limit(request: Request, limit: int) -> Receive:
    """Reads the body, up to the limit, and returns a channel that gives it again."""
    too_large = TooLarge("That is too much to send: the limit is {size} kB.", size=limit >> 10)
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and int(declared) > limit:
        raise too_large
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            raise too_large
    unread: list[Message] = [{"type": "http.request", "body": bytes(body)}]

    async def receive() -> Message:
        return unread.pop() if unread else await request.receive()

    return receive


def _same(given: str, expected: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), expected.encode())
