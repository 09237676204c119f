"""Ranks moves by a search.

It keeps no tree between calls. What an earlier search saw is in the network's cache, where
retracing it costs little.
"""

from __future__ import annotations

from duelo._mind.answers import Option
from duelo._mind.features import Scene, white_sign
from duelo._mind.intuition import by_policy
from duelo._mind.limits import Limits
from duelo._mind.thinking import Thinking, evaluate
from duelo._mind.tree import Tree
from duelo._rules import Game, Mask


def search(
    game: Game, among: Mask, visits: int, batch: int = 1, limits: Limits | None = None
) -> Thinking[list[Option]]:
    """The points of `among` by their visits. Only the first move is confined to `among`.

    It asks for at most `batch` scenes at a time, and ends early if it is hurried.
    """
    evaluation = yield from evaluate(Scene.of(game))
    options = by_policy(evaluation, among)
    tree = Tree(game, evaluation, {option.point: option.weight for option in options}, limits)
    yield from tree.grow(visits, batch)
    root, sign = tree.root, white_sign(game.position)
    # The root's children are in order of prior, and the sort is stable.
    tried = sorted(zip(options, root.children, strict=False), key=lambda pair: pair[1].standing)
    return [
        *(
            Option(o.point, node.visits / (root.visits - 1), sign * node.lead, node.visits)
            for o, node in tried
        ),
        *(Option(option.point, 0.0) for option in options[len(tried) :]),
    ]
