"""Lines of play with the teacher's label of each position, and the files that hold them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from duelo._rules import BLACK, WHITE, Board, Game, Point, Position
from training.arrays import grids_of, mask_where
from training.teacher import Label

HELD_BACK = 25
"""One line in this many is never trained on."""


@dataclass
class Line:
    """Moves from a start, with the komi and the label of the position before each."""

    start: Position
    moves: list[int] = field(default_factory=list)
    komis: list[float] = field(default_factory=list)
    labels: list[Label] = field(default_factory=list)
    held_back: bool = False

    def games(self) -> Iterator[Game]:
        """The game before each move, replayed under our own rules."""
        game, size = Game(self.start), self.start.board.size
        for move, komi in zip(self.moves, self.komis, strict=True):
            yield game.with_komi(komi)
            game = game.play(point_of(move, size))


def point_of(move: int, size: int) -> Point | None:
    return None if move == size * size else Point.at(move % size, move // size)


def save(lines: list[Line], path: Path) -> None:
    """Write lines of one size. The file appears whole or not at all."""
    size = lines[0].start.board.size
    labels = [label for line in lines for label in line.labels]
    partial = path.with_suffix(".partial")
    with partial.open("wb") as file:
        np.savez(
            file,
            size=size,
            stones=np.array([grids_of(line.start.board[1:], size) for line in lines], bool),
            white_first=[line.start.to_move is WHITE for line in lines],
            lengths=[len(line.moves) for line in lines],
            moves=np.concatenate([line.moves for line in lines]).astype(np.int16),
            komi=np.concatenate([line.komis for line in lines]).astype(np.float32),
            policy=np.array([label.policy for label in labels], np.float16),
            ownership=np.array([label.ownership for label in labels], np.float16),
            lead=np.array([label.lead for label in labels], np.float32),
            win=np.array([label.win for label in labels], np.float32),
        )
    partial.replace(path)


def load(path: Path) -> Iterator[Line]:
    with np.load(path) as file:
        data = dict(file)
    size, end = int(data["size"]), 0
    for number, length in enumerate(data["lengths"].tolist()):
        rows, end = slice(end, end + length), end + length
        board = Board(size, *map(mask_where, data["stones"][number]))
        heads = (data[key][rows] for key in ("policy", "ownership", "lead", "win"))
        yield Line(
            Position(board, WHITE if data["white_first"][number] else BLACK),
            data["moves"][rows].tolist(),
            data["komi"][rows].tolist(),
            [Label(*label) for label in zip(*heads, strict=True)],
            held_back=(int(path.stem) * 7 + number) % HELD_BACK == 0,
        )
