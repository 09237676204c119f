"""Why a group is dead at the count, and the play that would take it off the board."""

from __future__ import annotations

from duelo._explain.explanation import Cause, Death
from duelo._explain.outlook import Line, best_of, legal_part, outlook_of
from duelo._mind import Thinking
from duelo._mind.eyes import LARGEST_KILLING_SHAPE, true_eyes
from duelo._mind.reader.groups import Group, groups_of
from duelo._mind.reader.reading import Status, proved_reading
from duelo._mind.risks import Risks
from duelo._rules import (
    WHITE,
    Board,
    Game,
    Mask,
    Point,
    Position,
    around,
    parts_of,
    points_of,
    within,
)

_GIVEN_UP = 0.3
"""How far ownership must run against a group that cannot be read to the end."""
_LONGEST_CAPTURE = 40
_TRIES = (4, 2, 1)
"""The stones that the defender adds. If the attack then fails, it is played again with fewer."""


def death_of(board: Board, stone: Point, dead: Mask) -> Thinking[Death]:
    """The group on `stone`, with its own side to play first."""
    game = _with_owner_to_move(board, stone)
    group, owned = yield from _group_on(game, stone)
    stones = (group.stones & dead) | board.chain(stone)
    reading = proved_reading(game, group)
    if reading is not None and reading.status is Status.DEAD:
        return Death(group.color, stones, *_cause(board, group, stones, dead), is_proved=True)
    if owned > -_GIVEN_UP or (reading is not None and reading.defended.value > 0):
        return Death(group.color, stones, Cause.NOT_FOUND)
    return Death(group.color, stones, *_cause(board, group, stones, dead))


def capture_of(board: Board, stone: Point) -> Thinking[Line]:
    """The owner's tries and the answers, until the stone is taken. Empty if it never is."""
    game = _with_owner_to_move(board, stone)
    group, _owned = yield from _group_on(game, stone)
    reading = proved_reading(game, group)
    opening = () if reading is None else legal_part(game, reading.defended.line)
    if opening and (line := (yield from _played_to_capture(game, stone, opening, 0))):
        return line
    for tries in _TRIES:
        if line := (yield from _played_to_capture(game, stone, (), tries)):
            return line
    return ()


def _with_owner_to_move(board: Board, stone: Point) -> Game:
    owner = board.at(stone)
    assert owner is not None
    return Game(Position(board, owner))


def _group_on(game: Game, stone: Point) -> Thinking[tuple[Group, float]]:
    """The group, with the stone as its target, and how surely its side owns the stone's chain."""
    board, owner = game.position.board, game.position.to_move
    ownership = (yield from outlook_of(game, owner)).ownership
    groups = groups_of(board, ownership.times(1 if owner is WHITE else -1))
    group = next(group for group in groups if group.stones & stone.mask)
    return group._replace(target=stone.mask), ownership.mean_over(board.chain(stone))


def _cause(board: Board, group: Group, stones: Mask, dead: Mask) -> tuple[Cause, Point | None]:
    """What the board itself shows of the group's want of eyes, and the point that shows it."""
    own, wall = board.stones(group.color), board.stones(group.color.opponent) & ~dead
    ringed = board.empty & around(stones) & ~around(board.points & ~own)
    eyes = true_eyes(own, wall, board.empty, board.points) & ringed
    if ringed & ~eyes:
        return Cause.FALSE_EYE, next(points_of(ringed & ~eyes))
    beside = (space for space in parts_of(board.points & ~own) if space & around(stones))
    spaces = [space for space in beside if space.bit_count() <= LARGEST_KILLING_SHAPE]
    if len(spaces) == 1:
        return Cause.ONE_EYE, None
    if not spaces and board.in_atari(stones):
        return Cause.ATARI, next(points_of(board.liberties(stones)))
    return Cause.NO_ROOM, None


def _played_to_capture(game: Game, stone: Point, start: Line, tries: int) -> Thinking[Line]:
    owner, line = game.position.to_move, list(start)
    for move in start:
        game = game.play(move)
    while game.position.board.at(stone) is owner:
        if len(line) >= _LONGEST_CAPTURE or line[-2:] == [None, None]:
            return ()
        if game.position.to_move is owner:
            choices = _defences(game, stone, may_try=tries > 0)
            tries -= 1
        else:
            choices = _attacks(game, stone, is_answering=line[-1] is not None)
        move = yield from best_of(game, choices)
        line.append(move)
        game = game.play(move)
    return tuple(line)


def _defences(game: Game, stone: Point, *, may_try: bool) -> Mask:
    """Any sound point beside the chain while it may try, and after that only a capture."""
    board, owner = game.position.board, game.position.to_move
    own, other = board.stones(owner), board.stones(owner.opponent)
    risks, near = Risks.of(own, other, board.empty), within(board.chain(stone), 2)
    if not may_try:
        return near & risks.captures
    return near & ~risks.self_ataris & ~true_eyes(own, other, board.empty, board.points)


def _attacks(game: Game, stone: Point, *, is_answering: bool) -> Mask:
    """The capture, an answer to the last try, or else the chain's liberties, safe ones first."""
    board, hunter = game.position.board, game.position.to_move
    chain, legal = board.chain(stone), game.position.legal_points()
    liberties = board.liberties(chain) & legal
    if board.in_atari(chain) and liberties:
        return liberties
    if is_answering:
        return within(chain, 2)
    risks = Risks.of(board.stones(hunter), board.stones(hunter.opponent), board.empty)
    return (liberties & ~risks.self_ataris) or liberties or within(chain, 2)
