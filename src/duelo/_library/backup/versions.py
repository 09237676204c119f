"""Which campaign of the library, if any, is an earlier or a later state of one in a backup."""

from __future__ import annotations

import sqlite3
from collections.abc import Sequence
from enum import IntEnum
from typing import Any, NamedTuple

from duelo._library import cells, rows


class Standing(IntEnum):
    """How the library's campaign stands to the backup's. The best match is the lowest."""

    SAME = 0
    AHEAD = 1
    BEHIND = 2


class Version(NamedTuple):
    """What tells one state of a campaign from another.

    `start` is all that the log follows from. `file` is what it holds of the file that it came from.
    """

    start: Any
    file: Any
    events: Sequence[str]
    undos: int


def version_of(texts: rows.Texts) -> Version | None:
    """None for a record that is damaged, which is a version of nothing."""
    try:
        header, details = cells.loaded(texts.header), cells.loaded(texts.details)
        seats = header["seats"].items()
        levels = {color: (seat.get("level"), seat.get("grade")) for color, seat in seats}
        start = (header["seed"], header["rules"], header["setup"], levels)
        # Bytes that were kept are the same file in whichever encoding they are read.
        file = details["original"]["base64"] if "original" in details else details
        return Version(start, file, texts.events, int(header["undos"]))
    except (ValueError, TypeError, KeyError, AttributeError):
        return None


def standing(own: Version | None, saved: Version | None) -> Standing | None:
    """None if each has something that the other lacks, so that both must be kept."""
    if own is None or saved is None or (own.start, own.file) != (saved.start, saved.file):
        return None
    shared = min(len(own.events), len(saved.events))
    if own.events[:shared] != saved.events[:shared]:
        return None
    if len(own.events) == len(saved.events):
        return Standing.SAME
    if len(own.events) > len(saved.events):
        return Standing.AHEAD
    taken_back = own.undos > saved.undos
    return None if taken_back else Standing.BEHIND


def family_standings(
    sql: sqlite3.Connection, family: str, texts: rows.Texts
) -> dict[int, Standing | None]:
    """How each of the library's campaigns of that family stands to a saved record."""
    saved = version_of(texts)
    found = sql.execute("SELECT id FROM campaigns WHERE family = ? ORDER BY id", (family,))
    return {id: standing(version_of(rows.read_texts(sql, id)), saved) for (id,) in found.fetchall()}
