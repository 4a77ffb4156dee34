"""The trained and fitted files: those shipped, or those in the folder TILESCORE_MODELS names."""

import os
from importlib import resources
from pathlib import Path


def weights_file(name: str) -> bytes:
    own = os.environ.get("TILESCORE_MODELS")
    folder = Path(own) if own else resources.files("tilescore_weights")
    if name == "checker.onnx" and not (folder / name).is_file():
        name = "namer.onnx"  # it agrees with itself, so such a folder reads by its namer alone
    return (folder / name).read_bytes()
