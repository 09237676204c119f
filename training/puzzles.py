"""Life-and-death positions, made by spoiling the ends of the teacher's games.

The teacher settles a group long before its eye space is down to a vital point or a seki, so its own
games show few of either, and few boards that look finished but are not.
"""

from __future__ import annotations

from contextlib import suppress

import numpy as np

from duelo._mind.features import white_sign
from duelo._rules import (
    BLACK,
    WHITE,
    Board,
    Color,
    IllegalMove,
    Mask,
    Point,
    Position,
    around,
    parts_of,
    points_of,
)
from training.arrays import mask_where
from training.shards import Line

RACES, LARGEST_RACE = 0.8, 0.7
"""How often two neighbours are made to race, and the share of the board that they may hold."""


def puzzle_from(line: Line, rng: np.random.Generator) -> Position:
    """The last position of a line, with an eye space cramped or invaded, or a race set up."""
    *_, end = line.games()
    board = end.position.board
    ownership = white_sign(end.position) * line.labels[-1].ownership.reshape(board.size, -1)
    groups = [
        (color, area)
        for color, owned in ((WHITE, ownership > 0.5), (BLACK, ownership < -0.5))
        for area in parts_of(mask_where(owned))
        if area & board.empty
    ]
    if groups:
        shares = np.array([1 / area.bit_count() for _, area in groups])
        owner, area = groups[rng.choice(len(groups), p=shares / shares.sum())]
        neighbours = [other for color, other in groups if color != owner and around(area) & other]
        largest = LARGEST_RACE * board.size**2
        rivals = [other for other in neighbours if (area | other).bit_count() <= largest]
        if rivals and rng.random() < RACES:
            board = _raced(board, owner, area, min(rivals, key=int.bit_count), rng)
        else:
            spoil = _cramped if rng.random() < 0.7 else _invaded
            board = spoil(board, owner, area, rng)
    return Position(board, (WHITE, BLACK)[rng.integers(2)])


def _cramped(board: Board, owner: Color, area: Mask, rng: np.random.Generator) -> Board:
    """Fill all of a group's space but a few points, and put opposing stones on some of those."""
    board = board.without(area & board.stones(owner.opponent))
    room = area & board.empty
    space = _grown(room, int(rng.integers(3, 9)), rng)
    rest = room & ~space
    if rest and rng.random() < 0.15:
        rest ^= _any(rest, rng).mask
    board = _scatter(board, owner, rest, rest.bit_count(), rng)
    return _scatter(board, owner.opponent, space, int(rng.integers(space.bit_count())), rng)


def _raced(board: Board, owner: Color, area: Mask, rival: Mask, rng: np.random.Generator) -> Board:
    """Leave two neighbouring groups one eye or none, and open a few liberties between them."""
    for color, space in ((owner, area), (owner.opponent, rival)):
        board = board.without(space & board.stones(color.opponent))
        room = space & board.empty
        eye = _grown(room, int(rng.choice([0, 0, 1, 1, 2, 3, 4])), rng)
        filling = {color: room & ~eye, color.opponent: 0}
        board = Board(board.size, board.white | filling[WHITE], board.black | filling[BLACK])
        border = (area & around(rival)) | (rival & around(area))
        for _ in range(rng.integers(1, 4)):
            board = board.without(_any(border, rng).mask)
        if eye.bit_count() > 1:
            board = _scatter(board, color.opponent, eye, int(rng.integers(eye.bit_count())), rng)
    chains = [*board.chains(WHITE), *board.chains(BLACK)]
    return board.without(sum(chain for chain in chains if not board.liberties(chain)))


def _grown(room: Mask, points: int, rng: np.random.Generator) -> Mask:
    """At most that many joined points of the room."""
    space = 0
    for _ in range(points):
        edge = around(space) & room & ~space if space else room
        if edge:
            space |= _any(edge, rng).mask
    return space


def _invaded(board: Board, owner: Color, area: Mask, rng: np.random.Generator) -> Board:
    """Give the opponent a few free moves in a group's space, and the owner some idle ones."""
    board = _scatter(board, owner, area, int(rng.integers(3)), rng)
    return _scatter(board, owner.opponent, area, int(rng.integers(1, 7)), rng)


def _scatter(
    board: Board, color: Color, where: Mask, count: int, rng: np.random.Generator
) -> Board:
    for _ in range(count):
        if where & board.empty:
            with suppress(IllegalMove):
                board = board.place(color, _any(where & board.empty, rng))
    return board


def _any(mask: Mask, rng: np.random.Generator) -> Point:
    return list(points_of(mask))[rng.integers(mask.bit_count())]
