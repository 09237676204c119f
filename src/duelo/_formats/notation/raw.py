"""A game tree as it is spelt in SGF, which reading and writing reshape in place."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TypeAlias

from sgfmill import sgf_grammar

from duelo._campaign import Branching
from duelo._rules import RecordError

MAX_NODES = 100_000
MAX_VALUES = 300_000
MAX_VALUE_BYTES = 1 << 20

Values: TypeAlias = dict[str, list[bytes]]
"""Each property's values, in UTF-8 and with their escapes."""


@dataclass(eq=False, slots=True)
class Raw(Branching):
    """A node and all that follows it. No method recurses, so it may be of any depth."""

    values: Values = field(default_factory=dict)
    children: list[Raw] = field(default_factory=list, repr=False)

    @classmethod
    def parse(cls, game: bytes) -> Raw:
        """The tree of one well-formed game in UTF-8."""
        try:
            branch = sgf_grammar.parse_sgf_game(game)
        except ValueError as error:
            raise RecordError("The file is not valid SGF.") from error
        holder = cls()
        waiting = [(holder, branch)]
        while waiting:
            node, branch = waiting.pop()
            for values in branch.sequence:
                node = node.add(values)
            waiting.extend((node, child) for child in reversed(branch.children))
        return holder.children[0]

    def add(self, values: Values) -> Raw:
        """Appends a child, and returns it."""
        self.children.append(Raw(values))
        return self.children[-1]

    def line_to(self, target: Raw) -> list[Raw]:
        """The nodes from this one down to `target`."""
        parents = {child: node for node in self.walk() for child in node.children}
        line = [target]
        while line[-1] is not self:
            line.append(parents[line[-1]])
        return line[::-1]

    def depth(self) -> int:
        """The number of nodes in the longest line."""
        level, depth = [self], 0
        while level:
            level = [child for node in level for child in node.children]
            depth += 1
        return depth

    def text(self) -> str:
        """The tree as SGF, one node to a line. It refuses one that is too large to read back."""
        parts = [b"("]
        nodes = values = 0
        waiting: list[Raw | bytes] = [b")", self]
        while waiting:
            item = waiting.pop()
            if isinstance(item, bytes):
                parts.append(item)
                continue
            held = [value for group in item.values.values() for value in group]
            nodes += 1
            values += len(held)
            check_counts(nodes, values)
            check_value(max(map(len, held), default=0))
            parts.append(_node_text(item.values))
            for child in reversed(item.children):
                waiting += [b")", child, b"\n("] if len(item.children) > 1 else [child, b"\n"]
        return b"".join(parts).decode()


def check_counts(nodes: int, values: int) -> None:
    if nodes > MAX_NODES:
        raise RecordError("A game may hold at most {most} nodes.", most=MAX_NODES)
    if values > MAX_VALUES:
        raise RecordError("A game may hold at most {most} values.", most=MAX_VALUES)


def check_value(length: int) -> None:
    if length > MAX_VALUE_BYTES:
        raise RecordError("A comment or any other value may hold at most 1 MB.")


def _node_text(values: Values) -> bytes:
    return b";" + b"".join(
        b"%b[%b]" % (name.encode(), b"][".join(group)) for name, group in values.items() if group
    )
