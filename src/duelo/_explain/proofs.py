"""The changes of status that the reader can prove, in the small groups beside a move."""

from __future__ import annotations

from duelo._explain.comparison import Comparison
from duelo._explain.explanation import Change
from duelo._explain.outlook import Line
from duelo._mind.reader.groups import Group, groups_of
from duelo._mind.reader.guided import Guess
from duelo._mind.reader.reading import Status, proved_reading
from duelo._rules import WHITE, Game

_POSITIONS = 600
"""What one proof may read, which keeps an explanation within the time of a turn."""
_FEWEST_STONES = 3
_MOST_GROUPS = 2
_STATUSES = {-1: Status.DEAD, 0: Status.KO, 1: Status.ALIVE}


def proved_changes(both: Comparison) -> dict[Change, Line]:
    """Each proved change, with the line that shows it: the death, whichever position has it."""
    found = {}
    for group in _groups_beside(both):
        without = _outcome(both.passed, group)
        if without is None:
            continue
        stones = group.stones & ~both.played.captured
        with_move = _outcome(both.played, group._replace(stones=stones))
        if with_move is None or with_move.value == without.value:
            continue
        then, now = _STATUSES[round(without.value)], _STATUSES[round(with_move.value)]
        is_saved = group.color is both.color and with_move.value > without.value
        line = (None, *without.line) if is_saved else (both.point, *with_move.line)
        found[Change(group.color, group.stones, then, now, is_proved=True)] = line
    return found


def _groups_beside(both: Comparison) -> list[Group]:
    """The largest groups whose area holds the move."""
    summed = both.with_move.ownership + both.without_move.ownership
    white_ownership = summed.times(0.5 if both.color is WHITE else -0.5)
    groups = [
        group
        for group in groups_of(both.before, white_ownership)
        if group.area & both.point.mask
        and group.stones.bit_count() >= _FEWEST_STONES
        and not group.target & both.played.captured
    ]
    return sorted(groups, key=lambda group: -group.stones.bit_count())[:_MOST_GROUPS]


def _outcome(game: Game, group: Group) -> Guess | None:
    """What becomes of the group with the side to move playing first."""
    reading = proved_reading(game, group, _POSITIONS)
    if reading is None:
        return None
    return reading.defended if game.position.to_move is group.color else reading.attacked
