"""Merges a backup into a library. It adds, and takes nothing away."""

from __future__ import annotations

import sqlite3
from dataclasses import dataclass, field, replace

from duelo._formats.json_values import Fields
from duelo._library import cells, rows
from duelo._library.backup.container import read_items
from duelo._library.backup.items import (
    SavedCampaign,
    SavedItem,
    SavedPerson,
    saved_campaign,
    saved_person,
)
from duelo._library.backup.versions import Standing, family_standings
from duelo._library.library import Library
from duelo._library.people import Member, name_key
from duelo._rules import DueloError, Message, RecordError, message_of


@dataclass
class Restored:
    """What became of a backup's campaigns, how many people it held, and what it could not give.

    `continued` had gone further in the backup. `copied` had gone on differently here and there, so
    the library now has both. `known` were here already.
    """

    added: list[int] = field(default_factory=list)
    continued: list[int] = field(default_factory=list)
    copied: list[int] = field(default_factory=list)
    known: list[int] = field(default_factory=list)
    people: int = 0
    errors: list[Message] = field(default_factory=list)


def restore_backup(library: Library, data: bytes) -> Restored:
    """Merges the backup in one transaction. A damaged item is reported, and stops no other."""
    people: list[SavedPerson] = []
    campaigns: list[SavedCampaign] = []
    report = Restored()
    for line, value in enumerate(read_items(data), 2):
        try:
            item = Fields("item", value)
            if item.has("person"):
                people.append(saved_person(item.inner("person")))
            else:
                campaigns.append(_checked(library, saved_campaign(item.inner("campaign"))))
        except (ValueError, RecursionError) as error:
            report.errors.append(_left_out(line, error))
    with library.transaction(write=True) as sql:
        _Merge(library, sql, report).run(people, campaigns)
    return report


def _left_out(line: int, error: Exception) -> Message:
    unreadable = Message("Part of its record cannot be read.")
    return Message(
        "Line {line} of the backup is damaged, and was left out: {cause}",
        line=line,
        cause=message_of(error) if isinstance(error, DueloError) else unreadable,
    )


def _checked(library: Library, saved: SavedCampaign) -> SavedCampaign:
    """The campaign, replayed unless the library holds all of its log already."""
    with library.transaction() as sql:
        standings = family_standings(sql, saved.ties.family, saved.texts).values()
    if Standing.SAME in standings or Standing.AHEAD in standings:
        return saved
    texts = saved.packed.texts
    return saved if texts == saved.texts else replace(saved, texts=texts)


