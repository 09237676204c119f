"""An exhaustive search of one local fight.

One side, the seeker, must make something happen: capture the marked stones, or join them. The other
side wins by preventing it for ever, so it may pass, and a seki or a repetition is a win for it.

A ko depends on the rest of the board, so one side is given ko threats, each of which lets it retake
at once, and the other has none. A result that holds against that side does not rest on a ko.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from duelo._mind.tactics import place
from duelo._rules import Color, Mask, Position, around, flood
from duelo._study.aims import Aim, Stones

BUDGET = 150_000
"""The most positions that one fight reads: a few seconds."""
KO_THREATS = 2
"""Enough to win a ko of two steps. With no limit, a group with a false eye could never be taken."""


class TooDeep(Exception):
    """The fight has outgrown its budget."""


class _Node(NamedTuple):
    """A position in the search. `ko` is the point that the side to move may not take for free."""

    stones: Stones
    seeker_moves: bool
    ko: Mask
    threats: int
    detours: int


class Fight:
    """The search for one aim, which remembers what it has read. Use it from one thread."""

    def __init__(self, aim: Aim, seeker: Color, wins_kos: Color) -> None:
        self.aim, self.seeker = aim, seeker
        self._seeker_has_threats = wins_kos is seeker
        self._known: dict[_Node, bool] = {}
        self._path: set[_Node] = set()
        self._repetitions = self._read = 0

    def winner(self, position: Position) -> Color:
        """Who wins with the best play. It raises `TooDeep` past the budget."""
        return self.seeker if self._seeker_wins(self._node(position)) else self.seeker.opponent

    def is_over(self, position: Position) -> bool:
        return self.aim.outcome(*self._node(position)[:2]) is not None

    def tries(self, position: Position) -> list[Mask]:
        """The legal moves that bear on the fight, the most natural first."""
        return [stone for stone, _ in self._moves(self._node(position)._replace(threats=0))]

    def _node(self, position: Position) -> _Node:
        board, ko = position.board, position.ko
        stones = Stones(board.stones(self.seeker), board.stones(self.seeker.opponent), board.empty)
        seeker_moves = position.to_move is self.seeker
        return _Node(stones, seeker_moves, ko.mask if ko else 0, KO_THREATS, self.aim.detours)

    def _seeker_wins(self, node: _Node) -> bool:
        if (won := self._known.get(node)) is not None:
            return won
        if node in self._path:
            self._repetitions += 1
            return False
        self._read += 1
        if self._read > BUDGET:
            raise TooDeep
        repetitions = self._repetitions
        if (won := self.aim.outcome(node.stones, node.seeker_moves)) is None:
            children = [child for _, child in self._moves(node)]
            if node.ko or not node.seeker_moves:  # The seeker passes only to wait out a ko.
                children.append(node._replace(seeker_moves=not node.seeker_moves, ko=0))
            self._path.add(node)
            won = (any if node.seeker_moves else all)(map(self._seeker_wins, children))
            self._path.remove(node)
        # A failure that leaned on a repetition is true only of the path that led here.
        if won or repetitions == self._repetitions:
            self._known[node] = won
        return won

    def _moves(self, node: _Node) -> list[tuple[Mask, _Node]]:
        def promise(move: tuple[Mask, _Node]) -> int:
            return -self.aim.promise(move[0], node.stones, move[1].stones, node.seeker_moves)

        return sorted(self._legal(node), key=promise)

    def _legal(self, node: _Node) -> Iterator[tuple[Mask, _Node]]:
        stones, seeker_moves, ko, threats, detours = node
        own, other = stones[:2] if seeker_moves else stones[1::-1]
        points = self.aim.moves(stones, seeker_moves)
        direct = self.aim.direct(stones) if seeker_moves else points
        if not detours:
            points &= direct
        if not threats or seeker_moves != self._seeker_has_threats:
            points &= ~ko
        while points:
            stone = points & -points
            points ^= stone
            mine, theirs, empty = place(stone, own, other, stones.empty)
            chain = flood(stone, mine)
            if liberties := around(chain) & empty:
                after = Stones(mine, theirs, empty) if seeker_moves else Stones(theirs, mine, empty)
                is_ko = chain == stone and liberties.bit_count() == 1
                is_ko &= liberties == other ^ theirs
                left = threats - (stone == ko), detours - (not stone & direct)
                yield stone, _Node(after, not seeker_moves, liberties if is_ko else 0, *left)
