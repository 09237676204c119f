"""One HTML page that a designer can read, mail or print. It has no script and loads nothing."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from html import escape
from pathlib import Path

from duelo._formats import rules_toml
from duelo._lab.intervals import Interval
from duelo._lab.simulation import plots, wording
from duelo._lab.simulation.figures import Figures
from duelo._text import Translator


def report_html(_: Translator, figures: Figures, title: str = "") -> str:
    title = ": ".join(filter(None, (_("What the campaigns say about the rules"), title)))
    style = Path(__file__).with_name("report.css").read_text("utf-8")
    body = [
        _tag("h1", title),
        *_introduction(_, figures),
        *([_section(_comparison(_, figures))] if len(figures.samples) > 1 else []),
        *(_section(_setting(_, figures, number)) for number in range(len(figures.samples))),
        _section(_glossary(_)),
    ]
    return (
        f'<!doctype html>\n<html lang="{_.language}"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"{_tag('title', title)}<style>{style}</style></head><body><main>\n"
        + "\n".join(body)
        + "\n</main></body></html>\n"
    )


def _introduction(_: Translator, figures: Figures) -> Iterator[str]:
    experiment = figures.experiment
    yield _tag(
        "p",
        _(
            "Duelo Sob Águas (unofficial edition). Campaigns for each setting: {games}. "
            "Seed: {seed}. Version and weights: {build}.",
            games=experiment.games,
            seed=experiment.seed,
            build=figures.build,
        ),
    )
    yield _tag(
        "p",
        _(
            "Two Oráculos played every campaign, so the results may not hold for people. "
            "The range in brackets after a figure holds its true value with 95% confidence."
        ),
    )


def _comparison(_: Translator, figures: Figures) -> Iterator[str]:
    samples = figures.samples
    rates = [Interval(*(100 * (end or 0) for end in sample.win_rate)) for sample in samples]
    yield _tag("h2", _("The settings side by side"))
    yield _table(
        (
            (
                f"{number}. {wording.setting_name(_, sample.setting)}",
                wording.with_range(_, sample.win_rate, 100, "%"),
                wording.fair_komi_phrase(_, sample.fair_komi),
            )
            for number, sample in enumerate(samples, 1)
        ),
        (_("Setting"), _("White wins"), _("Fair komi")),
    )
    yield "<br>" + _columns(
        plots.interval_plot(_("White's wins in each setting; 50% is fair"), rates, 50, "%"),
        plots.interval_plot(
            _("Fair komi in each setting; below 0 it is for Black"),
            [sample.fair_komi for sample in samples],
            0,
        ),
    )


def _setting(_: Translator, figures: Figures, number: int) -> Iterator[str]:
    sample = figures.samples[number]
    yield _tag("h2", f"{number + 1}. {wording.setting_name(_, sample.setting)}")
    yield _tag("p", wording.description(_, sample.setting))
    yield f'<p class="verdict">{escape(wording.verdict(_, sample))}</p>'
    yield _columns(
        _table(wording.main_lines(_, figures, number)),
        plots.histogram(_("Final margins: Black wins to the left of 0"), sample.margins),
        *(
            plots.bar_plot(heading, [(k, v, wording.percent(_, v)) for k, v in table.items()])
            for heading, table in wording.shares(_, sample).items()
        ),
    )
    rules = _tag("summary", _("The rules file of this setting"))
    yield f"<details>{rules}{_tag('pre', rules_toml(sample.setting.rules))}</details>"


def _glossary(_: Translator) -> Iterator[str]:
    terms = {
        _("Komi"): _("Points given to one side at the count, to make up for the first move."),
        _("Fair komi"): _(
            "The komi with which each side would have won half of these campaigns. "
            "It takes the place of the setting's komi."
        ),
        _("White's mean margin"): _(
            "White's points less Black's, komi included. Below 0, Black is ahead."
        ),
        _("Which step decides a move"): _(
            "Exact means that the dice could be obeyed to the letter. Capture and rescue overrule "
            "the other dice. The rest are fallbacks, each further from what the dice asked."
        ),
        _("Points that the dice cost"): _(
            "How far a side that obeys its dice ends behind an equal one that plays freely. "
            "It needs the controls."
        ),
        _("Controls"): _(
            "The same setting with one thing taken away, to show what that thing does: the dice, "
            "or the leaning that gives the Mago and the Geômetra their styles."
        ),
        _("Duplicate campaigns"): _(
            "Campaigns that repeat an earlier one move for move. When there are many, the ranges "
            "describe few different games."
        ),
        _("Comparing settings"): _(
            "Every setting plays the same seeds, so the same dice. A difference whose range "
            "includes 0 may be chance."
        ),
    }
    yield _tag("h2", _("How to read this"))
    yield "<dl>" + "".join(_tag("dt", k) + _tag("dd", v) for k, v in terms.items()) + "</dl>"


def _table(rows: Iterable[Sequence[str]], head: Sequence[str] = ()) -> str:
    top = f"<thead><tr>{''.join(_tag('th', cell) for cell in head)}</tr></thead>" if head else ""
    lines = (_tag("th", row[0]) + "".join(_tag("td", cell) for cell in row[1:]) for row in rows)
    return f"<table>{top}<tbody>{''.join(f'<tr>{line}</tr>' for line in lines)}</tbody></table>"


def _columns(*parts: str) -> str:
    return f'<div class="columns">{"".join(parts)}</div>'


def _section(parts: Iterable[str]) -> str:
    return f"<section>{''.join(parts)}</section>"


def _tag(name: str, text: str) -> str:
    return f"<{name}>{escape(text)}</{name}>"
