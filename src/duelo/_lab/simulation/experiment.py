"""What a simulation plays: one setting, or a sweep over several, on the same seeds."""

from __future__ import annotations

import json
import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from hashlib import blake2b
from itertools import product
from typing import Any

from duelo._campaign import MAX_SEED, Oracle
from duelo._oracle import DEFAULT_LEVEL, TOP_GRADE, checked_grade, level_named
from duelo._rules import Pair, RulesError, Ruleset, one_of, switch, table, whole_number
from duelo._rules.ruleset import KEYS

MAX_SETTINGS = 200
MAX_CAMPAIGNS = 1_000_000

SEAT_KEYS = ("level", "white", "black", "grade", "white_grade", "black_grade", "dice")
DICE = ("both", "none", "white", "black")
"""Who has dice. The other side plays freely."""

CONTROLS: dict[str, dict[str, Any]] = {
    "no_leaning": {"leaning": False},
    "no_dice": {"dice": "none"},
    "white_dice": {"dice": "white"},
    "black_dice": {"dice": "black"},
}


@dataclass(frozen=True)
class Setting:
    """A ruleset and two Oráculos.

    `changes` is what sets it apart in a sweep. `versus` is the number of the setting that it is
    compared with, and `control` names the control that it is, if it is one.
    """

    rules: Ruleset
    white: str = DEFAULT_LEVEL
    black: str = DEFAULT_LEVEL
    dice: str = "both"
    changes: tuple[str, ...] = ()
    versus: int | None = None
    control: str | None = None
    white_grade: int = TOP_GRADE
    black_grade: int = TOP_GRADE

    @property
    def seats(self) -> Pair[Oracle]:
        return Pair(
            Oracle(self.white, self.dice in ("both", "white"), self.white_grade),
            Oracle(self.black, self.dice in ("both", "black"), self.black_grade),
        )

    def changed(self, values: Mapping[str, object]) -> Setting:
        """With some keys set. `level` and `grade` set both sides."""
        return replace(
            self,
            rules=self.rules.replace(**{k: v for k, v in values.items() if k not in SEAT_KEYS}),
            white=level_named(values.get("white", values.get("level", self.white))).name,
            black=level_named(values.get("black", values.get("level", self.black))).name,
            white_grade=checked_grade(
                values.get("white_grade", values.get("grade", self.white_grade))
            ),
            black_grade=checked_grade(
                values.get("black_grade", values.get("grade", self.black_grade))
            ),
            dice=one_of("dice", values.get("dice", self.dice), DICE, RulesError),
        )

    def to_dict(self) -> dict[str, Any]:
        seats = {"white": self.white, "black": self.black, "dice": self.dice}
        grades = {"white_grade": self.white_grade, "black_grade": self.black_grade}
        return {**seats, **grades, "rules": self.rules.to_dict()}


@dataclass(frozen=True)
class Experiment:
    """`games` campaigns of each setting."""

    settings: tuple[Setting, ...]
    games: int
    seed: int

    def seed_of(self, index: int) -> int:
        """The seed of a campaign. It is the same in every setting, so that they can be paired."""
        return int.from_bytes(blake2b(f"{self.seed}/{index}".encode(), digest_size=6).digest())


def experiment_of(plan: Mapping[str, object], flags: Mapping[str, object]) -> Experiment:
    """The experiment that a file's contents describe, with the flags taking precedence.

    `flags` may hold the file's own keys, and those of a ruleset. Its `rules` is a `Ruleset`.
    """
    own_keys = ("games", "seed", "controls", *SEAT_KEYS)
    given = table("experiment", plan, (*own_keys, "rules", "sweep"))
    values = given | {key: value for key, value in flags.items() if key in own_keys}
    if "games" not in values:
        raise RulesError("Say how many campaigns to play, as in --games 1000.")
    games = whole_number("games", values["games"], 1, MAX_CAMPAIGNS)

    rules = flags.get("rules")
    base = Setting(rules if isinstance(rules, Ruleset) else Ruleset())
    fixed = {} if isinstance(rules, Ruleset) else table("rules", given.get("rules", {}), KEYS)
    fixed |= {key: values[key] for key in SEAT_KEYS if key in values}
    fixed |= {key: value for key, value in flags.items() if key in KEYS}
    sweep = table("sweep", given.get("sweep", {}), (*KEYS, *SEAT_KEYS))
    sweep = {key: options for key, options in sweep.items() if key not in flags}
    controls = switch("controls", values.get("controls", False))

    _check_scale(sweep, games, controls)
    settings = list(_swept(base, fixed, sweep))
    if controls:
        settings += [control for n, s in enumerate(settings) for control in _controls(n, s)]
    seed = whole_number("seed", values.get("seed", 1), -MAX_SEED, MAX_SEED)
    return Experiment(tuple(settings), games, seed)


def _check_scale(sweep: Mapping[str, Any], games: int, controls: bool) -> None:
    for key, options in sweep.items():
        if not isinstance(options, list) or not options:
            raise RulesError("sweep.{key} must be a list of values to try.", key=key)
    settings = math.prod(map(len, sweep.values())) * (1 + controls * len(CONTROLS))
    if settings > MAX_SETTINGS or settings * games > MAX_CAMPAIGNS:
        raise RulesError(
            "That is {settings} settings of {games} campaigns each. The limits are {most_settings} "
            "settings, and {most_campaigns} campaigns in all.",
            settings=settings,
            games=games,
            most_settings=MAX_SETTINGS,
            most_campaigns=MAX_CAMPAIGNS,
        )


def _swept(base: Setting, fixed: dict[str, object], sweep: Mapping[str, Any]) -> Iterator[Setting]:
    for number, options in enumerate(product(*sweep.values())):
        chosen = dict(zip(sweep, options, strict=True))
        both = dict.fromkeys(("white", "black"), chosen["level"]) if "level" in chosen else {}
        if "grade" in chosen:
            both |= dict.fromkeys(("white_grade", "black_grade"), chosen["grade"])
        setting = base.changed(fixed | both | chosen)
        # The label comes from the checked values, so no text of the user's reaches a table.
        shared = {"level": setting.white, "grade": setting.white_grade}
        checked = setting.to_dict() | setting.rules.to_dict() | shared
        changes = tuple(f"{key} = {json.dumps(checked[key])}".replace('"', "") for key in chosen)
        yield replace(setting, changes=changes, versus=0 if number else None)


def _controls(number: int, setting: Setting) -> Iterator[Setting]:
    for name, values in CONTROLS.items():
        yield replace(setting.changed(values), versus=number, control=name)
