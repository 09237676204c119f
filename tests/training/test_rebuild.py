"""`rebuild.sh` from end to end, at a small scale. It takes a few minutes."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from duelo._mind import mind_with
from duelo._mind.features import Scene
from duelo._mind.numpy_runner import NumpyRunner
from duelo._mind.onnx_runner import OnnxRunner
from duelo._rules import Board, Game, Point, Position

pytest.importorskip("torch", reason="training/requirements.txt is not installed")

KATAGO = os.environ.get("KATAGO_PREFIX")


@pytest.mark.skipif(KATAGO is None, reason="KATAGO_PREFIX does not name conda-forge's katago")
def test_a_small_rebuild_gives_weights_that_both_runners_read_alike(tmp_path):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    subprocess.run(
        ["training/rebuild.sh", KATAGO, tmp_path, tmp_path],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"SHRINK": "300", "PATH": path},
        check=True,
    )
    exact = mind_with(NumpyRunner((tmp_path / "network.npz").read_bytes()))
    rounded = mind_with(OnnxRunner((tmp_path / "network.onnx").read_bytes()))
    game = Game(Position(Board(9)))
    scene = Scene.of(game)
    assert rounded.network.evaluate(scene).margin == pytest.approx(
        exact.network.evaluate(scene).margin, abs=1
    )
    first = rounded.finish(rounded.rank(game, game.position.legal_points()))[0].point
    assert first in {Point.at(column, row) for column in range(1, 8) for row in range(1, 8)}
