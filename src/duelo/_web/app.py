"""Puts the routes, the page and the guard together."""

from __future__ import annotations

import mimetypes
from functools import partial
from pathlib import Path

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles

from duelo._app import App
from duelo._web.addresses import PublicUrl, address_for_friends
from duelo._web.audience import Audience
from duelo._web.door import Door
from duelo._web.guard import Guard
from duelo._web.news import news_router
from duelo._web.refusals import API, HANDLERS, Refusal
from duelo._web.routes import router_for

PAGE = Path(__file__).parent.parent / "_page"

# Windows takes these from its registry, where they are often wrong, and modules then fail to load.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def create_api(app: App, secret: str | None = None, public: PublicUrl | None = None) -> FastAPI:
    """The ASGI application.

    With a `secret`, the owner is whoever knows it: on the local network, or at the `public`
    address. Closing its `state.audience` ends the streams.
    """
    api = FastAPI(
        title="Duelo Sob Águas",
        version="1",
        openapi_url=f"{API}/openapi.json",
        docs_url=None,
        redoc_url=None,
        exception_handlers=dict(HANDLERS),
        responses={"4XX": {"model": Refusal}, 503: {"model": Refusal}},
    )
    audience = Audience()
    api.state.audience = audience
    api.include_router(router_for(app, audience), prefix=API)
    api.include_router(news_router(app, audience), prefix=API)
    for suffix, kind in _TYPES.items():
        mimetypes.add_type(kind, suffix)
    api.mount("/", StaticFiles(directory=PAGE, html=True))
    locate_server = partial(address_for_friends, public=public, lan=secret is not None)
    api.add_middleware(Door, library=app.library, locate_server=locate_server)
    api.add_middleware(Guard, secret=secret, public=public)
    return api
