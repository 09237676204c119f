"""`duelo review`: the lead through a record, and its costliest mistakes."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from pathlib import Path

from rich.console import Console
from rich.progress import Progress

from duelo._app.reviews import store_review, stored_review
from duelo._app.views.mistakes import mistake_facts, phase_facts
from duelo._campaign import printable
from duelo._cli import hints, options
from duelo._cli.board_view import Marks, board_lines
from duelo._cli.terminal import Terminal
from duelo._cli.views import dice_labels
from duelo._formats import Record, as_campaign, write_atomically, write_sgf
from duelo._library import Library
from duelo._mind import NeuralMind, Task, load_mind
from duelo._mind.features import Scene
from duelo._mind.network import Evaluation
from duelo._rules import Color, DueloError, Game, Point
from duelo._study import mistake_words
from duelo._study.annotating import annotation_of
from duelo._study.mistakes import Mistake
from duelo._study.review import Review, review, stages, territory_map
from duelo._study.review_json import subject_of
from duelo._study.weighing import before_move
from duelo._text import Translator, color_name

_GRAPH_WIDTH, _GRAPH_HEIGHT = 60, 4


def add_arguments(parser: ArgumentParser, _: Translator) -> None:
    options.add_record_arguments(parser, _)
    parser.add_argument(
        "--out", metavar="FILE", help=_("also write the game with the review's notes, as SGF")
    )


def run(args: Namespace, terminal: Terminal) -> None:
    _ = terminal.translator
    if args.out is not None:
        _check_out(args.out)
    record, id = options.record_from(args, terminal), options.campaign_number(args)
    if not hints.accepts_hint(terminal, id, for_a_script=args.json):
        return
    mind = load_mind()
    found = _reviewed(record, mind, _) if id is None else _stored_or_reviewed(id, record, mind, _)
    hints.count_hint(id)
    if args.out is not None:
        text = write_sgf(as_campaign(record), _, annotation_of(_, found))
        write_atomically(Path(args.out), text.encode())
    if args.json:
        terminal.json(
            {
                "mistakes": list(map(mistake_facts, found.mistakes)),
                "leads": found.leads,
                "phases": list(map(phase_facts, found.phases)),
            }
        )
        return
    _show_review(terminal, found, record.game, mind)
    if args.out is not None:
        terminal.say(_("Saved to {path}.", path=printable(args.out)))


def _check_out(name: str) -> None:
    if Path(name).suffix.lower() != ".sgf":
        raise DueloError("The name {path} must end in .sgf.", path=printable(name))
    options.check_writable(name)


def _stored_or_reviewed(id: int, record: Record, mind: NeuralMind, _: Translator) -> Review:
    with Library.open() as library:
        found = stored_review(library, id, mind.weights)
        if found is None:
            found = _reviewed(record, mind, _)
            store_review(library, id, subject_of(as_campaign(record), mind.weights), found)
    return found


def _reviewed(record: Record, mind: NeuralMind, _: Translator) -> Review:
    """Shows a bar on standard error, when that is a terminal."""
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        row = bar.add_task(_("Reviewing (Ctrl+C cancels)"), total=1)
        task = Task(review(record.game, mind, record.campaign))

        def evaluate_and_draw(scenes: list[Scene]) -> list[Evaluation]:
            bar.update(row, completed=task.progress)
            return mind.evaluate(scenes)

        return task.run(evaluate_and_draw)


def _show_review(terminal: Terminal, found: Review, game: Game, mind: NeuralMind) -> None:
    _ = terminal.translator
    _show_leads(terminal, found.leads)
    for phase in found.phases:
        terminal.say(mistake_words.phase_sentence(_, phase))
    terminal.write()
    if not found.mistakes:
        terminal.say(_("The review found no costly move."))
    line = stages(game)
    for place, mistake in enumerate(found.mistakes):
        _show_mistake(terminal, mistake)
        if place == 0:
            _show_map(terminal, before_move(line[mistake.turn]), mistake, mind)


def _show_leads(terminal: Terminal, leads: list[float]) -> None:
    """A bar graph: White's lead above the line, and Black's below it."""
    _ = terminal.translator
    width = min(len(leads), _GRAPH_WIDTH)
    sample = [leads[round(i * (len(leads) - 1) / max(1, width - 1))] for i in range(width)]
    unit = max(1, round(max(map(abs, leads)) / _GRAPH_HEIGHT))
    terminal.say(_("The lead, from the start to move {n}:", n=len(leads) - 1))
    for level in range(_GRAPH_HEIGHT, -_GRAPH_HEIGHT - 1, -1):
        color = Color.WHITE if level > 0 else Color.BLACK
        bars = "".join("#" if lead / (level or 1) > unit * 0.9 else " " for lead in sample)
        if level == 0:
            terminal.write(f"{0:>12} +" + "-" * width)
        elif bars.strip():
            terminal.write(f"{color_name(_, color):>8}{abs(level) * unit:>4} |{bars}".rstrip())
    terminal.write()


def _show_mistake(terminal: Terminal, mistake: Mistake) -> None:
    _ = terminal.translator

    def name(point: Point | None) -> str:
        return _("pass") if point is None else str(point)

    terminal.say(mistake_words.headline_of(_, mistake))
    why = mistake_words.why_of(_, mistake)
    if why:
        dice = f" ({dice_labels(_, mistake.forced_by)})" if mistake.forced_by else ""
        terminal.say(why + dice, indent=3)
    if mistake.line:
        moves = ", ".join(name(game.move.point) for game in mistake.line if game.move)
        terminal.say(_("What follows: {moves}.", moves=moves), indent=3)
    if mistake.again:
        terminal.say(mistake_words.again_of(_, mistake), indent=3)


def _show_map(terminal: Terminal, before: Game, mistake: Mistake, mind: NeuralMind) -> None:
    _ = terminal.translator
    better = mistake.better.mask if mistake.better else 0
    territory = mind.finish(territory_map(before, mind))
    marks = Marks(mistake.move, offered=better, territory=territory)
    terminal.write()
    for row in board_lines(before.position.board, marks, terminal.has_colour):
        terminal.draw(row)
    terminal.say(_("Before that move, with the likely territory. ( ) was played, and * is better."))
    terminal.write()
