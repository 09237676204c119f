"""A game's lead move by move, and its worst mistakes.

Every move gets a glance, and only each side's likeliest mistakes get a search, so the time grows
slowly with the length of the game.
"""

from __future__ import annotations

from typing import NamedTuple

from duelo._campaign import Campaign, Oracle, Phase
from duelo._mind import Thinking, as_part, report
from duelo._oracle import Mind, drawn_by_lot
from duelo._rules import WHITE, Color, DueloError, Game, Mask, Pair, mask_of
from duelo._study.dice_choice import affordable
from duelo._study.mistakes import NOTICEABLE, Mistake, judge, with_line
from duelo._study.phases import PhaseSummary, TurnCost, is_settled, phases_of
from duelo._study.weighing import VISITS, before_move, glance, lead_or_count, weigh

MAX_MOVES = 2000
FEWEST_SUSPECTS = 18
"""The moves of each side that get a search on a large board."""
_SEARCHED_POINTS = 40 * 9 * 9
"""A search costs less on a smaller board, where this over its area gives more suspects."""
LISTED = 5
"""The most mistakes listed for each side."""
LIKELY = 0.4
"""The ownership at which the territory map gives a point to a side."""
_SEARCH_EFFORT = VISITS
"""How many glances one search is worth, for a progress bar that moves evenly."""
_HINDSIGHT = 3
"""The turns after a move in which the network may come to see what it cost."""
_SAME_OVERSIGHT = 6
"""A side that misses the same point within this many turns repeats its mistake."""
_EXPLAINING = 0.8
"""The progress at which the mistakes are known, and only their reasons and lines are left."""


class Review(NamedTuple):
    """White's lead at the start and after each turn, the mistakes, worst first, and the phases."""

    leads: list[float]
    mistakes: list[Mistake]
    phases: list[PhaseSummary]


def stages(game: Game) -> list[Game]:
    """The game at its start, set-up included, and then after each move."""
    moved = [state for state in game.line() if state.move is not None]
    if len(moved) > MAX_MOVES:
        raise DueloError("A review takes at most {most} moves.", most=MAX_MOVES)
    return [before_move(moved[0]), *moved] if moved else [game]


def handicap_turns(game: Game) -> int:
    """How many of the first moves only lay down a handicap.

    Some servers write its stones as moves: two or more of one colour before the other has a stone,
    with or without the other's passes between them.
    """
    start, *moved = stages(game)
    stones: list[int] = []
    taker = start.position.to_move
    for turn, after in enumerate(moved, 1):
        move = after.move
        assert move is not None
        if move.point is not None and not stones:
            taker = move.color
        if after.position.board.stones(taker.opponent) or move.bonus is not None:
            break
        if move.point is not None:
            stones.append(turn)
    return stones[-1] if len(stones) > 1 else 0


def counts_as_hint(campaign: Campaign) -> bool:
    """Whether showing better moves would be a first hint in a campaign against the Oráculo."""
    oracles = [seat for seat in campaign.seats if isinstance(seat, Oracle)]
    return len(oracles) == 1 and campaign.phase is not Phase.FINISHED and campaign.hints == 0


