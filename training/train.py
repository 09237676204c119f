"""Train the network on the teacher's labels, on one core. A stopped run goes on where it was."""

from __future__ import annotations

import argparse
import time
from collections import Counter
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from training.dataset import Batch, Dataset, batch_of
from training.model import Network
from training.muon import Muon
from training.problem_set import ProblemBatch, ProblemSet

POINTS_A_BATCH = 4400
PROBLEM_SHARE = 1 / 3
"""Of a batch, in size and in weight. With a whole one a step, the network plays games worse."""
STEPS_A_SAVE = 500
WARM_UP = 100
KERNEL_RATE, OTHER_RATE, DECAY = 0.008, 0.003, 0.03
SOFTNESS = 3.0
"""The dice often forbid the best moves, so a flattened policy teaches the order of the rest."""
LOSS_WEIGHTS = {"policy": 1.0, "soft": 3.0, "ownership": 6.0, "margin": 0.04, "win": 0.3}
PROBLEM_LOSS_WEIGHTS = {"key_move": 0.6, "fate": 1.2, "rest": 1.5}


def losses(network: Network, batch: Batch) -> dict[str, Tensor]:
    """Each head's loss, less the least that it could be, and two figures that are easy to read."""
    logits, ownership, margin, spread = network(batch.planes, batch.parts)
    logits = logits.masked_fill(batch.policy < 0, -1e4)
    policy = batch.policy.clamp(min=0)
    soft = functional.normalize(policy ** (1 / SOFTNESS), p=1)
    scale = 9 / batch.planes.shape[-1]
    odds = (margin.detach() + batch.head_start) / spread
    return {
        "policy": functional.kl_div(logits.log_softmax(1), policy, reduction="batchmean"),
        "soft": functional.kl_div((logits / SOFTNESS).log_softmax(1), soft, reduction="batchmean"),
        "ownership": _binary_loss(2 * ownership, (1 + batch.ownership) / 2),
        "margin": scale * functional.smooth_l1_loss(margin, batch.margin, beta=2.0),
        "win": _binary_loss(odds, batch.win),
        "same_move": (logits.argmax(1) == policy.argmax(1)).float().mean(),
        "lead_error": (margin - batch.margin).abs().mean(),
    }


def problem_losses(network: Network, batch: ProblemBatch) -> dict[str, Tensor]:
    """The losses on what a proof settles: the key moves within the area, and who owns what."""
    logits, ownership, _, _ = network(batch.planes, batch.parts)
    keyed = batch.best.any(1)
    choices = logits.masked_fill(~batch.choices, -1e4)[keyed]
    best = choices.masked_fill(~batch.best[keyed], -1e4)
    errors = functional.binary_cross_entropy_with_logits(
        2 * ownership, (1 + batch.ownership) / 2, reduction="none"
    )
    guess = (ownership * batch.target).sum(1)
    fate = (batch.ownership * batch.target).sum(1)
    return {
        "key_move": (choices.logsumexp(1) - best.logsumexp(1)).sum() / max(1, len(choices)),
        "fate": ((errors * batch.target).sum(1) / batch.target.sum(1)).mean(),
        "rest": (errors * batch.known).mean(),
        "same_move": batch.best[keyed].gather(1, choices.argmax(1, keepdim=True)).float().mean(),
        "same_fate": (guess * fate > 0)[fate != 0].float().mean(),
    }


def _binary_loss(logits: Tensor, target: Tensor) -> Tensor:
    entropy = (torch.special.entr(target) + torch.special.entr(1 - target)).mean()
    return functional.binary_cross_entropy_with_logits(logits, target) - entropy


def _total(losses: dict[str, Tensor], weights: dict[str, float]) -> Tensor:
    return torch.stack([losses[name] * weight for name, weight in weights.items()]).sum()


