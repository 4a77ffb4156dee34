"""The reader's platform in a browser. The worker decodes, moves pixels and runs the networks."""

import json
from collections.abc import Callable, Generator
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

from scorer.errors import InvalidRequest, refusal
from scorer.json_text import parse_json
from scorer.language import best_language
from service.device.engine import refused
from vision.answer import PhotoRequest
from vision.outline import Floats, Image
from vision.picture import Picture, reduction_for
from vision.see.platform import Inference, Platform, Steps
from vision.teach import lesson

T = TypeVar("T")
Script = Any  # an object of JavaScript's
Work = Generator[Inference, Script, str]


class ScriptedPixels:
    """workers/pixels.js, which writes into the arrays that it is given."""

    def __init__(self, script: Script) -> None:
        self._script = script

    def resize(self, image: Image, width: int, height: int) -> Image:
        across, down = image.shape[1] / width, image.shape[0] / height
        to_image = [across, 0, (across - 1) / 2, 0, down, (down - 1) / 2]
        return self._sampled(image, to_image, width, height)

    def warp(self, image: Image, to_image: Floats, side: int) -> Image:
        return self._sampled(image, to_image[:2].ravel().tolist(), side, side)

    def _sampled(self, image: Image, to_image: list[float], width: int, height: int) -> Image:
        made = np.empty((height, width, 3), np.uint8)
        self._script.sample(np.ascontiguousarray(image), made, *to_image)
        return made

    def picture(self, bitmap: Script) -> Picture:
        if not bitmap:
            raise refusal("not_an_image.in_browser", "photo")
        width, height = bitmap.width, bitmap.height
        less = reduction_for(width, height)
        pixels = np.empty((-(-height // less), -(-width // less), 3), np.uint8)
        self._script.draw(bitmap, pixels)
        return Picture(pixels, width, height)


class Reader:
    """Its methods yield what the networks are to be given, and return the answer's JSON text."""

    def __init__(self, script: Script, folder: str) -> None:
        self._pixels = ScriptedPixels(script)
        classes = tuple(Path(folder, "classes.txt").read_text().split())
        self._platform = Platform(self._pixels, classes, Path(folder, "layout.npz").read_bytes())

    def read_photo(self, bitmap: Script, given: str, tile_set: str, language: str) -> Work:
        def steps(language: str) -> Steps[object]:
            request = PhotoRequest(parse_json(given, "request"), language=language)
            picture = self._pixels.picture(bitmap)
            answer = yield from request.answer(self._platform, picture, tile_set.encode() or None)
            return answer.to_dict()

        return _driven(steps, language)

    def teach(self, bitmap: Script, given: str, tile_set: str, language: str) -> Work:
        def steps(_: str) -> Steps[object]:
            picture, into = self._pixels.picture(bitmap), tile_set.encode() or None
            file = yield from lesson.teach(self._platform, picture, parse_json(given), into)
            return file.decode()

        return _driven(steps, language)


def _driven(start: Callable[[str], Steps[object]], language: str) -> Work:
    language = best_language([language])
    steps = start(language)
    try:
        asked = next(steps)
        while True:
            tensor = yield Inference(asked.network, np.ascontiguousarray(asked.batch, np.float32))
            output = np.empty(tuple(tensor.dims), np.float32)
            tensor.data.assign_to(output.reshape(-1))
            asked = steps.send(output)
    except StopIteration as finished:
        return json.dumps({"value": finished.value})
    except InvalidRequest as error:
        return refused(error, language)
