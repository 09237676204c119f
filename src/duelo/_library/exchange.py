"""Campaigns into the library from files, and out again."""

from __future__ import annotations

from itertools import islice
from typing import NamedTuple

from duelo._formats import Record, as_campaign, parse_records, record_text, write_sgf
from duelo._library.errors import LibraryError
from duelo._library.library import MAX_TITLE, Library
from duelo._rules import DueloError, Message
from duelo._text import Translator

MAX_IMPORTED = 1000
"""Games from one file."""


class Imported(NamedTuple):
    """The campaigns that a file gave, what was odd in them, and why any others were left out."""

    ids: list[int]
    warnings: list[Message]
    errors: list[DueloError]


def import_games(library: Library, data: bytes, title: str = "") -> Imported:
    """Adds each game of a file. A bad one is reported, and does not stop the others."""
    result = Imported([], [], [])
    records = parse_records(data)
    for record in islice(records, MAX_IMPORTED):
        if isinstance(record, Record):
            _add(library, record, title[:MAX_TITLE], result)
        else:
            result.errors.append(record)
    if next(records, None) is not None:
        result.errors.append(
            DueloError("Only the first {most} games of a file are imported.", most=MAX_IMPORTED)
        )
    return result


def _add(library: Library, record: Record, title: str, result: Imported) -> None:
    try:
        campaign = as_campaign(record)
        result.ids.append(library.add(campaign, title=title, imported=True, source=record.source))
        result.warnings.extend(record.warnings)
    except LibraryError:
        raise
    except DueloError as error:
        result.errors.append(error)


def export_text(_: Translator, library: Library, id: int, *, sgf: bool) -> str:
    """The JSON record, or SGF: as it was imported, comments and all, if no turn has changed."""
    campaign = library.get(id).campaign
    return (library.source(id) or write_sgf(campaign, _)) if sgf else record_text(campaign)
