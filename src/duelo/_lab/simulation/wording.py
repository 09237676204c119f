"""Figures as words and tables, for the terminal and the report alike."""

from __future__ import annotations

from typing import NamedTuple

from duelo._campaign import End, Oracle
from duelo._lab import intervals
from duelo._lab.intervals import Interval
from duelo._lab.simulation.experiment import Setting
from duelo._lab.simulation.figures import Figures, Sample
from duelo._oracle import TOP_GRADE, Step
from duelo._rules import Bonus, Message, white_komi
from duelo._text import Translator, bonus_name, komi_sentence, step_name

_CONTROLS = {
    "no_leaning": Message("control: no leaning"),
    "no_dice": Message("control: no dice"),
    "white_dice": Message("control: only White has dice"),
    "black_dice": Message("control: only Black has dice"),
}
_ENDS = {
    End.PASSES: Message("two passes"),
    End.STOCK: Message("stones ran out"),
    End.REPETITION: Message("repetition"),
}


class Line(NamedTuple):
    label: str
    value: str


def setting_name(_: Translator, setting: Setting) -> str:
    size = setting.rules.size
    white, black = map(_level_of, setting.seats)
    parts = [*setting.changes] or [f"{size}×{size}, {white} × {black}"]
    return ", ".join([*parts, _.tell(_CONTROLS[setting.control])] if setting.control else parts)


def _level_of(seat: Oracle) -> str:
    return seat.level if seat.grade == TOP_GRADE else f"{seat.level} {seat.grade}"


def with_range(_: Translator, interval: Interval, scale: float = 1, unit: str = "") -> str:
    """`62.1% (59 to 65.1)`."""
    value, low, high = (None if x is None else _.number(round(x * scale, 1)) for x in interval)
    if low is None or high is None:
        return f"{value}{unit}"
    return _("{value} ({low} to {high})", value=f"{value}{unit}", low=low, high=high)


def fair_komi_phrase(_: Translator, komi: Interval) -> str:
    if komi.value >= 0:
        return _("{points} for White", points=with_range(_, komi))
    low, high = (None if end is None else -end for end in (komi.high, komi.low))
    return _("{points} for Black", points=with_range(_, Interval(-komi.value, low, high)))


def verdict(_: Translator, sample: Sample) -> str:
    """One sentence on whether the setting is fair."""
    rate = sample.win_rate
    if not rate.excludes(0.5):
        return _("These campaigns do not show an advantage for either side.")
    if rate.value > 0.5:
        return _("White has a real advantage: chance alone would seldom give this.")
    return _("Black has a real advantage: chance alone would seldom give this.")


def description(_: Translator, setting: Setting) -> str:
    size = setting.rules.size
    white, black = map(_level_of, setting.seats)
    seats = _("{white} has White and {black} has Black.", white=white, black=black)
    return f"{size}×{size}: {seats} {komi_sentence(_, white_komi(setting.rules))}"


def main_lines(_: Translator, figures: Figures, number: int) -> list[Line]:
    sample = figures.samples[number]
    wins = sample.tally("won", ("white", "black", "draw"))
    lines = [
        Line(_("Won by White, by Black, drawn"), ", ".join(map(str, wins.values()))),
        Line(_("White wins"), with_range(_, sample.win_rate, 100, "%")),
        Line(_("White's mean margin"), with_range(_, intervals.mean(sample.margins))),
        Line(_("Fair komi"), fair_komi_phrase(_, sample.fair_komi)),
        Line(_("Turns in a campaign"), with_range(_, intervals.mean(sample.turns))),
        Line(_("Duplicate campaigns"), str(sample.duplicates)),
    ]
    if cost := figures.dice_cost(number):
        lines.append(Line(_("Points that the dice cost"), with_range(_, cost)))
    if change := figures.change(sample):
        versus = (sample.setting.versus or 0) + 1
        lines += [
            Line(
                _("Change in wins from setting {n}", n=versus), with_range(_, change[0], 100, "%")
            ),
            Line(_("Change in margin from setting {n}", n=versus), with_range(_, change[1])),
        ]
    return lines


def shares(_: Translator, sample: Sample) -> dict[str, dict[str, float]]:
    """Under each heading, labels and their shares. Headings with nothing to show are left out."""
    games, steps = len(sample.results), sample.tally("step", Step)
    paid = sum(steps.values()) or 1
    tables = {
        _("How campaigns end"): {
            _.tell(name): sample.counts[f"end_{end}"] / games for end, name in _ENDS.items()
        },
        _("Which step decides a move"): {step_name(_, step): steps[step] / paid for step in Step},
        _("How often a side fires each bonus"): {
            bonus_name(_, bonus): sample.counts[f"bonus_{bonus}"] / (2 * games) for bonus in Bonus
        },
    }
    return {heading: table for heading, table in tables.items() if any(table.values())}


def percent(_: Translator, share: float) -> str:
    return f"{_.number(round(100 * share, 1))}%"
