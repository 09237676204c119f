"""Write a checkpoint's averaged weights into the package, for ONNX Runtime and for NumPy."""

from __future__ import annotations

import argparse
import io
from pathlib import Path

import numpy as np
import onnx
import torch

from duelo._mind.features import PLANES
from duelo._mind.runners import ARRAYS, GRAPH
from training.model import Network

PACKAGE = Path(__file__).parents[1] / "src" / "duelo" / "_mind"


def graph_of(network: Network) -> bytes:
    """The network as ONNX, for one position of any size, with no trace of where it was made."""
    buffer = io.BytesIO()
    torch.onnx.export(
        network,
        (torch.zeros(1, PLANES, 9, 9), torch.zeros(1, 5, 81)),
        buffer,
        dynamo=False,
        opset_version=17,
        input_names=["planes", "parts"],
        output_names=["logits", "ownership", "margin", "spread"],
        dynamic_axes={
            "planes": {2: "rows", 3: "columns"},
            "parts": {1: "parts", 2: "points"},
            "logits": {1: "moves"},
            "ownership": {1: "points"},
        },
    )
    model = onnx.load_from_string(buffer.getvalue())
    onnx.helper.strip_doc_string(model)
    return model.SerializeToString()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--checkpoint", type=Path, required=True)
    parser.add_argument("--out", type=Path, default=PACKAGE)
    args = parser.parse_args()
    # Both files get the same rounding, so that the two runners hold the very same numbers.
    weights = {
        name.removeprefix("module."): tensor.half().contiguous()
        for name, tensor in torch.load(args.checkpoint)["average"].items()
        if name.startswith("module.")
    }
    blocks = sum(name.endswith(".second.weight") for name in weights)
    network = Network(blocks, len(weights["stem.weight"]))
    network.load_state_dict(weights)
    arrays = io.BytesIO()
    np.savez(arrays, **{name: tensor.numpy() for name, tensor in weights.items()})
    for name, content in ((GRAPH, graph_of(network.eval())), (ARRAYS, arrays.getvalue())):
        partial = args.out / f"{name}.partial"
        partial.write_bytes(content)
        partial.replace(args.out / name)


if __name__ == "__main__":
    main()
