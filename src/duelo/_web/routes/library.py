"""Starting, listing, renaming and deleting campaigns."""

from typing import Annotated

from fastapi import APIRouter, Query
from fastapi.responses import JSONResponse

from duelo._campaign import Oracle, Person, replay
from duelo._live import View, branch, campaign_view, entry_view, ready_to_count
from duelo._rules import Pair
from duelo._web.bodies import Body, OptionsBody, SeatBody, SetupBody, WithRules
from duelo._web.needs import TheLibrary, TheTranslator

MAX_LISTED = 10_000

router = APIRouter(tags=["library"])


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


@router.get("/campaigns", response_model=View)
def campaigns(
    library: TheLibrary,
    deleted: bool = False,
    limit: Annotated[int, Query(ge=0, le=MAX_LISTED)] = 50,
    offset: Annotated[int, Query(ge=0, le=10**9)] = 0,
) -> JSONResponse:
    """The campaigns, or those in the bin, last played first."""
    entries = library.entries(deleted=deleted, limit=limit, offset=offset)
    # Sent as it is: checking thousands of entries would take longer than reading them.
    listed = list(map(entry_view, entries))
    return JSONResponse({"total": library.count(deleted=deleted), "campaigns": listed})


@router.post("/campaigns", status_code=201)
def start(body: NewCampaign, library: TheLibrary, _: TheTranslator) -> View:
    rules = body.ruleset()
    white = body.white.seat() if body.white else Person()
    black = body.black.seat() if body.black else Oracle()
    setup = body.setup.setup(rules.size) if body.setup else None
    campaign = replay(rules, Pair(white, black), body.seed, setup)
    if body.count:
        campaign = ready_to_count(campaign)
    id = library.add(campaign, title=body.title, options=body.options.options())
    return campaign_view(_, library, id)


@router.post("/campaigns/{id}/branches", status_code=201)
def try_again(id: int, body: Branch, library: TheLibrary, _: TheTranslator) -> View:
    """A new campaign that goes on from an earlier turn of this one, which stays as it is."""
    campaign = library.get(id).campaign
    white = body.white.seat() if body.white else campaign.white
    black = body.black.seat() if body.black else campaign.black
    other = branch(campaign, body.turns, Pair(white, black))
    return campaign_view(_, library, library.add(other, options=library.options(id)))


@router.patch("/campaigns/{id}")
def change(id: int, body: Changes, library: TheLibrary) -> View:
    """Renames, moves to or from the bin, or sets the options. The revision stays as it is."""
    if body.title is not None:
        library.rename(id, body.title)
    if body.deleted is not None:
        (library.delete if body.deleted else library.restore)(id)
    if body.options is not None:
        library.set_options(id, body.options.options())
    return entry_view(library.entry(id))


@router.delete("/bin")
def empty_bin(library: TheLibrary) -> View:
    """Erases the deleted campaigns for good."""
    return {"erased": library.empty_bin()}
