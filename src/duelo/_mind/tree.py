"""The tree of a PUCT search.

It has no clock and no randomness, so a search can be repeated.
"""

from __future__ import annotations

import math

from duelo._mind.ending import counted_lead, is_over
from duelo._mind.features import Scene, white_sign
from duelo._mind.grids import flags_of, points_by_index
from duelo._mind.intuition import likeliest_first, shares_of, white_lead
from duelo._mind.limits import Limits
from duelo._mind.network import Evaluation
from duelo._mind.thinking import Thinking, evaluate_all, report
from duelo._rules import Game, Point

EXPLORATION = 0.9
FIRST_VISIT_DOUBT = 0.2
"""How much worse than its parent an untried move is presumed, once the likely ones are tried."""
WIN_SHARE = 0.4
"""The part of the utility that is for winning. The rest is for points."""
POINTS_SCALE = 0.6
"""In board sides: the gain that is worth half of all that points can be."""
WIDTH = 24
"""Moves considered below the root."""
SHORTEST = 64
"""Past this many visits, a search stops once no move can overtake its favourite."""
COUNTED_SPREAD = 0.5
"""The doubt, in points, that is left in a game that has been counted."""
WAITING_COST = 0.1
"""What each evaluation still awaited takes from a move's value, so that a batch spreads out."""


class Tree:
    """`priors` are the first moves, in the order to try them. With none, the policy gives them."""

    def __init__(
        self,
        game: Game,
        evaluation: Evaluation,
        priors: dict[Point, float],
        limits: Limits | None = None,
    ) -> None:
        self._utility = _Utility(game, evaluation)
        self.root = Node(game, 0, limits)
        self.root.learn(evaluation, self._utility)
        self.root.moves, self.root.priors = list(priors), list(priors.values())

    def grow(self, visits: int, batch: int = 1) -> Thinking[None]:
        """Searches with at most `batch` scenes at a time. It ends early if it is hurried."""
        root = self.root
        while True:
            paths = _gather(root, min(batch, visits - root.visits))
            evaluations = yield from evaluate_all([Scene.of(path[-1].game) for path in paths])
            for path, evaluation in zip(paths, evaluations, strict=True):
                path[-1].learn(evaluation, self._utility)
                _back_up(path)
            hurried = yield from report(root.visits / visits)
            if hurried or root.visits >= visits or _is_decided(root, visits):
                return


def _is_decided(root: Node, visits: int) -> bool:
    if root.visits < max(SHORTEST, visits // 2):
        return False
    *_, second, first = sorted([0, *(child.visits for child in root.children)])
    return first - second > visits - root.visits


def _gather(root: Node, most: int) -> list[list[Node]]:
    """Paths from the root to new leaves. One that ends the game is backed up at once instead."""
    paths = []
    for _ in range(most):
        path, node = [root], root
        while node.visits and not node.is_final:
            node = node.follow()
            path.append(node)
        if node.waiting:
            break
        for passed in path:
            passed.waiting += 1
        if node.visits:
            node.visits += 1
            _back_up(path)
        else:
            paths.append(path)
    return paths


def _back_up(path: list[Node]) -> None:
    leaf = path.pop()
    leaf.waiting -= 1
    for node in path:
        node.waiting -= 1
        node.visits += 1
        node.value += (leaf.value - node.value) / node.visits
        node.lead += (leaf.lead - node.lead) / node.visits


class _Utility:
    """What an evaluation is worth to White, from -1 to 1.

    Points are measured from the lead at the root, so they matter as much in a game long since won
    or lost as in a close one.
    """

    def __init__(self, game: Game, evaluation: Evaluation) -> None:
        self._centre = white_lead(game, evaluation)
        self._scale = POINTS_SCALE * game.position.board.size

    def __call__(self, lead: float, spread: float) -> float:
        gain = math.atan((lead - self._centre) / self._scale) * 2 / math.pi
        return WIN_SHARE * math.tanh(lead / spread / 2) + (1 - WIN_SHARE) * gain


class Node:
    """A position in the tree. `value` and `lead` are means over its visits, from White's side.

    It has no visits until it is evaluated. `waiting` counts the evaluations awaited at or below it.
    """

    def __init__(self, game: Game, depth: int, limits: Limits | None) -> None:
        self.game = game
        self._depth = depth
        self._limits = limits
        self._sign = white_sign(game.position)
        self.is_final = depth > 0 and is_over(game)
        self.visits = self.waiting = 0
        self.lead = self.value = 0.0
        self.moves: list[Point | None] = []
        self.priors: list[float] = []
        self.children: list[Node] = []

    @property
    def standing(self) -> tuple[int, float]:
        """A key that sorts the best of a node's children first."""
        return -self.visits, self._sign * self.value

    def learn(self, evaluation: Evaluation, utility: _Utility) -> None:
        self.evaluation, self.visits = evaluation, 1
        if self.is_final:
            self.lead = counted_lead(self.game, evaluation)
            self.value = utility(self.lead, COUNTED_SPREAD)
        else:
            self.lead = white_lead(self.game, evaluation)
            self.value = utility(self.lead, evaluation.spread)

    def follow(self) -> Node:
        """The child to visit next, which may be a new one. Moves are tried in order of prior."""
        if not self.moves:
            self._list_moves()
        sign, reach = self._sign, EXPLORATION * math.sqrt(self.visits)
        best, best_score, tried = None, -math.inf, 0.0
        for child, prior in zip(self.children, self.priors, strict=False):
            tried += prior
            score = sign * child.value + reach * prior / (1 + child.visits + child.waiting)
            if child.waiting:
                score -= WAITING_COST * child.waiting / (child.visits + child.waiting)
            if score > best_score:
                best, best_score = child, score
        fresh = len(self.children)
        presumed = sign * self.value - FIRST_VISIT_DOUBT * math.sqrt(tried)
        if best is None or (
            fresh < len(self.moves) and presumed + reach * self.priors[fresh] > best_score
        ):
            best = Node(self.game.play(self.moves[fresh]), self._depth + 1, self._limits)
            best.value = sign * presumed
            self.children.append(best)
        return best

    def _list_moves(self) -> None:
        position, evaluation = self.game.position, self.evaluation
        size = position.board.size
        legal = evaluation.legal if position.protected is None else position.legal_points()
        may_pass = True
        if self._limits is not None:
            legal = self._limits.permitted(legal, position.to_move, self._depth)
            may_pass = not legal or self._limits.may_pass(position.to_move, self._depth)
        flags = flags_of(legal, size) + (b"\1" if may_pass else b"\0")
        # The network is never taught what to say of an illegal point, so it may rank one first.
        indices = likeliest_first(evaluation, flags)[:WIDTH]
        points = points_by_index(size)
        self.moves = [points[index] if index < len(points) else None for index in indices]
        self.priors = shares_of(evaluation, indices)
