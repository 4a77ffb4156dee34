"""The ONNX models. Class names and calibration live in a model's own metadata."""

import os
from functools import cache
from importlib import resources
from pathlib import Path

import cv2
import onnxruntime

from vision.outline import Floats


class Network:
    def __init__(self, model: bytes) -> None:
        options = onnxruntime.SessionOptions()
        # One thread a photo: a server reads several at once, and spinning threads would fight.
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.enable_mem_pattern = False  # every photo has its own shape
        self._session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
        self.metadata: dict[str, str] = self._session.get_modelmeta().custom_metadata_map

    def __call__(self, batch: Floats) -> Floats:
        output: Floats = self._session.run(None, {"input": batch})[0]
        return output


NETWORKS = ("locator", "screener", "classifier")


@cache
def network(name: str) -> Network:
    """A shipped model, or the one in the folder that TILESCORE_MODELS names."""
    cv2.setNumThreads(1)
    own = os.environ.get("TILESCORE_MODELS")
    folder = Path(own) if own else resources.files("tilescore_weights")
    return Network((folder / f"{name}.onnx").read_bytes())


def load_networks() -> None:
    """Load them ahead of the first photo. Call it after a fork, never before."""
    for name in NETWORKS:
        network(name)
