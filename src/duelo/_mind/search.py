"""PUCT search, as a generator: it yields each scene that it needs and is sent its evaluation.

It has no clock and no randomness, and keeps nothing between calls, so a search can be repeated.
"""

from __future__ import annotations

import math

import numpy as np

from duelo._mind.answers import Estimate, Option
from duelo._mind.features import Scene, head_start, white_sign
from duelo._mind.grids import grids_of, points_by_index
from duelo._mind.network import Evaluation, Thought
from duelo._rules import Game, Mask, Point

EXPLORATION = 0.9
FIRST_VISIT_DOUBT = 0.2
"""How much worse than its parent an untried move is presumed, once the likely ones are tried."""
WIN_SHARE = 0.4
"""The part of the utility that is for winning. The rest is for points."""
POINTS_SCALE = 0.6
"""In board sides: the gain that is worth half of all that points can be."""
WIDTH = 24
"""Moves considered below the root."""


def estimate(game: Game) -> Thought[Estimate]:
    """The network's first impression, from White's side."""
    evaluation = yield Scene.of(game)
    lead = _white_lead(game, evaluation)
    ownership = (white_sign(game.position) * evaluation.ownership).ravel().tolist()
    return Estimate(
        lead,
        0.5 + 0.5 * math.tanh(lead / evaluation.spread / 2),
        dict(zip(points_by_index(game.position.board.size), ownership, strict=True)),
    )


def intuition(game: Game, among: Mask) -> Thought[list[Option]]:
    """The points of `among` by the policy alone."""
    evaluation = yield Scene.of(game)
    points, priors = _priors_among(evaluation, among)
    return [Option(point, prior) for point, prior in zip(points, priors, strict=True)]


def search(game: Game, among: Mask, visits: int) -> Thought[list[Option]]:
    """The points of `among` by their visits. Only the first move is confined to `among`."""
    evaluation = yield Scene.of(game)
    utility = _Utility(game, evaluation)
    points, priors = _priors_among(evaluation, among)
    root = _Node(game, evaluation, utility)
    root.moves, root.priors = [*points], priors
    for _ in range(visits - 1):
        path, node = [root], root
        while (index := node.select()) < len(node.children):
            node = node.children[index]
            path.append(node)
            if node.is_final:
                break
        else:
            after = node.game.play(node.moves[index])
            leaf = _Node(after, (yield Scene.of(after)), utility)
            node.children.append(leaf)
            node = leaf
        for passed in path:
            passed.absorb(node)
    # The root's children are in order of prior, and the sort is stable.
    tried = sorted(zip(points, root.children, strict=False), key=lambda pair: pair[1].standing)
    return [
        *(Option(p, child.visits / (visits - 1), utility.sign * child.lead) for p, child in tried),
        *(Option(point, 0.0) for point in points[len(tried) :]),
    ]


class _Utility:
    """What an evaluation is worth to White, from -1 to 1.

    Points are measured from the lead at the root, so they matter as much in a game long since won
    or lost as in a close one.
    """

    def __init__(self, game: Game, evaluation: Evaluation) -> None:
        self.sign = white_sign(game.position)
        self._centre = _white_lead(game, evaluation)
        self._scale = POINTS_SCALE * game.position.board.size

    def __call__(self, lead: float, spread: float) -> float:
        gain = math.atan((lead - self._centre) / self._scale) * 2 / math.pi
        return WIN_SHARE * math.tanh(lead / spread / 2) + (1 - WIN_SHARE) * gain


class _Node:
    """A position in the tree. `value` and `lead` are means over its visits, from White's side."""

    def __init__(self, game: Game, evaluation: Evaluation, utility: _Utility) -> None:
        self.game = game
        self._evaluation = evaluation
        self._sign = white_sign(game.position)
        self.is_final = game.position.out_of_stones or _ends_on_two_passes(game)
        self.visits = 1
        self.lead = _white_lead(game, evaluation)
        self.value = utility(self.lead, evaluation.spread)
        self.moves: list[Point | None] = []
        self.priors: list[float] = []
        self.children: list[_Node] = []

    @property
    def standing(self) -> tuple[int, float]:
        """A key that sorts the best of a node's children first."""
        return -self.visits, self._sign * self.value

    def select(self) -> int:
        """The index of the move to follow. Moves are first tried in order of prior."""
        if not self.moves:
            self._list_moves()
        reach = EXPLORATION * math.sqrt(self.visits)
        best, best_score, tried = 0, -math.inf, 0.0
        for index, (child, prior) in enumerate(zip(self.children, self.priors, strict=False)):
            tried += prior
            score = self._sign * child.value + reach * prior / (1 + child.visits)
            if score > best_score:
                best, best_score = index, score
        fresh = len(self.children)
        if fresh < len(self.moves):
            presumed = self._sign * self.value - FIRST_VISIT_DOUBT * math.sqrt(tried)
            if presumed + reach * self.priors[fresh] > best_score:
                return fresh
        return best

    def absorb(self, leaf: _Node) -> None:
        self.visits += 1
        self.value += (leaf.value - self.value) / self.visits
        self.lead += (leaf.lead - self.lead) / self.visits

    def _list_moves(self) -> None:
        position, evaluation = self.game.position, self._evaluation
        policy = np.append(evaluation.policy, np.float32(evaluation.passing))
        points = (*points_by_index(position.board.size), None)
        legal = evaluation.legal if position.protected is None else position.legal_points()
        order = np.argsort(-policy, kind="stable")[:WIDTH]
        for index, prior in zip(order.tolist(), policy[order].tolist(), strict=True):
            if (point := points[index]) is None or legal >> point & 1:
                self.moves.append(point)
                self.priors.append(prior)
        if not self.moves:
            self.moves, self.priors = [None], [1.0]


def _priors_among(evaluation: Evaluation, among: Mask) -> tuple[list[Point], list[float]]:
    """The points of a set, likeliest first, and their shares of the policy."""
    size = len(evaluation.policy)
    indices = np.flatnonzero(grids_of([among], size))
    priors = evaluation.policy.ravel()[indices].astype(np.float64) + 1e-30
    order = np.argsort(-priors, kind="stable")
    points = points_by_index(size)
    return [points[i] for i in indices[order].tolist()], (priors[order] / priors.sum()).tolist()


def _white_lead(game: Game, evaluation: Evaluation) -> float:
    return white_sign(game.position) * (evaluation.margin + head_start(game.position, game.komi))


def _ends_on_two_passes(game: Game) -> bool:
    return all(
        state is not None and state.move is not None and state.move.point is None
        for state in (game, game.previous)
    )
