"""Who may ask, how much they may send, and what the browser may then do."""

from __future__ import annotations

import hashlib
import hmac

from fastapi import Request, Response
from fastapi.responses import RedirectResponse
from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from duelo._app import MAX_BODY_BYTES, Forbidden, all_operations
from duelo._web.addresses import LOOPBACK, PublicUrl, host_name, host_of
from duelo._web.door import LINK
from duelo._web.limits import MAX_GUEST_BODY_BYTES
from duelo._web.refusals import API, TooLarge, refuse, turn_away

COOKIE = "duelo"

_COOKIE_SECONDS = 400 * 24 * 3600  # The longest that browsers allow.
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; "
        "connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Guard:
    """ASGI middleware in front of everything, the page's files included.

    A request under an invitation's link needs no secret: `Door` checks it next.
    """

    def __init__(self, app: ASGIApp, secret: str | None, public: PublicUrl | None) -> None:
        self._app = app
        self._secret = secret
        self._public = public
        self._limits = {(op.method, API + op.path): op.body_limit for op in all_operations()}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        request = Request(scope, receive)
        link = LINK.fullmatch(scope["path"])
        calls_api = ((link["path"] or "") if link else scope["path"]).startswith(API)

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                caching = "no-store" if calls_api else "no-cache"
                MutableHeaders(scope=message).update({**_HEADERS, "Cache-Control": caching})
            await send(message)

        answer: ASGIApp
        try:
            self._check_source(request, calls_api=calls_api)
            if link:
                answer, receive = self._app, await _within_limit(request, MAX_GUEST_BODY_BYTES)
            elif gate := await self._gate(request):
                answer = gate
            else:
                limit = self._limits.get((scope["method"], scope["path"]), MAX_BODY_BYTES)
                answer, receive = self._app, await _within_limit(request, limit)
        except (Forbidden, TooLarge) as error:
            answer = await refuse(request, error)
        except ClientDisconnect:
            return None
        return await answer(scope, receive, send_guarded)

    async def _gate(self, request: Request) -> Response | None:
        """Swaps the secret for a cookie, and turns away whoever has neither."""
        if self._secret is None:
            return None
        ticket = hashlib.sha256(self._secret.encode()).hexdigest()
        if _same(request.query_params.get("key", ""), self._secret):
            secure = self._public is not None and host_name(request) == self._public.name
            welcome = RedirectResponse("/", 303)
            welcome.set_cookie(
                COOKIE, ticket, _COOKIE_SECONDS, secure=secure, httponly=True, samesite="lax"
            )
            return welcome
        if _same(request.cookies.get(COOKIE, ""), ticket):
            return None
        error = Forbidden("Open the address, or scan the QR code, that “duelo serve --lan” shows.")
        if self._public:
            error = Forbidden("This game is private. Open the whole link that you were given.")
        return await turn_away(request, error)

    def _check_source(self, request: Request, *, calls_api: bool) -> None:
        """Refuses a name that somebody else could point here, and a call from another site."""
        own = f"http://{host_of(request)}"
        names, origins = [*LOOPBACK], [own]
        if self._secret is not None:
            names.append(request.scope["server"][0])
        if self._public:
            names.append(self._public.name)
            is_proxied = host_name(request) == self._public.name
            origins = [self._public.origin] if is_proxied else [self._public.origin, own]
        if host_name(request) not in names:
            raise Forbidden(
                "The game is not served under that name. Use the address that it printed."
            )
        writes = request.method not in ("GET", "HEAD")
        foreign = request.headers.get("origin", origins[0]).lower() not in origins
        cross_site = request.headers.get("sec-fetch-site") == "cross-site"
        if (writes and foreign) or (cross_site and calls_api):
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
