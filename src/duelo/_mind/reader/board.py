"""Reads every group of a board, or only those on which the next move may turn."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from duelo._mind.features import Scene, white_sign
from duelo._mind.grids import Grid
from duelo._mind.reader.groups import Group, groups_of
from duelo._mind.reader.guided import Guess
from duelo._mind.reader.reading import (
    Reading,
    Status,
    can_be_searched,
    is_immortal,
    proved_reading,
    searched_reading,
    status_by_prospects,
)
from duelo._mind.reader.seki import seki_stones
from duelo._mind.thinking import Thinking, as_part, evaluate
from duelo._rules import WHITE, Board, Game, Mask, Point, flood

CERTAIN = 0.97
"""A group that the network gives to one side this surely, whoever moves, is not searched."""
SMALLEST_STAKE = 3.0
"""The points that must be in doubt for a group to be read in the course of play."""
UNSEEN = 0.25
"""The doubt that is left about a group, however sure the network is."""
MOST_FIGHTS = 2
_PROOF_POSITIONS_A_VISIT = 6
_LEAST_FOCUS = 0.4
_SETTLED = 0.8
_LEAST_SWING = 0.7
_FEWEST_VISITS = 12
_AMPLE_VISITS = 300
"""With this many, even a group that the network is sure of is read."""
_FEWEST_STONES = 4
_LARGEST_ENCLOSURE = 30


class Glance(NamedTuple):
    """A group's prospects from one evaluation with each side to move."""

    group: Group
    attacked: float
    defended: float

    @property
    def doubt(self) -> float:
        """From 0, where both evaluations are sure of one fate, to 1."""
        return 1 - abs(self.attacked + self.defended) / 2


class Fight(NamedTuple):
    """A group whose fate the side to move changes by playing `point`.

    Its prospects are then `if_played`, and otherwise `if_left`.
    """

    group: Group
    point: Point
    if_played: float
    if_left: float

    @property
    def size(self) -> float:
        """The points by which the lead moves when the prospects move by 1."""
        return size_of(self.group)


def size_of(group: Group) -> float:
    """About half of what a group's life is worth: its stones, and the space near them."""
    return (group.stones.bit_count() + group.area.bit_count()) / 2


def read_groups(game: Game, visits: int) -> Thinking[list[Reading]]:
    """Every group of the board, with at most that many evaluations for each."""
    board = game.position.board
    glances = yield from _glances(game)
    readings = []
    for number, glance in enumerate(glances):
        reading = proved_reading(game, glance.group)
        if reading is None and glance.doubt > 1 - CERTAIN and can_be_searched(board, glance.group):
            search = searched_reading(game, glance.group, visits)
            reading = yield from as_part(search, number / len(glances), (number + 1) / len(glances))
        readings.append(reading or _at_a_glance(glance))
    dead = sum(reading.group.stones for reading in readings if reading.status is Status.DEAD)
    seki = seki_stones(board, dead)
    return [
        reading._replace(status=Status.SEKI)
        if reading.status is Status.ALIVE and reading.group.stones & seki
        else reading
        for reading in readings
    ]


def fights(game: Game, visits: int) -> Thinking[list[Fight]]:
    """The largest fights that the side to move can turn, from at most that many evaluations.

    It spends them all only where nothing else on the board is in doubt.
    """
    board = game.position.board
    glances = yield from _glances(game)

    unseen = UNSEEN if visits >= _AMPLE_VISITS else 0

    def stake(glance: Glance) -> float:
        return size_of(glance.group) * (glance.doubt + unseen)

    worth_reading: list[Glance] = []
    shut_in = [glance for glance in glances if _is_shut_in(board, glance.group)]
    for glance in sorted(shut_in, key=stake, reverse=True):
        group = glance.group
        if stake(glance) < SMALLEST_STAKE or len(worth_reading) == MOST_FIGHTS:
            break
        is_within_another = any(not group.stones & ~other.group.area for other in worth_reading)
        if can_be_searched(board, group) and not (is_within_another or is_immortal(board, group)):
            worth_reading.append(glance)
    if not worth_reading:
        return []
    total = sum(map(stake, worth_reading))
    focus = yield from _focus(game, [glance.group for glance in worth_reading])
    found: list[Fight] = []
    for glance in worth_reading:
        share = round(focus * visits * stake(glance) / total)
        reading = proved_reading(game, glance.group, share * _PROOF_POSITIONS_A_VISIT)
        if reading is None and share >= _FEWEST_VISITS:
            reading = yield from searched_reading(game, glance.group, share)
        if reading is not None:
            found.extend(_fight_in(game, reading))
    return found


def _focus(game: Game, groups: list[Group]) -> Thinking[float]:
    """The groups' share of all the points that are still in play."""
    ownership = (yield from evaluate(Scene.of(game))).ownership
    points = game.position.board.points
    in_doubt = ownership.above(-_SETTLED, points) & ownership.below(_SETTLED, points)
    areas = 0
    for group in groups:
        areas |= group.area
    return max(_LEAST_FOCUS, areas.bit_count() / max(1, (areas | in_doubt).bit_count()))


def _is_shut_in(board: Board, group: Group) -> bool:
    """Whether only life and death is left to it. Elsewhere the whole-board search judges better."""
    has_no_way_out = not group.haven & board.empty and group.haven.bit_count() <= 1
    is_walled = (group.area & board.empty).bit_count() <= _LARGEST_ENCLOSURE
    return has_no_way_out and is_walled and group.stones.bit_count() >= _FEWEST_STONES


def _fight_in(game: Game, reading: Reading) -> Iterator[Fight]:
    defends = game.position.to_move is reading.group.color
    first, second = reading.attacked, reading.defended
    if defends:
        first, second = second, first
    point = first.line[0] if first.line else None
    swing = reading.defended.value - reading.attacked.value
    if point is not None and swing >= _LEAST_SWING and not game.position.objection(point):
        yield Fight(reading.group, point, first.value, second.value)


def _glances(game: Game) -> Thinking[list[Glance]]:
    position = game.position
    scene = Scene.of(game)
    now = (yield from evaluate(scene)).ownership.times(white_sign(position))
    later = (yield from evaluate(scene.after_pass())).ownership.times(-white_sign(position))
    glances = []
    for group in groups_of(position.board, (now + later).times(0.5)):
        chain = flood(group.target, position.board.stones(group.color))
        attacked, defended = (later, now) if position.to_move is group.color else (now, later)
        glances.append(
            Glance(group, _owned(attacked, group, chain), _owned(defended, group, chain))
        )
    return glances


def _owned(white_ownership: Grid, group: Group, chain: Mask) -> float:
    return white_ownership.mean_over(chain) * (1 if group.color is WHITE else -1)


def _at_a_glance(glance: Glance) -> Reading:
    """Without a search there is no key move, so the group is alive, dead or unknown."""
    attacked, defended = Guess(glance.attacked, ()), Guess(glance.defended, ())
    status = status_by_prospects(attacked, defended)
    known = status in (Status.ALIVE, Status.DEAD)
    return Reading(glance.group, status if known else Status.UNKNOWN, attacked, defended)
