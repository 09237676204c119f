"""What earns a rank, the tally of a person's results, and what to play next."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple

from duelo._oracle import LEVELS, TOP_GRADE, Level, level_named
from duelo._rules import Game, Message, Ruleset

SIDES = Ruleset().level_sizes
"""The side suggested for each level, unless a campaign's own rules say otherwise."""
LOSING_RUN = 3


class Result(NamedTuple):
    """A finished campaign against the Oráculo.

    `aided` is a hint, an undo or an overruled mark. `even` is false after a handicap, stones set up
    by hand, copying, no dice, a small stock that ran out, or more komi than the game ever offers.
    `side` is the least that earns a rank. `chapter` is set for a duel of the journey.
    """

    campaign: int
    level: str
    size: int
    outcome: Literal["win", "loss", "draw"]
    aided: bool = False
    even: bool = True
    side: int | None = None
    grade: int = TOP_GRADE
    chapter: str | None = None

    @property
    def rival(self) -> Level:
        return level_named(self.level, self.grade)

    @property
    def is_clean_win(self) -> bool:
        return self.outcome == "win" and self.even and not self.aided

    @property
    def earns_rank(self) -> bool:
        is_large_enough = self.size >= (self.side or SIDES[self.level])
        return self.is_clean_win and is_large_enough and self.grade == TOP_GRADE


class Tally(NamedTuple):
    """Results at one rung and size. `marked` counts those of the wins that were not clean."""

    level: str
    size: int
    wins: int
    marked: int
    losses: int
    draws: int
    grade: int = TOP_GRADE


class Suggestion(NamedTuple):
    level: str
    size: int
    why: Message


def was_cut_short(game: Game) -> bool:
    """Whether a stock of less than half the territory ran out, which leaves the komi to decide."""
    if not game.position.out_of_stones:
        return False
    stocks = game.line()[0].position.stocks
    return stocks is not None and 2 * min(stocks) < game.position.board.size**2


def tallies(results: Sequence[Result]) -> list[Tally]:
    groups: defaultdict[tuple[int, int], list[Result]] = defaultdict(list)
    for result in results:
        groups[result.rival.rung, result.size].append(result)
    return [_tally(groups[key]) for key in sorted(groups)]


def _tally(group: list[Result]) -> Tally:
    outcomes = Counter(result.outcome for result in group)
    wins, losses, draws = outcomes["win"], outcomes["loss"], outcomes["draw"]
    marked = wins - len([result for result in group if result.is_clean_win])
    return Tally(group[0].level, group[0].size, wins, marked, losses, draws, group[0].grade)


def suggestion(results: Sequence[Result], earned: Collection[str]) -> Suggestion:
    """The level above the highest rank, unless it has just won several times running."""
    order = list(LEVELS)
    place = max((order.index(level) + 1 for level in earned), default=0)
    if place == len(order):
        why = Message("You hold the highest rank. Try it with the other character.")
        return Suggestion(order[-1], SIDES[order[-1]], why)
    level, size = order[place], SIDES[order[place]]
    latest = [result for result in results[-LOSING_RUN:] if result.rival == LEVELS[level]]
    if len(latest) == LOSING_RUN and all(result.outcome == "loss" for result in latest):
        why = Message("This level is hard for now. Review a loss, and try a smaller territory.")
        return Suggestion(level, max(size - 3, 6), why)
    if latest and latest[-1].outcome == "win":
        why = Message("You have beaten this level. Do it unaided, at this size, to earn the rank.")
    else:
        why = Message("For the next rank, win this one with no hint, undo or handicap:")
    return Suggestion(level, size, why)
