"""`duelo gtp`: the Oráculo as an engine for other Go programs."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace
from dataclasses import replace

from duelo._cli import options
from duelo._cli.terminal import Terminal
from duelo._gtp import MAX_VISITS, Engine, Player, serve
from duelo._mind import load_mind
from duelo._oracle import DEFAULT_LEVEL
from duelo._rules import DueloError, decimal, whole_number
from duelo._text import Translator

MAX_SECONDS = 3600
MAX_THREADS = 64


def add_arguments(parser: ArgumentParser, _: Translator) -> None:
    options.add_level_flag(parser, _)
    parser.add_argument(
        "--no-dice", action="store_true", help=_("play ordinary Go at full strength, with no level")
    )
    parser.add_argument("--seconds", metavar="S", help=_("think for about this long on each move"))
    parser.add_argument("--visits", metavar="N", help=_("search this many positions on each move"))
    parser.add_argument("--threads", metavar="T", help=_("threads for the search (default: 1)"))
    options.add_board_flags(parser, _)
    options.add_seed_flag(parser, _)
    options.add_rules_file_flag(parser, _)


def run(args: Namespace, terminal: Terminal) -> None:
    rules, seed = options.rules_from(args), options.seed_from(args)
    engine = Engine(_player(args), rules, seed, terminal.translator, terminal.warn)
    # `lz-analyze` listens from a thread, and Python aborts on Ctrl-C if that one holds sys.stdin.
    source = open(sys.stdin.fileno(), "rb", closefd=False)  # noqa: SIM115
    serve(engine, source, _write)


def _player(args: Namespace) -> Player:
    if args.no_dice and args.level is not None:
        raise DueloError("Give {one} or {other}, not both.", one="--level", other="--no-dice")
    if args.no_dice and args.grade is not None:
        raise DueloError("Give {one} or {other}, not both.", one="--grade", other="--no-dice")
    if args.seconds is not None and args.visits is not None:
        raise DueloError("Give {one} or {other}, not both.", one="--seconds", other="--visits")
    default = "mago" if args.no_dice else DEFAULT_LEVEL
    level = options.level_from(args.level, args.grade, default)
    if args.visits is not None:
        level = replace(level, visits=whole_number("--visits", args.visits, 1, MAX_VISITS))
    seconds = None if args.seconds is None else decimal("--seconds", args.seconds, MAX_SECONDS)
    if seconds is not None and seconds <= 0:
        raise DueloError("--seconds must be more than 0.")
    threads = 1 if args.threads is None else whole_number("--threads", args.threads, 1, MAX_THREADS)
    return Player(load_mind(threads), level, not args.no_dice, seconds)


def _write(text: str) -> None:
    """As bytes, so that no system changes the line ends or the encoding."""
    sys.stdout.buffer.write(text.encode(errors="replace"))
    sys.stdout.buffer.flush()
