"""The people of a household, the names that they have had, and their lessons."""

from __future__ import annotations

import json
import sqlite3
import unicodedata
from contextlib import suppress
from typing import Any, NamedTuple

from duelo._campaign import MAX_NAME, Person, printable
from duelo._library.cells import dumped, loaded
from duelo._library.database import Database
from duelo._library.errors import NoSuchPerson
from duelo._library.shelf_kinds import shelves_of
from duelo._library.shelves import Shelf
from duelo._rules import Color, DueloError, quoted

MAX_NOTE = 4096


class Member(NamedTuple):
    """A person of the library. The one with an empty name holds the unnamed progress."""

    id: int
    name: str


def name_key(name: str) -> str:
    """What all spellings of a name share: case, spacing and Unicode form make no difference."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKD", name).casefold())
    return printable("".join(c for c in folded if unicodedata.category(c) != "Cf"))


def tidy_name(name: str) -> str:
    """The name as it is kept. One that shows nothing is empty, and one too long is refused."""
    return unicodedata.normalize("NFC", Person(name).name)[:MAX_NAME] if name_key(name) else ""


def note_text(key: str, value: object) -> str:
    """A note's value as it is kept. One that is too long is refused."""
    text = json.dumps(value, allow_nan=False)
    if len(key) > MAX_NAME or len(text) > MAX_NOTE:
        raise DueloError("The note {key} is too long to keep.", key=quoted(key))
    return text


