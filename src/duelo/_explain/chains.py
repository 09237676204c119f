"""The purposes that concern single chains: captures, ataris, ladders, kos, cuts and connections.

The rules or a ladder decide each. The network is asked only whether it matters.
"""

from __future__ import annotations

from itertools import combinations

from duelo._explain.comparison import Comparison
from duelo._explain.explanation import Purpose
from duelo._explain.fates import CLEAR, SETTLED
from duelo._explain.outlook import Line
from duelo._mind.chases import catching_move, way_out
from duelo._oracle import Reason
from duelo._rules import Board, Game, Mask, Point, Position, parts_of, points_of, widened, within

_LONGEST_CHASE = 80
_SHORTEST_LADDER = 5
"""A chase of fewer moves is told as an atari with no escape."""
_SAFE_FROM_CAPTURE = 0.3
_WORTH_JOINING, _WORTH_CUTTING = 0.15, 0.35
"""How far a connection or a cut must turn a chain's ownership."""


def capture(both: Comparison) -> Reason | None:
    taken = both.played.captured
    if not taken:
        return None
    facts: dict[str, int | str] = {"stones": taken.bit_count()}
    if both.played.position.ko is not None:
        return Reason(Purpose.TAKES_KO.value, facts, None, taken, both.sequel())
    if both.held_without(taken) > CLEAR:
        facts["how"] = "dead"
    elif taken.bit_count() == 1:
        facts |= {"how": "one", "stone": str(_first(taken))}
    return Reason(Purpose.TAKES.value, facts, None, taken, both.sequel())


def ko_won(both: Comparison) -> Reason | None:
    """The move saves a stone that the opponent could have taken in a ko."""
    retaking = Position(both.before, both.color.opponent)
    for chain in parts_of(both.before.stones_in_atari(both.color)):
        liberty = _first(both.before.liberties(chain))
        is_ko = not retaking.objection(liberty) and retaking.play(liberty).ko is not None
        is_safe = not both.after.in_atari(both.after.chain(_first(chain))) and both.held(chain) > 0
        if is_ko and is_safe and both.held_without(chain) < CLEAR:
            return both.about(Purpose.WINS_KO, chain, (None, liberty))
    return None


def double_atari(both: Comparison) -> Reason | None:
    chains = [chain for chain in _put_in_atari(both) if both.held_without(chain) < SETTLED]
    if len(chains) < 2 or _is_exposed(both):
        return None
    facts = {"stone": str(both.nearest(chains[0])), "other": str(both.nearest(chains[1]))}
    return Reason(Purpose.DOUBLE_ATARI.value, facts, None, sum(chains), both.sequel())


def trap(both: Comparison) -> Reason | None:
    """An atari that the chain cannot get out of."""
    for chain in _put_in_atari(both):
        is_news = both.held_without(chain) < CLEAR and both.held(chain) > 0
        can_resist = _is_exposed(both) or way_out(both.after, chain) or _leads_to_ko(both, chain)
        if is_news and not can_resist:
            line = (both.point, *chase(both.played, _first(chain)))
            if len(line) >= _SHORTEST_LADDER:
                return both.about(Purpose.TRAPS, chain, line, how="ladder")
            return both.about(Purpose.TRAPS, chain, line)
    return None


def atari(both: Comparison) -> Reason | None:
    for chain in _put_in_atari(both):
        liberty = _first(both.after.liberties(chain))
        line = (both.point, None, liberty)
        return both.about(Purpose.THREATENS, chain, line, next=str(liberty))
    return None


def rescue(both: Comparison) -> Reason | None:
    """The move takes a chain out of atari, for good."""
    saved = sum(chain for chain in both.own_neighbours() if both.before.in_atari(chain))
    grown = both.after.chain(both.point)
    if not saved or _can_be_caught(both.after, grown) or both.held(saved) < _SAFE_FROM_CAPTURE:
        return None
    return both.about(Purpose.SAVES, saved, (None, both.point))


