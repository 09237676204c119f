"""Campaigns into the library from files, and out again."""

from __future__ import annotations

import hashlib
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from duelo._campaign import Campaign, title_of
from duelo._formats import Record, as_campaign, in_encoding, parse_records, record_text, write_sgf
from duelo._formats.sgf.annotation import Annotation
from duelo._library import rows
from duelo._library.errors import LibraryError
from duelo._library.library import Library
from duelo._rules import DueloError, Message
from duelo._text import Translator

MAX_IMPORTED = 1000
"""Games from one file."""


class Batch(NamedTuple):
    """A file's good games, what was odd in them, and why any others were left out.

    `name` is the same whenever the same bytes are read in the same way.
    """

    name: str
    games: list[rows.Packed]
    warnings: list[Message]
    errors: list[DueloError]


def read_batch(
    data: bytes, *, title: str = "", untitled: str = "", encoding: str | None = None
) -> Batch:
    """Reads each game of a file. A bad one is reported, and does not stop the others.

    Every game gets `title`, if one is given, and a game that has none gets `untitled`.
    """
    name = f"{hashlib.sha256(data).hexdigest()} {encoding!a} {untitled!a}"
    batch = Batch(name, [], [], [])
    records = parse_records(data, encoding)
    for record in islice(records, MAX_IMPORTED):
        if not isinstance(record, Record):
            batch.errors.append(record)
            continue
        try:
            batch.games.append(rows.pack(_titled(as_campaign(record), title, untitled)))
        except DueloError as error:
            batch.errors.append(error)
        else:
            batch.warnings.extend(record.warnings)
    if next(records, None) is not None:
        batch.errors.append(
            DueloError("Only the first {most} games of a file are imported.", most=MAX_IMPORTED)
        )
    warnings = {str(warning): warning for warning in batch.warnings}
    return batch._replace(warnings=list(warnings.values()))


def add_batch(library: Library, batch: Batch, *, pending: bool = False) -> list[int]:
    """Adds all of a file's good games, or none of them, and returns their numbers.

    `pending_ids` finds those of a `pending` batch, until `finish_batches` is given it.
    """
    columns = {"imported": True, "importing": batch.name if pending else None}
    with library.transaction(write=True) as sql:
        return [rows.insert(sql, game.having(**columns)) for game in batch.games]


def pending_ids(library: Library, batch: Batch) -> list[int]:
    """The campaigns that this file gave in an import that has not come to its end."""
    with library.transaction() as sql:
        query = "SELECT id FROM campaigns WHERE importing = ? AND deleted IS NOT 1 ORDER BY id"
        return [id for (id,) in sql.execute(query, (batch.name,))]


def finish_batches(library: Library, names: list[str]) -> None:
    """Ends an import, so that its files may be imported again. A full disk does not spoil it."""
    with suppress(LibraryError), library.transaction(write=True) as sql:
        change = "UPDATE campaigns SET importing = NULL WHERE importing = ?"
        sql.executemany(change, [(name,) for name in names])


def change_encoding(library: Library, id: int, encoding: str) -> None:
    """Reads the names and comments of an imported game again, from the bytes that were kept."""
    campaign, revision = library.get(id)
    library.rewrite(id, in_encoding(campaign, encoding), revision)


def export_text(
    _: Translator, library: Library, id: int, *, sgf: bool, annotation: Annotation | None = None
) -> str:
    """The campaign with all its details, as SGF or as the JSON record.

    SGF has room for one name. The file's own goes before a title that was given on import.
    """
    campaign = library.get(id).campaign
    if not sgf:
        return record_text(campaign)
    with library.transaction() as sql:
        relabelled = rows.read_ties(sql, library.entry(id)).labelled > 0
    own_name = title_of(campaign.details.fact("GN"))
    if own_name and not relabelled:
        campaign = campaign.with_details(replace(campaign.details, title=own_name))
    return write_sgf(campaign, _, annotation)


def _titled(campaign: Campaign, title: str, untitled: str) -> Campaign:
    if title_of(title):
        return rows.retitled(campaign, title_of(title))
    details = campaign.details
    return campaign.with_details(replace(details, title=details.title or title_of(untitled)))
