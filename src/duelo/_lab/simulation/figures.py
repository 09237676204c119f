"""The statistics of an experiment. They depend on its rows alone, never on who played them."""

from __future__ import annotations

from array import array
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from duelo._campaign import End
from duelo._lab import intervals
from duelo._lab.intervals import Interval
from duelo._lab.simulation.experiment import Experiment, Setting
from duelo._lab.simulation.trial import Row
from duelo._oracle import Step
from duelo._rules import Bonus

_RESULTS = {"white": 1.0, "draw": 0.5, "black": 0.0}


@dataclass
class Sample:
    """One setting's campaigns, in order of seed. Margins and results are White's."""

    setting: Setting
    margins: array[float] = field(default_factory=lambda: array("d"))
    before_komi: array[float] = field(default_factory=lambda: array("d"))
    results: array[float] = field(default_factory=lambda: array("d"))
    turns: array[float] = field(default_factory=lambda: array("d"))
    counts: Counter[str] = field(default_factory=Counter)
    duplicates: int = 0

    @classmethod
    def of(cls, setting: Setting, rows: Iterable[Row]) -> Sample:
        sample, seen = cls(setting), set()
        for row in rows:
            sample.margins.append(row["margin"])
            sample.before_komi.append(row["margin_before_komi"])
            sample.results.append(_RESULTS[row["winner"]])
            sample.turns.append(row["turns"])
            sample.counts.update([f"end_{row['end']}", f"won_{row['winner']}"])
            sample.counts.update({k: v for k, v in row.items() if k.startswith(("step", "bonus"))})
            seen.add(row["moves_digest"])
        sample.duplicates = len(sample.margins) - len(seen)
        return sample

    @property
    def win_rate(self) -> Interval:
        """White's share of the campaigns, with a draw as half."""
        return intervals.proportion(sum(self.results), len(self.results))

    @property
    def fair_komi(self) -> Interval:
        """The komi for White that would split these campaigns evenly; negative is for Black."""
        return intervals.median([-margin for margin in self.before_komi])

    def tally(self, kind: str, names: Iterable[str]) -> dict[str, int]:
        return {str(name): self.counts[f"{kind}_{name}"] for name in names}


@dataclass(frozen=True)
class Figures:
    experiment: Experiment
    build: str
    samples: tuple[Sample, ...]

    @classmethod
    def of(
        cls, experiment: Experiment, build: str, rows: Callable[[int], Iterable[Row]]
    ) -> Figures:
        samples = (Sample.of(setting, rows(n)) for n, setting in enumerate(experiment.settings))
        return cls(experiment, build, tuple(samples))

    def change(self, sample: Sample) -> tuple[Interval, Interval] | None:
        """White's win rate and margin less those of the compared setting, seed by seed."""
        if sample.setting.versus is None:
            return None
        other = self.samples[sample.setting.versus]
        return _paired(sample.results, other.results), _paired(sample.margins, other.margins)

    def dice_cost(self, number: int) -> Interval | None:
        """The points that a side loses by obeying dice against one that plays freely.

        Each colour takes the dice in turn on the same seeds, so colour and komi cancel out.
        """
        controls = {s.setting.control: s for s in self.samples if s.setting.versus == number}
        if "white_dice" not in controls:
            return None
        return _paired(controls["black_dice"].margins, controls["white_dice"].margins, 0.5)

    def to_json(self) -> dict[str, Any]:
        """The totals leave the controls out."""
        main = [sample for sample in self.samples if sample.setting.control is None]
        games = self.experiment.games * len(main)
        return {
            "games": games,
            "white_wins": sum(sample.counts["won_white"] for sample in main),
            "black_wins": sum(sample.counts["won_black"] for sample in main),
            "draws": sum(sample.counts["won_draw"] for sample in main),
            "mean_margin": round(sum(sum(sample.margins) for sample in main) / games, 4),
            "seed": self.experiment.seed,
            "build": self.build,
            "settings": [self._sample_json(number) for number in range(len(self.samples))],
        }

    def _sample_json(self, number: int) -> dict[str, Any]:
        sample = self.samples[number]
        setting, change = sample.setting, self.change(sample)
        return {
            "setting": number + 1,
            "changes": list(setting.changes),
            "control": setting.control,
            **setting.to_dict(),
            "games": len(sample.results),
            "wins": sample.tally("won", _RESULTS),
            "white_win_rate": _json(sample.win_rate),
            "margin": _json(intervals.mean(sample.margins)),
            "fair_komi": _json(sample.fair_komi),
            "turns": _json(intervals.mean(sample.turns)),
            "ends": sample.tally("end", (End.PASSES, End.STOCK, End.REPETITION)),
            "steps": sample.tally("step", Step),
            "bonuses": sample.tally("bonus", Bonus),
            "duplicates": sample.duplicates,
            "dice_cost": _json(self.dice_cost(number)),
            "versus": None if setting.versus is None else setting.versus + 1,
            "win_rate_change": _json(change[0] if change else None),
            "margin_change": _json(change[1] if change else None),
        }


def _paired(these: array[float], those: array[float], scale: float = 1.0) -> Interval:
    return intervals.mean([scale * (a - b) for a, b in zip(these, those, strict=True)])


def _json(interval: Interval | None) -> dict[str, float | None] | None:
    return None if interval is None else interval.rounded()._asdict()