class _Merge:
    """One restore's transaction, and the library's numbers for those of the backup."""

    def __init__(self, library: Library, sql: sqlite3.Connection, report: Restored) -> None:
        self._library = library
        self._sql = sql
        self._report = report
        self._people: dict[int | None, Member] = {}
        self._campaigns: dict[int, int] = {}
        self._keeps_numbers = rows.last_number(sql) == 0

    def run(self, people: list[SavedPerson], campaigns: list[SavedCampaign]) -> None:
        self._merge_people(people)
        self._merge_campaigns(campaigns)
        for person in people:
            self._merge_progress(person, self._people[person.number].id)
            self._library.people.reseat(self._people[person.number], person.name)
        self._report.people = len(people)

    def _merge_people(self, saved: list[SavedPerson]) -> None:
        people = self._library.people
        for person in saved:
            self._people[person.number] = self._member_for(person, saved)
        for person in saved:
            for name in {person.name, *person.former_names}:
                if people.once_named(name) is None and people.named(name) is None:
                    people.add_former_name(self._people[person.number].id, name)

    def _member_for(self, person: SavedPerson, saved: list[SavedPerson]) -> Member:
        """The library's person for one of the backup, whichever of the two was renamed since."""
        people = self._library.people
        in_use = {name_key(other.name) for other in saved}
        given_up = {name_key(name) for other in saved for name in other.former_names}
        member = people.named(person.name)
        if member is None and name_key(person.name) not in given_up:
            member = people.once_named(person.name)
        if member is not None:
            return member
        nobody_is_named = not any(member.name for member in people.members())
        for name in person.former_names if person.name else ():
            if people.named(name) and name_key(name) not in in_use and (name or nobody_is_named):
                return people.rename(name, person.name)
        return people.create(person.name)

    def _merge_campaigns(self, campaigns: list[SavedCampaign]) -> None:
        """Pairs each campaign with at most one of the library's, the closest pairs first."""
        standings = [family_standings(self._sql, c.ties.family, c.texts) for c in campaigns]
        pairs = sorted(
            (standing, -len(campaigns[place].texts.events), place, id)
            for place, family in enumerate(standings)
            for id, standing in family.items()
            if standing is not None
        )
        unpaired = dict(enumerate(campaigns))
        taken: set[int] = set()
        for standing, _length, place, id in pairs:
            if place in unpaired and id not in taken:
                taken.add(id)
                self._update(id, unpaired.pop(place), standing)
        for place, saved in unpaired.items():
            outcome = self._report.copied if standings[place] else self._report.added
            outcome.append(self._insert(saved))

    def _insert(self, saved: SavedCampaign) -> int:
        packed = self._packed(saved).having(
            **saved.ties._replace(person=self._person_of(saved))._asdict(),
            id=self._number_for(saved.number),
            created=saved.created,
            updated=saved.updated,
            deleted=saved.deleted,
            imported=saved.imported,
        )
        id = rows.insert(self._sql, packed)
        self._shelve(id, saved.shelved)
        if saved.duel:
            self._library.duels.put(id, saved.duel)
        self._campaigns[saved.number] = id
        return id

    def _update(self, id: int, saved: SavedCampaign, standing: Standing) -> None:
        sql, entry = self._sql, rows.read_entry(self._sql, id)
        ties, options = rows.read_ties(sql, entry), rows.read_options(sql, id)
        relabelled = saved.ties.labelled > ties.labelled
        played_later = saved.updated > entry.updated
        read_again = relabelled and saved.texts.details != rows.read_texts(sql, id).details
        behind = standing is Standing.BEHIND
        if behind or (standing is Standing.SAME and (played_later or read_again)):
            packed = _with_help(self._packed(saved), entry.hints, entry.undos)
            rows.overwrite(sql, id, packed)
            if saved.duel:
                self._library.duels.put(id, saved.duel)
        title = saved.labels.title or entry.title if relabelled else entry.title
        rows.update(
            sql,
            id,
            title=title,
            options=cells.dumped((saved.labels.options if relabelled else options)._asdict()),
            labelled=max(ties.labelled, saved.ties.labelled),
            seconds=max(entry.seconds, saved.labels.seconds),
            updated=max(entry.updated, saved.updated),
            deleted=bool(entry.deleted) and (saved.deleted or not behind),
            person=ties.person or self._person_of(saved),
            result=ties.result or saved.ties.result,
        )
        self._shelve(id, saved.shelved)
        self._campaigns[saved.number] = id
        (self._report.continued if behind else self._report.known).append(id)

    def _merge_progress(self, saved: SavedPerson, person: int) -> None:
        people, results = self._library.people, self._library.results
        for key, value in saved.notes.items():
            people.add_note(person, key, value)
        for outcome in saved.outcomes:
            holder, own = results.find(outcome.id) or (person, None)
            number = self._campaigns.get(outcome.result.campaign)
            if own is not None and own.finished >= outcome.finished:
                outcome = own
                number = own.result.campaign if self._holds(own.result.campaign) else number
            if number is None:
                number = own.result.campaign if own else self._number_for(outcome.result.campaign)
            results.keep(holder, outcome._replace(result=outcome.result._replace(campaign=number)))
        for rank in saved.ranks:
            results.grant(person, rank)
        self._shelve(person, saved.shelved)

    def _shelve(self, owner: int, shelved: list[SavedItem]) -> None:
        for kind, key, item in shelved:
            self._library.shelf(kind).join(owner, key, item)

    def _packed(self, saved: SavedCampaign) -> rows.Packed:
        try:
            return saved.packed
        except ValueError as error:
            raise RecordError(
                "The backup is damaged or cut short, so nothing was restored."
            ) from error

    def _person_of(self, saved: SavedCampaign) -> int | None:
        member = self._people.get(saved.ties.person)
        return member and member.id

    def _holds(self, id: int) -> bool:
        return bool(self._sql.execute("SELECT 1 FROM campaigns WHERE id = ?", (id,)).fetchone())

    def _number_for(self, wanted: int) -> int:
        """A number that no campaign has had. A new library keeps those of the backup."""
        free = self._keeps_numbers and wanted > 0 and not self._holds(wanted)
        number = wanted if free else rows.last_number(self._sql) + 1
        rows.use_number(self._sql, number)
        return number


def _with_help(packed: rows.Packed, hints: int, undos: int) -> rows.Packed:
    """The campaign with no fewer hints and undos than these."""
    header = cells.loaded(packed.texts.header)
    taken = {"hints": max(hints, header["hints"]), "undos": max(undos, header["undos"])}
    texts = packed.texts._replace(header=cells.dumped(header | taken))
    return packed._replace(texts=texts).having(**taken)
