"""Where a duel by link stands for the library's owner."""

from typing_extensions import TypedDict

from duelo._app.links.copies import Copy, Stage
from duelo._text import Translator, seat_name


class LinkView(TypedDict):
    """`stage` is `yours` while the owner has something to do, `unsent` while the friend lacks it,
    `sent` while their link is awaited, and `over` once both have the result.

    `is_invitation` is true until a link has come from the friend. `news` tells what their last link
    did to the count, and `remarked` has the stones whose marks it changed.
    """

    stage: Stage
    is_invitation: bool
    can_undo: bool
    news: str
    remarked: list[str]


def link_view(_: Translator, copy: Copy) -> LinkView:
    known = copy.correspondence
    is_fresh = copy.stage == "yours" and known.settled == len(copy.campaign.events)
    is_same_count = copy.duel.seat.opponent in copy.duel.accepted
    remarked = list(known.remarked) if is_fresh and is_same_count else []
    friend = copy.duel.seat.opponent
    name = seat_name(copy.campaign.seat(friend), friend)
    news = ""
    if remarked:
        news = _("{name} changed the marks of the stones that are lit.", name=name)
    elif is_fresh and known.resumed:
        news = _("{name} did not accept the count, and chose to play on.", name=name)
    return {
        "stage": copy.stage,
        "is_invitation": known.heard == 0,
        "can_undo": copy.undone() is not None,
        "news": news,
        "remarked": remarked,
    }
