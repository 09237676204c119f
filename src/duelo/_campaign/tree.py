"""A game tree: moves, variations, comments and marks, as immutable nodes.

A tree may be a hundred thousand nodes deep, so nothing here recurses.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, Self, TypeAlias

from duelo._rules import Color, Mask, Move, Point

Properties: TypeAlias = tuple[tuple[str, tuple[str, ...]], ...]
"""SGF properties, each a name and its values as plain text."""


class Shape(StrEnum):
    """A mark on a point."""

    CIRCLE = "circle"
    CROSS = "cross"
    SQUARE = "square"
    TRIANGLE = "triangle"


@dataclass(frozen=True, slots=True)
class Placement:
    """The stones that a node adds and lifts by hand, and whom it gives the turn."""

    white: Mask = 0
    black: Mask = 0
    empty: Mask = 0
    to_move: Color | None = None


class Branching:
    """A node of any kind of tree, whose first child is the main line."""

    __slots__ = ()

    children: Sequence[Self]

    def walk(self) -> Iterator[Self]:
        """This node and all below it, each before its children."""
        waiting = [self]
        while waiting:
            node = waiting.pop()
            yield node
            waiting.extend(reversed(node.children))

    def main_line(self) -> list[Self]:
        """This node, then the first child at every fork."""
        line = [self]
        while line[-1].children:
            line.append(line[-1].children[0])
        return line


@dataclass(frozen=True, eq=False, slots=True)
class Node(Branching):
    """One step of a game. `setup` comes before `move`, and the first child is the main line.

    `other` keeps the properties that have no field here, and any whose values make no sense.
    """

    move: Move | None = None
    setup: Placement | None = None
    comment: str = ""
    marks: tuple[tuple[Shape, Mask], ...] = ()
    labels: tuple[tuple[Point, str], ...] = ()
    other: Properties = ()
    children: tuple[Node, ...] = field(default=(), repr=False)

    @property
    def has_notes(self) -> bool:
        """Whether it holds anything beside its move and its set-up."""
        return bool(self.comment or self.marks or self.labels or self.other)

    def at(self, path: Iterable[int]) -> Node:
        """The node that is reached by taking the child of each number in turn."""
        node = self
        for number in path:
            node = node.children[number]
        return node

    def replacing(self, path: Sequence[int], new: Node) -> Node:
        """The tree with another node at `path`. It shares all the rest with this one."""
        parents = [self]
        for number in path:
            parents.append(parents[-1].children[number])
        for parent, number in zip(reversed(parents[:-1]), reversed(path), strict=True):
            children = list(parent.children)
            children[number] = new
            new = replace(parent, children=tuple(children))
        return new

    def mapped(self, change: Callable[[Node], Node]) -> Node:
        """A tree of the same shape, with `change` applied to every node."""
        return assembled([(change(node), len(node.children)) for node in self.walk()])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Node) and (self is other or _flat(self) == _flat(other))

    def __hash__(self) -> int:
        return hash((self.move, self.comment, len(self.children)))

    def __reduce__(self) -> tuple[Any, ...]:
        return _unflattened, (_flat(self),)


def assembled(nodes: Sequence[tuple[Node, int]]) -> Node:
    """The tree of these nodes, given in the order of `walk`, each with its number of children."""
    built: list[Node] = []
    for node, number in reversed(nodes):
        children = tuple(built.pop() for _ in range(number))
        built.append(replace(node, children=children))
    return built[0]


def _flat(tree: Node) -> list[tuple[Any, ...]]:
    return [
        (n.move, n.setup, n.comment, n.marks, n.labels, n.other, len(n.children))
        for n in tree.walk()
    ]


def _unflattened(rows: list[tuple[Any, ...]]) -> Node:
    return assembled([(Node(*content), children) for *content, children in rows])
