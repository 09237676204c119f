"""What the two players of a duel ask of each other."""

from typing import Literal

from duelo._app.access import Caller
from duelo._app.app import App
from duelo._app.bodies import AtRevision, Body
from duelo._app.duels import can_take_back, taken_back
from duelo._app.table import Role, operation
from duelo._app.views.campaign import CampaignView, campaign_view
from duelo._campaign import Campaign
from duelo._library import Duel, Library
from duelo._rules import Color, DueloError, IllegalTurn
from duelo._text import Translator


class HelpChoice(Body):
    allow: bool


class UndoStep(AtRevision):
    """One side may `ask`, and `cancel` that. The other may `grant` or `refuse`."""

    step: Literal["ask", "cancel", "grant", "refuse"]


@operation("PUT", "/campaigns/{id}/duel/help", open_to=Role.GUEST, neutral=True)
def allow_help(
    app: App, _: Translator, caller: Caller, *, id: int, body: HelpChoice
) -> CampaignView:
    """Says whether the caller allows hints and analysis. They are on while both players do."""
    with app.library.transaction(write=True):
        duel = _duel_of(app.library, id)
        own = {caller.seat_in(duel)}
        allowing = duel.allowing_help | own if body.allow else duel.allowing_help - own
        app.library.duels.put(id, duel._replace(allowing_help=allowing))
    return campaign_view(_, app.library, id)


@operation("POST", "/campaigns/{id}/duel/undo", open_to=Role.GUEST, neutral=True)
async def negotiate_undo(
    app: App, _: Translator, caller: Caller, *, id: int, body: UndoStep
) -> CampaignView:
    """Asks, in a live duel, to take back the caller's last move, or answers such a request.

    A request lapses when the campaign changes. After a refusal, the next waits for a change too.
    """
    with app.library.transaction(write=True):
        campaign, duel = app.library.at(id, body.revision), _duel_of(app.library, id)
        seat = caller.seat_in(duel)
        if body.step == "ask":
            app.library.duels.put(id, _asking(duel, campaign, seat))
        elif duel.undo_asked is not (seat if body.step == "cancel" else seat.opponent):
            raise IllegalTurn("No request to undo is waiting for that.")
        elif body.step == "grant":
            app.save(id, taken_back(campaign, seat.opponent), body.revision)
        else:
            refused = seat.opponent if body.step == "refuse" else duel.undo_refused
            app.library.duels.put(id, duel._replace(undo_asked=None, undo_refused=refused))
    return campaign_view(_, app.library, id)


def _asking(duel: Duel, campaign: Campaign, seat: Color) -> Duel:
    if duel.way != "live" or not can_take_back(campaign, seat):
        raise IllegalTurn("There is nothing to undo.")
    if duel.undo_refused is seat:
        raise IllegalTurn("Your friend has already said no to this undo.")
    if duel.undo_asked is seat.opponent:
        raise IllegalTurn("Answer your friend's request first.")
    return duel._replace(undo_asked=seat)


def _duel_of(library: Library, id: int) -> Duel:
    library.entry(id)
    duel = library.duels.get(id)
    if duel is None:
        raise DueloError("This campaign is not a duel with a friend.")
    return duel
