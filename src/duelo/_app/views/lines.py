"""A line of play that bears out an explanation, board by board."""

from collections.abc import Iterable

from typing_extensions import TypedDict

from duelo._app.views.study import Diagram, diagrams_of
from duelo._oracle import Turn
from duelo._rules import Game, Mask, Point, legal_steps
from duelo._text import Translator, line_caption


class LineView(TypedDict):
    """The first of `frames` is the board on which the line starts. Each marks the stones meant."""

    says: str
    frames: list[Diagram]


def turn_line_view(_: Translator, game: Game, turn: Turn) -> LineView | None:
    """The line of a turn's purpose, from the game before that turn."""
    if turn.purpose is None or not turn.purpose.line:
        return None
    return line_view(line_caption(_, turn), game, turn.purpose.line, turn.purpose.stones)


def line_view(says: str, game: Game, moves: Iterable[Point | None], marked: Mask) -> LineView:
    start = game.set_up(game.position._replace(stocks=None))
    marked &= game.position.board.points
    return {"says": says, "frames": diagrams_of([start, *legal_steps(start, moves)], marked)}
