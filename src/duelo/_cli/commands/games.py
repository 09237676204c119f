"""`duelo games`: the library, from the terminal."""

from __future__ import annotations

import time
from argparse import ArgumentParser, Namespace
from pathlib import Path

from duelo._campaign import printable
from duelo._cli.options import add_json_flag
from duelo._cli.terminal import Terminal
from duelo._formats import MAX_RECORD_BYTES, read_limited, suffix_of, write_atomically
from duelo._library import Entry, Library, export_text, import_games
from duelo._rules import BLACK, WHITE, Color, DueloError, Message, RecordError, whole_number
from duelo._text import Translator, character_name, color_name

_SOME_REFUSED = 2
_LAST_ID = 10**15
_JSON_KEYS = ("id", "title", "size", "moves", "finished", "winner", "margin", "white", "black")


def add_arguments(parser: ArgumentParser, _: Translator) -> None:
    parser.set_defaults(action=_list, json=False, deleted=False)
    actions = parser.add_subparsers(metavar="ACTION")

    listing = actions.add_parser("list", help=_("list the campaigns, last played first"))
    listing.add_argument("--deleted", action="store_true", help=_("list the bin instead"))
    add_json_flag(listing, _)

    importing = actions.add_parser("import", help=_("add the games of SGF files or JSON records"))
    importing.add_argument("files", metavar="FILE", nargs="+")
    importing.set_defaults(action=_import)

    for name, action, summary in (
        ("export", _export, _("write a campaign to a .json or .sgf file")),
        ("rename", _rename, _("give a campaign a title")),
        ("delete", _delete, _("put a campaign in the bin")),
        ("restore", _restore, _("take a campaign out of the bin")),
    ):
        one = actions.add_parser(name, help=summary)
        one.add_argument("id", metavar="ID")
        one.set_defaults(action=action)
    actions.choices["export"].add_argument("--out", metavar="FILE", required=True)
    actions.choices["rename"].add_argument("title", metavar="TITLE")


def run(args: Namespace, terminal: Terminal) -> int | None:
    if "id" in args:
        args.id = whole_number("ID", args.id.removeprefix("#"), 1, _LAST_ID)
    with Library.open() as library:
        status: int | None = args.action(args, library, terminal)
    return status


def _list(args: Namespace, library: Library, terminal: Terminal) -> None:
    _ = terminal.translator
    entries = library.entries(deleted=args.deleted)
    if args.json:
        terminal.json([{key: getattr(entry, key) for key in _JSON_KEYS} for entry in entries])
    elif entries:
        terminal.write("\n".join(_line(_, entry) for entry in entries))
    else:
        terminal.say(_("There are no campaigns here."))


def _line(_: Translator, entry: Entry) -> str:
    day = time.strftime("%Y-%m-%d", time.localtime(entry.updated))
    white = _player(entry.white, entry.white_level, WHITE)
    black = _player(entry.black, entry.black_level, BLACK)
    moves = _.plural("{n} turn", "{n} turns", entry.moves)
    facts = filter(None, (entry.title, f"{white} × {black}", moves, _standing(_, entry)))
    return f"{entry.id:>4}  {day}  {entry.size:>2}×{entry.size:<2}  {' · '.join(facts)}"


def _player(name: str, level: str | None, color: Color) -> str:
    return f"{name} ({level.capitalize()})" if level else name or character_name(color)


def _standing(_: Translator, entry: Entry) -> str:
    if not entry.finished:
        return _("unfinished")
    if entry.winner is None:
        return _("a draw")
    return _("won by {color}", color=color_name(_, Color(entry.winner)))


def _import(args: Namespace, library: Library, terminal: Terminal) -> int:
    _ = terminal.translator
    status = 0
    for name in args.files:
        path, shown = Path(name), printable(name)
        try:
            data = read_limited(path, MAX_RECORD_BYTES)
        except RecordError as error:
            terminal.error(error)
            status = _SOME_REFUSED
            continue
        ids, warnings, errors = import_games(library, data, path.stem)
        for id in ids:
            terminal.write(_("{file} is now campaign {id}.", file=shown, id=id))
        for warning in warnings:
            terminal.warn(_about(shown, warning))
        for refusal in errors:
            terminal.error(_about(shown, refusal))
            status = _SOME_REFUSED
    return status


def _about(file: str, message: Message | DueloError) -> Message:
    return Message("{file}: {message}", file=file, message=message)


def _export(args: Namespace, library: Library, terminal: Terminal) -> None:
    text = export_text(terminal.translator, library, args.id, sgf=suffix_of(args.out) == ".sgf")
    write_atomically(Path(args.out), text.encode())


def _rename(args: Namespace, library: Library, terminal: Terminal) -> None:
    library.rename(args.id, args.title)


def _delete(args: Namespace, library: Library, terminal: Terminal) -> None:
    _ = terminal.translator
    library.delete(args.id)
    command = f"{terminal.command} games restore {args.id}"
    terminal.say(_("It is in the bin. To take it back: {command}", command=command))


def _restore(args: Namespace, library: Library, terminal: Terminal) -> None:
    library.restore(args.id)
