"""Have the teacher play and label games, one shard of games of one size at a time.

The teacher's komi follows the game, so that it always sees a close contest and plays for points.
A run that is stopped goes on from the first shard that is missing.
"""

from __future__ import annotations

import argparse
import time
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray

from duelo._mind.features import white_sign
from duelo._rules import Board, Game, Position
from training import shards
from training.labeller import Labeller
from training.puzzles import puzzle_from
from training.shards import Line, point_of
from training.teacher import Label

SIZES = (9, 19, 8, 20, 13, 9, 16, 7, 19, 11, 9, 20, 10, 17, 6, 12, 9, 19, 5, 14)
POINTS_A_SHARD = 4000
"""It is close to the number of positions in a shard."""
PUZZLES_A_GAME, PUZZLE_MOVES = 8, 6
LARGEST_PUZZLE = 13


class Player:
    """Extends a line, a labelled position at a time.

    `noise` is how often each side's move is steered away from the teacher's free choice.
    """

    def __init__(self, start: Position, noise: tuple[float, float], longest: int) -> None:
        self.line = Line(start)
        self._size, self._noise, self.longest = start.board.size, noise, longest
        self.game = Game(start, komi=-6.5)

    @property
    def done(self) -> bool:
        moves = self.line.moves
        return moves[-2:] == [self._size**2] * 2 or len(moves) >= self.longest

    def even_up(self, label: Label) -> None:
        """Move the komi most of the way to an even game."""
        white_lead = white_sign(self.game.position) * label.lead
        limit = min(0.5 * self._size**2, 120)
        komi = np.clip(self.game.komi - 0.8 * white_lead, -limit, limit)
        self.game = self.game.with_komi(float(np.floor(komi)) + 0.5)

    def advance(self, label: Label, rng: np.random.Generator) -> None:
        self.line.labels.append(label)
        self.line.komis.append(self.game.komi)
        self.even_up(label)
        noise = self._noise[len(self.line.moves) % 2]
        move = choose(label.policy, self._size, noise, rng)
        self.line.moves.append(move)
        self.game = self.game.play(point_of(move, self._size))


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


def new_games(size: int, points: int, rng: np.random.Generator) -> list[Player]:
    players = []
    for _ in range(max(1, points // size**2)):
        noise = rng.choice([0.03, 0.1, 0.3, 0.7], p=[0.3, 0.3, 0.25, 0.15])
        first, second = noise * rng.uniform(0.6, 1.4, 2)
        players.append(Player(Position(Board(size)), (first, second), int(1.3 * size**2) + 21))
    return players


def new_puzzles(teacher: Labeller, source: Path, rng: np.random.Generator) -> list[Player]:
    lines = [line for line in shards.load(source) if not line.held_back] * PUZZLES_A_GAME
    players = [Player(puzzle_from(line, rng), (0.3, 0.3), PUZZLE_MOVES) for line in lines]
    for player, label in zip(players, teacher.label([p.game for p in players]), strict=True):
        player.even_up(label)
        if label.policy[-1] > 0.3:  # It is settled, and one label says so.
            player.longest = 1
    return players


def play_out(teacher: Labeller, players: list[Player], rng: np.random.Generator) -> list[Line]:
    """Extend the lines side by side until each is done."""
    while playing := [player for player in players if not player.done]:
        labels = teacher.label([player.game for player in playing])
        for player, label in zip(playing, labels, strict=True):
            player.advance(label, rng)
    return [player.line for player in players]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", type=Path, required=True)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--first", type=int, default=0, help="the first shard, and its seed")
    parser.add_argument("--shards", type=int, required=True)
    parser.add_argument("--sizes", type=int, nargs="+", default=SIZES, help="one a shard, in turn")
    parser.add_argument("--points", type=int, default=POINTS_A_SHARD, help="games times their area")
    parser.add_argument(
        "--puzzles",
        type=int,
        metavar="SHARD",
        help="make life-and-death puzzles from the games of this shard and the next ones",
    )
    args = parser.parse_args()
    args.out.mkdir(parents=True, exist_ok=True)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    for index, shard in enumerate(range(args.first, args.first + args.shards)):
        path = args.out / f"{shard:05}.npz"
        source = shard if args.puzzles is None else args.puzzles + index
        size = args.sizes[source % len(args.sizes)]
        if path.exists() or (args.puzzles is not None and size > LARGEST_PUZZLE):
            continue
        rng, start = np.random.default_rng(shard), time.process_time()
        teacher = Labeller(args.model, size)
        if args.puzzles is None:
            players = new_games(size, args.points, rng)
        else:
            players = new_puzzles(teacher, args.out / f"{source:05}.npz", rng)
        lines = play_out(teacher, players, rng)
        shards.save(lines, path)
        positions = sum(len(line.moves) for line in lines)
        seconds = time.process_time() - start
        print(f"{path.name}: {positions} positions of {size}x{size} in {seconds:.0f} s", flush=True)


if __name__ == "__main__":
    main()
