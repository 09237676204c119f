"""Listening on a port, and running until stopped."""

from __future__ import annotations

import errno
import socket
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass

import uvicorn

from duelo._app import App
from duelo._formats import cause_of
from duelo._library import Library
from duelo._mind import load_mind
from duelo._mind.outside import OutsideEngine, OutsideMind
from duelo._rules import DueloError
from duelo._web.addresses import PublicUrl
from duelo._web.app import create_api
from duelo._web.audience import Audience
from duelo._web.lan import lan_addresses, lan_secret
from duelo._web.threads import Threads

DEFAULT_PORT = 8181
_SPARE_PORTS = 10

# A request lets go of the interpreter dozens of times, and each time a search may keep it this
# long. Python's default of 5 ms would make a move wait for another campaign's thinking.
_SWITCH_SECONDS = 0.0002


@dataclass(frozen=True)
class Site:
    """A server that already listens, so a browser may be sent to it before `run`."""

    app: App
    listener: socket.socket
    secret: str | None
    public: PublicUrl | None

    @property
    def port(self) -> int:
        return int(self.listener.getsockname()[1])

    @property
    def address(self) -> str:
        """For a browser on this computer."""
        return self._url("127.0.0.1")

    @property
    def phone_addresses(self) -> list[str]:
        return [self._url(ip) for ip in lan_addresses()] if self.secret else []

    @property
    def public_address(self) -> str | None:
        """For the owner, through the reverse proxy."""
        return f"{self.public.origin}/?key={self.secret}" if self.public else None

    def run(self) -> None:
        """Serves until the process is interrupted."""
        sys.setswitchinterval(_SWITCH_SECONDS)
        api = create_api(self.app, self.secret, self.public)
        config = uvicorn.Config(
            api,
            log_level="error",
            access_log=False,  # It would hold the secret.
            proxy_headers=False,
            server_header=False,
            lifespan="off",
            ws="none",
        )
        _Server(config, self.app, api.state.audience).run([self.listener])

    def _url(self, ip: str) -> str:
        return f"http://{ip}:{self.port}/" + (f"?key={self.secret}" if self.secret else "")


class _Server(uvicorn.Server):
    """Stops the thinking and the streams first, since a clean shutdown waits for every request."""

    def __init__(self, config: uvicorn.Config, app: App, audience: Audience) -> None:
        super().__init__(config)
        self._app = app
        self._audience = audience

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._app.close()
        self._audience.close()
        await super().shutdown(sockets)


@contextmanager
def open_site(
    port: int | None = None,
    *,
    lan: bool = False,
    public: PublicUrl | None = None,
    engine: OutsideEngine | None = None,
) -> Iterator[Site]:
    """Opens the library and the port: by default the usual one, or the next that is free."""
    with Library.open() as library, _listen(port, lan) as listener:
        secret = lan_secret(library.folder) if lan or public else None
        mind = load_mind()
        oracle_mind = None if engine is None else OutsideMind(engine, mind)
        with (
            closing(Threads(mind)) as threads,
            closing(App(library, mind, threads, oracle_mind)) as app,
        ):
            yield Site(app, listener, secret, public)


def _listen(port: int | None, lan: bool) -> socket.socket:
    ports = range(DEFAULT_PORT, DEFAULT_PORT + _SPARE_PORTS) if port is None else [port]
    for candidate in ports:
        try:
            listener = socket.create_server(("0.0.0.0" if lan else "127.0.0.1", candidate))
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise DueloError(
                    "Cannot listen on port {port}: {cause}.", port=candidate, cause=cause_of(error)
                ) from error
        else:
            # Or else the body of each reply waits some 40 ms for its headers to be acknowledged.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise DueloError(
        "Port {port} is in use, perhaps by a Duelo that is already open. "
        "Close that, or choose another with --port.",
        port=ports[0],
    )
