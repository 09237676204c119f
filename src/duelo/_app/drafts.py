"""A campaign that is not begun: what the player chose, and the defaults for all the rest."""

from collections.abc import Mapping
from dataclasses import field
from typing import Any, Literal

from duelo._app.bodies import Body, Points
from duelo._campaign import Campaign, Oracle, Person, Seat, Setup
from duelo._campaign.setup import MAX_PRISONERS
from duelo._library import Options
from duelo._oracle import DEFAULT_LEVEL, LEVELS, TOP_GRADE, checked_grade, level_named
from duelo._rules import (
    Board,
    Color,
    Message,
    Pair,
    Point,
    RulesError,
    Ruleset,
    mask_of,
    most_handicap,
    sift,
    white_komi,
    whole_number,
    with_choices,
)
from duelo._rules.ruleset import KEYS
from duelo._study.coach import on_by_default
from duelo._study.fair_komi import fair_komis
from duelo._text.settings import LABELS, labelled

Players = Literal["solo", "people", "oracles"]
Preset = Literal["book", "balanced", "measured", "go", "custom"]
RuleChoice = Literal[
    "size", "komi", "komi_to", "handicap", "handicap_to", "pool", "bonus", "human_dice"
]
"""The settings that a draft can hold over those of its preset."""

_FIRST_LEVEL = next(iter(LEVELS))
_BOOK = Ruleset()
_PRISONER_LABELS = Pair(Message("Taken by White"), Message("Taken by Black"))


class Draft(Body):
    """What the player chose. What they did not choose is left out.

    `color`, `name`, `level` and `grade` are for a solo campaign, and their plurals for the others.
    The preset `measured` is the fair komi, and `custom` is the player's own rules. A handicap that
    goes to the `person` or the `oracle` follows that player from one colour to the other. With
    `dice` false, no Oráculo rolls.
    """

    players: Players = "solo"
    color: Color = Color.WHITE
    name: str | None = None
    names: dict[str, str] = field(default_factory=dict)
    level: str | None = None
    levels: dict[str, str] = field(default_factory=dict)
    grade: int | None = None
    grades: dict[str, int] = field(default_factory=dict)
    dice: bool = True
    preset: Preset | None = None
    size: int | None = None
    komi: str | None = None
    komi_to: Color | None = None
    handicap: int | None = None
    handicap_to: Literal["white", "black", "person", "oracle"] | None = None
    pool: str | None = None
    bonus: str | None = None
    human_dice: str | None = None
    coach: bool | None = None
    table: bool = False
    real_dice: bool = False
    from_position: bool = False


class TypedPrisoners(Body):
    """What each colour has taken, as the player typed it."""

    white: int | str = 0
    black: int | str = 0


class DraftPosition(Body):
    """Stones placed by hand, on a territory of that `size` unless the draft has another."""

    size: int | None = None
    white: Points = field(default_factory=list)
    black: Points = field(default_factory=list)
    to_move: Color = Color.WHITE
    prisoners: TypedPrisoners = TypedPrisoners()


class PlanRequest(Body):
    """`my_rules` are the rules editor's, and `position` is used if the draft starts from it.

    With `for_reference`, a draft with no level is of the standard level, on its rules' territory.
    """

    draft: Draft = Draft()
    my_rules: dict[str, Any] | None = None
    position: DraftPosition = DraftPosition()
    for_reference: bool = False


