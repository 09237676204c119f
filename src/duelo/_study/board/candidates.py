"""The best moves of a position, each with its points and its line."""

from __future__ import annotations

from typing import NamedTuple

from duelo._mind import Thinking
from duelo._oracle import Mind
from duelo._rules import WHITE, Game, Point

EFFORTS = (1, 24, 100, 400)
"""The visits of each look at a position, from the first to the deepest."""
MOST_CANDIDATES = 5
LINE_LENGTH = 6
_FIRST_LINE_LENGTH = 3
_LEAST_SHARE = 0.02
"""The share of the intuition that makes a candidate of a move that the search passed over."""
_JUDGING = 3
"""A candidate is judged with this many times fewer visits than chose it."""


class Candidate(NamedTuple):
    """A move, or a pass, with White's lead after it. It is the first move of its `line`."""

    lead: float
    line: tuple[Point | None, ...]


def candidates(game: Game, mind: Mind, visits: int) -> Thinking[list[Candidate]]:
    """The best first. Each is judged after its stone is down, with the same effort."""
    found = []
    for point in (yield from _worth_judging(game, mind, visits)):
        candidate = yield from _judged(game, point, mind, visits)
        found.append(candidate)
    for_white = game.position.to_move is WHITE
    return sorted(found, key=lambda candidate: candidate.lead, reverse=for_white)


def _worth_judging(game: Game, mind: Mind, visits: int) -> Thinking[list[Point | None]]:
    wanted = yield from mind.open_points(game)
    if not wanted:
        return [None]
    by_intuition = yield from mind.rank(game, wanted)
    ranked = yield from mind.rank(game, wanted, visits)
    likely = {option.point for option in by_intuition if option.weight >= _LEAST_SHARE}
    best, *others = ranked
    rivals = [option.point for option in others if option.visits > 1 or option.point in likely]
    return [best.point, *rivals[: MOST_CANDIDATES - 1]]


def _judged(game: Game, point: Point | None, mind: Mind, visits: int) -> Thinking[Candidate]:
    """The line goes on by ever shorter searches, which mostly retrace the first."""
    line = [point]
    game = game.play(point)
    estimate = yield from mind.estimate(game)
    lead = estimate.lead
    length = _FIRST_LINE_LENGTH if visits == 1 else LINE_LENGTH
    while len(line) < length:
        wanted = yield from mind.open_points(game)
        if not wanted:
            break
        visits = max(1, visits // _JUDGING)
        best, *_ = yield from mind.rank(game, wanted, visits)
        if len(line) == 1 and best.lead is not None:
            lead = best.lead if game.position.to_move is WHITE else -best.lead
        line.append(best.point)
        game = game.play(best.point)
    return Candidate(lead, tuple(line))
