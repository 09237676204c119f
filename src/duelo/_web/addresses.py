"""The names under which the game is served, and the address to give a friend."""

from __future__ import annotations

import re
from typing import NamedTuple

from fastapi import Request

from duelo._app import Address
from duelo._rules import DueloError, quoted
from duelo._web.lan import lan_addresses

LOOPBACK = ("localhost", "127.0.0.1", "[::1]")

_PUBLIC_URL = re.compile(r"https://([a-z0-9.-]+|\[[0-9a-f:]+\])(?::([1-9][0-9]{0,4}))?/?")
_HTTPS_PORT = 443
_LAST_PORT = 65535


class PublicUrl(NamedTuple):
    """Where a reverse proxy serves the game. `origin` is spelt as a browser spells it."""

    origin: str
    name: str

    @classmethod
    def parse(cls, text: str) -> PublicUrl:
        found = _PUBLIC_URL.fullmatch(text.strip().lower())
        if found is None or int(found[2] or _HTTPS_PORT) > _LAST_PORT:
            raise DueloError(
                "--public-url takes an HTTPS address with no path, such as "
                "https://duelo.example.org, not {value}.",
                value=quoted(text),
            )
        name, port = found[1], int(found[2] or _HTTPS_PORT)
        return cls(f"https://{name}" if port == _HTTPS_PORT else f"https://{name}:{port}", name)


def host_of(request: Request) -> str:
    return request.headers.get("host", "").lower()


def host_name(request: Request) -> str:
    """The request's host, without its port."""
    host = host_of(request)
    name, colon, port = host.rpartition(":")
    return name if colon and port.isdigit() else host


def address_for_friends(request: Request, public: PublicUrl | None, *, lan: bool) -> Address:
    """The public address, or else one on the local network, or else the request's own."""
    if public:
        return Address(public.origin, is_local=False)
    is_local = host_name(request) in LOOPBACK
    if is_local and lan and (addresses := lan_addresses()):
        return Address(f"http://{addresses[0]}:{request.scope['server'][1]}", is_local=False)
    return Address(f"http://{host_of(request)}", is_local)
