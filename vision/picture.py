"""A decoded photo. Whoever decodes it, the reader starts here."""

from dataclasses import dataclass

import numpy as np

from vision.outline import Floats, Image

WORKING_SIDE = 1000  # the long side is halved while it stays at least this


def reduction_for(width: int, height: int, side: int = WORKING_SIDE) -> int:
    fitting = (n for n in (8, 4, 2) if max(width, height) >= n * side and min(width, height) >= n)
    return next(fitting, 1)


@dataclass
class Picture:
    pixels: Image  # BGR, perhaps reduced
    width: int  # of the upright photo as it was sent
    height: int

    @property
    def reduction(self) -> Floats:
        """Pixels as sent to each one held, across and down."""
        return np.divide((self.width, self.height), self.pixels.shape[1::-1], dtype=np.float32)
