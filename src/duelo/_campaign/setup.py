"""Stones put on the board by hand."""

from __future__ import annotations

from typing import NamedTuple

from duelo._rules import (
    WHITE,
    Board,
    Color,
    Pair,
    Position,
    RulesError,
    Ruleset,
    handicap_points,
    mask_of,
    opener,
    points_of,
)

MAX_PRISONERS = 10_000


class Setup(NamedTuple):
    """A position entered by hand. `prisoners.white` is what White has taken."""

    board: Board
    to_move: Color = WHITE
    prisoners: Pair[int] = Pair(0, 0)


def opening_setup(rules: Ruleset) -> Setup:
    """The empty territory, or the handicap stones."""
    stones = mask_of(handicap_points(rules.size, rules.handicap))
    white, black = Pair(0, 0).setting(Color(rules.handicap_to), stones)
    return Setup(Board(rules.size, white, black), opener(rules))


def position_of(setup: Setup, rules: Ruleset) -> Position:
    """Checks a set-up. Its stones, and those already lost, have come out of the stocks."""
    board = setup.board
    if board.size != rules.size:
        raise RulesError("The set-up is not for a {size}×{size} territory.", size=rules.size)
    for point in points_of((board.white | board.black) & ~board.points):
        raise RulesError(
            "{point} lies outside the {size}×{size} territory.", point=point, size=rules.size
        )
    for point in points_of(board.white & board.black):
        raise RulesError("{point} cannot hold stones of both colours.", point=point)
    for color in Color:
        for chain in board.chains(color):
            if not board.liberties(chain):
                raise RulesError(
                    "The chain at {point} has no liberty. Lift it, and count it as prisoners.",
                    point=next(points_of(chain)),
                )
    if not all(0 <= taken <= MAX_PRISONERS for taken in setup.prisoners):
        raise RulesError("Prisoners must number from 0 to {most}.", most=MAX_PRISONERS)
    return Position(board, setup.to_move, setup.prisoners, _stocks(setup, rules))


def _stocks(setup: Setup, rules: Ruleset) -> Pair[int] | None:
    if not rules.stock:
        return None
    white = setup.board.white.bit_count() + setup.prisoners.black
    black = setup.board.black.bit_count() + setup.prisoners.white
    if max(white, black) > rules.stock:
        raise RulesError(
            "The set-up uses {used} stones of one colour, and the stock is {stock}.",
            used=max(white, black),
            stock=rules.stock,
        )
    return Pair(rules.stock - white, rules.stock - black)
