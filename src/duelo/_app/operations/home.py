"""What the first screen offers."""

from typing_extensions import TypedDict

from duelo._app.app import App
from duelo._app.bodies import PersonName
from duelo._app.drills import Deck
from duelo._app.journey import Traveller
from duelo._app.links.listing import open_duels
from duelo._app.table import operation
from duelo._app.views.entries import EntryView, entry_view
from duelo._app.views.journey import JourneyBrief, journey_brief
from duelo._campaign import Phase
from duelo._library import Entry
from duelo._text import Translator

RECENT = 10
"""A campaign is offered again only while it is among this many last played."""


class HomeView(TypedDict):
    """`unfinished` is the campaign to go on with.

    `duels_due` counts the duels with friends that wait for a move from here, or a link.
    """

    unfinished: EntryView | None
    journey: JourneyBrief
    duels_due: int
    drills_due: int


@operation("GET", "/home")
def get_home(app: App, _: Translator, *, person: PersonName = "") -> HomeView:
    """What there is to go on with."""
    unfinished = next(filter(_is_under_way, app.library.entries(limit=RECENT)), None)
    return {
        "unfinished": None if unfinished is None else entry_view(unfinished),
        "journey": journey_brief(_, Traveller(app.library, person)),
        "drills_due": len(Deck(app.library, person).due()),
        "duels_due": sum(stage != "sent" for _entry, stage in open_duels(app.library)),
    }


def _is_under_way(entry: Entry) -> bool:
    # A position that was only counted is stored as two passes.
    is_mere_count = entry.phase == Phase.COUNTING and entry.moves <= 2
    return not (entry.finished or is_mere_count)
