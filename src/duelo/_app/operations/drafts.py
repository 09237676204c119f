"""Turning a player's choices into a whole campaign. Nothing is stored."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from duelo._app.app import App
from duelo._app.drafts import Plan, PlanRequest, Players, Preset, RuleChoice
from duelo._app.table import operation
from duelo._app.views.evener import EvenerView, evener_view
from duelo._app.views.rules import RulesView, rules_view
from duelo._campaign import MAX_NAME, Oracle, Seat, Setup
from duelo._oracle import DEFAULT_LEVEL
from duelo._rules import MAX_SIZE, MIN_SIZE, Color, komi_receiver, names_of
from duelo._study.fair_komi import fair_komis
from duelo._text import Translator


class PlannedSeat(TypedDict):
    kind: Literal["person", "oracle"]
    name: NotRequired[str]
    level: NotRequired[str]
    grade: NotRequired[int]
    dice: NotRequired[bool]


class PlannedOptions(TypedDict):
    table: bool
    real_dice: bool
    coach: bool


class PlannedPrisoners(TypedDict):
    white: int
    black: int


class PlannedSetup(TypedDict):
    white: list[str]
    black: list[str]
    to_move: Color
    prisoners: PlannedPrisoners


class PlannedCampaign(TypedDict):
    """The body of the request that starts the campaign."""

    rules: RulesView
    white: PlannedSeat
    black: PlannedSeat
    options: PlannedOptions
    setup: PlannedSetup | None


class PresetOffer(TypedDict):
    """Choosing the preset takes the choices that it `settles` out of the draft."""

    name: Preset
    settles: list[RuleChoice]


class PlannedKomi(TypedDict):
    """`overridden` says that the player's choices pay another komi than the preset does."""

    to: Color
    overridden: bool


class PlanView(TypedDict):
    """The campaign, what else may be chosen, and by its key each value that was refused.

    `level_size` is the level's own territory, `usual_sizes` those of all the levels, and
    `dice_level` the level at which people roll if they are to roll. `notes` say where a choice
    could not be followed. The campaign is fit to start only if there are no `problems`.
    """

    campaign: PlannedCampaign
    rules: RulesView
    players: Players
    color: Color
    level: str
    grade: int
    level_size: int
    sizes: list[int]
    usual_sizes: list[int]
    preset: Preset
    presets: list[PresetOffer]
    about_fair_komi: str
    komi: PlannedKomi
    most_handicap: int
    dice_level: str
    longest_name: int
    evener: EvenerView | None
    notes: list[str]
    problems: dict[str, str]


@operation("POST", "/plans")
def plan_campaign(app: App, _: Translator, *, body: PlanRequest) -> PlanView:
    """The campaign that a draft stands for, with a default for all that the player left open."""
    plan = Plan(body)
    rules = plan.rules
    table, real_dice, coach = plan.options.table, plan.options.real_dice, plan.options.coach
    return {
        "campaign": {
            "rules": rules_view(rules),
            "white": _seat(plan.seats.white),
            "black": _seat(plan.seats.black),
            "options": {"table": table, "real_dice": real_dice, "coach": coach},
            "setup": _setup(plan.setup) if plan.setup else None,
        },
        "rules": rules_view(rules),
        "players": body.draft.players,
        "color": body.draft.color,
        "level": plan.level,
        "grade": plan.grade,
        "level_size": plan.level_size,
        "sizes": list(range(MIN_SIZE, MAX_SIZE + 1)),
        "usual_sizes": sorted(set(rules.level_sizes.values())),
        "preset": plan.preset,
        "presets": [{"name": name, "settles": plan.settled_by(name)} for name in plan.presets],
        "about_fair_komi": _about_fair_komi(_, plan),
        "komi": {"to": komi_receiver(rules), "overridden": plan.overrides_komi},
        "most_handicap": plan.most_handicap,
        "dice_level": DEFAULT_LEVEL,
        "longest_name": MAX_NAME,
        "evener": evener_view(_, app.library, plan),
        "notes": _notes(_, body, plan),
        "problems": {key: _.tell(problem) for key, problem in plan.problems.items()},
    }


def _seat(seat: Seat) -> PlannedSeat:
    if not isinstance(seat, Oracle):
        return {"kind": "person", "name": seat.name}
    planned: PlannedSeat = {"kind": "oracle", "level": seat.level, "grade": seat.grade}
    if not seat.dice:
        planned["dice"] = False
    return planned


def _setup(setup: Setup) -> PlannedSetup:
    return {
        "white": names_of(setup.board.white),
        "black": names_of(setup.board.black),
        "to_move": setup.to_move,
        "prisoners": {"white": setup.prisoners.white, "black": setup.prisoners.black},
    }


def _about_fair_komi(_: Translator, plan: Plan) -> str:
    fair = fair_komis().get(plan.rules.size)
    if fair is None:
        return ""
    if plan.rules.handicap:
        return _("The fair komi is for campaigns with no handicap, so it does not apply here.")
    return _(
        "Measured on {size}×{size}: campaigns between Oráculos come out even when whoever moves "
        "second gets {komi} points (likely {low} to {high}). It may differ for people.",
        size=plan.rules.size,
        komi=fair.komi,
        low=fair.low,
        high=fair.high,
    )


def _notes(_: Translator, request: PlanRequest, plan: Plan) -> list[str]:
    size = plan.rules.size
    notes = []
    if request.draft.preset == "measured" and plan.preset != "measured":
        notes.append(_("No komi is fair on {size}×{size}, so the rules are Balanced.", size=size))
    if plan.wanted_handicap > plan.most_handicap:
        notes.append(_fewer_stones(_, plan))
    if plan.setup:
        board = plan.setup.board
        placed = {*request.position.white, *request.position.black}
        if len(placed) > (board.white | board.black).bit_count():
            notes.append(_("The stones outside {size}×{size} are left out.", size=size))
    return notes


def _fewer_stones(_: Translator, plan: Plan) -> str:
    if plan.setup:
        return _("A position takes no handicap stones. Place them in it by hand.")
    return _(
        "This campaign takes from 0 to {most} handicap stones, so it has {most} and not {wanted}.",
        most=plan.most_handicap,
        wanted=plan.wanted_handicap,
    )
