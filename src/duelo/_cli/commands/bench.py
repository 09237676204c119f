"""`duelo bench`: speed figures, and the signature of a fixed search."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from dataclasses import asdict

from duelo._cli import options
from duelo._cli.terminal import Terminal
from duelo._lab.bench import measure
from duelo._text import Translator


def add_arguments(parser: ArgumentParser, _: Translator) -> None:
    options.add_json_flag(parser, _)


def run(args: Namespace, terminal: Terminal) -> None:
    _ = terminal.translator
    if args.json:
        terminal.json(asdict(measure()))
        return
    terminal.say(_("Measuring on one core at 20×20. Keep the machine idle."))
    figures = measure()

    def shown(value: float | None, unit: str, decimals: int = 2) -> str:
        return "?" if value is None else f"{_.number(round(value, decimals))}{unit}"

    for label, value in (
        (_("A turn by intuition, median"), shown(figures.turn_ms_median, " ms")),
        (_("A turn by intuition, 95th percentile"), shown(figures.turn_ms_p95, " ms")),
        (_("Speed of replaying moves, against sgfmill"), shown(figures.moves_replay_ratio, "×")),
        (_("The same, with all dice checked"), shown(figures.campaign_replay_ratio, "×")),
        ("duelo --help", shown(figures.help_seconds, " s")),
        (_("Peak memory of a campaign"), shown(figures.campaign_megabytes, " MB", 0)),
        (_("Visits a second in a search"), shown(figures.visits_a_second, "", 0)),
        (_("Signature of that search"), figures.signature),
        (_("Weights"), figures.weights),
    ):
        terminal.write(f"  {label:<52}{value:>14}")
