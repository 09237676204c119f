"""Tables of JSON values that belong to a person or to a campaign, each under a key.

A value goes when its owner is erased, follows a person into a merge, and travels in a backup.
"""

from __future__ import annotations

import time
from typing import Any, Literal, NamedTuple, TypeAlias

from duelo._library import cells
from duelo._library.database import Database
from duelo._rules import DueloError, quoted

MAX_KEY = 200
MAX_VALUE = 1 << 20
"""Bytes of JSON."""

Owner: TypeAlias = Literal["person", "campaign"]


class Item(NamedTuple):
    """A value, and the time at which it was put on its shelf."""

    value: Any
    updated: float


class ShelfKind(NamedTuple):
    """A table that `schema.shelf` made. Each of its values is a JSON object."""

    table: str
    owner: Owner
    backed_up: bool = True

    def accepts(self, key: object, item: Item) -> bool:
        if not (isinstance(key, str) and key.isprintable() and len(key) <= MAX_KEY):
            return False
        if not (cells.is_time(item.updated) and cells.is_object(item.value)):
            return False
        return len(cells.dumped(item.value).encode(errors="replace")) <= MAX_VALUE


class Shelf:
    """One such table. `owner` is the number of a person or a campaign, as its kind says."""

    def __init__(self, database: Database, kind: ShelfKind) -> None:
        self._database = database
        self._kind = kind

    def get(self, owner: int, key: str = "") -> Any:
        """The value, or None if it is missing or damaged."""
        item = self._find("owner = ? AND key = ?", owner, key).get((owner, key))
        return item and item.value

    def items(self, owner: int) -> dict[str, Item]:
        """An owner's items by key, without those that are damaged."""
        return {key: item for (_owner, key), item in self._find("owner = ?", owner).items()}

    def owners(self, key: str) -> list[int]:
        """Those who have a sound item under the key."""
        return [owner for owner, _key in self._find("key = ?", key)]

    def put(self, owner: int, key: str, value: object) -> None:
        self._write(owner, key, Item(value, time.time()))

    def join(self, owner: int, key: str, item: Item) -> None:
        """Keeps an item from elsewhere, unless the owner's own is as recent."""
        with self._database.transaction(write=True):
            own = self._find("owner = ? AND key = ?", owner, key).get((owner, key))
            if own is None or item.updated > own.updated:
                self._write(owner, key, item)

    def forget(self, owner: int, key: str = "") -> None:
        with self._database.transaction(write=True) as sql:
            sql.execute(f"DELETE FROM {self._kind.table} WHERE owner = ? AND key = ?", (owner, key))

    def _write(self, owner: int, key: str, item: Item) -> None:
        if not self._kind.accepts(key, item):
            raise DueloError("The library cannot keep {key}.", key=quoted(key or self._kind.table))
        text = cells.dumped(item.value).encode(errors="replace").decode()
        with self._database.transaction(write=True) as sql:
            row = (owner, key, text, item.updated)
            sql.execute(f"REPLACE INTO {self._kind.table} VALUES (?, ?, ?, ?)", row)

    def _find(self, condition: str, *values: object) -> dict[tuple[int, str], Item]:
        query = f"SELECT owner, key, value, updated FROM {self._kind.table} WHERE {condition}"
        with self._database.transaction() as sql:
            rows = sql.execute(f"{query} ORDER BY owner, key", values).fetchall()
        found = {}
        for owner, key, cell, updated in rows:
            try:
                item = Item(cells.loaded(cell), updated)
            except ValueError:
                continue
            if self._kind.accepts(key, item):
                found[owner, key] = item
        return found