class People:
    """Who has progress in a library. Every method takes a name in any of its spellings."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def members(self) -> list[Member]:
        """Everyone, by name. A name that is damaged reads as `#` and the person's number."""
        with self._database.transaction() as sql:
            rows = sql.execute("SELECT id, name FROM people").fetchall()
        members = [Member(id, name if _is_name(name) else f"#{id}") for id, name in rows]
        return sorted(members, key=lambda member: (name_key(member.name), member.id))

    def names(self) -> list[str]:
        """Everyone's name. The empty one is there only if it has progress."""
        return [name for id, name in self.members() if name or self._has_progress(id)]

    def named(self, name: str) -> Member | None:
        """The person who has this name now."""
        key = name_key(name)
        return next((member for member in self.members() if name_key(member.name) == key), None)

    def find(self, name: str) -> Member | None:
        """The person who has this name, or else the one who had it before a rename or a merge."""
        with self._database.transaction():
            return self.named(name) or (self.once_named(name) if name_key(name) else None)

    def once_named(self, name: str) -> Member | None:
        with self._database.transaction() as sql:
            query = "SELECT person FROM former_names WHERE key = ?"
            row = sql.execute(query, (name_key(name),)).fetchone()
            return next((member for member in self.members() if (member.id,) == row), None)

    def former_names(self, id: int) -> list[str]:
        with self._database.transaction() as sql:
            rows = sql.execute("SELECT key FROM former_names WHERE person = ? ORDER BY 1", (id,))
            return [key for (key,) in rows if _is_name(key)]

    def current_name(self, remembered: str) -> str:
        """What a device that remembers this name should use now.

        If there is no unnamed progress, no name becomes that of the person who took it over, or
        of the only person.
        """
        if name_key(remembered):
            member = self.find(remembered)
            return member.name if member else tidy_name(remembered)
        names = self.names()
        if "" not in names and (heir := self.once_named("")):
            return heir.name
        return names[0] if len(names) == 1 else ""

    def enrol(self, name: str) -> Member:
        """The person with this name, made if need be.

        The first name that is given takes over the unnamed progress.
        """
        with self._database.transaction(write=True):
            if member := self.named(name):
                return member
            members = self.members()
            if [member.name for member in members] == [""]:
                return self.rename("", name)
            return self.create(name)

    def create(self, name: str) -> Member:
        """A new person, under a name that nobody has."""
        name = tidy_name(name)
        with self._database.transaction(write=True) as sql:
            added = sql.execute("INSERT INTO people (name) VALUES (?)", (name,))
            return Member(added.lastrowid or 0, name)

    def rename(self, name: str, new_name: str) -> Member:
        """Gives a person another name, in the campaigns played here too."""
        new_name = _required(new_name)
        with self._database.transaction(write=True) as sql:
            member, holder = self._existing(name), self.named(new_name)
            if holder not in (None, member):
                raise DueloError(
                    "There is already someone called {name}. Merge the two, or pick another name.",
                    name=quoted(new_name),
                )
            sql.execute("UPDATE people SET name = ? WHERE id = ?", (new_name, member.id))
            self.add_former_name(member.id, member.name)
            _rename_seats(sql, member.name, new_name)
        return Member(member.id, new_name)

    def merge(self, name: str, into: str) -> Member:
        """Gives all of one person's progress to another, and forgets the first."""
        with self._database.transaction(write=True) as sql:
            leaving, staying = self._existing(name), self._existing(_required(into))
            if leaving == staying:
                raise DueloError("To merge, choose two different people.")
            ids = {"leaving": leaving.id, "staying": staying.id}
            sql.execute(
                "DELETE FROM ranks WHERE person = :staying AND earned > (SELECT earned"
                " FROM ranks AS other WHERE other.person = :leaving AND other.level = ranks.level)",
                ids,
            )
            for table in ("notes", "results", "ranks", "former_names", "campaigns"):
                move = f"UPDATE OR IGNORE {table} SET person = :staying WHERE person = :leaving"
                sql.execute(move, ids)
            for shelf in self._shelves():
                for key, item in shelf.items(leaving.id).items():
                    shelf.join(staying.id, key, item)
            sql.execute("DELETE FROM people WHERE id = :leaving", ids)
            self.add_former_name(staying.id, leaving.name)
            _rename_seats(sql, leaving.name, staying.name)
        return staying

    def remove(self, name: str) -> None:
        """Erases a person's progress. Their campaigns stay."""
        with self._database.transaction(write=True) as sql:
            sql.execute("DELETE FROM people WHERE id = ?", (self._existing(name).id,))

    def add_former_name(self, id: int, name: str) -> None:
        with self._database.transaction(write=True) as sql:
            sql.execute("REPLACE INTO former_names VALUES (?, ?)", (name_key(name), id))

    def reseat(self, member: Member, name: str) -> None:
        """Gives the member's present name to the seats that have this other name of theirs."""
        if name_key(name) != name_key(member.name):
            with self._database.transaction(write=True) as sql:
                _rename_seats(sql, name, member.name)

    def notes(self, name: str) -> dict[str, Any]:
        """What `set_note` has kept for a person."""
        with self._database.transaction():
            member = self.find(name)
            return self.notes_of(member.id) if member else {}

    def notes_of(self, id: int) -> dict[str, Any]:
        """A person's notes. A value that is damaged reads as None."""
        with self._database.transaction() as sql:
            query = "SELECT key, value FROM notes WHERE person = ? ORDER BY key"
            rows = sql.execute(query, (id,)).fetchall()
        return {key: _note_value(value) for key, value in rows if _is_name(key)}

    def set_note(self, name: str, key: str, value: object) -> None:
        """Keeps a small JSON value, such as a lesson's progress. None forgets it."""
        text = note_text(key, value)
        with self._database.transaction(write=True) as sql:
            member = self.find(name) or self.enrol(name)
            place = (member.id, printable(key))
            if value is None:
                sql.execute("DELETE FROM notes WHERE person = ? AND key = ?", place)
            else:
                sql.execute("REPLACE INTO notes VALUES (?, ?, ?)", (*place, text))

    def add_note(self, id: int, key: str, value: object) -> None:
        """Keeps a note, unless the person has one under that key."""
        with self._database.transaction(write=True) as sql:
            sql.execute(
                "INSERT OR IGNORE INTO notes VALUES (?, ?, ?)", (id, key, note_text(key, value))
            )

    def _existing(self, name: str) -> Member:
        member = self.named(name)
        if member is None:
            raise NoSuchPerson("The library has nobody called {name}.", name=quoted(name))
        return member

    def _has_progress(self, id: int) -> bool:
        with self._database.transaction() as sql:
            query = (
                "SELECT EXISTS (SELECT 1 FROM notes WHERE person = :id)"
                " OR EXISTS (SELECT 1 FROM results WHERE person = :id)"
            )
            if sql.execute(query, {"id": id}).fetchone()[0]:
                return True
            return any(shelf.items(id) for shelf in self._shelves())

    def _shelves(self) -> list[Shelf]:
        return [Shelf(self._database, kind) for kind in shelves_of("person")]


def _is_name(cell: object) -> bool:
    return isinstance(cell, str) and len(cell) <= MAX_NAME and cell == printable(cell)


def _note_value(cell: object) -> Any:
    try:
        return loaded(cell)
    except ValueError:
        return None


def _required(name: str) -> str:
    if not name_key(name):
        raise DueloError("The name cannot be empty.")
    return tidy_name(name)


def _rename_seats(sql: sqlite3.Connection, name: str, new_name: str) -> None:
    """Unnamed seats, imported campaigns and damaged ones stay as they are."""
    key = name_key(name)
    for color in Color if key else ():
        seats = sql.execute(
            f"SELECT id, {color}, header FROM campaigns JOIN records ON campaign = id"
            f" WHERE imported IS 0 AND {color}_level IS NULL"
        )
        for id, seated, cell in seats.fetchall():
            if not isinstance(seated, str) or name_key(seated) != key:
                continue
            with suppress(ValueError, TypeError, KeyError):
                header = loaded(cell)
                header["seats"][color]["name"] = new_name
                sql.execute(
                    "UPDATE records SET header = ? WHERE campaign = ?", (dumped(header), id)
                )
                sql.execute(f"UPDATE campaigns SET {color} = ? WHERE id = ?", (new_name, id))
