"""The questions that the other packages ask. Each imports the reader only once it is asked."""

from __future__ import annotations

from duelo._explain.explanation import Explanation, Mistake
from duelo._mind import Thinking
from duelo._rules import Game, Point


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
