"""What a link adds to the stored copy of its duel. Nothing here is stored."""

from __future__ import annotations

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from duelo._campaign import Agree, Campaign, Event, Mark, Phase, Propose, Resign
from duelo._formats.link import bare
from duelo._oracle import KIND_OF, Turn
from duelo._rules import Color, DueloError, IllegalTurn, RecordError, message_of


class Relation(IntEnum):
    """How a link stands to a copy. The closest is the lowest."""

    KNOWN = 0
    AHEAD = 1
    CROSSED = 2
    REWRITES = 3


class News(NamedTuple):
    """`campaign` is the copy with what the link adds, which is `added`.

    If the link `REWRITES`, `shared_turns` is how many turns the two have in common, or None if they
    do not even start alike.
    """

    relation: Relation
    campaign: Campaign
    added: Sequence[Event] = ()
    shared_turns: int | None = None


def news_in(incoming: Campaign, stored: Campaign, *, is_later: bool) -> News:
    """Compares a link's campaign with a copy.

    Marks change in place, so between two counts of one board the link wins only if it `is_later`
    than any that was taken before. A resignation may be made out of turn, and so cross a move.
    """
    if _start(incoming) != _start(stored):
        return News(Relation.REWRITES, stored)
    theirs, ours = _decisions(incoming.events), _decisions(stored.events)
    shared = _shared_length(theirs, ours)
    ahead, behind = theirs[shared:], ours[shared:]
    is_over = stored.phase is Phase.FINISHED
    if ahead and not behind:
        return _followed(incoming, stored)
    if not ahead and not behind and stored.phase is Phase.COUNTING and is_later:
        return _followed(incoming, stored)
    if not ahead and (behind or not is_over or incoming.score == stored.score):
        return News(Relation.KNOWN, stored)
    if _is_resignation(ahead) and not is_over:
        return News(Relation.AHEAD, stored.apply(ahead[0]), ahead)
    if _is_resignation(ahead) or _is_resignation(behind):
        ends_alike = ahead[-1] == behind[-1]
        return News(Relation.KNOWN if ends_alike else Relation.CROSSED, stored)
    shared_turns = sum(isinstance(event, Turn) for event in ours[:shared])
    return News(Relation.REWRITES, stored, shared_turns=shared_turns)


def acts_for(seat: Color, news: News, stored: Campaign, *, has_accepted: bool) -> bool:
    """Whether the news holds a move, a resignation or an acceptance that this seat did not make."""
    for event in news.added:
        if isinstance(event, Turn | Resign) and event.color is seat:
            return True
        if isinstance(event, Agree) and not (has_accepted and stored.score == news.campaign.score):
            return True
    return False


def played_again(campaign: Campaign, events: Sequence[Event]) -> Campaign:
    """The campaign after a link's events, with each turn's roll and payment checked."""
    for event in events:
        try:
            campaign = (
                _played(campaign, event) if isinstance(event, Turn) else campaign.apply(event)
            )
        except DueloError as error:
            raise RecordError(
                "Move {number}: {cause}", number=len(campaign.turns) + 1, cause=message_of(error)
            ) from error
    return campaign


def _played(campaign: Campaign, turn: Turn) -> Campaign:
    if turn.rolled and not campaign.rolled:
        campaign = campaign.roll(kinds=[KIND_OF[die] for die in turn.rolled])
    if campaign.rolled != turn.rolled:
        raise IllegalTurn("These are not the dice that were rolled.")
    return campaign.play(turn.move, paid=turn.paid, bonus=turn.bonus)


def _followed(incoming: Campaign, stored: Campaign) -> News:
    """The copy keeps the events that the two share, since only it has their reasons."""
    shared = _shared_length([*map(bare, incoming.events)], [*map(bare, stored.events)])
    kept = stored if shared == len(stored.events) else stored.with_events(stored.events[:shared])
    added = incoming.events[shared:]
    return News(Relation.AHEAD, played_again(kept, added), added)


def _start(campaign: Campaign) -> object:
    return campaign.rules, campaign.seed, campaign.setup


def _decisions(events: Sequence[Event]) -> list[Event]:
    return [bare(event) for event in events if not isinstance(event, Propose | Mark)]


def _is_resignation(events: Sequence[Event]) -> bool:
    return len(events) == 1 and isinstance(events[0], Resign)


def _shared_length(one: Sequence[Event], other: Sequence[Event]) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((place for place, (a, b) in pairs if a != b), min(len(one), len(other)))
