"""3×3 convolutions by Winograd's method, which PyTorch lacks on a processor.

They need about a third of the multiplications. `winograd.c` does the work, and needs a C compiler.
"""

from __future__ import annotations

import ctypes
import subprocess
import tempfile
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

TILES = (4, 5, 6)
_NODES = (0, 1, -1, 2, -2, 0.5, -0.5)
"""The points at which the method evaluates its polynomials, beside infinity."""
_PANEL = 16
_ROWS_AT_ONCE = 6


def can_train(channels: int) -> bool:
    return channels % _PANEL == 0 and channels % _ROWS_AT_ONCE == 0


def convolve(
    x: Tensor, weight: Tensor, bias: Tensor | None = None, skip: Tensor | None = None
) -> Tensor:
    """`conv2d(relu(x), weight, bias, padding=1) + skip`, in float32, with its gradients."""
    return _Convolution.apply(x, weight, bias, skip)


class Method:
    """The method for one size of tile."""

    def __init__(self, tile: int) -> None:
        into = np.linalg.inv(_powers(tile, tile + 2)).T.round(12)
        # A last factor of 1 in each row saves a multiplication.
        scales = np.array([row[row != 0][-1:] for row in into])
        spreading = _powers(tile, 3) * scales
        self.spreading = torch.tensor(np.kron(spreading, spreading), dtype=torch.float32)
        self._library = _compiled(
            TILE=str(tile), INTO=_braced(into / scales), OUT_OF=_braced(_powers(tile, tile).T)
        )

    def kernels_of(self, weight: Tensor) -> Tensor:
        """A weight of shape (outs, ins, 3, 3), as (term, outs / 16, ins, 16)."""
        outs, ins, _, _ = weight.shape
        panels = weight.unflatten(0, (-1, _PANEL)).permute(3, 4, 0, 2, 1)
        return (self.spreading @ panels.reshape(9, -1)).view(-1, outs // _PANEL, ins, _PANEL)

    def forward(
        self, x: Tensor, kernels: Tensor, bias: Tensor | None = None, skip: Tensor | None = None
    ) -> Tensor:
        boards, ins, size, _ = x.shape
        outs = kernels.shape[1] * _PANEL
        x, skip = _channels_last(x), None if skip is None else _channels_last(skip)
        y = torch.empty(boards, outs, size, size, memory_format=torch.channels_last)
        self._library.forward(*map(_address, (x, kernels, bias, skip, y)), boards, size, ins, outs)
        return y

    def backward(self, x: Tensor, weight: Tensor, dy: Tensor) -> tuple[Tensor, Tensor]:
        """The gradients of `x` and `weight`."""
        boards, ins, size, _ = x.shape
        outs = len(weight)
        x, dy = _channels_last(x), _channels_last(dy)
        kernels = self.kernels_of(weight.transpose(0, 1))
        dx, dkernels = torch.empty_like(x), torch.empty(len(kernels), ins * outs)
        tensors = x, kernels, dy, dx, dkernels
        self._library.backward(*map(_address, tensors), boards, size, ins, outs)
        return dx, (self.spreading.T @ dkernels).view(3, 3, ins, outs).permute(3, 2, 0, 1)


def method_for(size: int) -> Method:
    """The method that covers a board of that size with the fewest terms."""
    return _method(min(TILES, key=lambda tile: -(-size // tile) * (tile + 2)))


_method = cache(Method)


class _Convolution(torch.autograd.Function):
    @staticmethod
    def forward(
        context: Any, x: Tensor, weight: Tensor, bias: Tensor | None, skip: Tensor | None
    ) -> Tensor:
        context.save_for_backward(x, weight)
        method = method_for(x.shape[-1])
        return method.forward(x, method.kernels_of(weight), bias, skip)

    @staticmethod
    def backward(context: Any, dy: Tensor) -> tuple[Tensor | None, ...]:
        x, weight = context.saved_tensors
        _, _, has_bias, has_skip = context.needs_input_grad
        dx, dweight = method_for(x.shape[-1]).backward(x, weight, dy)
        return dx, dweight, dy.sum((0, 2, 3)) if has_bias else None, dy if has_skip else None


def _powers(tile: int, count: int) -> NDArray[np.float64]:
    """The first powers of each node, and a last row for infinity."""
    finite = np.vander(_NODES[: tile + 1], count, increasing=True)
    return np.vstack([finite, np.eye(count)[-1]])


def _braced(matrix: NDArray[np.float64]) -> str:
    return str(matrix.tolist()).replace("[", "{").replace("]", "}")


def _compiled(**macros: str) -> ctypes.CDLL:
    options = ["-O2", "-march=native", "-ffp-contract=fast", "-shared", "-fPIC"]
    options += [f"-D{name}={value}" for name, value in macros.items()]
    with tempfile.TemporaryDirectory() as folder:
        library = Path(folder) / "winograd.so"
        source = Path(__file__).with_suffix(".c")
        subprocess.run(["cc", *options, str(source), "-o", str(library)], check=True)
        return ctypes.CDLL(str(library))


def _channels_last(tensor: Tensor) -> Tensor:
    return tensor.contiguous(memory_format=torch.channels_last)


def _address(tensor: Tensor | None) -> ctypes.c_void_p:
    return ctypes.c_void_p(None if tensor is None else tensor.data_ptr())
