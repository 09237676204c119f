"""Storing, finding and changing campaigns."""

from __future__ import annotations

import sqlite3
import time
from contextlib import AbstractContextManager
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple, Self

from duelo._campaign import MAX_TITLE, Campaign, Event, Node, Options, Phase, printable
from duelo._formats import header_json
from duelo._library import rows
from duelo._library.cells import dumped
from duelo._library.database import FILE_NAME, Database, data_folder
from duelo._library.duels import Duels
from duelo._library.entries import SELECT_ENTRIES, Entry, Stored, entry_of, summary_of
from duelo._library.errors import StaleRevision
from duelo._library.invitations import Invitations
from duelo._library.journeys import Journeys
from duelo._library.people import People
from duelo._library.results import Progress, Results, result_of
from duelo._library.shelves import Shelf, ShelfKind
from duelo._library.upgrade import upgrade
from duelo._rules import DueloError

BREAK_SECONDS = 600
"""A longer wait between two turns is a break, and adds nothing to the time spent."""

_REMEMBERED = 128
"""Enough for a server's hundred live duels. A campaign of 200 turns takes about 130 kB."""


class _Replayed(NamedTuple):
    """A campaign, which is good for as long as its revision and its header's cell are these."""

    revision: int
    header: str
    campaign: Campaign


