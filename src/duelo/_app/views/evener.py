"""What would make a campaign between two people more even."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from duelo._app.drafts import Plan
from duelo._app.links.ratings import known_rating
from duelo._library import Library
from duelo._rules import Color
from duelo._study.rating import stones_for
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
    if plan.draft.players != "people" or plan.setup or plan.rules.handicap:
        return None
    return _handicap(_, library, plan) or _balanced(_, plan)


def _handicap(_: Translator, library: Library, plan: Plan) -> EvenerView | None:
    ratings = {color: known_rating(library, plan.seats.of(color).name) for color in Color}
    weaker = min(Color, key=lambda color: ratings[color])
    lead = ratings[weaker.opponent] - ratings[weaker]
    stones = min(stones_for(lead, plan.rules.size), plan.most_handicap)
    if not (ratings[weaker] and stones):
        return None
    name = plan.seats.of(weaker).name
    return {
        "says": _(
            "By your ratings, {name} needs about {stones} handicap stones for an even fight.",
            name=name,
            stones=stones,
        ),
        "label": _("Give {stones} stones", stones=stones),
        "handicap": stones,
        "handicap_to": weaker,
    }


def _balanced(_: Translator, plan: Plan) -> EvenerView | None:
    if plan.preset != "book" or plan.overrides_komi:
        return None
    says = _("The book favours White. Between two people, Balanced is fairer.")
    return {"says": says, "label": _("Use Balanced"), "preset": "balanced"}
