"""The networks: one finds tile faces, and two name them."""

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from datasets.photos import CLASSES


def _conv(inputs: int, outputs: int, stride: int = 1, dilation: int = 1) -> nn.Sequential:
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, 3, stride, dilation, dilation, bias=False),
        nn.BatchNorm2d(outputs),
        nn.ReLU(inplace=True),
    )


class Locator(nn.Module):
    """For each 8 px cell: face and back logits, the offset to the centre, and the shape."""

    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(
            _conv(3, 16, 2), _conv(16, 32, 2), _conv(32, 64, 2), _conv(64, 64)
        )
        self.coarse = _conv(64, 96, 2)
        self.context = nn.Sequential(_conv(96, 96), _conv(96, 96, dilation=2))
        self.lateral = nn.Conv2d(96, 64, 1)
        self.fuse = _conv(64, 48)
        self.head = nn.Conv2d(48, 9, 1)
        nn.init.normal_(self.head.weight, std=0.01)
        self.head.bias = nn.Parameter(torch.tensor([-4.0, -4.0] + [0.0] * 7))

    def forward(self, image: Tensor) -> Tensor:
        fine = self.fine(image)
        coarse = self.coarse(fine)
        coarse = self.lateral(coarse + self.context(coarse))
        maps: Tensor = self.head(self.fuse(fine + functional.interpolate(coarse, scale_factor=2)))
        return maps


class _Residual(nn.Module):
    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        stride = outputs // inputs
        self.conv1, self.bn1, _ = _conv(inputs, outputs, stride)
        self.conv2, self.bn2, _ = _conv(outputs, outputs)
        self.downsample = nn.Sequential()
        if stride > 1:
            self.downsample.append(nn.Conv2d(inputs, outputs, 1, stride, bias=False))
            self.downsample.append(nn.BatchNorm2d(outputs))

    def forward(self, x: Tensor) -> Tensor:
        change = self.bn2(self.conv2(self.bn1(self.conv1(x)).relu()))
        return functional.relu(change + self.downsample(x))


class Screener(nn.Sequential):
    """A sixth of the classifier's work, with the same outputs. It settles the easy tiles."""

    def __init__(self) -> None:
        stem = (_conv(3, 24, 2), _conv(24, 32, 2), _conv(32, 32))
        blocks = (_Residual(32, 64), _Residual(64, 64), _Residual(64, 128))
        head = (nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.Linear(128, len(CLASSES) + 4))
        super().__init__(*stem, *blocks, *head)


class Classifier(nn.Module):
    """The early blocks of ResNet-18. Gives a logit a class, then four for where the top is."""

    def __init__(self) -> None:
        super().__init__()
        self.conv1, self.bn1 = nn.Conv2d(3, 64, 7, 2, 3, bias=False), nn.BatchNorm2d(64)
        self.layer1 = nn.Sequential(_Residual(64, 64))
        self.layer2 = nn.Sequential(_Residual(64, 128), _Residual(128, 128))
        self.layer3 = nn.Sequential(_Residual(128, 256), _Residual(256, 256))
        self.head = nn.Linear(256, len(CLASSES) + 4)

    def forward(self, crops: Tensor) -> Tensor:
        x = functional.max_pool2d(self.bn1(self.conv1(crops)), 3, 2, 1).relu()
        logits: Tensor = self.head(self.layer3(self.layer2(self.layer1(x))).mean((2, 3)))
        return logits

    def load_imagenet(self) -> None:
        weights = load_file(hf_hub_download("timm/resnet18.a1_in1k", "model.safetensors"))
        self.load_state_dict(weights, strict=False)


NETWORKS: dict[str, type[nn.Module]] = {
    "locator": Locator,
    "screener": Screener,
    "classifier": Classifier,
}
