"""From a scene to the network's opinion of it."""

from __future__ import annotations

import math
from collections.abc import Generator
from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from duelo._mind.features import Scene, features_of
from duelo._mind.grids import Floats, grids_of
from duelo._mind.runners import Runner
from duelo._rules import Mask

CACHED = 2048
"""Evaluations kept, at about 4 kB each on 20×20."""
T = TypeVar("T")


class Evaluation(NamedTuple):
    """The network's opinion, from the side to move. Its grids are shared, and read-only."""

    policy: Floats
    """A grid that is positive on the legal points, and with `passing` adds up to 1."""
    passing: float
    ownership: Floats
    margin: float
    spread: float
    legal: Mask


Thought: TypeAlias = Generator[Scene, Evaluation, T]
"""Work that yields each scene that it needs and is sent its evaluation, however that is run."""


class Network:
    """A runner behind a bounded cache, safe to share between threads.

    Each position runs alone, so an answer never depends on what was asked with it or before it.
    """

    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        self.evaluate = lru_cache(CACHED)(self._evaluate)

    def _evaluate(self, scene: Scene) -> Evaluation:
        size, symmetry = scene.size, scene.symmetry
        features = features_of(scene)
        grids = grids_of([features.legal, *features.planes, *features.parts], size)
        rows = grids.astype(np.float32).reshape(len(grids), -1)
        legal, inputs = rows[0], rows[1:]
        order, back = _permutations(size, symmetry)
        if symmetry:
            inputs = inputs.take(order, axis=1)
        planes, parts = inputs[: len(features.planes)], inputs[len(features.planes) :]
        logits, ownership, margin, spread = self._runner.run(planes.reshape(-1, size, size), parts)
        points = np.where(legal, logits[back], -np.inf)
        top = max(points.max(), logits[-1])
        policy = np.exp(np.maximum(points - top, -60)) * legal
        passing = math.exp(logits[-1] - top)
        total = float(policy.sum()) + passing
        policy, ownership = (
            (policy / total).reshape(size, size),
            ownership[back].reshape(size, size),
        )
        policy.flags.writeable = ownership.flags.writeable = False
        return Evaluation(policy, passing / total, ownership, margin, spread, features.legal)


@cache
def _permutations(size: int, symmetry: int) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """The order of the points in a turned or mirrored board, and the order that undoes it."""
    grid = np.rot90(np.arange(size * size).reshape(size, size), symmetry % 4)
    order = (grid.T if symmetry >= 4 else grid).ravel()
    return order, np.argsort(order)
