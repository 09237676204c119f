"""Weighs the last moves of a game against a pass."""

from __future__ import annotations

from duelo._mind.ending import counted_lead, is_over
from duelo._mind.features import Scene, white_sign
from duelo._mind.intuition import by_policy, white_lead
from duelo._mind.thinking import Thinking, as_part, evaluate
from duelo._mind.tree import Tree
from duelo._rules import Game, Mask, mask_of, points_of

WORTH_A_MOVE, WORTH_A_SURE_PASS = 0.6, 8.0
"""The points that a move must gain, and how many more as the policy of the pass nears 1.

So short a search is noisy, and the policy is the better guide to whether anything is left.
"""
AT_STAKE, RELUCTANT = 2.5, 0.5
"""A pass is refused outright if that much ownership turns on it, and its policy is below this."""
MOVE_VISITS, PASS_VISITS = 18, 8
_LIKELY_MOVES = 6
_VITAL_PRIOR = 0.4
_FEWEST_VISITS = 3


def better_than_a_pass(game: Game, among: Mask, vital: Mask = 0) -> Thinking[Mask]:
    """The likeliest points of `among` and the `vital` ones, less those that gain nothing.

    The pass is searched as if the opponent would play on, so that a threat is answered even when
    the opponent has passed. An even komi keeps both searches on points alone.
    """
    evaluation = yield from evaluate(Scene.of(game))
    even = game.with_komi(game.komi - white_lead(game, evaluation))
    priors = dict.fromkeys(points_of(vital), _VITAL_PRIOR)
    for option in by_policy(evaluation, among | vital)[:_LIKELY_MOVES]:
        priors[option.point] = priors.get(option.point, 0) + option.weight
    moving = Tree(even, evaluation, priors)
    yield from as_part(moving.grow(MOVE_VISITS), 0, 0)

    passed = Game(game.position.play(None), even.komi, game.removes_dead)
    lead_after_pass = yield from _lead_in(passed)

    tried = dict(zip(priors, moving.root.children, strict=False))
    sign = white_sign(game.position)
    _points, policy_of_pass = evaluation.policy()
    needed = WORTH_A_MOVE + WORTH_A_SURE_PASS * policy_of_pass
    gaining = [
        point
        for point, node in tried.items()
        if node.visits >= _FEWEST_VISITS and sign * (node.lead - lead_after_pass) >= needed
    ]
    if not gaining and policy_of_pass < RELUCTANT:
        reply = yield from evaluate(Scene.of(passed))
        if sum((evaluation.ownership + reply.ownership).values) >= AT_STAKE:
            gaining = [min(tried, key=lambda point: tried[point].standing)]
    return mask_of(gaining)


def _lead_in(game: Game) -> Thinking[float]:
    """White's lead by a short search, or by the count if the side to move has no stone left."""
    evaluation = yield from evaluate(Scene.of(game))
    if is_over(game):
        return counted_lead(game, evaluation)
    tree = Tree(game, evaluation, {})
    yield from as_part(tree.grow(PASS_VISITS), 0, 0)
    return tree.root.lead
