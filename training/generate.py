"""Have the teacher play and label games, one shard of games of one size at a time.

The teacher's komi follows the game, so that it always sees a close contest and plays for points.
A run that is stopped goes on from the first shard that is missing.
"""

from __future__ import annotations

import argparse
import time
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from training.teacher import Label, Question, Teacher

SIZES = (9, 13, 8, 19, 11, 7, 10, 16, 9, 6, 12, 19, 5, 14, 9, 17)
POINTS_A_SHARD = 3000
"""Games times their area, which is close to the number of positions in a shard."""


@dataclass
class Line:
    """A game in progress, with the label of each position so far."""

    size: int
    noise: tuple[float, float]
    """How often each side's move is steered away from the teacher's free choice."""
    komi: float
    moves: list[int] = field(default_factory=list)
    komis: list[float] = field(default_factory=list)
    labels: list[Label] = field(default_factory=list)

    @property
    def over(self) -> bool:
        area = self.size**2
        return self.moves[-2:] == [area, area] or len(self.moves) > 1.3 * area + 20

    def advance(self, label: Label, rng: np.random.Generator) -> None:
        """Keep the label, play a move, and move the komi towards an even game."""
        side = len(self.moves) % 2
        self.labels.append(label)
        self.komis.append(self.komi)
        self.moves.append(choose(label.policy, self.size, self.noise[side], rng))
        white_lead = -label.lead if side else label.lead
        limit = min(0.5 * self.size**2, 120)
        self.komi = float(np.floor(np.clip(self.komi - 0.8 * white_lead, -limit, limit))) + 0.5


def region(size: int, rng: np.random.Generator) -> NDArray[np.bool_]:
    """A half or a quadrant of the board, as the Direction dice give, with no pass."""
    half = (size + 1) // 2
    spans = (slice(None), slice(None, half), slice(-half, None))
    inside = np.zeros((size, size), bool)
    inside[spans[rng.integers(3)], spans[rng.integers(1, 3)]] = True
    return np.append((inside if rng.random() < 0.5 else inside.T).ravel(), False)


def choose(policy: NDArray[np.float32], size: int, noise: float, rng: np.random.Generator) -> int:
    """Sample the policy, or now and then a part of it, a flattened copy, or any legal point."""
    weights = np.maximum(policy, 0).astype(np.float64)
    if rng.random() < noise * (1 - weights[-1]):
        kind = rng.random()
        legal = np.append(policy[:-1] >= 0, False)
        if kind < 0.45:
            steered = weights**1.5 * region(size, rng)
        elif kind < 0.65:
            steered = weights**1.5 * (legal & (rng.random(len(policy)) < 0.25))
        elif kind < 0.8:
            steered = weights**0.3 * legal
        else:
            steered = legal.astype(np.float64)
        if steered.any():
            weights = steered
    return int(rng.choice(len(weights), p=weights / weights.sum()))


def play_shard(teacher: Teacher, rng: np.random.Generator) -> list[Line]:
    """Play games side by side until each has ended."""
    lines = []
    for _ in range(POINTS_A_SHARD // teacher.size**2):
        noise = rng.choice([0.03, 0.1, 0.3, 0.7], p=[0.3, 0.3, 0.25, 0.15])
        lines.append(Line(teacher.size, tuple(noise * rng.uniform(0.6, 1.4, 2)), komi=-6.5))
    while playing := [line for line in lines if not line.over]:
        labels = teacher.label([Question(line.moves, line.komi) for line in playing])
        for line, label in zip(playing, labels, strict=True):
            line.advance(label, rng)
    return lines


def save(lines: list[Line], path: Path) -> None:
    """Write a shard: for each game its moves, and the label of the position before each move."""
    labels = [label for line in lines for label in line.labels]
    partial = path.with_suffix(".partial")
    with partial.open("wb") as file:
        np.savez(
            file,
            size=lines[0].size,
            lengths=[len(line.moves) for line in lines],
            moves=np.concatenate([line.moves for line in lines]).astype(np.int16),
            komi=np.concatenate([line.komis for line in lines]).astype(np.float32),
            policy=np.array([label.policy for label in labels], np.float16),
            ownership=np.array([label.ownership for label in labels], np.float16),
            lead=np.array([label.lead for label in labels], np.float32),
            win=np.array([label.win for label in labels], np.float32),
        )
    partial.replace(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--katago", type=Path, required=True)
    parser.add_argument("--model", type=Path, required=True)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--first", type=int, default=0, help="the first shard, and its seed")
    parser.add_argument("--shards", type=int, required=True)
    args = parser.parse_args()
    args.out.mkdir(parents=True, exist_ok=True)
    for shard in range(args.first, args.first + args.shards):
        path = args.out / f"{shard:05}.npz"
        if path.exists():
            continue
        size, start = SIZES[shard % len(SIZES)], time.monotonic()
        with Teacher(args.katago, args.model, size) as teacher:
            lines = play_shard(teacher, np.random.default_rng(shard))
        save(lines, path)
        positions = sum(len(line.moves) for line in lines)
        seconds = time.monotonic() - start
        print(f"{path.name}: {positions} positions of {size}x{size} in {seconds:.0f} s", flush=True)


if __name__ == "__main__":
    main()
