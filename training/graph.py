"""The network as an ONNX graph whose convolutions run on 8-bit integers.

The trunk, the pooling and the heads stay in floating point, as arrays of (point, channel). So does
the stem: rounding it errs in the same way on every empty point, which adds up in the margin.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from functools import partial
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from torch import Tensor, nn

from duelo._mind.features import PLANES
from training.dataset import Batch
from training.model import POOLED, Network

KEPT = 0.999997
"""The share of a layer's values that its 8 bits must span. The rest are clipped."""

Span = tuple[float, float]


class Usage(NamedTuple):
    """The values that go into a convolution and come out of it, and each input channel's mean."""

    into: Span
    out: Span
    means: NDArray[np.float32]


@torch.no_grad()
def usages_of(network: Network, batches: Iterable[Batch]) -> dict[str, Usage]:
    """What each convolution meets in those batches."""
    seen: dict[str, list[tuple[Tensor, Tensor]]] = defaultdict(list)

    def note(name: str, _: nn.Module, inputs: tuple[Tensor], output: Tensor) -> None:
        seen[name].append((inputs[0].transpose(0, 1).flatten(1), output.flatten()))

    for name, layer in network.named_modules():
        if isinstance(layer, nn.Conv2d):
            layer.register_forward_hook(partial(note, name))
    network.eval()
    for batch in batches:
        network(batch.planes, batch.parts)
    usages = {}
    for name, pairs in seen.items():
        into, out = (torch.cat(pieces, -1).numpy() for pieces in zip(*pairs, strict=True))
        usages[name] = Usage(_span(into), _span(out), into.mean(1))
    return usages


def _span(values: NDArray[np.float32]) -> Span:
    least, greatest = np.quantile(values, [1 - KEPT, KEPT]).tolist()
    return min(0.0, least), greatest


def graph_of(network: Network, usages: dict[str, Usage]) -> bytes:
    """For one position of any size: `planes` (plane, row, column) and `parts` (part, point)."""
    graph = _Graph({k: v.numpy() for k, v in network.state_dict().items()}, usages)
    op, constant = graph.op, graph.constant
    planes = op("Cast", op("Unsqueeze", "planes", constant([0])), to=TensorProto.FLOAT)
    parts = op("Cast", "parts", to=TensorProto.FLOAT)
    count = op("Cast", op("Gather", op("Shape", parts), constant(0)), to=TensorProto.FLOAT)
    numbers = op("Range", constant(np.float32(0)), count, constant(np.float32(1)))
    part_of = op("Cast", op("MatMul", numbers, parts), to=TensorProto.INT64)

    stem = (constant(layer.detach().numpy()) for layer in (network.stem.weight, network.stem.bias))
    trunk = op("Transpose", op("Conv", planes, *stem, pads=[1, 1, 1, 1]), perm=[0, 2, 3, 1])
    square = op("Shape", trunk)
    for index, block in enumerate(network.blocks):
        first, second = f"blocks.{index}.first", f"blocks.{index}.second"
        bytes_in = graph.bytes(trunk, usages[first].into)
        if block.pools:
            hidden = graph.rows(graph.floats(*graph.convolve(first, bytes_in)))
            pooled = graph.pooled(f"blocks.{index}", hidden, parts)
            hidden = op("Reshape", op("Add", hidden, op("Gather", pooled, part_of)), square)
            hidden = graph.bytes(hidden, usages[second].into)
        else:
            hidden, _ = graph.convolve(first, bytes_in, span_out=usages[second].into)
        trunk = op("Add", trunk, graph.floats(*graph.convolve(second, hidden)))

    points = op("Relu", graph.linear("neck", op("Relu", graph.rows(trunk))))
    board = op("Relu", graph.linear("board_hidden", graph.mean_and_peak(points)))
    policy, owner, correction = graph.columns(graph.linear("point_head", points))
    passing, tempo, spread = graph.columns(graph.linear("board_head", board))
    ownership = op("Tanh", owner)
    shares = op("Add", ownership, op("Mul", correction, constant(np.float32(0.05))))
    spread = op("Mul", op("Softplus", spread), constant(np.float32(2)))
    outputs = {
        "logits": op("Concat", policy, passing, axis=0),
        "ownership": ownership,
        "margin": op("Add", op("ReduceSum", shares), tempo),
        "spread": op("Add", spread, constant(np.float32(0.2))),
    }
    return graph.serialised(outputs)


