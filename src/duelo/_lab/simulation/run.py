"""An experiment and the folder that keeps its results."""

from __future__ import annotations

import csv
import time
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

from duelo._campaign import Campaign, Oracle, played_out
from duelo._formats import write_atomically
from duelo._lab.ledger import Ledger
from duelo._lab.simulation.experiment import Experiment
from duelo._lab.simulation.trial import (
    COLUMNS,
    Outcome,
    Row,
    Trial,
    shared_mind,
    this_build,
)
from duelo._rules import Message, Ruleset

CSV_NAME = "campaigns.csv"
REPORT_NAME = "report.html"
FIGURES_NAME = "figures.json"
RECORDS_NAME = "records"

_SAMPLE_SECONDS = 0.25
_TURNS_A_POINT = 0.8
"""About how many turns a campaign lasts, for each point of the territory."""


class Run:
    """The number of campaigns is no part of its identity, so asking for more adds to the folder."""

    def __init__(self, experiment: Experiment, folder: Path | None, keeps_records: bool) -> None:
        self.experiment = experiment
        self._keeps_records = keeps_records
        identity: dict[str, Any] = {
            "build": this_build(),
            "seed": experiment.seed,
            "settings": [setting.to_dict() for setting in experiment.settings],
        }
        outputs = (CSV_NAME, REPORT_NAME, FIGURES_NAME, RECORDS_NAME)
        self._ledger = Ledger(folder, identity, outputs)
        self.folder = self._ledger.folder

    def drop_damaged(self, warn: Callable[[Message], None]) -> None:
        """Makes each trial whose result is damaged pending again."""
        self._ledger.drop_damaged(COLUMNS, warn)

    def pending(self) -> Iterator[Trial]:
        """The trials still to play, one seed at a time across all settings."""
        experiment = self.experiment
        for place in range(experiment.games):
            for number, setting in enumerate(experiment.settings):
                lacks_record = self._keeps_records and not self._record(number, place).exists()
                if lacks_record or not self._ledger.has(number, place):
                    seed = experiment.seed_of(place)
                    yield Trial(number, place, setting, seed, this_build(), self._keeps_records)

    def keep(self, outcome: Outcome) -> None:
        self._ledger.add(outcome.number, outcome.place, outcome.row)
        if outcome.record is not None:
            path = self._record(outcome.number, outcome.place)
            with self._ledger.writing():
                path.parent.mkdir(exist_ok=True)
            write_atomically(path, outcome.record.encode())

    def rows(self, number: int) -> Iterator[Row]:
        return self._ledger.rows(number, self.experiment.games)

    def forecast(self) -> tuple[int, float]:
        """How many trials are left, and about how many seconds they would take one worker."""
        left, seconds = 0, 0.0
        for trial in self.pending():
            rules, (white, black) = trial.setting.rules, trial.setting.seats
            turns = min(_TURNS_A_POINT * rules.size**2, 2 * rules.stock or float("inf"))
            left += 1
            seconds += turns * _seconds_a_turn(rules.size, white, black)
        return left, seconds

    def write_csv(self) -> None:
        """One row for each campaign. Every cell is a number or a word of ours, never a formula."""
        path = self.folder / CSV_NAME
        with self._ledger.writing(), path.open("w", encoding="utf-8", newline="") as file:
            writer = csv.writer(file)
            for number, setting in enumerate(self.experiment.settings):
                head = {
                    "setting": number + 1,
                    "changes": "; ".join(setting.changes),
                    "control": setting.control or "",
                    "size": setting.rules.size,
                    "white": setting.white,
                    "black": setting.black,
                    "dice": setting.dice,
                }
                tail = {"white_grade": setting.white_grade, "black_grade": setting.black_grade}
                for row in self.rows(number):
                    if number == row["campaign"] == 0:
                        writer.writerow([*head, *row, *tail])
                    writer.writerow([*head.values(), *row.values(), *tail.values()])

    def close(self) -> None:
        self._ledger.close()

    def _record(self, number: int, place: int) -> Path:
        return self.folder / RECORDS_NAME / f"{number + 1:03}-{place:06}.json"


@cache
def _seconds_a_turn(size: int, white: Oracle, black: Oracle) -> float:
    """Times the first turns of a sample campaign."""
    campaign = Campaign.start(Ruleset(size=size), white=white, black=black, seed=0)
    mind = shared_mind()
    mind.finish(mind.estimate(campaign.game))  # The first evaluation of a size is slow.
    began, turns = time.perf_counter(), 0
    for later in played_out(campaign, shared_mind()):
        turns = len(later.turns)
        if turns % 2 == 0 and time.perf_counter() - began > _SAMPLE_SECONDS:
            break
    return (time.perf_counter() - began) / turns
