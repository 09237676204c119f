"""Finds each game of a file, holds it to the limits, and mends the slips that programs make.

sgfmill then parses what comes out. It sets no limits, and gives up at the first slip.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any, NamedTuple, TypeAlias

from sgfmill import sgf_grammar

from duelo._formats.sgf.charset import as_utf8, splittable
from duelo._rules import Message, RecordError

MAX_GAMES = 10_000
MAX_NODES = 100_000
MAX_VALUES = 300_000
MAX_VALUE_BYTES = 1 << 20

Node: TypeAlias = dict[str, list[bytes]]
"""Each property's values, in UTF-8 and with their escapes."""

Tree: TypeAlias = Any
"""sgfmill's `Coarse_game_tree`: a `sequence` of nodes, and the `children` that follow it."""

# Every repeat is possessive or bounded, so that no input makes a pattern backtrack.
_NAME = rb"[A-Za-z]{1,64}+"
_START = re.compile(
    rb"\(\s*+(?:;\s*+(?:[;()]|%b\s*+\[|[A-Za-z]{0,64}+\s*+\Z)|[A-Z]\w{1,9}+\[)" % _NAME
)
_ROOT = re.compile(rb"\(\s*+;\s*+(?:[A-Z]{1,9}+\[[^\]]{0,80}+\]\s*+){0,8}?(?:GM|FF|SZ)\[\d{1,2}+\]")
_TEXT = re.compile(rb"(?:[^\\\]]++|\\.)*+\]", re.DOTALL)
_TOKEN = re.compile(rb"\s*+(?:([;)]|\((?=\s*+[;A-Za-z]))|(%b)?\s*+\[)" % _NAME)
_AFTER_VALUE = re.compile(rb"\s*+(?:[\[;)]|\(\s*+;|%b\s*+\[|\Z)" % _NAME)
_JUNK_THEN_NODE = re.compile(rb"[^\[\];]*+;\s*+[A-Z]{1,2}+\[|[^\[\]]*+(?:\Z|(?<=\)))")
_JUNK = re.compile(rb"\s*+(?:\(\s*+\)|.[^;()\[A-Z]*+)", re.DOTALL)


class Mended(NamedTuple):
    """One game as well-formed SGF, in any encoding. `slipped` tells that it was not before."""

    text: bytes
    slipped: bool

    def tree(self) -> Tree:
        try:
            return sgf_grammar.parse_sgf_game(as_utf8(self.text))
        except ValueError as error:
            raise RecordError("The file is not valid SGF.") from error

    def warnings(self) -> list[Message]:
        if not self.slipped:
            return []
        return [Message("The SGF has a stray bracket or stray text, which was mended.")]


def split_games(data: bytes) -> Iterator[Mended | RecordError]:
    """Each game, or why it cannot be had. Text before, between and after the games is skipped."""
    data = splittable(data).rstrip(b"\0\x1a")
    position, next_root, fenced = 0, 0, False
    for number in range(MAX_GAMES + 1):
        found = _START.search(data, position)
        if found is None:
            return
        if number == MAX_GAMES:
            yield RecordError("A file may hold at most {most} games.", most=MAX_GAMES)
            return
        if next_root <= found.start():
            root = _ROOT.search(data, found.start() + 1)
            next_root = root.start() if root else len(data)
        scanner = _Scanner(data, found.start(), next_root if fenced else len(data), next_root)
        try:
            yield scanner.game()
            position = scanner.position
        except RecordError as error:
            yield error
            # From here on a game stops at the next root, so no byte is scanned a third time.
            position, fenced = next_root, True


def nodes_of(tree: Tree) -> Iterator[Node]:
    """Every node of every variation, in the order of the file."""
    waiting = [tree]
    while waiting:
        branch = waiting.pop()
        yield from branch.sequence
        waiting.extend(reversed(branch.children))


class _Scanner:
    """Reads one game. A value that runs into `next_root`, another game's start, was cut short."""

    def __init__(self, data: bytes, start: int, end: int, next_root: int) -> None:
        self.data, self.position, self.end, self.next_root = data, start, end, next_root
        self.text = bytearray()
        self.slipped = False
        self.depth = self.nodes = self.values = 0

    def game(self) -> Mended:
        while self.depth or not self.text:
            token = _TOKEN.match(self.data, self.position, self.end)
            if token is None:
                self._skip_junk()
                continue
            self.position = token.end()
            if token[1]:
                self._delimiter(token[1])
            else:
                self._property(token[2])
        return Mended(bytes(self.text), self.slipped)

    def _delimiter(self, mark: bytes) -> None:
        if mark == b";":
            self.nodes += 1
            if self.nodes > MAX_NODES:
                raise RecordError("A game may hold at most {most} nodes.", most=MAX_NODES)
        elif self.text.endswith(b"("):
            self._delimiter(b";")
        self.depth += (mark == b"(") - (mark == b")")
        self.text += mark

    def _property(self, name: bytes | None) -> None:
        if name is not None:
            if self.text.endswith(b"("):
                self._delimiter(b";")  # The oldest files leave out the first semicolon.
            self.text += name.upper() if name.islower() else name
        self.text += b"["
        start = self.position
        while True:
            self._count_value()
            text = _TEXT.match(self.data, self.position, self.end)
            if text is None or self.position <= self.next_root < text.end():
                raise RecordError("The file is cut short.")
            self.position = text.end()
            if self.position - start > MAX_VALUE_BYTES:
                raise RecordError("A comment or any other value may hold at most 1 MB.")
            if self._sees(_AFTER_VALUE) or self._sees(_JUNK_THEN_NODE):
                self.text += text[0]
                return
            self.text += text[0][:-1] + rb"\]"
            self.slipped = True

    def _sees(self, pattern: re.Pattern[bytes]) -> bool:
        return pattern.match(self.data, self.position, self.end) is not None

    def _skip_junk(self) -> None:
        junk = _JUNK.match(self.data, self.position, self.end)
        if junk is None:
            raise RecordError("The file is cut short.")
        self._count_value()
        self.position, self.slipped = junk.end(), True

    def _count_value(self) -> None:
        self.values += 1
        if self.values > MAX_VALUES:
            raise RecordError("A game may hold at most {most} values.", most=MAX_VALUES)
