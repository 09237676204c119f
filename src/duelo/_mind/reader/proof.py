"""Reads a group's area to the end.

Every point just outside the area counts as a stone that cannot be taken: the defender's in its
haven, and the attacker's elsewhere. The attacker must capture the target, so the defender may pass,
and wins by a seki or a repetition.

A ko depends on the rest of the board, so one side at a time is given ko threats, each of which lets
it retake at once. A result that holds against that side does not rest on a ko.
"""

from __future__ import annotations

from collections.abc import Iterator
from enum import Enum, IntEnum
from typing import NamedTuple

from duelo._mind.eyes import immortal
from duelo._mind.reader.groups import Group
from duelo._rules import STRIDE, Board, Mask, around, flood, parts_of, rectangle, widened

KO_THREATS = 2
"""Enough to win a ko of two steps. With no limit, a group with a false eye could never be taken."""
_DEEPEST = 60


class Fate(IntEnum):
    """What becomes of a group, worst first."""

    DIES = -1
    KO = 0
    LIVES = 1


class WinsKos(Enum):
    ATTACKER = "attacker"
    DEFENDER = "defender"
    NEITHER = "neither"


class TooDeep(Exception):
    """The proof has outgrown its budget."""


class Node(NamedTuple):
    """A position of the fight. `ko` is the point that the side to move may not take for free."""

    attacker: Mask
    defender: Mask
    defender_moves: bool
    ko: Mask = 0
    wins_kos: WinsKos = WinsKos.NEITHER
    threats: int = 0


