"""The shipped ONNX models, installed as `tilescore_weights`."""
