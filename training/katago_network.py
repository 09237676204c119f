"""Runs a network of KataGo's g170 run, read from its `.bin.gz` file, on boards of any one size."""

from __future__ import annotations

import gzip
import io
import math
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import conv2d, relu

from training.winograd import method_for

PLANES, GLOBALS = 22, 19
_VERSION = "8"
_POINTS_A_UNIT = 20


class Opinions(NamedTuple):
    """For each board, from the side to move. The pass is the last of the logits."""

    logits: Tensor
    ownership: Tensor
    lead: Tensor
    win: Tensor


class _Norm(NamedTuple):
    scale: Tensor
    shift: Tensor

    def __call__(self, x: Tensor) -> Tensor:
        return torch.addcmul(self.shift[:, None, None], x, self.scale[:, None, None])


class _File:
    """The layers of a file, in turn. Each is a name and some numbers as text, and then floats."""

    def __init__(self, path: Path) -> None:
        self._bytes = io.BytesIO(gzip.decompress(path.read_bytes()))

    def words(self, count: int) -> list[str]:
        found: list[str] = []
        while len(found) < count:
            found += self._bytes.readline().decode().split()
        return found

    def floats(self, *shape: int) -> Tensor:
        self._bytes.read(len(b"@BIN@"))
        values = np.frombuffer(self._bytes.read(4 * math.prod(shape)), "<f4")
        self._bytes.readline()
        return torch.tensor(values).view(shape)

    def convolution(self) -> Tensor:
        _name, *shape, _row_dilation, _column_dilation = self.words(7)
        return self.floats(*map(int, shape)).permute(3, 2, 0, 1)

    def matrix(self) -> Tensor:
        _name, ins, outs = self.words(3)
        return self.floats(int(ins), int(outs))

    def bias(self) -> Tensor:
        _name, channels = self.words(2)
        return self.floats(int(channels))

    def norm(self) -> _Norm:
        """A batch norm. It reads past the name of the ReLU that always follows."""
        _name, count, epsilon, has_scale, has_shift = self.words(5)
        channels = int(count)
        mean, variance = self.floats(channels), self.floats(channels)
        scale = self.floats(channels) if int(has_scale) else torch.ones(channels)
        shift = self.floats(channels) if int(has_shift) else torch.zeros(channels)
        scale = scale / torch.sqrt(variance + float(epsilon))
        self.words(1)
        return _Norm(scale, shift - mean * scale)


class _Block:
    """A residual block. Its inner norm is folded into the convolution before it."""

    def __init__(self, file: _File, size: int) -> None:
        kind, _name = file.words(2)
        self._method = method_for(size)
        self._norm, first = file.norm(), file.convolution()
        self._pools = kind == "gpool_block"
        if self._pools:
            self._to_pool = self._method.kernels_of(file.convolution())
            self._pool_norm, self._from_pool = file.norm(), file.matrix()
        self._inner = file.norm()
        self._first = self._method.kernels_of(first * self._inner.scale[:, None, None, None])
        self._second = self._method.kernels_of(file.convolution())

    def __call__(self, trunk: Tensor) -> Tensor:
        x = self._norm(trunk)
        hidden = self._method.forward(x, self._first, self._inner.shift)
        if self._pools:
            pooled = _pooled(relu(self._pool_norm(self._method.forward(x, self._to_pool))))
            hidden += (pooled @ self._from_pool * self._inner.scale)[:, :, None, None]
        return self._method.forward(hidden, self._second, skip=trunk)


class _PolicyHead:
    def __init__(self, file: _File) -> None:
        file.words(1)
        self._local, self._to_pool = file.convolution(), file.convolution()
        self._pool_norm, self._from_pool = file.norm(), file.matrix()
        self._norm, self._points, self._passing = file.norm(), file.convolution(), file.matrix()

    def __call__(self, trunk: Tensor) -> Tensor:
        pooled = _pooled(relu(self._pool_norm(conv2d(trunk, self._to_pool))))
        hidden = conv2d(trunk, self._local) + (pooled @ self._from_pool)[:, :, None, None]
        points = conv2d(relu(self._norm(hidden)), self._points).flatten(1)
        return torch.cat([points, pooled @ self._passing], 1)


class _ValueHead:
    def __init__(self, file: _File) -> None:
        file.words(1)
        self._local, self._norm = file.convolution(), file.norm()
        self._hidden, self._hidden_bias = file.matrix(), file.bias()
        file.words(1)
        self._outcome, self._outcome_bias = file.matrix(), file.bias()
        self._score, self._score_bias = file.matrix(), file.bias()
        self._ownership = file.convolution()

    def __call__(self, trunk: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """The ownership, the lead and the chance of winning."""
        points = relu(self._norm(conv2d(trunk, self._local)))
        mean, excess = points.mean((2, 3)), _excess(points)
        pooled = torch.cat([mean, mean * excess, mean * (excess**2 - 0.1)], 1)
        hidden = relu(pooled @ self._hidden + self._hidden_bias)
        win, loss, no_result = (hidden @ self._outcome + self._outcome_bias).softmax(1).unbind(1)
        _mean, _deviation, lead, _time = (hidden @ self._score + self._score_bias).unbind(1)
        ownership = torch.tanh(conv2d(points, self._ownership)).flatten(1)
        return ownership, _POINTS_A_UNIT * lead * (1 - no_result), (1 + win - loss) / 2


class KataGoNetwork:
    def __init__(self, path: Path, size: int) -> None:
        file = _File(path)
        _name, version, _planes, _globals = file.words(4)
        if version != _VERSION:
            raise ValueError(f"{path} is of version {version}, and only {_VERSION} can be read")
        _trunk, blocks, *_channels = file.words(7)
        self._stem, self._by_globals = file.convolution(), file.matrix()
        self._blocks = [_Block(file, size) for _ in range(int(blocks))]
        self._norm, self._policy, self._value = file.norm(), _PolicyHead(file), _ValueHead(file)

    @torch.no_grad()
    def __call__(self, planes: Tensor, global_inputs: Tensor) -> Opinions:
        trunk = conv2d(
            planes.contiguous(memory_format=torch.channels_last), self._stem, padding="same"
        )
        trunk += (global_inputs @ self._by_globals)[:, :, None, None]
        for block in self._blocks:
            trunk = block(trunk)
        trunk = relu(self._norm(trunk))
        return Opinions(self._policy(trunk), *self._value(trunk))


def _pooled(points: Tensor) -> Tensor:
    mean = points.mean((2, 3))
    return torch.cat([mean, mean * _excess(points), points.amax((2, 3))], 1)


def _excess(points: Tensor) -> float:
    """How KataGo's pooling is told the size of the board."""
    return (points.shape[-1] - 14) / 10
