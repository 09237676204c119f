"""A tree's nodes, each with a name that outlasts changes to the rest of the tree."""

from __future__ import annotations

import hashlib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from duelo._campaign import Branching, Node

START = "start"

_NAME_DIGITS = 12


@dataclass(eq=False, slots=True)
class Place(Branching):
    """A node where it stands in its tree.

    `name` follows from the moves and set-ups that lead to it. It is child `number` of its parent's
    node, `depth` nodes and `moves` moves from the root.
    """

    name: str
    node: Node
    parent: Place | None = field(default=None, repr=False)
    number: int = 0
    depth: int = 0
    moves: int = 0
    children: list[Place] = field(default_factory=list, repr=False)

    def backwards(self) -> Iterator[Place]:
        """This place, then each one before it."""
        place: Place | None = self
        while place is not None:
            yield place
            place = place.parent

    def line(self) -> list[Place]:
        """The places from the root to this one."""
        return list(self.backwards())[::-1]

    def path(self) -> list[int]:
        """The way to its node, for `Node.at`."""
        return [place.number for place in self.line()[1:]]


def is_blank(node: Node) -> bool:
    """Whether the node holds nothing, and leads nowhere."""
    return not (node.move or node.setup or node.has_notes or node.children)


def places_of(tree: Node) -> Place:
    """The root's place, with all the others below it."""
    root = Place(START, tree)
    waiting = [root]
    while waiting:
        place = waiting.pop()
        place.children = list(_below(place))
        waiting += place.children
    return root


def rows_of(root: Place) -> dict[Place, int]:
    """A row for each place, in a drawing whose columns are the depths. No two lines cross."""
    rows: dict[Place, int] = {}
    first_free: Counter[int] = Counter()
    waiting = [root]
    while waiting:
        line = waiting.pop().main_line()
        columns = range(max(0, line[0].depth - 1), line[-1].depth + 1)
        row = max(first_free[column] for column in columns)
        for column in columns:
            first_free[column] = row + 1
        for place in line:
            rows[place] = row
            waiting += reversed(place.children[1:])
    return rows


def _below(place: Place) -> Iterator[Place]:
    seen: Counter[str] = Counter()
    for number, node in enumerate(place.node.children):
        step = _step_text(node)
        seen[step] += 1
        digest = hashlib.sha256(f"{place.name} {step} {seen[step]}".encode()).hexdigest()
        moves = place.moves if node.move is None else place.moves + 1
        yield Place(f"n{digest[:_NAME_DIGITS]}", node, place, number, place.depth + 1, moves)


def _step_text(node: Node) -> str:
    move, setup = node.move, node.setup
    played = "" if move is None else f"{move.color} {move.point}"
    if setup is None:
        return played
    return f"{played} {setup.white:x} {setup.black:x} {setup.empty:x} {setup.to_move}"
