"""How the lower grades err: they overlook points, and they do not count distant liberties.

They still choose only among open points, and take the best of those that they noticed.
"""

from __future__ import annotations

from duelo._oracle.chance import Chance
from duelo._oracle.levels import Level
from duelo._rules import Board, Game, Mask, Point, around, mask_of, parts_of, points_of, within

NEAR = 2
"""A point within this many steps of the opponent's last stone draws the eye."""


def noticed(game: Game, among: Mask, level: Level, chance: Chance) -> Mask:
    """The points of `among` that the mover thinks of. There is always one.

    It overlooks each with the chance `overlooks`, and one near the last stone with the square of
    that. With that same lesser chance, it misses every atari and ladder that is not near.
    """
    overlooks = level.overlooks
    if not overlooks:
        return among
    board = game.position.board
    last = game.last_stone(game.position.to_move.opponent)
    near = 0 if last is None else within(last.mask, NEAR)
    looks_twice = overlooks**2
    sensible = among & ~_idle_edge(board) or among
    if chance.fraction("misreading") < looks_twice:
        sensible = sensible & ~(_last_liberties(board) & ~near) or sensible

    def is_seen(point: Point) -> bool:
        missing = looks_twice if point.mask & near else overlooks
        return chance.fraction("sight", point) >= missing

    seen = mask_of(filter(is_seen, points_of(sensible)))
    return seen or _nearest(sensible, near)


def _idle_edge(board: Board) -> Mask:
    """The points of the first line that touch no stone, where nobody would think of playing."""
    lines = (0, board.size - 1)
    edge = (p for p in points_of(board.empty) if p.row in lines or p.column in lines)
    return mask_of(edge) & ~around(board.white | board.black)


def _last_liberties(board: Board) -> Mask:
    """The liberties of the chains that have one or two, where ataris and ladders are decided."""
    found = 0
    for chain in (*parts_of(board.white), *parts_of(board.black)):
        liberties = board.liberties(chain)
        if liberties.bit_count() <= 2:
            found |= liberties
    return found


def _nearest(among: Mask, stones: Mask) -> Mask:
    """Those of the points that lie fewest steps from the stones, or all if there are none."""
    if not stones:
        return among
    reached = stones
    while not reached & among:
        reached = within(reached, 1)
    return reached & among
