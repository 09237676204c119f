"""Whether every chapter can be won as both characters, by a stronger Oráculo in the person's seat.

python benchmarks/journey.py [--tries 3] [--most-tries 12] [--log FILE] [CHAPTER…]

The cheapest stand-in goes first, and hands over after `--tries` losses. The strongest has
`--most-tries`. A stand-in rolls dice only where the person would. The games are seeded, and those
already in the log are not played again. It exits with status 1 if some chapter was never won.
"""

import argparse
import json
import sys
from collections.abc import Iterator
from pathlib import Path

from duelo import Color, Oracle, Person
from duelo._campaign import played_out
from duelo._lab.simulation.trial import shared_mind
from duelo._oracle import LEVELS
from duelo._study.journey.story import Chapter, chapter_numbered, chapters

STAND_INS = ("iluminado", "mestre", "mago")
"""By their cost: intuition, a short search and a full one."""


class Log:
    """The person's margin in each game so far, by chapter, colour, stand-in and seed."""

    def __init__(self, path: Path | None) -> None:
        self._path = path
        self._margins = json.loads(path.read_text()) if path and path.exists() else {}

    def margin(self, chapter: Chapter, color: Color, stand_in: Oracle, seed: int) -> float:
        key = f"{chapter.id} {color} {stand_in.level} {seed}"
        if key not in self._margins:
            self._margins[key] = play(chapter, color, stand_in, seed)
            if self._path:
                self._path.write_text(json.dumps(self._margins, indent=0))
        return self._margins[key]


def play(chapter: Chapter, color: Color, stand_in: Oracle, seed: int) -> float:
    *_, campaign = played_out(chapter.duel(stand_in, color, seed=seed), shared_mind())
    score = campaign.score
    return score.margin if score.winner is color else -score.margin


def stand_ins(chapter: Chapter) -> list[Oracle]:
    """Those of the rival's level or above. Where the person rolls, those that pay as they must."""
    levels = [LEVELS[name] for name in STAND_INS if LEVELS[name].rung >= chapter.number]
    dice = LEVELS.get(chapter.duel(Person(), Color.WHITE).rules.human_dice)
    if dice is None:
        return [Oracle(level.name, dice=False) for level in levels]
    return [Oracle(level.name) for level in levels if level.pays_from == dice.pays_from]


def attempts(chapter: Chapter, tries: int, most_tries: int) -> Iterator[tuple[Oracle, int]]:
    seats = stand_ins(chapter)
    for seat in seats:
        for seed in range(most_tries if seat is seats[-1] else tries):
            yield seat, seed


def is_won(chapter: Chapter, color: Color, log: Log, tries: int, most_tries: int) -> bool:
    name = f"{chapter.number:2} {chapter.id:10} {color:5}"
    for losses, (seat, seed) in enumerate(attempts(chapter, tries, most_tries)):
        margin = log.margin(chapter, color, seat, seed)
        if margin > 0:
            print(f"{name} won by {margin:5} as {seat.level}, after {losses} losses", flush=True)
            return True
    print(f"{name} NEVER WON", flush=True)
    return False


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("chapters", nargs="*", type=int, help="their numbers; by default, all")
    parser.add_argument("--tries", type=int, default=3)
    parser.add_argument("--most-tries", type=int, default=12)
    parser.add_argument("--log", type=Path, help="a file that lets a run be resumed")
    args = parser.parse_args()
    log = Log(args.log)
    wanted = [*map(chapter_numbered, args.chapters)] or chapters()
    won = [is_won(one, side, log, args.tries, args.most_tries) for one in wanted for side in Color]
    print(f"{won.count(True)} of {len(won)} won")
    sys.exit(0 if all(won) else 1)
