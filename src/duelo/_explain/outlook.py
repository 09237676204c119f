"""What a position leads to, as the network sees it along its own best line."""

from __future__ import annotations

from typing import NamedTuple

from duelo._mind.features import Scene
from duelo._mind.grids import Grid
from duelo._mind.intuition import by_policy, white_lead
from duelo._mind.network import Evaluation
from duelo._mind.thinking import Thinking, evaluate
from duelo._rules import WHITE, Color, Game, Mask, Point

Line = tuple[Point | None, ...]


class Outlook(NamedTuple):
    """The lead and the ownership for one side, each a mean over the positions of `line`."""

    lead: float
    ownership: Grid
    line: Line


def outlook_of(game: Game, side: Color, moves: int) -> Thinking[Outlook]:
    """The outlook for that side, over that many moves by intuition."""
    size = game.position.board.size
    lead, ownership = 0.0, Grid(size, [0.0] * size**2)
    line: list[Point | None] = []
    while True:
        evaluation = yield from evaluate(Scene.of(game))
        lead += white_lead(game, evaluation) * (1 if side is WHITE else -1)
        ownership += evaluation.ownership.times(1 if game.position.to_move is side else -1)
        move = _likeliest(game, evaluation, game.position.board.points)
        if len(line) == moves or move is None:
            positions = len(line) + 1
            return Outlook(lead / positions, ownership.times(1 / positions), tuple(line))
        line.append(move)
        game = game.play(move)


def line_within(game: Game, area: Mask, stones: Mask, moves: int) -> Thinking[Line]:
    """Up to that many moves by intuition inside the area. It ends once `stones` are captured."""
    line: list[Point | None] = []
    while len(line) < moves and stones & ~game.position.board.empty:
        move = yield from likeliest(game, area)
        if move is None:
            break
        line.append(move)
        game = game.play(move)
    return tuple(line)


def likeliest(game: Game, area: Mask) -> Thinking[Point | None]:
    """The policy's first legal point of the area, or None if it would rather pass altogether."""
    return _likeliest(game, (yield from evaluate(Scene.of(game))), area)


def _likeliest(game: Game, evaluation: Evaluation, area: Mask) -> Point | None:
    among = evaluation.legal & area
    if not among or evaluation.logits[-1] >= max(evaluation.logits):
        return None
    options = by_policy(evaluation, among)
    return next((o.point for o in options if not game.position.objection(o.point)), None)


def without_stocks(game: Game) -> Game:
    """The same game with no limit of stones, so that a line can always be read to its end."""
    position = game.position._replace(stocks=None)
    return Game(position, game.komi, game.removes_dead, game.move, game.previous)
