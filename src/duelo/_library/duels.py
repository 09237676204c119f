"""Campaigns against a friend on another device: who sits where, and what the two have agreed."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal, NamedTuple

from duelo._library import rows
from duelo._library.cells import is_count, is_text
from duelo._library.database import Database
from duelo._rules import Color

DuelWay = Literal["link", "live"]


class Duel(NamedTuple):
    """`seat` is the colour that this library's owner plays.

    `accepted` are those who have accepted the count. `undo_asked` is who waits for consent to an
    undo, and `undo_refused` who was denied it. These three lapse when the campaign changes.
    `changes` counts how often the duel has been stored.
    """

    way: DuelWay
    seat: Color
    allowing_help: frozenset[Color] = frozenset()
    accepted: frozenset[Color] = frozenset()
    undo_asked: Color | None = None
    undo_refused: Color | None = None
    changes: int = 0

    @property
    def allows_help(self) -> bool:
        return self.allowing_help == frozenset(Color)


class Duels:
    """At most one duel for each campaign. A damaged cell reads as no consent."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, id: int) -> Duel | None:
        """The campaign's duel, or None if it is played on one device."""
        if not is_count(id):
            return None
        with self._database.transaction() as sql:
            found = sql.execute(
                "SELECT duels.way, seat, allowing_help, changes,"
                " duels.revision = campaigns.revision, accepted, undo_asked, undo_refused"
                " FROM duels JOIN campaigns ON campaigns.id = campaign WHERE campaign = ?",
                (id,),
            ).fetchone()
        if found is None:
            return None
        way, seat_cell, allowing_help, changes, is_current, accepted, asked, refused = found
        seat = _color(seat_cell)
        if seat is None or way not in ("link", "live"):
            return None
        duel = Duel(way, seat, _colors(allowing_help), changes=changes if is_count(changes) else 0)
        if not is_current:
            return duel
        return duel._replace(
            accepted=_colors(accepted), undo_asked=_color(asked), undo_refused=_color(refused)
        )

    def put(self, id: int, duel: Duel) -> None:
        """Stores the duel, as of the campaign's present revision."""
        with self._database.transaction(write=True) as sql:
            revision = rows.read_entry(sql, id).revision
            former = self.get(id)
            changes = 1 if former is None else former.changes + 1
            standing = (_cell(duel.accepted), duel.undo_asked, duel.undo_refused)
            sql.execute(
                "INSERT OR REPLACE INTO duels (campaign, way, seat, allowing_help, changes,"
                " revision, accepted, undo_asked, undo_refused) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                (id, duel.way, duel.seat, _cell(duel.allowing_help), changes, revision, *standing),
            )

    def end(self, id: int) -> None:
        """Leaves the campaign to two people at one screen."""
        with self._database.transaction(write=True) as sql:
            sql.execute("DELETE FROM duels WHERE campaign = ?", (id,))


def _cell(colors: Iterable[Color]) -> str:
    return " ".join(sorted(colors))


def _colors(cell: object) -> frozenset[Color]:
    words = str(cell).split() if is_text(cell) else []
    return frozenset(color for color in Color if color in words)


def _color(cell: object) -> Color | None:
    return next((color for color in Color if color == cell), None)