class _Graph:
    """A graph under construction. Each method adds nodes, and gives the name of their result."""

    def __init__(self, weights: dict[str, NDArray[np.float32]], usages: dict[str, Usage]) -> None:
        self._weights, self._usages = weights, usages
        self._nodes: list[Any] = []
        self._constants: list[Any] = []

    def op(self, kind: str, *inputs: str, **attributes: Any) -> str:
        """A node is named after its result. ONNX Runtime 1.20 and 1.21 need the names."""
        name = f"n{len(self._nodes)}"
        self._nodes.append(helper.make_node(kind, inputs, [name], name, **attributes))
        return name

    def constant(self, value: Any) -> str:
        name = f"c{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(np.asarray(value), name))
        return name

    def bytes(self, values: str, span: Span) -> str:
        """Round to 8 bits. A span that starts at 0 makes this a ReLU too."""
        return self.op("QuantizeLinear", values, *self._scale_and_zero(span))

    def floats(self, values: str, span: Span) -> str:
        return self.op("DequantizeLinear", values, *self._scale_and_zero(span))

    def rows(self, grid: str) -> str:
        return self.op("Flatten", grid, axis=3)

    def columns(self, rows: str) -> list[str]:
        """The three outputs of a head."""
        turned = self.op("Transpose", rows)
        return [self.op("Gather", turned, self.constant(index)) for index in range(3)]

    def convolve(self, name: str, grid: str, span_out: Span | None = None) -> tuple[str, Span]:
        """Bytes in and bytes out, with channels last. ONNX Runtime drops the two transposes."""
        span_in = self._usages[name].into
        span_out = span_out or self._usages[name].out
        kernel = self._weights[f"{name}.weight"]
        steps = np.abs(kernel).max(axis=(1, 2, 3)) / np.float32(127)
        rounded = np.rint(kernel / steps[:, None, None, None])
        # The margin sums hundreds of points, so the bias makes up for the rounding's mean effect.
        lost = (kernel - rounded * steps[:, None, None, None]).sum(axis=(2, 3))
        bias = self._weights.get(f"{name}.bias", 0) + lost @ self._usages[name].means
        result = self.op(
            "QLinearConv",
            self.op("Transpose", grid, perm=[0, 3, 1, 2]),
            *self._scale_and_zero(span_in),
            self.constant(rounded.astype(np.int8)),
            self.constant(steps),
            self.constant(np.zeros(len(steps), np.int8)),
            *self._scale_and_zero(span_out),
            self.constant(np.rint(bias / (steps * _step(span_in))).astype(np.int32)),
            pads=[1, 1, 1, 1],
        )
        return self.op("Transpose", result, perm=[0, 2, 3, 1]), span_out

    def linear(self, name: str, rows: str) -> str:
        product = self.op("MatMul", rows, self.constant(self._weights[f"{name}.weight"].T))
        bias = self._weights.get(f"{name}.bias")
        return product if bias is None else self.op("Add", product, self.constant(bias))

    def mean_and_peak(self, rows: str) -> str:
        both = (self.op(kind, rows, axes=[0]) for kind in ("ReduceMean", "ReduceMax"))
        return self.op("Concat", *both, axis=1)

    def pooled(self, block: str, hidden: str, parts: str) -> str:
        """What a block adds to the points of each part."""
        op, constant = self.op, self.constant
        local, whole = (
            op("Relu", op("Slice", hidden, *map(constant, ([start], [start + POOLED], [1]))))
            for start in (0, POOLED)
        )
        sums = op("Log", op("Add", op("MatMul", parts, local), constant(np.float32(1))))
        by_board = self.linear(f"{block}.by_board", self.mean_and_peak(whole))
        return op("Add", self.linear(f"{block}.by_part", sums), by_board)

    def serialised(self, outputs: dict[str, str]) -> bytes:
        nodes = self._nodes + [
            helper.make_node("Identity", [value], [name], name) for name, value in outputs.items()
        ]
        declare = helper.make_tensor_value_info
        inputs = [
            declare("planes", TensorProto.UINT8, [PLANES, "rows", "columns"]),
            declare("parts", TensorProto.UINT8, ["parts", "points"]),
        ]
        results = [declare(name, TensorProto.FLOAT, None) for name in outputs]
        graph = helper.make_graph(nodes, "mind", inputs, results, self._constants)
        model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=8)
        return model.SerializeToString()

    def _scale_and_zero(self, span: Span) -> tuple[str, str]:
        step = _step(span)
        return self.constant(step), self.constant(np.uint8(round(-span[0] / step)))


def _step(span: Span) -> np.float32:
    return np.float32((span[1] - span[0]) / 255)
