"""What the reader of groups makes of the enclosed groups beside a move, with it and without it."""

from __future__ import annotations

from typing import NamedTuple

from duelo._explain.comparison import Comparison
from duelo._explain.explanation import Change
from duelo._explain.fates import favours
from duelo._explain.outlook import Line
from duelo._mind import Thinking, as_part
from duelo._mind.reader.groups import Group, groups_of
from duelo._mind.reader.guided import Guess
from duelo._mind.reader.reading import DECIDED, Status, proved_reading, searched_reading
from duelo._rules import WHITE, Color, Game, Mask, within

_POSITIONS, _VISITS = 600, 24
"""What one proof and one search may spend, which keeps an explanation within a turn's time."""
_LARGE_BOARD = 14
"""From this size on, evaluations take most of that time, and reading gets half as much."""
_FEWEST_STONES = 3
_MOST_GROUPS = 2
_LARGEST_SEARCH = 20
"""The most empty points in the area of a group that is searched."""
_SURE = 0.9
"""A group that the network finds alive this surely in both positions is not read."""


class _Outcome(NamedTuple):
    status: Status
    guess: Guess
    is_proved: bool


def read_changes(both: Comparison) -> Thinking[dict[Change, Line]]:
    """Each change that is read out, with the line of the position in which the group dies."""
    found = {}
    for group in _groups_beside(both):
        without = yield from _outcome(both.passed, group)
        if without.status is Status.UNKNOWN:
            continue
        stones = group.stones & ~both.played.captured
        with_move = yield from _outcome(both.played, group._replace(stones=stones))
        if with_move.status in (Status.UNKNOWN, without.status):
            continue
        is_proved = without.is_proved and with_move.is_proved
        change = Change(group.color, group.stones, without.status, with_move.status, is_proved)
        if not is_proved and _is_doubted(both, change):
            continue
        if with_move.guess.value > without.guess.value:
            found[change] = (None, *without.guess.line)
        else:
            found[change] = (both.point, *with_move.guess.line)
    return found


def _groups_beside(both: Comparison) -> list[Group]:
    """The largest groups that may be in doubt, and whose area holds the move."""
    near = within(both.point.mask, 2)
    chains = (chain for color in Color for chain in both.before.chains_touching(near, color))
    if all(_is_surely_alive(both, chain) for chain in chains):
        return []
    summed = both.with_move.ownership + both.without_move.ownership
    white_ownership = summed.times(0.5 if both.color is WHITE else -0.5)
    groups = [
        group
        for group in groups_of(both.before, white_ownership)
        if group.area & both.point.mask
        and group.stones.bit_count() >= _FEWEST_STONES
        and not group.target & both.played.captured
        and not _is_surely_alive(both, group.stones)
    ]
    return sorted(groups, key=lambda group: -group.stones.bit_count())[:_MOST_GROUPS]


def _is_surely_alive(both: Comparison, stones: Mask) -> bool:
    sign = 1 if stones & both.before.stones(both.color) else -1
    return min(sign * both.held(stones), sign * both.held_without(stones)) >= _SURE


def _is_doubted(both: Comparison, change: Change) -> bool:
    """Whether the network gives the stones to the side that the change is against."""
    return favours(change, both.color) != (both.held(change.stones) > 0)


def _outcome(game: Game, group: Group) -> Thinking[_Outcome]:
    """What becomes of the group with the side to move playing first."""
    board = game.position.board
    thrift = 2 if board.size >= _LARGE_BOARD else 1
    reading = proved_reading(game, group, _POSITIONS // thrift)
    is_enclosed = not group.haven and (group.area & board.empty).bit_count() <= _LARGEST_SEARCH
    if reading is None and is_enclosed:
        search = searched_reading(game, group, _VISITS // thrift)
        reading = yield from as_part(search, 0, 0, may_hurry=False)
    if reading is None:
        return _Outcome(Status.UNKNOWN, Guess(0, ()), is_proved=False)
    guess = reading.defended if game.position.to_move is group.color else reading.attacked
    if abs(guess.value) >= DECIDED:
        status = Status.ALIVE if guess.value > 0 else Status.DEAD
    else:
        status = Status.KO if reading.is_proved else Status.UNKNOWN
    return _Outcome(status, guess, reading.is_proved)
