"""The purposes that concern a group's life: killing, living, attack, defence, eyes and threats."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from duelo._explain.comparison import Comparison, height_of
from duelo._explain.explanation import Change, Purpose
from duelo._explain.fates import LIKELY, SETTLED, clusters_of, favours
from duelo._explain.outlook import Line, glance_at, line_within
from duelo._mind import Thinking
from duelo._mind.eyes import immortal, true_eyes
from duelo._mind.reader.reading import Status
from duelo._mind.reader.seki import seki_stones
from duelo._oracle import Reason
from duelo._rules import Board, Color, Mask, Point, around, flood, widened, within

_SMALLEST_GROUP = 3
"""Fewer stones are caught or saved. They are not said to die for want of eyes."""
_SMALLEST_WITH_ROOM = 5
"""Without a proof, fewer stones are said to be saved, and not to have room for eyes."""
_LINE_OF_A_KILL = 4
_LARGEST_ENCLOSURE = 24
_LONGEST_RACE = 5
"""The most liberties of a side in what is called a capturing race."""
_OPEN_SPACE = 6
_NOTICEABLE = 0.3
"""How far a move must turn a group's ownership to attack or defend it."""
_SECURE = 0.85


def fate_turned(
    both: Comparison, change: Change, changes: Sequence[Change], read: Mapping[Change, Line]
) -> Thinking[Reason]:
    """The reason that tells a change of status, in the mover's favour or not."""
    stones, is_own = change.stones, change.color is both.color
    if not favours(change, both.color):
        return both.about(Purpose.ENDANGERS, stones, read.get(change) or both.sequel(stones))
    line = read.get(change) or (both.prevented(stones) if is_own else both.sequel(stones))
    if change.with_move is Status.KO:
        return both.about(Purpose.MAKES_KO, stones, line, **({"how": "own"} if is_own else {}))
    if is_own:
        return _saving(both, change, line)
    if change.with_move is not Status.DEAD:
        return both.about(Purpose.ATTACKS, stones, line)
    if change not in read:
        main = both.before.chain(both.nearest(stones))
        struggle = line_within(both.played, within(main, 2), main, _LINE_OF_A_KILL)
        line = (both.point, *(yield from struggle))
    if _racing(both, change, changes):
        return both.about(Purpose.WINS_RACE, stones, line)
    if stones.bit_count() < _SMALLEST_GROUP:
        return both.about(Purpose.KILLS, stones, line, how="net")
    if change.is_proved and not widened(both.point.mask) & both.before.stones(both.color):
        return both.about(Purpose.KILLS, stones, line, how="vital")
    return both.about(Purpose.KILLS, stones, line)


def eye_made(both: Comparison) -> Reason | None:
    """The move completes an eye of a group that still needs one."""
    chain = both.after.chain(both.point)
    eyes = _eyes(both.after, both.color) & ~_eyes(both.before, both.color)
    if not eyes & widened(both.point.mask) or both.held(chain) < 0:
        return None
    group = flood(around(eyes) & both.after.stones(both.color), both.after.stones(both.color))
    if both.held_without(group) > _SECURE or both.gain(group) < _NOTICEABLE / 2:
        return None
    return both.about(Purpose.MAKES_EYE, group, both.prevented(group))


def eye_stolen(both: Comparison) -> Reason | None:
    """The opponent would have completed an eye on that point, for a group that needs one."""
    rival = both.color.opponent
    if both.passed.position.objection(both.point):
        return None
    theirs = both.passed.play(both.point).position.board
    eyes = _eyes(theirs, rival) & ~_eyes(both.after, rival) & widened(both.point.mask)
    group = flood(around(eyes) & both.after.stones(rival), both.after.stones(rival))
    if not group or both.held(group) < -_SECURE or both.gain(group) < _NOTICEABLE / 2:
        return None
    return both.about(Purpose.STEALS_EYE, group, (None, both.point))


def pressure(both: Comparison) -> Reason | None:
    """The attack or the defence that turns the most stones, short of settling their fate."""
    chains = [
        chain
        for color in Color
        for chain in both.before.chains(color)
        if chain & within(both.point.mask, 3) and both.gain(chain) >= _NOTICEABLE
    ]
    groups = [g for color in Color for g in clusters_of(sum(chains) & both.before.stones(color))]
    if not groups:
        return None

    def weight(stones: Mask) -> float:
        nearness = 2 if stones & widened(both.point.mask) else 1
        return stones.bit_count() * both.gain(stones) * nearness

    group = max(groups, key=weight)
    if group & both.before.stones(both.color):
        return both.against(Purpose.DEFENDS, group, both.prevented(group))
    if both.held(group) < -SETTLED:
        return None
    return both.about(Purpose.ATTACKS, group, both.sequel(group), how="weak")