def self_atari(both: Comparison) -> Reason | None:
    """The move leaves its own chain to be taken, and the network sees nothing gained by that."""
    chain = both.after.chain(both.point)
    if not both.after.in_atari(chain) or both.held(chain) > 0:
        return None
    liberty = _first(both.after.liberties(chain))
    if both.played.position.objection(liberty):
        return None
    how = {"how": "alone"} if chain == both.point.mask else {}
    return both.about(Purpose.SELF_ATARI, chain, (both.point, liberty), next=str(liberty), **how)


def cut(both: Comparison) -> Reason | None:
    """The stone stands, safely, where the opponent would have joined two chains."""
    chain = both.after.chain(both.point)
    if both.held(chain) < _SAFE_FROM_CAPTURE or _can_be_caught(both.after, chain):
        return None
    for one, other in combinations(both.opposing_neighbours(), 2):
        is_apart = not within(both.after.liberties(one), 1) & both.after.liberties(other)
        if is_apart and max(both.gain(one), both.gain(other)) >= _WORTH_CUTTING:
            return _of_two(both, Purpose.CUTS, one, other, both.sequel(one | other))
    return None


def connection(both: Comparison) -> Reason | None:
    """The stone joins two chains that the opponent could have parted by playing there."""
    grown = both.after.chain(both.point)
    if both.held(grown) < _SAFE_FROM_CAPTURE or _can_be_caught(both.after, grown):
        return None
    if both.passed.position.objection(both.point):
        return None
    parted = both.passed.play(both.point).position.board
    is_contested = widened(both.point.mask) & both.before.stones(both.color.opponent)
    for one, other in combinations(both.own_neighbours(), 2):
        could_rejoin = parted.liberties(one) & parted.liberties(other)
        matters = max(both.gain(one), both.gain(other)) >= _WORTH_JOINING
        if is_contested and matters and not could_rejoin:
            return _of_two(both, Purpose.CONNECTS, one, other, (None, both.point))
    return None


def chase(game: Game, stone: Point) -> Line:
    """Atari and flight in turn, until the stone is taken. It stops where the ladder fails."""
    prey = game.position.board.at(stone)
    line: list[Point | None] = []
    while len(line) < _LONGEST_CHASE and game.position.board.at(stone):
        board = game.position.board
        chain = board.chain(stone)
        moves = board.liberties(chain) if board.in_atari(chain) else catching_move(board, chain)
        move = next((p for p in points_of(moves) if not game.position.objection(p)), None)
        if move is None and not (game.position.to_move is prey and board.in_atari(chain)):
            break
        line.append(move)
        game = game.play(move)
    return tuple(line)


def _of_two(both: Comparison, code: Purpose, one: Mask, other: Mask, line: Line) -> Reason:
    facts = {"stone": str(both.nearest(one)), "other": str(both.nearest(other))}
    return Reason(code.value, facts, None, one | other, line)


def _put_in_atari(both: Comparison) -> list[Mask]:
    """The opposing chains that the move leaves one liberty, the largest first."""
    chains = filter(both.after.in_atari, both.opposing_neighbours())
    return sorted(chains, key=int.bit_count, reverse=True)


def _is_exposed(both: Comparison) -> bool:
    """Whether the stone can be taken at once."""
    return both.after.in_atari(both.after.chain(both.point))


def _leads_to_ko(both: Comparison, chain: Mask) -> bool:
    """Whether taking a chain in atari would only start a ko."""
    taking, liberty = Position(both.after, both.color), _first(both.after.liberties(chain))
    return taking.play(liberty).ko is not None


def _can_be_caught(board: Board, chain: Mask) -> bool:
    """Whether the other side, moving next, takes the chain at once or in a ladder."""
    return board.in_atari(chain) or bool(catching_move(board, chain))


def _first(points: Mask) -> Point:
    return next(points_of(points))
