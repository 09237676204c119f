"""The moves that show a mistake: how the opponent punishes it, and how the better move goes on."""

from __future__ import annotations

from duelo._explain import Explanation
from duelo._mind import Thinking
from duelo._oracle import Mind
from duelo._rules import Game, Point, legal_steps
from duelo._study.weighing import VISITS

SEARCHED_MOVES = 3
"""The length of a line that the mind chooses: the blow, the answer and the follow-up."""
_FOLLOW_UP_VISITS = 12


def best_move(game: Game, mind: Mind, visits: int = VISITS) -> Thinking[Point | None]:
    """The mind's choice for the side to move, or None if nothing is worth playing."""
    wanted = yield from mind.open_points(game)
    if not wanted:
        return None
    ranked = yield from mind.rank(game, wanted, visits)
    return ranked[0].point


def line_from(
    game: Game, first: Point | None, told: Explanation | None, mind: Mind
) -> Thinking[tuple[Game, ...]]:
    """The game after each move of a line that starts at `first`.

    It is the line that `told` was read by, or else a searched one. It ends if its stones are taken.
    """
    if first is None:
        return ()
    stones = 0 if told is None else told.reason.stones
    read = () if told is None else told.reason.line
    is_read = read[:1] == (first,)
    line = legal_steps(game, read if is_read else [first])
    while not is_read and 0 < len(line) < SEARCHED_MOVES and not line[-1].captured & stones:
        move = yield from best_move(line[-1], mind, _FOLLOW_UP_VISITS)
        if move is None:
            break
        line += (line[-1].play(move),)
    taken = (n for n, step in enumerate(line, 1) if step.captured & stones)
    return line[: next(taken, len(line))]
