"""Opening a link: what becomes of the library, and what the player must be asked first."""

from __future__ import annotations

from typing import Literal, NamedTuple

from duelo._app.app import App
from duelo._app.links.copies import Copy, add_copy, copies_named, with_person
from duelo._app.links.news import News, Relation, acts_for, news_in, played_again
from duelo._campaign import Campaign, Person, Phase, PlayOn
from duelo._formats import event_json, header_json
from duelo._formats.link import Letter, Link
from duelo._library import Duel, Library
from duelo._library.cells import digest
from duelo._library.correspondence import (
    Correspondence,
    copies_of_shared,
    keep_correspondence,
    note_shared,
)
from duelo._library.people import name_key
from duelo._rules import Color, Mask, names_of

Outcome = Literal[
    "taken", "known", "crossed", "shared", "invited", "own", "in_your_seat", "rewrites"
]
"""The first three are final. Each of the others changed nothing, and waits for an answer."""


class Reader(NamedTuple):
    """Who opens a link, and how they have answered.

    `seat` is theirs, if they were asked. `name` and `allows_help` are for joining a duel.
    `address` is the site that the link opens.
    """

    name: str = ""
    seat: Color | None = None
    confirms: bool = False
    allows_help: bool = False
    address: str = ""


class Arrival(NamedTuple):
    """`campaign` is the stored one that the link concerns, and `seat` the reader's in a duel."""

    outcome: Outcome
    campaign: int | None = None
    seat: Color | None = None
    news: News | None = None


def arrive(app: App, link: Link, reader: Reader) -> Arrival:
    """Takes the link if that is plainly meant, or if the reader confirms it."""
    library, (incoming, letter) = app.library, link
    if letter is None:
        return _shared(library, incoming, reader)
    seat = reader.seat or letter.sender.opponent
    copies = copies_named(library, letter.duel, seat)
    own = [] if reader.seat else copies_named(library, letter.duel, letter.sender)
    if own and (not copies or _is_sender(reader, incoming, letter)):
        return Arrival("own", own[0].id, seat)
    if copies:
        return _compared(app, copies, _Delivery(incoming, letter, seat, reader))
    if incoming.phase is Phase.FINISHED:
        return _shared(library, incoming, reader)
    if not reader.confirms:
        return Arrival("invited", seat=seat)
    return Arrival("taken", _Delivery(incoming, letter, seat, reader).join(library), seat)


class _Delivery(NamedTuple):
    """A duel's link, as the player at `seat` reads it, who may be its own sender."""

    incoming: Campaign
    letter: Letter
    seat: Color
    reader: Reader

    @property
    def is_own(self) -> bool:
        return self.letter.sender is self.seat

    @property
    def heard(self) -> int:
        """The number of the friend's last link, as this one shows it."""
        return max(0, self.letter.number - 1) if self.is_own else self.letter.number

    def join(self, library: Library) -> int:
        """Stores a new copy."""
        campaign = played_again(self.incoming.with_events(()), self.incoming.events)
        if self.reader.name and not self.is_own:
            campaign = with_person(campaign, self.seat, Person(self.reader.name))
        allowing_help = frozenset({self.seat} if self.reader.allows_help else ())
        duel = self._duel(Duel("link", self.seat, allowing_help))
        known = Correspondence(self.letter.duel, rematch=self.letter.rematch)
        return add_copy(library, campaign, duel, self._correspondence(known, campaign))

    def update(self, app: App, copy: Copy, news: News) -> None:
        """Brings a copy up to the link, and out of the bin."""
        friend = self.seat.opponent
        campaign = with_person(news.campaign, friend, self.incoming.seat(friend))
        known = self._correspondence(copy.correspondence, campaign)._replace(
            remarked=names_of(_marks_changed(copy.campaign, campaign)),
            resumed=any(isinstance(event, PlayOn) for event in news.added),
        )
        is_same_count = copy.campaign.score == campaign.score
        if copy.is_accepting and is_same_count and self.letter.accepts:
            campaign = campaign.agree()
        app.save(copy.id, campaign, copy.revision)
        app.library.restore(copy.id)
        app.library.duels.put(copy.id, self._duel(copy.duel))
        keep_correspondence(app.library, copy.id, known)

    def _duel(self, duel: Duel) -> Duel:
        sender = frozenset({self.letter.sender})
        others = duel.allowing_help - sender
        return duel._replace(
            allowing_help=others | sender if self.letter.allows_help else others,
            accepted=sender if self.letter.accepts else frozenset(),
        )

    def _correspondence(self, known: Correspondence, campaign: Campaign) -> Correspondence:
        return known._replace(
            heard=max(known.heard, self.heard),
            settled=len(campaign.events),
            told_accepting=self.letter.accepts and self.is_own,
            friends_rating=known.friends_rating if self.is_own else self.letter.rating,
            address=self.reader.address or known.address,
        )


def _compared(app: App, copies: list[Copy], delivery: _Delivery) -> Arrival:
    def news_for(copy: Copy) -> News:
        is_later = delivery.heard > copy.correspondence.heard
        return news_in(delivery.incoming, copy.campaign, is_later=is_later)

    seat, confirms = delivery.seat, delivery.reader.confirms
    copy, news = min(((c, news_for(c)) for c in copies), key=lambda pair: pair[1].relation)
    match news.relation:
        case Relation.KNOWN:
            return Arrival("known", copy.id, seat, news)
        case Relation.CROSSED:
            return Arrival("crossed", copy.id, seat, news)
        case Relation.REWRITES if confirms:
            return Arrival("taken", delivery.join(app.library), seat)
        case Relation.REWRITES:
            return Arrival("rewrites", copy.id, seat, news)
    if not confirms and acts_for(seat, news, copy.campaign, has_accepted=copy.is_accepting):
        return Arrival("in_your_seat", copy.id, seat, news)
    delivery.update(app, copy, news)
    return Arrival("taken", copy.id, seat, news)


def _shared(library: Library, incoming: Campaign, reader: Reader) -> Arrival:
    """A link that only shows a campaign. It is stored again only if its copy has been changed."""
    mark = digest(header_json(incoming), [*map(event_json, incoming.events)])
    for id in copies_of_shared(library, mark):
        if not library.entry(id).deleted and library.get(id).campaign.events == incoming.events:
            return Arrival("known", id)
    if not reader.confirms:
        return Arrival("shared")
    id = library.add(incoming, imported=True)
    note_shared(library, id, mark)
    return Arrival("taken", id)


def _is_sender(reader: Reader, incoming: Campaign, letter: Letter) -> bool:
    name = name_key(reader.name)
    return bool(name) and name == name_key(incoming.seat(letter.sender).name)


def _marks_changed(before: Campaign, after: Campaign) -> Mask:
    """The stones whose marks differ from those that the reader saw, or else from the proposal."""
    if after.phase is not Phase.COUNTING or after.state.dead is None:
        return 0
    is_same_count = before.phase is Phase.COUNTING and len(before.turns) == len(after.turns)
    seen = before.state.dead if is_same_count else after.state.proposed
    return after.state.dead ^ (seen or 0)