def review(game: Game, mind: Mind, campaign: Campaign | None = None) -> Thinking[Review]:
    """Reviews a game, with the dice of its campaign if it has one."""
    line, handicap = stages(game), handicap_turns(game)
    most = max(FEWEST_SUSPECTS, _SEARCHED_POINTS // game.position.board.size**2)
    searches = _SEARCH_EFFORT * min(len(line), 2 * most)
    glanced = _EXPLAINING * len(line) / (len(line) + searches)
    leads, costs = yield from as_part(_glanced(line, handicap, mind), 0, glanced)
    suspects = _suspects(costs, leads, handicap, most)
    searching = _each([judge(line[turn], turn, mind) for turn in suspects])
    weighed = yield from as_part(searching, glanced, _EXPLAINING)
    listed = _worth_listing(weighed)
    explaining = _each([_explained(found, line[found.turn], campaign, mind) for found in listed])
    mistakes = yield from as_part(explaining, _EXPLAINING, 1)
    yield from report(1.0)
    return Review(leads, mistakes, _phases(line[0], costs, weighed))


def territory_map(game: Game, mind: Mind) -> Thinking[Pair[Mask]]:
    """The points that each side is likely to end with, leaving out those under its own stones."""
    estimate = yield from mind.estimate(game)
    ownership, board = estimate.ownership.items(), game.position.board
    white = mask_of(point for point, share in ownership if share > LIKELY)
    black = mask_of(point for point, share in ownership if share < -LIKELY)
    return Pair(white & ~board.white, black & ~board.black)


def _glanced(
    line: list[Game], handicap: int, mind: Mind
) -> Thinking[tuple[list[float], list[TurnCost]]]:
    """White's lead at each stage, and each turn's cost by intuition alone."""
    estimate = yield from mind.estimate(line[0])
    leads, costs = [round(estimate.lead, 1)], []
    for turn, after in enumerate(line[1:], 1):
        assert after.move is not None
        estimate = yield from mind.estimate(after)
        lead = yield from lead_or_count(after, estimate, mind)
        leads.append(round(lead, 1))
        cost = (yield from glance(after, mind)) if turn > handicap else 0.0
        costs.append(TurnCost(after.move.color, cost, is_settled(estimate.ownership.values())))
        yield from report(turn / len(line))
    return leads, costs


def _suspects(costs: list[TurnCost], leads: list[float], handicap: int, most: int) -> list[int]:
    """The turns of each side that look the costliest, at a glance or by what soon followed."""

    def suspicion(turn: int) -> float:
        color, points, _is_settled = costs[turn - 1]
        sign = 1 if color is WHITE else -1
        lowest = min(sign * lead for lead in leads[turn : turn + _HINDSIGHT + 1])
        return max(points, (sign * leads[turn - 1] - lowest) / 2)

    judged = range(handicap + 1, len(costs) + 1)
    suspects = []
    for color in Color:
        own = [turn for turn in judged if costs[turn - 1].color is color]
        suspects += sorted(own, key=suspicion)[-most:]
    return suspects


def _each(thoughts: list[Thinking[Mistake]]) -> Thinking[list[Mistake]]:
    """The answers in order, with an equal share of the progress for each."""
    answers = []
    for done, thought in enumerate(thoughts):
        answer = yield from as_part(thought, done / len(thoughts), (done + 1) / len(thoughts))
        answers.append(answer)
    return answers


def _worth_listing(weighed: list[Mistake]) -> list[Mistake]:
    """Each side's worst. A point that one side overlooks turn after turn is listed once."""
    listed: list[Mistake] = []
    noticeable = [mistake for mistake in weighed if mistake.points_lost >= NOTICEABLE]
    for mistake in sorted(noticeable, key=lambda found: (-found.points_lost, found.turn)):
        first = next((other for other in listed if _repeats(mistake, other)), None)
        own = [other for other in listed if other.color is mistake.color]
        if first is not None:
            again = tuple(sorted([*first.again, mistake.turn]))
            listed[listed.index(first)] = first._replace(again=again)
        elif len(own) < LISTED:
            listed.append(mistake)
    return listed


def _repeats(mistake: Mistake, other: Mistake) -> bool:
    is_soon = any(abs(mistake.turn - n) <= _SAME_OVERSIGHT for n in (other.turn, *other.again))
    return is_soon and (mistake.color, mistake.better) == (other.color, other.better)


def _phases(start: Game, costs: list[TurnCost], weighed: list[Mistake]) -> list[PhaseSummary]:
    """The summary by phase. A search replaces a glance, and a loss within the noise is left out."""
    searched = {mistake.turn: mistake.points_lost for mistake in weighed}
    counted = []
    for turn, cost in enumerate(costs, 1):
        points = searched.get(turn, cost.points)
        counted.append(cost._replace(points=points if points >= NOTICEABLE else 0))
    board = start.position.board
    return phases_of(counted, board.size, (board.white | board.black).bit_count())


def _explained(
    mistake: Mistake, after: Game, campaign: Campaign | None, mind: Mind
) -> Thinking[Mistake]:
    if campaign is not None:
        mistake = yield from _excused(mistake, after, campaign, mind)
    return (yield from with_line(mistake, after, mind))


def _excused(mistake: Mistake, after: Game, campaign: Campaign, mind: Mind) -> Thinking[Mistake]:
    """Blames the dice for a lot, or if the best that they could buy saves under half the loss."""
    turn = campaign.turns[mistake.turn - 1]
    points = yield from affordable(campaign, mistake.turn, mind)
    if points is None or not turn.paid:
        return mistake
    forced = drawn_by_lot(turn)
    if not forced and mistake.better is not None and not points & mistake.better.mask:
        cost = yield from weigh(after, mind, points)
        forced = cost.points < mistake.points_lost / 2
    return mistake._replace(forced_by=turn.paid) if forced else mistake
