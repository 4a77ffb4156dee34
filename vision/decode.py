"""A photo's bytes as upright pixels, at no more detail than the tiles need."""

import io
import os
import warnings
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, cast

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image as Pillow
from PIL import ImageOps, UnidentifiedImageError

from scorer.errors import InvalidRequest, wrong_type
from vision.outline import Image

PhotoSource = str | os.PathLike[str] | bytes | bytearray | memoryview | NDArray[Any]
MAX_BYTES = 25 * 2**20
MAX_PIXELS = 64 * 2**20  # "64 megapixel" sensors give a little over 64 million
WORKING_SIDE = 1000  # the long side is halved while it stays at least this
_FORMATS = ["JPEG", "PNG", "WEBP", "BMP", "GIF", "AVIF"]
_HEIC_BRANDS = (b"heic", b"heix", b"hevc", b"heim", b"heis", b"mif1", b"msf1")
_REDUCED = {
    1: cv2.IMREAD_COLOR,
    2: cv2.IMREAD_REDUCED_COLOR_2,
    4: cv2.IMREAD_REDUCED_COLOR_4,
    8: cv2.IMREAD_REDUCED_COLOR_8,
}
_ORIENTATION = 0x0112

with suppress(ImportError):
    import pillow_heif

    pillow_heif.register_heif_opener()
    _FORMATS.append("HEIF")


@dataclass
class Picture:
    pixels: Image  # BGR, perhaps reduced
    width: int  # of the upright photo as it was sent
    height: int


def too_many_bytes() -> InvalidRequest:
    return InvalidRequest("too_large", "The photo is over the limit of 25 MB.", "photo")


def _too_many_pixels() -> InvalidRequest:
    return InvalidRequest("too_large", "The photo is over the limit of 64 megapixels.", "photo")


def _not_an_image(cause: str) -> InvalidRequest:
    return InvalidRequest("not_an_image", f"The photo cannot be read: {cause}.", "photo")


def _reduction(width: int, height: int, side: int) -> int:
    if width * height > MAX_PIXELS:
        raise _too_many_pixels()
    fitting = (n for n in (8, 4, 2) if max(width, height) >= n * side and min(width, height) >= n)
    return next(fitting, 1)


def read_source(source: PhotoSource) -> bytes | NDArray[Any]:
    if isinstance(source, str | os.PathLike):
        try:
            with Path(source).open("rb") as file:
                return file.read(MAX_BYTES + 1)
        except OSError as error:
            message = f"The photo cannot be opened: {error.strerror}."
            raise InvalidRequest("unreadable_file", message, "photo") from None
    if isinstance(source, bytes | bytearray | memoryview):
        return bytes(source)
    if isinstance(source, np.ndarray):
        return source
    raise wrong_type("a path, bytes or an array", source, "photo")


def decode(source: PhotoSource, side: int = WORKING_SIDE) -> Picture:
    data = read_source(source)
    if isinstance(data, np.ndarray):
        return _from_array(data, side)
    if len(data) > MAX_BYTES:
        raise too_many_bytes()
    try:
        with warnings.catch_warnings(action="ignore"):
            header = Pillow.open(io.BytesIO(data), formats=_known_formats())
        return _from_file(data, header, side)
    except InvalidRequest:
        raise
    except Pillow.DecompressionBombError:
        raise _too_many_pixels() from None
    except UnidentifiedImageError:
        if data[4:8] == b"ftyp" and data[8:12] in _HEIC_BRANDS and "HEIF" not in _FORMATS:
            message = "HEIC photos need an extra: pip install pillow-heif. Or send a JPEG."
            raise InvalidRequest("heic_not_installed", message, "photo") from None
        raise _not_an_image(
            "it is not a JPEG, PNG, WebP or HEIC" if data else "it is empty"
        ) from None
    except Exception as error:  # decoders raise many kinds of error on damaged files
        raise _not_an_image("the file is damaged or cut short") from error


def _known_formats() -> list[str]:
    Pillow.init()
    return [name for name in _FORMATS if name in Pillow.OPEN]


def _from_file(data: bytes, header: Pillow.Image, side: int) -> Picture:
    width, height = header.size
    reduction = _reduction(width, height, side)
    if header.format in ("JPEG", "MPO") and header.mode != "CMYK" and _is_whole_jpeg(data):
        pixels = cv2.imdecode(np.frombuffer(data, np.uint8), _REDUCED[reduction])
        if pixels is not None:
            turned = (pixels.shape[1] > pixels.shape[0]) != (width > height)
            return Picture(cast(Image, pixels), *((height, width) if turned else (width, height)))
    if header.getexif().get(_ORIENTATION) in (5, 6, 7, 8):
        width, height = height, width
    header.draft(None, (header.width // reduction, header.height // reduction))
    ImageOps.exif_transpose(header, in_place=True)
    image = header
    if image.mode.startswith("I"):  # 16-bit grey, which `convert` would clip
        image = Pillow.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    mode = "RGBA" if image.has_transparency_data else "RGB"
    image = image if image.mode == mode else image.convert(mode)
    image = image.reduce(_reduction(*image.size, side))
    if mode == "RGBA":  # on a table's green, so that white tiles keep their edges
        table = Pillow.new("RGBA", image.size, (40, 90, 70, 255))
        image = Pillow.alpha_composite(table, image).convert("RGB")
    return Picture(cast(Image, cv2.cvtColor(np.asarray(image), cv2.COLOR_RGB2BGR)), width, height)


def _is_whole_jpeg(data: bytes) -> bool:
    """OpenCV fills a cut-off JPEG with grey and says nothing; Pillow refuses it."""
    return data.rfind(b"\xff\xd9") > data.rfind(b"\xff\xda")


def _from_array(array: NDArray[Any], side: int) -> Picture:
    channels = array.shape[2] if array.ndim == 3 else 1
    if array.dtype != np.uint8 or array.ndim not in (2, 3) or channels not in (1, 3, 4):
        raise _not_an_image("an array must be height x width x 3 of uint8, in BGR order")
    if not array.size:
        raise _not_an_image("it is empty")
    height, width = array.shape[:2]
    reduction = _reduction(width, height, side)
    size = (width // reduction, height // reduction)
    pixels = cv2.resize(np.ascontiguousarray(array), size, interpolation=cv2.INTER_AREA)
    if channels != 3:
        pixels = cv2.cvtColor(pixels, cv2.COLOR_GRAY2BGR if channels == 1 else cv2.COLOR_BGRA2BGR)
    return Picture(cast(Image, pixels), width, height)
