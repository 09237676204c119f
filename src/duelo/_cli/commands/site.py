"""`duelo site`: the phone edition, as a static site."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from contextlib import suppress
from pathlib import Path

from duelo._cli import options
from duelo._cli.terminal import Terminal
from duelo._rules import DueloError
from duelo._site import PREVIEW_PORT, build_site, preview_server
from duelo._text import Translator


def add_arguments(parser: ArgumentParser, _: Translator) -> None:
    parser.add_argument(
        "folder", metavar="DIR", help=_("a new or empty folder, or one with an earlier build")
    )
    parser.add_argument("--serve", action="store_true", help=_("then preview it on this computer"))
    parser.add_argument(
        "--port", metavar="P", help=_("the preview's port (default: {port})", port=PREVIEW_PORT)
    )


def run(args: Namespace, terminal: Terminal) -> None:
    _ = terminal.translator
    if args.port is not None and not args.serve:
        raise DueloError("--port goes with --serve.")
    port = PREVIEW_PORT if args.port is None else options.checked_port(args.port)
    folder = Path(args.folder)
    built = build_site(folder, terminal.note)
    terminal.say(
        _(
            "The site is in {path} ({size} MB, version {release}). Put the whole folder on any "
            "HTTPS host, and open its address on the phone.",
            path=str(folder),
            size=round(built.size / 1e6, 1),
            release=built.release,
        )
    )
    if args.serve:
        _preview(folder, port, terminal)


def _preview(folder: Path, port: int, terminal: Terminal) -> None:
    _ = terminal.translator
    with preview_server(folder, port) as server, suppress(KeyboardInterrupt):
        address = f"http://127.0.0.1:{server.server_port}/"
        terminal.write(_("The preview is at {address}", address=address))
        terminal.say(_("Only this computer can open it. Ctrl+C stops it."))
        server.serve_forever()
