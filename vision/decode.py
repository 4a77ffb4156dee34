"""A photo's bytes as upright pixels, at no more detail than the tiles need."""

import io
import os
import warnings
from contextlib import suppress
from pathlib import Path
from typing import Any, cast

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image as Pillow
from PIL import ImageOps, UnidentifiedImageError
from PIL.JpegImagePlugin import JpegImageFile

from scorer.errors import InvalidRequest, refusal, wrong_type
from vision.outline import Image
from vision.picture import WORKING_SIDE, Picture, reduction_for

PhotoSource = str | os.PathLike[str] | bytes | bytearray | memoryview | NDArray[Any]
MAX_BYTES = 25 * 2**20
MAX_PIXELS = 64 * 2**20  # "64 megapixel" sensors give a little over 64 million
# A camera's JPEG is shrunk as it is decoded, so it may be larger than other photos.
CAMERA_BYTES = 64 * 2**20
CAMERA_PIXELS = 210 * 10**6
_FORMATS = ["PNG", "WEBP", "BMP", "GIF", "AVIF"]
_JPEG_START, _JPEG_END = b"\xff\xd8\xff", b"\xff\xd9"
_SCAN_OF_ALL_COLOURS = b"\xff\xda\x00\x0c\x03"
_NOISE = bytes(range(255))
_REDUCED = {
    1: cv2.IMREAD_COLOR,
    2: cv2.IMREAD_REDUCED_COLOR_2,
    4: cv2.IMREAD_REDUCED_COLOR_4,
    8: cv2.IMREAD_REDUCED_COLOR_8,
}

with suppress(ImportError):
    import pillow_heif

    pillow_heif.register_heif_opener()
    _FORMATS.append("HEIF")


def too_large() -> InvalidRequest:
    return refusal("too_large.photo", "photo")


def _not_an_image(cause: str) -> InvalidRequest:
    return refusal(f"not_an_image.{cause}", "photo")


def read_source(source: PhotoSource) -> bytes | NDArray[Any]:
    if isinstance(source, str | os.PathLike):
        try:
            with Path(source).open("rb") as file:
                return file.read(CAMERA_BYTES + 1)
        except OSError as error:
            raise refusal("unreadable_file.photo", "photo", cause=error.strerror) from None
    if isinstance(source, bytes | bytearray | memoryview):
        return bytes(source)
    if isinstance(source, np.ndarray):
        return source
    raise wrong_type("a path, bytes or an array", source, "photo")


def decode(source: PhotoSource, side: int = WORKING_SIDE) -> Picture:
    data = read_source(source)
    if isinstance(data, np.ndarray):
        return _from_array(data, side)
    try:
        return _from_jpeg(data, side) if data.startswith(_JPEG_START) else _from_other(data, side)
    except InvalidRequest:
        raise
    except Exception as error:  # decoders raise many kinds of error on damaged files
        raise _refusal(data, error) from error


def _refusal(data: bytes, error: Exception) -> InvalidRequest:
    if isinstance(error, Pillow.DecompressionBombError) or len(data) > CAMERA_BYTES:
        return too_large()
    if not isinstance(error, UnidentifiedImageError):
        return _not_an_image("damaged")
    if data.startswith((b"ftyphe", b"ftypmif1", b"ftypmsf1"), 4) and "HEIF" not in _FORMATS:
        return refusal("heic_not_installed.extra", "photo")
    return _not_an_image("format" if data else "empty")


def _from_jpeg(data: bytes, side: int) -> Picture:
    header = JpegImageFile(file := io.BytesIO(data))  # `Pillow.open` stops at 179 megapixels
    (width, height), scan = header.size, file.tell()
    # A JPEG of several scans is held whole in memory while it is decoded.
    one_scan = not header.info.get("progressive") and (
        header.mode == "L" or data.startswith(_SCAN_OF_ALL_COLOURS, scan - 14)
    )
    huge = width * height > MAX_PIXELS
    camera = huge and one_scan and width * height <= CAMERA_PIXELS and len(data) <= CAMERA_BYTES
    if (huge or len(data) > MAX_BYTES) and not camera:
        raise too_large()

    def ending_in(end: bytes) -> Image:  # OpenCV saves a fifth of Pillow's time
        flags = _REDUCED[reduction_for(width, height, side)]
        return cast(Image, cv2.imdecode(np.frombuffer(data + end, np.uint8), flags))

    whole = data.rfind(_JPEG_END, scan) > 0
    pixels = ending_in(b"" if whole else _JPEG_END)
    # OpenCV pads a cut-off JPEG with grey. If it lacks only the marker, more data changes nothing.
    if pixels is None or not (whole or np.array_equal(pixels, ending_in(_NOISE + _JPEG_END))):
        raise OSError("damaged")
    turned = (pixels.shape[1] > pixels.shape[0]) != (width > height)
    return Picture(pixels, *((height, width) if turned else (width, height)))


def _from_other(data: bytes, side: int) -> Picture:
    if len(data) > MAX_BYTES:
        raise too_large()
    with warnings.catch_warnings(action="ignore"):
        image: Pillow.Image = Pillow.open(io.BytesIO(data), formats=_FORMATS)
    if image.width * image.height > MAX_PIXELS:
        raise too_large()
    ImageOps.exif_transpose(image, in_place=True)
    width, height = image.size
    if image.mode.startswith("I"):  # 16-bit grey, which `convert` would clip
        image = Pillow.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    mode = "RGBA" if image.has_transparency_data else "RGB"
    image = image if image.mode == mode else image.convert(mode)
    image = image.reduce(reduction_for(width, height, side))
    if mode == "RGBA":  # on a table's green, so that white tiles keep their edges
        table = Pillow.new("RGBA", image.size, (40, 90, 70, 255))
        image = Pillow.alpha_composite(table, image).convert("RGB")
    return Picture(cast(Image, cv2.cvtColor(np.asarray(image), cv2.COLOR_RGB2BGR)), width, height)


def _from_array(array: NDArray[Any], side: int) -> Picture:
    channels = array.shape[2] if array.ndim == 3 else 1
    if array.dtype != np.uint8 or array.ndim not in (2, 3) or channels not in (1, 3, 4):
        raise _not_an_image("array")
    if not array.size:
        raise _not_an_image("empty")
    height, width = array.shape[:2]
    reduction = reduction_for(width, height, side)
    size = (width // reduction, height // reduction)
    pixels = cv2.resize(np.ascontiguousarray(array), size, interpolation=cv2.INTER_AREA)
    if channels != 3:
        pixels = cv2.cvtColor(pixels, cv2.COLOR_GRAY2BGR if channels == 1 else cv2.COLOR_BGRA2BGR)
    return Picture(cast(Image, pixels), width, height)
