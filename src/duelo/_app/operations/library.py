"""Starting, listing, renaming and deleting campaigns."""

from typing import Annotated

from annotated_types import Interval
from typing_extensions import TypedDict

from duelo._app.app import App
from duelo._app.bodies import Body, OptionsBody, SeatBody, SetupBody, WithRules
from duelo._app.starts import branch, ready_to_count
from duelo._app.table import operation
from duelo._app.views.campaign import CampaignView, campaign_view
from duelo._app.views.entries import EntryView, entry_view
from duelo._campaign import MAX_TITLE, Oracle, Person, replay
from duelo._rules import Pair
from duelo._text import Translator

MAX_LISTED = 10_000


class Seats(Body):
    white: SeatBody | None = None
    black: SeatBody | None = None


class NewCampaign(WithRules, Seats):
    """By default a person has White against the Oráculo. `count` goes straight to the count."""

    seed: int | None = None
    setup: SetupBody | None = None
    count: bool = False
    title: str = ""
    options: OptionsBody = OptionsBody()


class Branch(Seats):
    """`turns` is how many turns to keep. A seat that is not given stays as it was."""

    turns: int


class Changes(Body):
    title: str | None = None
    deleted: bool | None = None
    options: OptionsBody | None = None


class Listing(TypedDict):
    """One page of the library. `total` counts all its pages."""

    total: int
    longest_title: int
    campaigns: list[EntryView]


class Erased(TypedDict):
    erased: int


@operation("GET", "/campaigns")
def list_campaigns(
    app: App,
    _: Translator,
    *,
    deleted: bool = False,
    limit: Annotated[int, Interval(ge=0, le=MAX_LISTED)] = 50,
    offset: Annotated[int, Interval(ge=0, le=10**9)] = 0,
) -> Listing:
    """The campaigns, or those in the bin, last played first."""
    entries = app.library.entries(deleted=deleted, limit=limit, offset=offset)
    return {
        "total": app.library.count(deleted=deleted),
        "longest_title": MAX_TITLE,
        "campaigns": [*map(entry_view, entries)],
    }


@operation("POST", "/campaigns", status=201)
def start_campaign(app: App, _: Translator, *, body: NewCampaign) -> CampaignView:
    """Starts a campaign, and stores it."""
    rules = body.ruleset()
    white = body.white.seat() if body.white else Person()
    black = body.black.seat() if body.black else Oracle()
    setup = body.setup.setup(rules.size) if body.setup else None
    campaign = replay(rules, Pair(white, black), body.seed, setup)
    if body.count:
        campaign = ready_to_count(campaign)
    id = app.library.add(campaign, title=body.title, options=body.options.options())
    return campaign_view(_, app.library, id)


@operation("POST", "/campaigns/{id}/branches", status=201)
def branch_campaign(app: App, _: Translator, *, id: int, body: Branch) -> CampaignView:
    """A new campaign that goes on from an earlier turn of this one, which stays as it is."""
    campaign = app.library.get(id).campaign
    white = body.white.seat() if body.white else campaign.white
    black = body.black.seat() if body.black else campaign.black
    other = branch(campaign, body.turns, Pair(white, black))
    return campaign_view(_, app.library, app.library.add(other))


@operation("PATCH", "/campaigns/{id}", neutral=True)
def change_campaign(app: App, _: Translator, *, id: int, body: Changes) -> EntryView:
    """Renames, moves to or from the bin, or sets the options. The revision stays as it is."""
    if body.title is not None:
        app.library.rename(id, body.title)
    if body.deleted is not None:
        (app.library.delete if body.deleted else app.library.restore)(id)
    if body.options is not None:
        app.library.set_options(id, body.options.options())
    return entry_view(app.library.entry(id))


@operation("DELETE", "/bin")
def empty_bin(app: App, _: Translator) -> Erased:
    """Erases the deleted campaigns for good. Their results and ranks stay."""
    return {"erased": app.library.empty_bin()}
