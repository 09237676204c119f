"""A progress bar on standard error, for runs that can be stopped and taken up again."""

from __future__ import annotations

from collections.abc import Callable, Generator
from contextlib import closing
from typing import TypeVar

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from duelo._cli.terminal import Terminal
from duelo._rules import Message

T = TypeVar("T")


def collect(
    terminal: Terminal,
    results: Generator[T, None, None],
    keep: Callable[[T], None],
    left: int,
    total: int,
) -> None:
    """Keeps each result as it comes. `left` of the `total` are still to come."""
    console = Console(stderr=True)
    columns = BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    bar = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    try:
        with bar, closing(results):
            task = bar.add_task("", total=total, completed=total - left)
            for result in results:
                keep(result)
                bar.advance(task)
    except KeyboardInterrupt:
        terminal.note(Message("Stopped. What was finished is kept, and the same command goes on."))
        raise
