"""What a position leads to, as the network sees it along its likeliest lines."""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import reduce
from itertools import islice
from operator import add, itemgetter
from typing import NamedTuple

from duelo._mind.answers import Option
from duelo._mind.features import Scene
from duelo._mind.grids import Grid, flags_of, points_by_index
from duelo._mind.intuition import by_policy, likeliest_first, white_lead
from duelo._mind.network import Evaluation
from duelo._mind.thinking import Thinking, as_part, evaluate
from duelo._mind.tree import Node, Tree
from duelo._rules import WHITE, Color, Game, Mask, Point, legal_steps

Line = tuple[Point | None, ...]


_FOLLOWING = 2
"""The moves played out after each first move. Intuition strays in a longer line."""
_OWN_SHARE = 0.25
"""The weight of the position itself, beside the lines that start from it."""
_RIVAL_SHARE = 0.1
"""A first move is tried only if its policy is this share of the favourite's."""
_SOFTNESS = 3.0
"""The loss, in points, that divides a line's weight by e."""
_LARGEST_FOR_THREE = 13


class Outlook(NamedTuple):
    """The lead and the ownership for one side, and the likeliest line."""

    lead: float
    ownership: Grid
    line: Line


def outlook_of(game: Game, side: Color) -> Thinking[Outlook]:
    """The mean over a few short lines, each weighted by how likely and how good it is."""
    evaluation = yield from evaluate(Scene.of(game))
    here = _seen(game, evaluation, side)
    most = 3 if game.position.board.size <= _LARGEST_FOR_THREE else 2
    options = list(islice(_options(game, evaluation, game.position.board.points), most))
    sign = 1 if game.position.to_move is side else -1
    weighted = []
    for option in options:
        if option.weight >= _RIVAL_SHARE * options[0].weight:
            later = yield from glance_at(game.play(option.point), side)
            weight = option.weight * math.exp(sign * (later.lead - here.lead) / _SOFTNESS)
            weighted.append((weight, later._replace(line=(option.point, *later.line))))
    if not weighted:
        return here
    return _mean([(_OWN_SHARE, here), (1 - _OWN_SHARE, _mean(weighted))])


def glance_at(game: Game, side: Color) -> Thinking[Outlook]:
    """The mean over the positions of one short line, played by intuition."""
    seen: list[tuple[float, Outlook]] = []
    line: list[Point] = []
    while True:
        evaluation = yield from evaluate(Scene.of(game))
        seen.append((1.0, _seen(game, evaluation, side)))
        move = _likeliest(game, evaluation, game.position.board.points)
        if len(line) == _FOLLOWING or move is None:
            return _mean(seen)._replace(line=tuple(line))
        line.append(move)
        game = game.play(move)


def searched_ownership(game: Game, side: Color, visits: int) -> Thinking[Grid]:
    """The mean over the positions of a search, which a hurry does not cut short."""
    tree = Tree(game, (yield from evaluate(Scene.of(game))), {})
    yield from as_part(tree.grow(visits), 0, 0, may_hurry=False)
    seen = [(1.0, _seen(node.game, node.evaluation, side)) for node in _evaluated(tree.root)]
    return _mean(seen).ownership


def line_within(game: Game, area: Mask, stones: Mask, moves: int) -> Thinking[Line]:
    """Up to that many moves by intuition inside the area. It ends once `stones` are captured."""
    line: list[Point | None] = []
    while len(line) < moves and stones & ~game.position.board.empty:
        move = yield from best_of(game, area)
        if move is None:
            break
        line.append(move)
        game = game.play(move)
    return tuple(line)


def best_of(game: Game, area: Mask) -> Thinking[Point | None]:
    """The policy's first legal point of the area, however poor."""
    among = area & game.position.legal_points()
    if not among:
        return None
    return by_policy((yield from evaluate(Scene.of(game))), among)[0].point


def likeliest(game: Game, area: Mask) -> Thinking[Point | None]:
    """The policy's first legal point of the area, or None if it would rather pass altogether."""
    return _likeliest(game, (yield from evaluate(Scene.of(game))), area)


def legal_part(game: Game, line: Line) -> Line:
    """The line as far as the rules allow it. Ladders and proofs do not know every rule."""
    return line[: len(legal_steps(game, line))]


def _evaluated(node: Node) -> Iterator[Node]:
    if node.visits:
        yield node
        for child in node.children:
            yield from _evaluated(child)


def _likeliest(game: Game, evaluation: Evaluation, area: Mask) -> Point | None:
    return next((option.point for option in _options(game, evaluation, area)), None)


def _options(game: Game, evaluation: Evaluation, area: Mask) -> Iterator[Option]:
    """The legal points by policy, weighted beside its favourite. None if that is a pass."""
    logits, size = evaluation.logits, game.position.board.size
    order = likeliest_first(evaluation, flags_of(evaluation.legal, size) + b"\1")
    points = points_by_index(size)
    if order[0] == len(points):
        return
    for index in order:
        is_wanted = index < len(points) and points[index].mask & area
        if is_wanted and not game.position.objection(points[index]):
            yield Option(points[index], math.exp(logits[index] - logits[order[0]]))


def _seen(game: Game, evaluation: Evaluation, side: Color) -> Outlook:
    lead = white_lead(game, evaluation) * (1 if side is WHITE else -1)
    return Outlook(lead, evaluation.ownership.times(1 if game.position.to_move is side else -1), ())


def _mean(weighted: list[tuple[float, Outlook]]) -> Outlook:
    """The weighted mean, with the line of the weightiest."""
    total = sum(weight for weight, _outlook in weighted)
    lead = sum(weight * outlook.lead for weight, outlook in weighted) / total
    ownership = reduce(add, (each.ownership.times(weight / total) for weight, each in weighted))
    return Outlook(lead, ownership, max(weighted, key=itemgetter(0))[1].line)
