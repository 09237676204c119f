"""What would make a campaign between two people more even."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from duelo._app.drafts import Plan
from duelo._library import Library
from duelo._rules import Color, komi_receiver, opener
from duelo._text import Translator


class EvenerView(TypedDict):
    """Either a `preset` or a `handicap`, with its reason and the `label` of its button."""

    says: str
    label: str
    preset: NotRequired[Literal["balanced"]]
    handicap: NotRequired[int]
    handicap_to: NotRequired[Color]


def evener_view(_: Translator, library: Library, plan: Plan) -> EvenerView | None:
    """None if it is not for two people, or if nothing is to be suggested."""
    rules = plan.rules
    if plan.draft.players != "people" or plan.setup or rules.handicap:
        return None
    if plan.preset == "book" and rules.komi > 0 and komi_receiver(rules) is opener(rules):
        return {
            "says": _(
                "By the book, White has a large advantage. Between two people, Balanced is fairer."
            ),
            "label": _("Use Balanced"),
            "preset": "balanced",
        }
    return None