class Plan:
    """The whole campaign that a draft stands for.

    A choice beats the preset, which beats what the level, the handicap or real dice suggest.
    `problems` says, by its key, why a value was refused and left at its default.
    """

    def __init__(self, request: PlanRequest) -> None:
        self._request = request
        self.draft = request.draft
        self.problems: dict[str, Message] = {}
        self._position = request.position if self.draft.from_position else None
        self._mine, self._faults_of_mine = _sift_known(request.my_rules or {})
        unchosen_level = DEFAULT_LEVEL if request.for_reference else _FIRST_LEVEL
        self.level = level_named(self.draft.level or unchosen_level).name
        self.grade = TOP_GRADE if self.draft.grade is None else checked_grade(self.draft.grade)
        self._real_dice = self.draft.table and self.draft.real_dice

        wanted = self._wanted_preset()
        base = self._base(wanted)
        choices = self._sound_choices()
        self.level_size = base.level_sizes[self.level]
        size = choices.get("size") or self._unchosen_size(base)
        self.presets = self._presets_on(size)
        self.preset: Preset = wanted if wanted in self.presets else "balanced"

        self.most_handicap = 0 if self._position else _most_stones(size, base.stock)
        self.wanted_handicap = max(choices.get("handicap", base.handicap), 0)
        handicap = min(self.wanted_handicap, self.most_handicap)
        if "handicap" in choices:
            choices["handicap"] = handicap
        base = base.replace(size=size, handicap=handicap, **self._suggested(base, size, handicap))
        self.rules = with_choices(base, choices)
        self.overrides_komi = _overrides_komi(base, choices)

        self.seats = Pair(self._seat(Color.WHITE), self._seat(Color.BLACK))
        self.options = Options(self.draft.table, self._real_dice, self._coach())
        self.setup = self._setup(self._position) if self._position else None

    def settled_by(self, preset: Preset) -> list[RuleChoice]:
        """The earlier choices that give way when the player chooses that preset."""
        if preset == "measured":
            return ["komi", "komi_to"]
        if preset != "custom":
            return ["komi_to"]
        keys: list[RuleChoice] = ["komi", "komi_to", "handicap", "handicap_to"]
        keys += ["pool", "bonus", "human_dice"]
        if not self._has_stones():
            keys.append("size")
        return [key for key in keys if getattr(self._mine, key) != getattr(_BOOK, key)]

    def _has_stones(self) -> bool:
        return self._position is not None and bool(self._position.white or self._position.black)

    def _wanted_preset(self) -> Preset:
        if self.draft.preset is None:
            return "book" if self._mine == _BOOK else "custom"
        if self.draft.preset == "custom" and self._request.my_rules is None:
            return "book"
        return self.draft.preset

    def _presets_on(self, size: int) -> list[Preset]:
        presets: list[Preset] = ["book", "balanced"]
        if size in fair_komis():
            presets.append("measured")
        presets.append("go")
        if self._request.my_rules is not None:
            presets.append("custom")
        return presets

    def _base(self, preset: Preset) -> Ruleset:
        if preset == "custom":
            self._note(self._faults_of_mine)
            return self._mine
        return Ruleset.preset("balanced" if preset == "measured" else preset)

    def _sound_choices(self) -> dict[str, Any]:
        """The draft's settings, as the rules read them. The handicap is not yet limited."""
        draft = self.draft
        sides = {"person": draft.color, "oracle": draft.color.opponent}
        given = {
            "size": draft.size,
            "komi": None if _is_blank(draft.komi) else draft.komi,
            "komi_to": draft.komi_to,
            "handicap_to": sides.get(draft.handicap_to or "", draft.handicap_to),
            "pool": draft.pool,
            "bonus": draft.bonus,
            "human_dice": draft.human_dice,
        }
        chosen = {key: value for key, value in given.items() if value is not None}
        read, errors = sift(chosen)
        self._note(errors)
        choices = {key: getattr(read, key) for key in chosen if key not in errors}
        if draft.handicap is not None:
            choices["handicap"] = draft.handicap
        return choices

    def _unchosen_size(self, base: Ruleset) -> int:
        if self._position and self._position.size and self._has_stones():
            return Ruleset(size=self._position.size).size
        chose_own_rules = self.draft.preset == "custom" and self._request.my_rules is not None
        has_no_level = self._request.for_reference and self.draft.level is None
        if chose_own_rules or has_no_level or base.size != _BOOK.size:
            return base.size
        return self.level_size

    def _suggested(self, base: Ruleset, size: int, handicap: int) -> dict[str, object]:
        """The settings that follow from the other choices."""
        suggested: dict[str, object] = {}
        if self.preset == "measured" and not handicap:
            suggested["komi"] = fair_komis()[size].komi
        if self._real_dice:
            suggested["pool"] = "sixteen"
        names_a_taker = base.handicap > 0 or base.handicap_to != _BOOK.handicap_to
        if handicap and self.draft.players == "solo" and not names_a_taker:
            suggested["handicap_to"] = self.draft.color
        return suggested

    def _seat(self, color: Color) -> Seat:
        draft = self.draft
        if draft.players == "oracles":
            level = draft.levels.get(color, self.level)
            return Oracle(level, draft.dice, draft.grades.get(color, self.grade))
        own_name = (draft.name or "") if color == draft.color else ""
        if draft.players == "people":
            return Person(draft.names.get(color, own_name))
        if color == draft.color:
            return Person(own_name)
        return Oracle(self.level, draft.dice, self.grade)

    def _coach(self) -> bool:
        if self.draft.coach is None or self.draft.players == "oracles":
            white, black = self.seats
            return on_by_default(Campaign.start(self.rules, white=white, black=black, seed=0))
        return self.draft.coach

    def _setup(self, position: DraftPosition) -> Setup:
        """The position, without the stones that lie outside the territory."""
        size = self.rules.size
        inside = Board(size).points
        white = mask_of(map(Point.parse, position.white)) & inside
        black = mask_of(map(Point.parse, position.black)) & inside
        prisoners = Pair(
            self._prisoners(Color.WHITE, position.prisoners.white),
            self._prisoners(Color.BLACK, position.prisoners.black),
        )
        return Setup(Board(size, white, black), position.to_move, prisoners)

    def _prisoners(self, color: Color, typed: int | str) -> int:
        key = f"prisoners.{color}"
        try:
            return 0 if _is_blank(typed) else whole_number(key, typed, 0, MAX_PRISONERS)
        except RulesError as error:
            self.problems[key] = labelled(error, _PRISONER_LABELS.of(color))
            return 0

    def _note(self, errors: Mapping[str, RulesError]) -> None:
        for key, error in errors.items():
            self.problems[key] = labelled(error, LABELS[key])


def _sift_known(values: Mapping[str, object]) -> tuple[Ruleset, dict[str, RulesError]]:
    return sift({key: value for key, value in values.items() if key in KEYS})


def _overrides_komi(base: Ruleset, choices: Mapping[str, object]) -> bool:
    """Whether the chosen komi, or its chosen receiver, changes the score."""
    others = {key: value for key, value in choices.items() if key not in ("komi", "komi_to")}
    return white_komi(with_choices(base, choices)) != white_komi(with_choices(base, others))


def _most_stones(size: int, stock: int) -> int:
    return min(most_handicap(size), stock) if stock else most_handicap(size)


def _is_blank(typed: object) -> bool:
    return isinstance(typed, str) and not typed.strip()
