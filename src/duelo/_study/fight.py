"""An exhaustive search of one local fight: a chase, or a link. `life` has the fights for life.

One side, the seeker, must make something happen: capture the marked stones, or join them. The other
side wins by preventing it for ever, so it may pass, and a seki or a repetition is a win for it.

A ko depends on the rest of the board, so one side is given ko threats, each of which lets it retake
at once, and the other has none. A result that holds against that side does not rest on a ko.
"""

from __future__ import annotations

from typing import NamedTuple, Protocol

from duelo._mind.reader.proof import KO_THREATS, TooDeep
from duelo._rules import Color, Mask, Point, Position, points_of
from duelo._study.aims import Aim, Stones

MOST_POSITIONS = 6_000
"""The most positions that are read to judge one answer: a few seconds on a phone."""


class Budget:
    """Counts the positions that one or more searches read, up to a limit."""

    def __init__(self, most: int = MOST_POSITIONS) -> None:
        self.most = most
        self.spent = 0

    def spend(self, positions: int = 1) -> None:
        """Counts positions, and raises `TooDeep` if they are too many."""
        self.spent += positions
        if self.spent > self.most:
            raise TooDeep


class Contest(Protocol):
    """A search of one fight, in which one side has the ko threats.

    While `met_ko` is false, its results would be the same if the other side had them.
    """

    met_ko: bool

    def winner(self, position: Position) -> Color:
        """Who wins with the best play. It raises `TooDeep` past the budget."""

    def is_over(self, position: Position) -> bool:
        """Whether the result is plain without reading."""

    def tries(self, position: Position) -> list[Point]:
        """The legal moves that bear on the fight, the most natural first."""


class _Node(NamedTuple):
    """A position in the search. `ko` is the point that the side to move may not take for free."""

    stones: Stones
    seeker_moves: bool
    ko: Mask
    threats: int
    detours: int


class _Branch(NamedTuple):
    point: Point
    after: _Node


class Fight:
    """The `Contest` for one aim. It remembers what it has read."""

    def __init__(self, aim: Aim, seeker: Color, wins_kos: Color, budget: Budget) -> None:
        self.met_ko = False
        self._aim = aim
        self._seeker = seeker
        self._seeker_has_threats = wins_kos is seeker
        self._budget = budget
        self._known: dict[_Node, bool] = {}
        self._path: set[_Node] = set()
        self._repetitions = 0

    def winner(self, position: Position) -> Color:
        return self._seeker if self._seeker_wins(self._node(position)) else self._seeker.opponent

    def is_over(self, position: Position) -> bool:
        node = self._node(position)
        return self._aim.outcome(node.stones, node.seeker_moves) is not None

    def tries(self, position: Position) -> list[Point]:
        node = self._node(position)._replace(threats=0)
        return [branch.point for branch in self._branches(node)]

    def _node(self, position: Position) -> _Node:
        stones = Stones.of(position.board, self._seeker)
        seeker_moves = position.to_move is self._seeker
        ko = 0 if position.ko is None else position.ko.mask
        return _Node(stones, seeker_moves, ko, KO_THREATS, self._aim.detours)

    def _seeker_wins(self, node: _Node) -> bool:
        if node in self._known:
            return self._known[node]
        if node in self._path:
            self._repetitions += 1
            return False
        self._budget.spend()
        repetitions_before = self._repetitions
        won = self._aim.outcome(node.stones, node.seeker_moves)
        if won is None:
            self._path.add(node)
            results = map(self._seeker_wins, self._children(node))
            won = any(results) if node.seeker_moves else all(results)
            self._path.remove(node)
        # A failure that leaned on a repetition is true only of the path that led here.
        if won or self._repetitions == repetitions_before:
            self._known[node] = won
        return won

    def _children(self, node: _Node) -> list[_Node]:
        children = [branch.after for branch in self._branches(node)]
        if node.ko:
            self.met_ko = True
        if node.ko or not node.seeker_moves:  # The seeker passes only to wait out a ko.
            children.append(node._replace(seeker_moves=not node.seeker_moves, ko=0))
        return children

    def _branches(self, node: _Node) -> list[_Branch]:
        """Each legal move that the aim allows, with where it leads, the most promising first."""
        stones, seeker_moves = node.stones, node.seeker_moves
        points = self._aim.moves(stones, seeker_moves)
        detours = points & ~self._aim.direct(stones) if seeker_moves else 0
        if not node.detours:
            points &= ~detours
        has_threat = node.threats > 0 and seeker_moves == self._seeker_has_threats
        if not has_threat:
            points &= ~node.ko

        branches = []
        for point in points_of(points):
            after = _after(node, point.mask, is_detour=bool(point.mask & detours))
            if after is not None:
                branches.append(_Branch(point, after))

        def promise(branch: _Branch) -> int:
            return self._aim.promise(branch.point.mask, stones, branch.after.stones, seeker_moves)

        return sorted(branches, key=promise, reverse=True)


def _after(node: _Node, stone: Mask, *, is_detour: bool) -> _Node | None:
    """The node after a stone of the side to move, or None if the stone would have no liberty."""
    stones = node.stones.after(stone, node.seeker_moves)
    chain = stones.chain(stone)
    liberties = stones.liberties(chain)
    if not liberties:
        return None
    captured = stones.empty & ~node.stones.empty
    takes_ko = chain == stone and liberties == captured and captured.bit_count() == 1
    return _Node(
        stones,
        not node.seeker_moves,
        captured if takes_ko else 0,
        node.threats - 1 if stone == node.ko else node.threats,
        node.detours - 1 if is_detour else node.detours,
    )