@torch.no_grad()
def validate(network: Network, data: Dataset, size: int, most: int) -> str:
    """The losses on up to `most` positions of held-back games of one size."""
    columns = data.held_back.get(size)
    if columns is None or not len(columns["lead"]):
        return f"{size}x{size}: nothing held back yet"
    rows = np.random.default_rng(0).permutation(len(columns["lead"]))[:most]
    totals: Counter[str] = Counter()
    for chunk in np.array_split(rows, -(-len(rows) // 32)):
        batch = batch_of({key: column[chunk] for key, column in columns.items()})
        totals.update({k: v.item() * len(chunk) for k, v in losses(network, batch).items()})
    figures = " ".join(f"{name} {total / len(rows):.3f}" for name, total in totals.items())
    return f"{size}x{size} ({len(rows)} positions): {figures}"


@torch.no_grad()
def validate_on_problems(network: Network, problems: ProblemSet) -> str:
    totals: Counter[str] = Counter()
    batches = problems.held_back_batches()
    for batch in batches:
        totals.update(
            {k: v.item() / len(batches) for k, v in problem_losses(network, batch).items()}
        )
    return "problems: " + " ".join(f"{name} {total:.3f}" for name, total in totals.items())


class Run:
    """A network, its running average, which is what ships, and its optimisers."""

    def __init__(self, blocks: int, channels: int, pace: float = 1.0) -> None:
        torch.manual_seed(0)
        self._pace = pace
        self.network = Network(blocks, channels).to(memory_format=torch.channels_last)
        self.average = AveragedModel(self.network, multi_avg_fn=get_ema_multi_avg_fn(0.97))
        square = (channels, channels, 3, 3)
        weights = list(self.network.parameters())
        self.muon = Muon([w for w in weights if w.shape == square], DECAY)
        others = [w for w in weights if w.shape != square]
        self.adam = torch.optim.AdamW(others, betas=(0.9, 0.98), weight_decay=0.01, fused=True)
        self.steps = 0

    def step(self, data: Dataset, problems: ProblemSet | None, last_step: int) -> None:
        """Learn from two batches of games, and some problems.

        The rate is level at first, then falls evenly to nothing.
        """
        rng = np.random.default_rng(self.steps)
        self.steps += 1
        rate = self._pace * min(self.steps / WARM_UP, 1, (1 - self.steps / last_step) / 0.7 + 0.01)
        self.network.zero_grad()
        for _ in range(2):
            _total(losses(self.network, data.sample(POINTS_A_BATCH, rng)), LOSS_WEIGHTS).backward()
        if problems is not None:
            batch = problems.sample(round(PROBLEM_SHARE * POINTS_A_BATCH), rng)
            loss = _total(problem_losses(self.network, batch), PROBLEM_LOSS_WEIGHTS)
            (PROBLEM_SHARE * loss).backward()
        torch.nn.utils.clip_grad_norm_(self.network.parameters(), 10.0, foreach=True)
        self.adam.param_groups[0]["lr"] = OTHER_RATE * rate
        self.adam.step()
        self.muon.step(KERNEL_RATE * rate)
        if self.steps % 8 == 0:
            self.average.update_parameters(self.network)

    def start_from(self, arrays: Path) -> None:
        """Take exported weights in place of random ones."""
        with np.load(arrays) as stored:
            self.network.load_state_dict({name: torch.from_numpy(stored[name]) for name in stored})

    def save(self, path: Path) -> None:
        state = {
            "network": self.network.state_dict(),
            "average": self.average.state_dict(),
            "adam": self.adam.state_dict(),
            "velocity": self.muon.velocity,
            "steps": self.steps,
        }
        torch.save(state, path.with_suffix(".partial"))
        path.with_suffix(".partial").replace(path)

    def load(self, path: Path) -> None:
        state = torch.load(path)
        self.network.load_state_dict(state["network"])
        self.average.load_state_dict(state["average"])
        self.adam.load_state_dict(state["adam"])
        self.muon.velocity, self.steps = state["velocity"], state["steps"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=Path, required=True, help="the folder of shards")
    parser.add_argument("--checkpoint", type=Path, required=True)
    parser.add_argument("--steps", type=int, required=True)
    parser.add_argument("--blocks", type=int, default=8)
    parser.add_argument("--channels", type=int, default=48)
    parser.add_argument("--start-from", type=Path, help="a network.npz of the same shape")
    parser.add_argument("--problems", type=Path, help="a folder of proved positions")
    parser.add_argument("--pace", type=float, default=1.0, help="a factor on the learning rates")
    args = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    run, start = Run(args.blocks, args.channels, args.pace), time.monotonic()
    data, problems = Dataset(args.games), args.problems and ProblemSet(args.problems)
    if args.checkpoint.exists():
        run.load(args.checkpoint)
    elif args.start_from:
        run.start_from(args.start_from)
    while run.steps < args.steps:
        data.refresh()
        if problems:
            problems.refresh()
        for _ in range(min(STEPS_A_SAVE, args.steps - run.steps)):
            run.step(data, problems, args.steps)
        run.save(args.checkpoint)
        positions, seconds = sum(data.counts().values()), time.monotonic() - start
        print(f"step {run.steps}, {positions} positions, {seconds:.0f} s")
        for size in (9, 19):
            print(" ", validate(run.average.module, data, size, 400), flush=True)
        if problems:
            print(" ", validate_on_problems(run.average.module, problems), flush=True)
    data.refresh()
    print("positions by size:", data.counts())
    for size in (9, 13, 19):
        print(validate(run.average.module, data, size, 5000))


if __name__ == "__main__":
    main()
