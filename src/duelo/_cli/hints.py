"""Commands that show better moves in a campaign of the library count a hint there."""

from __future__ import annotations

import sys

from duelo._app import check_help
from duelo._cli.terminal import Terminal
from duelo._library import Library
from duelo._rules import Message, plain
from duelo._study.review import counts_as_hint

_YES = ("y", "yes", "s", "sim")


def at_keyboard() -> bool:
    """Whether someone can be asked a question, as a script cannot."""
    return sys.stdin is not None and sys.stdin.isatty() and sys.stdout.isatty()


def accepts_hint(terminal: Terminal, id: int | None, *, for_a_script: bool) -> bool:
    """Warns if help with that campaign would count. False if the player is asked and declines.

    It refuses help that a duel does not allow.
    """
    if id is None:
        return True
    with Library.open() as library:
        check_help(library, id)
        if not counts_as_hint(library.get(id).campaign):
            return True
    terminal.warn(
        Message(
            "This campaign is not over, and this command shows good moves. It counts as a hint, "
            "so winning this campaign would earn no rank."
        )
    )
    if for_a_script or not at_keyboard():
        return True
    _ = terminal.translator
    try:
        return plain(input(_("Go on anyway? [y/N]") + " ").strip()) in _YES
    except EOFError:
        return False


def count_hint(id: int | None) -> None:
    """Counts a first hint, if that is an unfinished campaign against the Oráculo."""
    if id is None:
        return
    with Library.open() as library:
        stored = library.get(id)
        if counts_as_hint(stored.campaign):
            library.save(id, stored.campaign.with_hint_counted(), stored.revision)
