"""The code that trains and exports the shipped ONNX models. Needs the `train` extra."""
