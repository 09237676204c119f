"""Two ways to run the same weights: ONNX Runtime where it is installed, and NumPy anywhere."""

from __future__ import annotations

import io
import os
from importlib.resources import files
from typing import NamedTuple, Protocol

import numpy as np

from duelo._mind.grids import Bits, Floats

GRAPH, ARRAYS = "network.onnx", "network.npz"


class Outputs(NamedTuple):
    """The network's heads, from the side to move, with the points in row order."""

    logits: Floats
    """The policy before its softmax, with the pass last."""
    ownership: Floats
    margin: float
    """The expected margin in area: stones and territory together."""
    spread: float
    """The lead at which the odds of winning are e to 1."""


class Runner(Protocol):
    def run(self, planes: Bits, parts: Bits) -> Outputs:
        """Evaluate one position, given as (plane, row, column) and (part, point)."""


def packaged(name: str) -> bytes:
    return files("duelo._mind").joinpath(name).read_bytes()


def best_runner() -> Runner:
    try:
        return OnnxRunner(packaged(GRAPH))
    except ImportError:
        return NumpyRunner(packaged(ARRAYS))


class OnnxRunner:
    """The only code that touches ONNX Runtime, whose telemetry it turns off.

    Its convolutions run on 8 bits, so its answers differ a little from `NumpyRunner`'s.
    """

    def __init__(self, graph: bytes) -> None:
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # It is read during the import.
        import onnxruntime

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.inter_op_num_threads = 1
        options.log_severity_level = 3
        options.enable_mem_pattern = False  # It would keep a plan for every count of parts.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        # The graph is quantised already, and this pass would only add work to it.
        options.add_session_config_entry("session.disable_quant_qdq", "1")
        self._session = onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])

    def run(self, planes: Bits, parts: Bits) -> Outputs:
        inputs = {"planes": planes, "parts": parts}
        logits, ownership, margin, spread = self._session.run(Outputs._fields, inputs)
        return Outputs(logits, ownership, margin.item(), spread.item())


class NumpyRunner:
    """The sums of `training/model.py`, on arrays of (point, channel)."""

    def __init__(self, arrays: bytes) -> None:
        with np.load(io.BytesIO(arrays)) as stored:
            self._weights: dict[str, Floats] = {name: _as_matrix(stored[name]) for name in stored}
        self._blocks = sum(name.endswith(".second.weight") for name in self._weights)

    def run(self, planes: Bits, parts: Bits) -> Outputs:
        size, members = planes.shape[-1], parts.astype(np.float32)
        trunk = self._layer("stem", _patches(planes.reshape(len(planes), -1).T, size))
        for index in range(self._blocks):
            block = f"blocks.{index}"
            hidden = self._layer(f"{block}.first", _patches(_relu(trunk), size))
            if f"{block}.by_part.weight" in self._weights:
                hidden += self._pooled(block, hidden, members)
            trunk += self._layer(f"{block}.second", _patches(_relu(hidden), size))
        points = _relu(self._layer("neck", _relu(trunk)))
        policy, ownership, correction = self._layer("point_head", points).T
        board = _relu(self._layer("board_hidden", _mean_and_peak(points)))
        passing, tempo, spread = self._layer("board_head", board)
        ownership = np.tanh(ownership)
        return Outputs(
            np.append(policy, passing),
            ownership,
            float((ownership + 0.05 * correction).sum() + tempo),
            float(0.2 + 2 * np.logaddexp(0, spread)),
        )

    def _pooled(self, block: str, hidden: Floats, parts: Floats) -> Floats:
        width = len(self._weights[f"{block}.by_part.weight"])
        local, whole = _relu(hidden[:, :width]), _relu(hidden[:, width : 2 * width])
        by_part = self._layer(f"{block}.by_part", np.log1p(parts @ local))
        return parts.T @ (by_part + self._layer(f"{block}.by_board", _mean_and_peak(whole)))

    def _layer(self, name: str, inputs: Floats) -> Floats:
        return inputs @ self._weights[f"{name}.weight"] + self._weights.get(f"{name}.bias", 0)


def _as_matrix(weights: Floats) -> Floats:
    """PyTorch's (out, in) or (out, in, row, column) as a matrix that multiplies on the right."""
    if weights.ndim == 4:
        weights = weights.transpose(0, 2, 3, 1).reshape(len(weights), -1)
    return np.ascontiguousarray(weights.T, np.float32)


def _patches(points: Floats | Bits, size: int) -> Floats:
    """For each point, the channels of the 3×3 square around it."""
    padded = np.zeros((size + 2, size + 2, points.shape[1]), np.float32)
    padded[1:-1, 1:-1] = points.reshape(size, size, -1)
    shifted = [padded[y : y + size, x : x + size] for y in range(3) for x in range(3)]
    return np.concatenate(shifted, axis=2).reshape(size * size, -1)


def _mean_and_peak(points: Floats) -> Floats:
    return np.concatenate([points.mean(axis=0), points.max(axis=0)])


def _relu(values: Floats) -> Floats:
    return np.maximum(values, np.float32(0))