class Proof:
    """The search for one group, which remembers what it has read, within a budget of positions."""

    def __init__(self, board: Board, group: Group, budget: int) -> None:
        self._area, self._target, self._haven = group.area, group.target, group.haven
        self._rim = widened(group.area) & board.points & ~group.area
        inner = range(1, board.size - 1)
        self._edge = board.points & ~rectangle(inner, inner)
        self._attacker = (board.stones(group.color.opponent) & group.area) | (
            self._rim & ~group.haven
        )
        self._defender = (board.stones(group.color) & group.area) | group.haven
        self._budget = budget
        self._known: dict[Node, bool] = {}
        self._path: set[Node] = set()
        self._repetitions = 0

    @property
    def positions_left(self) -> int:
        return self._budget

    def start(self, *, defender_moves: bool, ko: Mask = 0) -> Node:
        return Node(self._attacker, self._defender, defender_moves, ko)

    def fate(self, node: Node) -> Fate:
        """The fate with the best play. It raises `TooDeep` past the budget."""
        if self.lives(node, WinsKos.ATTACKER):
            return Fate.LIVES
        if self.lives(node, WinsKos.DEFENDER):
            return Fate.KO
        return Fate.DIES

    def lives(self, node: Node, wins_kos: WinsKos) -> bool:
        """Whether the group lives if that side has the ko threats."""
        return self._lives(node._replace(wins_kos=wins_kos, threats=KO_THREATS))

    def lives_without_threats(self, node: Node) -> bool:
        """Whether the group lives if a ko can be retaken only after a pass, as at the count."""
        return self._lives(node)

    def is_decided(self, node: Node) -> bool:
        return self._verdict(node) is not None

    def moves(self, node: Node) -> Iterator[tuple[Mask, Node]]:
        """Each stone that can matter, likeliest first, with the position after it."""
        empty = self._empty(node)
        wall = self._wall(node)
        room = self._eye_room(node, wall)
        points = self._useful_points(node, wall, room)
        in_atari = self._last_liberties(node, empty)
        ranked = []
        while points:
            stone = points & -points
            points ^= stone
            promise = (around(stone) & room & empty).bit_count() + (3 if stone & in_atari else 0)
            ranked.append((-promise, stone))
        for _promise, stone in sorted(ranked):
            if (after := self._after(node, stone, empty)) is not None:
                yield stone, after

    def after_pass(self, node: Node) -> Node:
        return node._replace(defender_moves=not node.defender_moves, ko=0)

    def _lives(self, node: Node) -> bool:
        lives = self._known.get(node)
        if lives is not None:
            return lives
        if node in self._path or len(self._path) >= _DEEPEST:
            self._repetitions += 1
            return True
        self._budget -= 1
        if self._budget < 0:
            raise TooDeep
        repetitions_before = self._repetitions
        lives = self._verdict(node)
        if lives is None:
            self._path.add(node)
            try:
                lives = self._lives_by_search(node)
            finally:
                self._path.remove(node)
        # A life that leaned on a repetition is true only of the path that led here.
        if not lives or self._repetitions == repetitions_before:
            self._known[node] = lives
        return lives

    def _lives_by_search(self, node: Node) -> bool:
        wanted = node.defender_moves
        if any(self._lives(after) is wanted for _stone, after in self.moves(node)):
            return wanted
        if node.defender_moves or node.ko:  # The attacker passes only to wait out a ko.
            return self._lives(self.after_pass(node))
        return True

    def _verdict(self, node: Node) -> bool | None:
        """Whether the target lives, if shape alone decides that."""
        if not self._target & node.defender:
            return False
        if self._haven and flood(self._target, node.defender) & self._haven:
            return True
        if self._is_eyeless(node):
            return False
        if not node.defender_moves and self._has_two_eyes(node):
            return True
        return None

    def _has_two_eyes(self, node: Node) -> bool:
        empty = self._empty(node)
        outside = flood(self._rim & node.attacker, node.attacker | empty)
        alive, _eyes = immortal(node.defender, node.attacker & ~outside, empty & ~outside)
        return bool(alive & self._target)

    def _empty(self, node: Node) -> Mask:
        return self._area & ~(node.attacker | node.defender)

    def _wall(self, node: Node) -> Mask:
        """The attacker's stones that cannot be taken."""
        return flood(self._rim & node.attacker, node.attacker)

    def _eye_room(self, node: Node, wall: Mask) -> Mask:
        """The points that could still be part of an eye."""
        return self._area & ~(wall | around(wall) | flood(self._target, node.defender))

    def _is_eyeless(self, node: Node) -> bool:
        """Whether there is room for one small eye at most, no seki, and no way to the haven."""
        wall = self._wall(node)
        if self._haven and flood(self._target, (self._area | self._haven) & ~wall) & self._haven:
            return False
        room = self._eye_room(node, wall)
        above, below = wall << STRIDE, wall >> STRIDE
        a, b, c, d = above << 1, above >> 1, below << 1, below >> 1
        two_corners = ((a | b) & (c | d)) | (a & b) | (c & d)
        sound = room & ~(two_corners | ((a | b | c | d) & self._edge))
        if sound.bit_count() > 2 or flood(sound, room).bit_count() > 3:
            return False
        return sound.bit_count() < 2 or bool(around(sound) & sound)

    def _useful_points(self, node: Node, wall: Mask, room: Mask) -> Mask:
        """The points near the eye room, and of the outer liberties only as many as can matter."""
        empty = self._empty(node)
        inner = (room & ~node.defender) | (node.attacker & ~wall) | self._haven
        points = empty & (inner | around(inner))
        seen = 0
        for chain in parts_of(node.defender):
            liberties = around(chain) & empty
            outer = liberties & ~points
            points |= liberties & seen
            seen |= liberties
            if not node.defender_moves or liberties.bit_count() <= 2:
                points |= outer & -outer
        return points

    def _last_liberties(self, node: Node, empty: Mask) -> Mask:
        found = 0
        for stones in (node.attacker, node.defender):
            for chain in parts_of(stones & ~flood(stones & self._rim, stones)):
                liberties = around(chain) & empty
                if liberties.bit_count() == 1:
                    found |= liberties
        return found

    def _after(self, node: Node, stone: Mask, empty: Mask) -> Node | None:
        """The position after a stone, or None if it is illegal."""
        attacker, defender, defender_moves, ko, wins_kos, threats = node
        if stone == ko:
            mover = WinsKos.DEFENDER if defender_moves else WinsKos.ATTACKER
            if wins_kos is not mover or not threats:
                return None
            threats -= 1
        own, other = (defender, attacker) if defender_moves else (attacker, defender)
        own |= stone
        empty ^= stone
        taken = 0
        for chain in parts_of(flood(around(stone) & other, other)):
            if not (chain & self._rim or around(chain) & empty):
                taken |= chain
        chain = flood(stone, own)
        breathes = chain & self._rim or around(chain) & empty
        if not (breathes or taken):
            return None
        is_ko = chain == stone and taken.bit_count() == 1 and not breathes
        other ^= taken
        attacker, defender = (other, own) if defender_moves else (own, other)
        return Node(
            attacker, defender, not defender_moves, taken if is_ko else 0, wins_kos, threats
        )
