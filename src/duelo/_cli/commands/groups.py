"""`duelo groups`: each group's status at the end of a record."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from duelo._app.views.groups import group_facts
from duelo._cli import hints, options
from duelo._cli.board_view import Marks
from duelo._cli.terminal import Terminal
from duelo._cli.views import show_position
from duelo._mind import load_mind
from duelo._mind.reader.reading import Reading, Status
from duelo._text import Translator
from duelo._text.groups import group_sentence


def add_arguments(parser: ArgumentParser, _: Translator) -> None:
    options.add_record_arguments(parser, _)


def run(args: Namespace, terminal: Terminal) -> None:
    _ = terminal.translator
    record, id = options.record_from(args, terminal), options.campaign_number(args)
    if not hints.accepts_hint(terminal, id, for_a_script=args.json):
        return
    mind = load_mind()
    readings = mind.finish(mind.groups(record.game))
    hints.count_hint(id)
    if args.json:
        terminal.json([group_facts(reading) for reading in readings])
        return
    dead = sum(reading.group.stones for reading in readings if reading.status is Status.DEAD)
    show_position(terminal, record, Marks(dead=dead))
    for reading in readings:
        _show(terminal, reading)
    if not readings:
        terminal.say(_("There are no stones on the board."))


def _show(terminal: Terminal, reading: Reading) -> None:
    _ = terminal.translator
    terminal.say(group_sentence(_, reading))
    for key, guess in ((reading.kill, reading.attacked), (reading.live, reading.defended)):
        if key is not None and len(guess.line) > 1:
            line = " ".join(str(point or _("pass")) for point in guess.line)
            terminal.say(_("The line: {moves}", moves=line), indent=3)