def threat(both: Comparison) -> Thinking[Reason | None]:
    """The stones nearby that one more move would kill, if the opponent played elsewhere."""
    rivals = both.after.stones(both.color.opponent)
    nearby = flood(within(both.point.mask, 2) & rivals, rivals)
    if not nearby:
        return None
    ignored = yield from glance_at(both.played.play(None), both.color)
    if not ignored.line or not _is_near(ignored.line[0], nearby):
        return None
    doomed = sum(
        chain
        for chain in both.after.chains(both.color.opponent)
        if chain & nearby and both.held(chain) < 0 and ignored.ownership.mean_over(chain) > LIKELY
    )
    if not doomed:
        return None
    line = (both.point, None, *ignored.line)
    return both.about(Purpose.THREATENS_GROUP, doomed, line, next=str(ignored.line[0]))


def lost_stone(both: Comparison) -> Reason | None:
    """The stone itself is not expected to live."""
    chain = both.after.chain(both.point)
    if both.held(chain) > -LIKELY:
        return None
    if chain.bit_count() > 2:
        return both.about(Purpose.DOOMED, chain, both.sequel(chain), how="lost")
    return both.about(Purpose.DOOMED, chain, both.sequel(chain))


def _saving(both: Comparison, change: Change, line: Line) -> Reason:
    stones = change.stones
    if change.with_move is not Status.ALIVE:
        return both.about(Purpose.DEFENDS, stones, line, how="hope")
    joined = both.own_neighbours()
    saved = next((chain for chain in joined if chain & stones), 0)
    others = [chain for chain in joined if chain != saved]
    has_help = any(not chain & stones and both.held_without(chain) > SETTLED for chain in others)
    if (change.is_proved or _makes_room(both, stones)) and not has_help:
        return both.about(Purpose.LIVES, stones, line, **_way_of_life(both, stones))
    if saved and others:
        names = {"stone": str(both.nearest(saved)), "other": str(both.nearest(others[0]))}
        return both.about(Purpose.SECURES, stones, line, how="joins", **names)
    if _leads_out(both, stones):
        return both.about(Purpose.ESCAPES, stones, line)
    return both.against(Purpose.SECURES, stones, line)


def _way_of_life(both: Comparison, stones: Mask) -> dict[str, str]:
    """The fact `how`, where the board itself shows two eyes or a seki."""
    board = both.after
    own, other = board.stones(both.color), board.stones(both.color.opponent)
    if not stones & ~immortal(own, other, board.empty)[0]:
        return {"how": "eyes"}
    dead = both.with_move.ownership.above(SETTLED, other)
    return {"how": "seki"} if stones & seki_stones(board, dead) else {}


def _racing(both: Comparison, dying: Change, changes: Sequence[Change]) -> bool:
    """Whether own stones beside the dying ones would have died instead, both short of liberties."""
    for change in changes:
        is_saved = change.color is both.color and change.without_move is Status.DEAD
        if is_saved and around(change.stones) & dying.stones:
            sides = (change.stones, dying.stones)
            longest = max(both.before.liberties(side).bit_count() for side in sides)
            if longest <= _LONGEST_RACE and min(side.bit_count() for side in sides) > 1:
                return True
    return False


def _makes_room(both: Comparison, stones: Mask) -> bool:
    """Whether the move is close by a sizeable group that lives on its own."""
    is_sizeable = stones.bit_count() >= _SMALLEST_WITH_ROOM
    return is_sizeable and _is_near(both.point, stones) and _is_shut_in(both, stones)


def _is_shut_in(both: Comparison, stones: Mask) -> bool:
    """Whether the stones live on their own: little space is theirs, and no friend is safe in it."""
    board = both.after
    home = flood(stones, both.with_move.ownership.above(0, board.points) | stones)
    friends = home & both.before.stones(both.color) & ~stones
    has_safe_friend = both.without_move.ownership.above(SETTLED, friends)
    return (home & board.empty).bit_count() <= _LARGEST_ENCLOSURE and not has_safe_friend


def _leads_out(both: Comparison, stones: Mask) -> bool:
    """Whether the move is a step from the stones into open space, away from the edge."""
    board, point = both.after, both.point
    open_space = within(point.mask, 2) & board.empty & ~within(stones, 1)
    is_inward = height_of(board, point) > height_of(board, both.nearest(stones))
    return (
        is_inward and bool(within(stones, 2) & point.mask) and open_space.bit_count() >= _OPEN_SPACE
    )


def _eyes(board: Board, color: Color) -> Mask:
    return true_eyes(board.stones(color), board.stones(color.opponent), board.empty, board.points)


def _is_near(move: Point | None, stones: Mask) -> bool:
    return move is not None and bool(move.mask & within(stones, 2))
