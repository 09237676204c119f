"""Makes a set of life-and-death problems to tune on, in the form that `benchmarks.problems` reads.

Each is a random shape in which one or two first moves settle the group without a ko. The rest of
the board is filled in, so that only the shape is left to play for.
"""

from __future__ import annotations

import argparse
import json
import random
import string
from pathlib import Path

from duelo._rules import (
    BLACK,
    WHITE,
    Board,
    Color,
    Mask,
    Point,
    Position,
    mask_of,
    points_of,
    rectangle,
    square,
    widened,
)
from training.prover import DIES, LIVES, Prover
from training.shapes import Shape, random_shape

SIZE = 13
BUDGET = 400_000
EASIEST = 300
"""A problem whose fate is proved within this many positions is left out."""
FIRST_SEED = 10**6
"""Far above those of the training shards."""


def problem(shape: Shape, mover: Color) -> tuple[str, list[str]] | None:
    """The problem as SGF with Black to play, and its right first moves."""
    prover, position = Prover(shape.area, shape.target, BLACK), Position(shape.board, mover)
    won = LIVES if mover is BLACK else DIES
    if prover.fate(position, EASIEST) is not None or prover.fate(position, BUDGET // 4) != won:
        return None
    fates = prover.fates(position, position.legal_points() & shape.area, BUDGET)
    if fates is None or fates[None] != LIVES + DIES - won:
        return None
    answers = [str(move) for move, fate in fates.items() if fate == won]
    board = _filled_in(shape)
    if len(answers) > 2 or board is None:
        return None
    black, white = (board.black, board.white) if mover is BLACK else (board.white, board.black)
    lead = board.white.bit_count() - shape.area.bit_count() // 2
    komi = (-1 if mover is BLACK else 1) * (SIZE**2 - shape.area.bit_count() - lead) + 0.5
    return (
        f"(;SZ[{SIZE}]KM[{komi}]PL[B]AB{sgf_points(black, SIZE)}AW{sgf_points(white, SIZE)})",
        answers,
    )


def _filled_in(shape: Shape) -> Board | None:
    """The shape on a board that is otherwise White's, with eyes to spare."""
    near = list(points_of(widened(shape.area)))
    columns, rows = [point.column for point in near], [point.row for point in near]
    moat = rectangle(range(min(columns), max(columns) + 1), range(max(rows) + 1))
    grid = (Point.at(column, row) for column in range(1, SIZE, 3) for row in range(1, SIZE, 2))
    eyes = mask_of(grid) & ~widened(moat)
    white = (shape.board.white & moat) | (square(SIZE) & ~(moat | eyes))
    return Board(SIZE, white, shape.board.black) if eyes.bit_count() >= 2 else None


def sgf_points(stones: Mask, size: int) -> str:
    letters = string.ascii_lowercase
    return "".join(f"[{letters[p.column]}{letters[size - 1 - p.row]}]" for p in points_of(stones))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--problems", type=int, default=300)
    args = parser.parse_args()
    rng, problems = random.Random(FIRST_SEED), []
    while len(problems) < args.problems:
        if found := problem(random_shape(rng), (WHITE, BLACK)[len(problems) % 2]):
            problems.append(found)
    args.out.mkdir(parents=True, exist_ok=True)
    (args.out / "problems.sgf").write_text("\n".join(sgf for sgf, _ in problems) + "\n")
    (args.out / "expected.json").write_text(json.dumps([answers for _, answers in problems]))


if __name__ == "__main__":
    main()
