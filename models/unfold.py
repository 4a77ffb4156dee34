"""Turns an exported model back into a trainable network, so that a shipped one can be refined."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any

import onnx
import torch
from torch import Tensor, nn

FILTER_NORM = 1.5  # about what training leaves; under batch norm it sets only the step size
MEASURED_BATCHES = 8


def _layers(path: Path) -> Iterator[tuple[str, Tensor, Tensor]]:
    """The name, weight and bias of each layer, as floats."""
    graph = onnx.load(path).graph
    values = {stored.name: onnx.numpy_helper.to_array(stored) for stored in graph.initializer}
    for node in graph.node:
        if node.op_type == "DequantizeLinear" and node.input[0] in values:
            whole, scale = values[node.input[0]], values[node.input[1]]  # weights are symmetric
            values[node.output[0]] = whole * scale.reshape(-1, *[1] * (whole.ndim - 1))
        elif node.op_type == "Identity" and node.input[0] in values:
            values[node.output[0]] = values[node.input[0]]
    for node in graph.node:
        if node.op_type in ("Conv", "Gemm"):
            # The node /layer2/layer2.0/conv1/Conv is the layer layer2.0.conv1.
            name = ".".join(part.split(".")[-1] for part in node.name.split("/")[1:-1])
            weight, bias = (torch.tensor(values[key], dtype=torch.float) for key in node.input[1:])
            yield name, weight, bias


def _measured(network: nn.Module, run_batch: Callable[[], object]) -> dict[Any, list[Tensor]]:
    """For each batch norm, its input channels' means and mean squares in each batch."""
    seen: dict[Any, list[Tensor]] = defaultdict(list)

    def note(norm: nn.Module, inputs: tuple[Tensor]) -> None:
        channels = inputs[0].float().transpose(0, 1).flatten(1)
        seen[norm].append(torch.stack([channels.mean(1), channels.square().mean(1)]))

    norms = [layer for layer in network.modules() if isinstance(layer, nn.BatchNorm2d)]
    hooks = [norm.register_forward_pre_hook(note) for norm in norms]
    for _ in range(MEASURED_BATCHES):
        run_batch()
    for hook in hooks:
        hook.remove()
    return seen


def load_exported(network: nn.Module, path: Path, run_batch: Callable[[], object]) -> None:
    """Export folds batch norms away. They are measured again on `run_batch`, keeping the output."""
    network.eval()
    following = dict(pairwise(network.modules()))
    for name, weight, bias in _layers(path):
        layer = network.get_submodule(name)
        if layer.bias is not None:
            layer.load_state_dict({"weight": weight, "bias": bias})
            continue
        gain = weight.flatten(1).norm(dim=1).clamp(min=1e-12) / FILTER_NORM
        layer.load_state_dict({"weight": weight / gain[:, None, None, None]})
        following[layer].load_state_dict({"weight": gain, "bias": bias}, strict=False)
    with torch.no_grad():
        for norm, moments in _measured(network, run_batch).items():
            mean, square = torch.stack(moments).mean(0)
            variance = (square - mean**2).clamp(min=0)
            norm.bias += norm.weight * mean
            norm.weight *= (variance + norm.eps).sqrt()
            norm.running_mean, norm.running_var = mean, variance
