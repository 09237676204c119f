"""Muon: momentum whose step is made orthogonal, which suits a short run on few samples."""

from __future__ import annotations

import torch
from torch import Tensor

MOMENTUM = 0.95
NEWTON_SCHULZ = (3.4445, -4.7750, 2.0315)


class Muon:
    """An optimiser for convolution kernels that all have one shape, stepped as a single batch."""

    def __init__(self, kernels: list[Tensor], decay: float) -> None:
        self._kernels = kernels
        self._decay = decay
        self.velocity = torch.zeros(len(kernels), len(kernels[0]), kernels[0][0].numel())

    @torch.no_grad()
    def step(self, rate: float) -> None:
        grads = torch.stack([k.grad.flatten(1) for k in self._kernels if k.grad is not None])
        self.velocity.lerp_(grads, 1 - MOMENTUM)
        steps = _orthogonal(grads.lerp(self.velocity, MOMENTUM))
        for kernel, step in zip(self._kernels, steps, strict=True):
            kernel.mul_(1 - rate * self._decay).sub_(step.view(kernel.shape), alpha=rate)


def _orthogonal(matrices: Tensor) -> Tensor:
    """Wide matrices with their singular values all brought near 1."""
    a, b, c = NEWTON_SCHULZ
    x = matrices / (matrices.norm(dim=(1, 2), keepdim=True) + 1e-12)
    for _ in range(5):
        gram = x @ x.mT
        x = torch.baddbmm(x, torch.baddbmm(gram, gram, gram, beta=b, alpha=c), x, beta=a)
    return x
