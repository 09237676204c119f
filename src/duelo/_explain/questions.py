"""The questions that the other packages ask. Each imports the reader only once it is asked."""

from __future__ import annotations

from dataclasses import replace

from duelo._explain.explanation import Death, Explanation, Mistake
from duelo._mind import Thinking
from duelo._oracle import Turn, drawn_by_lot
from duelo._rules import Board, Game, Mask, Point


def explain_move(game: Game, move: Point | None) -> Thinking[Explanation]:
    """The purpose of a legal move by the side to move, from a few dozen evaluations at most."""
    from duelo._explain.explainer import explanation_of

    return explanation_of(game, move)


def explain_mistake(
    game: Game, played: Point | None, better: Point | None, reply: Point | None = None
) -> Thinking[Mistake]:
    """What `played` allowed, and what `better` would have done, for the side to move.

    `reply` is the opponent's punishing move, if the caller has searched for one.
    """
    from duelo._explain.explainer import mistake_of

    return mistake_of(game, played, better, reply)


def explain_turn(game: Game, turn: Turn, choice: Mask = 0) -> Thinking[Turn]:
    """The turn with its `purpose`.

    `choice` is the points that the dice left it, if it had dice. A pass gets none, and nor
    does a turn with a bonus, after which the sides do not simply alternate.
    """
    from duelo._explain.dice import dice_facts

    if turn.move is None or turn.bonus is not None:
        return turn
    purpose = (yield from explain_move(game, turn.move)).reason
    if drawn_by_lot(turn):
        choice = turn.move.mask
    forced = (yield from dice_facts(game, turn.move, choice)) if choice else {}
    return turn._replace(purpose=replace(purpose, facts={**purpose.facts, **forced}))


def explain_death(board: Board, stone: Point, dead: Mask) -> Thinking[Death]:
    """Why the group on `stone` is dead. `dead` is all the stones that are marked so."""
    from duelo._explain.death import death_of

    return death_of(board, stone, dead)


def play_out_death(board: Board, stone: Point) -> Thinking[tuple[Point | None, ...]]:
    """The moves, the stone's side first, that end in its capture. Empty if none are found."""
    from duelo._explain.death import capture_of

    return capture_of(board, stone)
