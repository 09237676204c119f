"""`duelo picture`: a position of a record, or its numbered moves, as an SVG file."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from pathlib import Path

from duelo._campaign import printable
from duelo._cli import options
from duelo._cli.terminal import Terminal
from duelo._formats import write_atomically
from duelo._formats.figures import numbered_figure, position_figure
from duelo._formats.picture import picture_svg
from duelo._rules import Game, RecordError, whole_number
from duelo._text import Translator


def add_arguments(parser: ArgumentParser, _: Translator) -> None:
    options.add_record_arguments(parser, _)
    parser.add_argument(
        "--out", metavar="FILE", required=True, help=_("where to save the picture, as .svg")
    )
    parser.add_argument("--move", metavar="N", help=_("stop after this move"))
    parser.add_argument("--numbered", action="store_true", help=_("number every move"))


def run(args: Namespace, terminal: Terminal) -> None:
    _ = terminal.translator
    if Path(args.out).suffix.lower() != ".svg":
        raise RecordError("The name {path} must end in .svg.", path=printable(args.out))
    record = options.record_from(args, terminal)
    game = record.game
    if args.move is not None:
        game = _after(game, whole_number("--move", args.move, 0, len(game.moves())))
    moves = len(game.moves())
    figure = numbered_figure(game.line()) if args.numbered else position_figure(game, moves)
    text = picture_svg(_, figure, record.details.title, record.players)
    write_atomically(Path(args.out), text.encode())
    if args.json:
        terminal.json({"out": args.out, "moves": moves})
    else:
        terminal.say(_("The picture is in {path}.", path=printable(args.out)))


def _after(game: Game, moves: int) -> Game:
    start, *later = game.line()
    return [start, *(step for step in later if step.move is not None)][moves]
