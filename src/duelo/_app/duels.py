"""What all duels share: their start, whose turn it is, accepting the count, and an undo."""

from __future__ import annotations

from duelo._campaign import Campaign, Phase
from duelo._library import Duel, Library
from duelo._library.people import name_key
from duelo._rules import Color, IllegalTurn


def add_duel(library: Library, campaign: Campaign, duel: Duel) -> int:
    """Stores a new duel. It counts as imported, so that only its owner joins the household."""
    name = campaign.seat(duel.seat).name
    with library.transaction(write=True):
        if name_key(name):
            library.people.enrol(name)
        id = library.add(campaign, imported=True)
        library.duels.put(id, duel)
    return id


def require_turn(campaign: Campaign, seat: Color) -> None:
    if campaign.phase is Phase.PLAYING and campaign.to_move is not seat:
        raise IllegalTurn("It is the other side's turn.")


def accepting(duel: Duel, seat: Color) -> Duel:
    """The duel once that seat has accepted the count."""
    return duel._replace(accepted=duel.accepted | {seat})


def can_take_back(campaign: Campaign, seat: Color) -> bool:
    """Whether that seat has a move to take back. A finished duel stays finished."""
    has_moved = any(turn.color is seat for turn in campaign.turns)
    return has_moved and campaign.phase is not Phase.FINISHED


def taken_back(campaign: Campaign, seat: Color) -> Campaign:
    """The campaign before that seat's last move, and so without any answer to it."""
    number = max(number for number, turn in enumerate(campaign.turns, 1) if turn.color is seat)
    while len(campaign.turns) >= number:
        campaign = campaign.undo()
    return campaign
