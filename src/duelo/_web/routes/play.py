"""Looking at a campaign, and asking the mind about it."""

from typing import Annotated

from fastapi import APIRouter, Query, Response
from fastapi.concurrency import run_in_threadpool

from duelo._live import (
    View,
    campaign_view,
    caution_view,
    estimate_view,
    frame_at,
    offer_view,
    turn_list,
    turn_view,
)
from duelo._oracle import parse_dice
from duelo._web.bodies import AtRevision
from duelo._web.needs import TheHost, TheLibrary, TheTranslator, outcome

router = APIRouter(tags=["play"])


@router.get("/campaigns/{id}", response_model=View, responses={204: {"description": "Unchanged"}})
def campaign(
    id: int, library: TheLibrary, _: TheTranslator, known: int | None = None
) -> View | Response:
    """The campaign as it stands, or nothing if it is still at the revision that is `known`."""
    if library.entry(id).revision == known:
        return Response(status_code=204)
    return campaign_view(_, library, id)


@router.get("/campaigns/{id}/turns")
def turns(id: int, library: TheLibrary, _: TheTranslator) -> list[View]:
    return turn_list(_, library.get(id).campaign)


@router.get("/campaigns/{id}/turns/{number}")
def frame(id: int, number: int, library: TheLibrary, _: TheTranslator) -> View:
    """The board, the dice and the reason after that many turns."""
    return frame_at(_, library.get(id).campaign, number)


@router.get("/campaigns/{id}/offer")
def offer(
    id: int, paid: Annotated[str, Query(max_length=80)], library: TheLibrary, _: TheTranslator
) -> View:
    """The points that a payment such as `agua,N,6` buys for a person who has rolled."""
    return offer_view(_, library.get(id).campaign, parse_dice(paid))


@router.post("/campaigns/{id}/thought")
async def think(id: int, body: AtRevision, host: TheHost, _: TheTranslator) -> View:
    """Has the Oráculo take its turn, or propose the dead stones.

    The revision stays as it was if it needs real dice first. An undo meanwhile makes this a 409.
    """
    stored = await outcome(await run_in_threadpool(host.think, id, body.revision))
    return await run_in_threadpool(campaign_view, _, host.library, id, stored)


@router.post("/campaigns/{id}/hint")
async def hint(id: int, body: AtRevision, host: TheHost, _: TheTranslator) -> View:
    """The campaign, which counts the hints taken, with the suggested turn as `hint`."""
    stored, turn = await outcome(await run_in_threadpool(host.hint, id, body.revision))
    view = await run_in_threadpool(campaign_view, _, host.library, id, stored)
    return view | {"hint": turn_view(_, turn, stored.campaign.rules)}


@router.get("/campaigns/{id}/estimate")
async def estimate(id: int, host: TheHost) -> View:
    """White's lead, the likely owner of each point, and the borders that are still open."""
    job = host.thinkers.submit(lambda mind: estimate_view(host.library.get(id).campaign, mind))
    return await outcome(job)


@router.get("/campaigns/{id}/coach")
async def coach(id: int, host: TheHost, _: TheTranslator) -> View | None:
    """Why to take back the last move, if a person made it and it was costly."""
    job = host.thinkers.submit(lambda mind: caution_view(_, host.library.get(id).campaign, mind))
    return await outcome(job)
