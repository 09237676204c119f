"""Choosing the dice to roll and the dice to pay with. Nothing here changes the campaign."""

from dataclasses import field
from typing import Annotated

from annotated_types import MaxLen

from duelo._app.app import App
from duelo._app.bodies import Body, Faces
from duelo._app.table import Role, operation
from duelo._app.views.dice import PaymentView, RollPlan, payment_view, roll_plan
from duelo._campaign import nearest_payment, payment_after_tap
from duelo._oracle import KINDS, MOST_ROLLED, Kind, parse_die
from duelo._rules import IllegalTurn
from duelo._text import Translator


class RollChoice(Body):
    """The `kinds` chosen so far, with one to `add` to them or to `drop` from them."""

    kinds: Annotated[list[Kind], MaxLen(MOST_ROLLED)]
    add: Kind | None = None
    drop: Kind | None = None


class PaymentWish(Body):
    """The dice that a person would like to pay with, and the face that they `tap` to change it."""

    wish: Faces = field(default_factory=list)
    tap: Annotated[str, MaxLen(8)] | None = None


@operation("POST", "/campaigns/{id}/roll-plan", open_to=Role.GUEST, neutral=True)
def plan_roll(app: App, _: Translator, *, id: int, body: RollChoice) -> RollPlan:
    """The roll after one more or one fewer die. A side that may not choose gets the dice due."""
    next_turn = app.library.get(id).campaign.next_turn
    if not next_turn.chooses_kinds:
        return roll_plan(next_turn, next_turn.kinds_due)
    kinds = list(body.kinds)
    if body.drop is not None and body.drop in kinds:
        kinds.remove(body.drop)
    if body.add is not None and len(kinds) < MOST_ROLLED:
        kinds.append(body.add)
    return roll_plan(next_turn, sorted(kinds, key=KINDS.index))


@operation("POST", "/campaigns/{id}/payment", open_to=Role.GUEST, neutral=True)
def choose_payment(app: App, _: Translator, *, id: int, body: PaymentWish) -> PaymentView:
    """The legal payment nearest to the wish, for a person who has rolled.

    A tap adds one die of that face if that can be paid, and otherwise takes that face out.
    """
    campaign = app.library.get(id).campaign
    if not campaign.rolled:
        raise IllegalTurn("Roll the dice first.")
    payments = campaign.next_turn.payments()
    paid = nearest_payment(payments, tuple(map(parse_die, body.wish)))
    if body.tap is not None:
        paid = payment_after_tap(payments, paid, parse_die(body.tap))
    return payment_view(_, campaign, paid)