class Library:
    """The campaigns in a data folder. Threads may share one, and programs may share its file.

    A fault of the disk or the file raises `LibraryError`, and leaves the file as it was.
    """

    def __init__(self, database: Database) -> None:
        self._database = database
        self._replayed: dict[int, _Replayed] = {}
        self.people = People(database)
        self.results = Results(database)
        self.duels = Duels(database)
        self.invitations = Invitations(database)
        self.journeys = Journeys(database)

    @classmethod
    def open(cls, folder: Path | None = None) -> Self:
        """The library in `folder`, by default the user's. It is made if it is not there."""
        return cls(Database((folder or data_folder()) / FILE_NAME, upgrade))

    @classmethod
    def open_exclusive(cls, path: Path) -> Self:
        """The library in that file, locked against other programs, with a rollback journal.

        It is for file systems that have no shared memory, such as a browser's.
        """
        return cls(Database(path, upgrade, exclusive=True))

    @classmethod
    def in_memory(cls) -> Self:
        """An empty library that lasts until it is closed."""
        return cls(Database(None, upgrade))

    @property
    def folder(self) -> Path:
        """Where the file is. For a library in memory, where the user's would be."""
        path = self._database.path
        return data_folder() if path is None else path.parent

    def close(self) -> None:
        self._database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_details: object) -> None:
        self.close()

    def transaction(self, *, write: bool = False) -> AbstractContextManager[sqlite3.Connection]:
        """Makes one step of all that is done to the library in the block."""
        return self._database.transaction(write=write)

    def add(
        self,
        campaign: Campaign,
        *,
        title: str = "",
        options: Options | None = None,
        imported: bool = False,
    ) -> int:
        """Stores a new campaign at revision 1, and returns its number, which is never reused.

        A `title` or `options` takes the place of those in its details.
        """
        details = campaign.details
        title, options = _title(title) or details.title, options or details.options
        packed = rows.pack(campaign.with_details(replace(details, title=title, options=options)))
        if campaign.undos and campaign.phase is not Phase.FINISHED:
            packed = packed.having(branched=packed.columns["board"])
        with self.transaction(write=True) as sql:
            entry = rows.read_entry(sql, rows.insert(sql, packed.having(imported=imported)))
            self.results.seat_people(entry)
            self.results.settle(entry, campaign.game)
        return entry.id

    def get(self, id: int) -> Stored:
        with self.transaction() as sql:
            entry, options = rows.read_entry(sql, id), rows.read_options(sql, id)
            header, known = rows.read_header(sql, id), self._replayed.get(id)
            if known is not None and (known.revision, known.header) == (entry.revision, header):
                return Stored(rows.labelled(known.campaign, entry, options), entry.revision)
            texts = rows.read_texts(sql, id)
        with rows.reading(id):
            campaign = rows.labelled(rows.unpack(texts), entry, options)
        self._remember(id, _Replayed(entry.revision, header, campaign))
        return Stored(campaign, entry.revision)

    def save(self, id: int, campaign: Campaign, revision: int) -> int:
        """Replaces the campaign that stood at `revision`, and returns the new revision.

        The stored details stay, whatever this campaign's are. Only the events that differ are
        written, so a late turn costs what an early one does.
        """
        header = dumped(header_json(campaign))
        with self.transaction(write=True) as sql:
            old, before = self.at(id, revision), rows.read_entry(sql, id)
            kept = _shared_length(old.events, campaign.events)
            rows.write_log(sql, id, kept, rows.event_texts(campaign.events[kept:]))
            sql.execute("UPDATE records SET header = ? WHERE campaign = ?", (header, id))
            now = time.time()
            waited = now - before.updated
            seconds = before.seconds + (waited if 0 < waited <= BREAK_SECONDS else 0)
            summary = summary_of(campaign)
            rows.update(sql, id, revision=revision + 1, updated=now, seconds=seconds, **summary)
            after = rows.read_entry(sql, id)
            if result_of(after) != result_of(before):
                self.results.settle(after, campaign.game)
        self._remember(id, _Replayed(revision + 1, header, campaign.with_details(old.details)))
        return revision + 1

    def save_tree(self, id: int, tree: Node, revision: int) -> int:
        """Replaces the tree of the campaign that stood at `revision`, and returns the new revision.

        The log stays as it is, and so do the time of the last turn and a duel's consents.
        """
        with self.transaction(write=True) as sql:
            old, duel = self.at(id, revision), self.duels.get(id)
            campaign = old.with_details(replace(old.details, tree=tree))
            rows.write_details(sql, id, rows.details_text(campaign))
            rows.update(sql, id, revision=revision + 1)
            if duel:
                self.duels.put(id, duel)
            header = rows.read_header(sql, id)
        self._remember(id, _Replayed(revision + 1, header, campaign))
        return revision + 1

    def rewrite(self, id: int, campaign: Campaign, revision: int) -> None:
        """Replaces the campaign that stood at `revision`, details and all."""
        packed = rows.pack(campaign)
        with self.transaction(write=True) as sql:
            self.at(id, revision)
            rows.overwrite(sql, id, packed.having(labelled=time.time()))

    def at(self, id: int, revision: int) -> Campaign:
        """The campaign, provided that it still stands at that revision."""
        stored = self.get(id)
        if stored.revision != revision:
            raise StaleRevision("The campaign has moved on since this was sent.")
        return stored.campaign

    def entry(self, id: int) -> Entry:
        with self.transaction() as sql:
            return rows.read_entry(sql, id)

    def entries(
        self, *, deleted: bool = False, limit: int | None = None, offset: int = 0
    ) -> list[Entry]:
        """The campaigns, or those in the bin, last played first."""
        query = f"{SELECT_ENTRIES} WHERE (deleted IS 1) = ? ORDER BY updated DESC, id DESC"
        page = (deleted, -1 if limit is None else limit, offset)
        with self.transaction() as sql:
            found = sql.execute(f"{query} LIMIT ? OFFSET ?", page).fetchall()
        return list(map(entry_of, found))

    def count(self, *, deleted: bool = False) -> int:
        with self.transaction() as sql:
            query = "SELECT count(*) FROM campaigns WHERE (deleted IS 1) = ?"
            return int(sql.execute(query, (deleted,)).fetchone()[0])

    def options(self, id: int) -> Options:
        with self.transaction() as sql:
            return rows.read_options(sql, id)

    def set_options(self, id: int, options: Options) -> None:
        self._set(id, options=dumped(options._asdict()), labelled=time.time())

    def rename(self, id: int, title: str) -> None:
        self._set(id, title=_title(title), labelled=time.time())

    def delete(self, id: int) -> None:
        """Puts the campaign in the bin, from which `restore` takes it back."""
        self._set(id, deleted=True)

    def restore(self, id: int) -> None:
        self._set(id, deleted=False)

    def empty_bin(self) -> int:
        """Erases the deleted campaigns for good, and returns how many there were.

        Their results and ranks stay.
        """
        with self.transaction(write=True) as sql:
            return sql.execute("DELETE FROM campaigns WHERE deleted IS 1").rowcount

    def shelf(self, kind: ShelfKind) -> Shelf:
        return Shelf(self._database, kind)

    def progress(self, person: str) -> Progress:
        """A person's results and ranks."""
        return self.results.progress(person)

    def notes(self, person: str) -> dict[str, Any]:
        """What `set_note` has kept for a person, whose name may be empty."""
        return self.people.notes(person)

    def set_note(self, person: str, key: str, value: object) -> None:
        """Keeps a small JSON value, such as a lesson's progress. None forgets it."""
        self.people.set_note(person, key, value)

    def _set(self, id: int, **columns: object) -> None:
        with self.transaction(write=True) as sql:
            rows.update(sql, id, **columns)

    def _remember(self, id: int, replayed: _Replayed) -> None:
        # A new dict each time, so that other threads may read the old one without a lock.
        others = [item for item in self._replayed.items() if item[0] != id]
        self._replayed = dict([*others[1 - _REMEMBERED :], (id, replayed)])


def _shared_length(old: tuple[Event, ...], new: tuple[Event, ...]) -> int:
    if new[: len(old)] == old:
        return len(old)
    return next((n for n, (a, b) in enumerate(zip(old, new, strict=False)) if a != b), len(new))


def _title(title: str) -> str:
    if len(title) > MAX_TITLE:
        raise DueloError("A title may have at most {most} characters.", most=MAX_TITLE)
    return printable(title)
