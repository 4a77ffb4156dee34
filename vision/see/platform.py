"""What seeing asks of the machine that it runs on.

A step that needs a network is a generator: it yields an `Inference` and is sent the output. So one
caller can run the networks at once and another can await them, with the same code between.
"""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import Literal, NamedTuple, Protocol, TypeVar

from vision.outline import Floats, Image

T = TypeVar("T")
NetworkName = Literal["locator", "namer", "checker"]


class Inference(NamedTuple):
    network: NetworkName
    batch: Floats


Steps = Generator[Inference, Floats, T]


class Pixels(Protocol):
    def resize(self, image: Image, width: int, height: int) -> Image:
        """Bilinear, with pixel centres aligned: at exactly half size, the mean of each four."""

    def warp(self, image: Image, to_image: Floats, side: int) -> Image:
        """A square whose pixels `to_image` maps into the image. Bilinear; edges repeat."""


@dataclass(frozen=True)
class Platform:
    pixels: Pixels
    classes: tuple[str, ...]  # the namer's, from its own metadata
    layout: bytes  # the file layout.npz


def run(steps: Steps[T], infer: Callable[[Inference], Floats]) -> T:
    try:
        asked = next(steps)
        while True:
            asked = steps.send(infer(asked))
    except StopIteration as finished:
        result: T = finished.value
        return result
