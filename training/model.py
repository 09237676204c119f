"""The network, in PyTorch. `duelo._mind.numpy_runner` holds the same sums in NumPy.

No layer depends on the size of the board. Beside plain convolutions, every other block pools over
each chain and each empty region, and over the whole board, so that a shallow network can see that a
long chain has two eyes.
"""

from __future__ import annotations

import torch
from torch import Tensor, nn
from torch.nn.functional import relu, softplus

from duelo._mind.features import PLANES
from training import winograd

POOLED = 16
HEAD = 32


class Block(nn.Module):
    """A residual block, which starts as the identity so that no normalisation is needed."""

    def __init__(self, channels: int, pools: bool) -> None:
        super().__init__()
        self.first = nn.Conv2d(channels, channels, 3, padding=1)
        self.second = nn.Conv2d(channels, channels, 3, padding=1, bias=False)
        nn.init.kaiming_normal_(self.first.weight, nonlinearity="relu")
        nn.init.zeros_(self.second.weight)
        self.pools = pools
        if pools:
            self.by_part = nn.Linear(POOLED, channels, bias=False)
            self.by_board = nn.Linear(2 * POOLED, channels, bias=False)

    def forward(self, trunk: Tensor, parts: Tensor) -> Tensor:
        hidden = self._convolved(self.first, trunk)
        if self.pools:
            points = relu(hidden[:, : 2 * POOLED].flatten(2).transpose(1, 2))
            local, whole = points[..., :POOLED], points[..., POOLED:]
            board = torch.cat([whole.mean(1, keepdim=True), whole.amax(1, keepdim=True)], 2)
            pooled = self.by_part(torch.log(1 + parts @ local)) + self.by_board(board)
            hidden = hidden + (parts.transpose(1, 2) @ pooled).transpose(1, 2).reshape_as(hidden)
        return self._convolved(self.second, hidden, trunk)

    def _convolved(self, layer: nn.Conv2d, x: Tensor, skip: Tensor | None = None) -> Tensor:
        """`layer(relu(x)) + skip`, by a quicker method while it trains."""
        if self.training and winograd.can_train(layer.in_channels):
            return winograd.convolve(x, layer.weight, layer.bias, skip)
        return layer(relu(x)) if skip is None else layer(relu(x)) + skip


class Network(nn.Module):
    """From planes and parts to a policy, an ownership map, a margin in area and its spread."""

    def __init__(self, blocks: int, channels: int) -> None:
        super().__init__()
        self.stem = nn.Conv2d(PLANES, channels, 3, padding=1)
        self.blocks = nn.ModuleList(Block(channels, i % 2 == 1) for i in range(blocks))
        self.neck = nn.Linear(channels, HEAD)
        self.point_head = nn.Linear(HEAD, 3)
        self.board_hidden = nn.Linear(2 * HEAD, HEAD)
        self.board_head = nn.Linear(HEAD, 3)

    def forward(self, planes: Tensor, parts: Tensor) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """Take `planes` (batch, plane, row, column) and `parts` (batch, part, point).

        Return the policy's logits with the pass last, the ownership before its tanh, the margin,
        and the spread: the lead at which the odds of winning are e to 1.
        """
        trunk = self.stem(planes)
        for block in self.blocks:
            trunk = block(trunk, parts)
        points = relu(self.neck(relu(trunk).flatten(2).transpose(1, 2)))
        policy, ownership, correction = self.point_head(points).unbind(2)
        board = relu(self.board_hidden(torch.cat([points.mean(1), points.amax(1)], 1)))
        passing, tempo, spread = self.board_head(board).unbind(1)
        margin = (torch.tanh(ownership) + 0.05 * correction).sum(1) + tempo
        logits = torch.cat([policy, passing[:, None]], 1)
        return logits, ownership, margin, 0.2 + 2 * softplus(spread)
