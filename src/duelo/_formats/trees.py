"""What SGF asks of a tree that a person edits: its spelling of text, and its limits."""

from __future__ import annotations

from duelo._campaign import Campaign, Node
from duelo._formats.json_write import record_text
from duelo._formats.notation.nodes import raw_of, tree_of
from duelo._formats.notation.syntax import only_game
from duelo._formats.notation.values import lines_of, text_value
from duelo._formats.sgf.write import write_sgf
from duelo._rules import RecordError
from duelo._text import PORTUGUESE, Translator

_SURELY_FITS = 128 << 10
"""A tree of fewer letters than this is far from every limit."""


def as_sgf_keeps(text: str) -> str:
    """The text as it reads back from SGF, which has one kind of space and one of line break."""
    return lines_of(text_value(text))


def require_room(campaign: Campaign) -> None:
    """Refuses a campaign whose tree makes it too large to export, and so to open again."""
    tree = campaign.details.tree
    if tree is not None and len(raw_of(tree, campaign.rules.size).text()) > _SURELY_FITS:
        record_text(campaign)
        write_sgf(campaign, Translator(PORTUGUESE))


def variation_text(variation: Node, size: int) -> str:
    """A node and all that follows it, as SGF."""
    return raw_of(Node(children=(variation,)), size).text()


def variation_from(text: str, size: int) -> Node:
    """Reads what `variation_text` writes."""
    holder = tree_of(only_game(text.encode(errors="replace")), size)
    if len(holder.children) != 1:
        raise RecordError("The file is not valid SGF.")
    return holder.children[0]
