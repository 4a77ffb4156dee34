"""A pinhole camera above the table, framed on the winner's tiles."""

import math

import numpy as np
from numpy.typing import NDArray

Points = NDArray[np.float64]


class Camera:
    def __init__(self, target: Points, distance: float, pitch: float, yaw: float, roll: float):
        level = math.cos(pitch)
        forward = np.array([math.sin(yaw) * level, math.cos(yaw) * level, -math.sin(pitch)])
        right = np.array([math.cos(yaw), -math.sin(yaw), 0])
        down = np.cross(forward, right)
        cosine, sine = math.cos(roll), math.sin(roll)
        self.position = target - forward * distance
        self._axes = np.stack([right * cosine + down * sine, down * cosine - right * sine, forward])
        self._focal, self._shift = 1.0, np.zeros(2)

    def project(self, points: Points) -> Points:
        seen = (points - self.position) @ self._axes.T
        flat: Points = seen[..., :2] / np.maximum(seen[..., 2:], 0.5)
        return flat * self._focal + self._shift

    def frame(self, points: Points, size: tuple[int, int], fill: float, place: Points) -> None:
        """Zoom until `points` span `fill` of the picture; `place` shares out the room left."""
        flat = self.project(points)
        low, span = flat.min(0), np.ptp(flat, axis=0)
        self._focal = float((np.array(size) / span).min()) * fill
        self._shift = (np.array(size) - span * self._focal) * place - low * self._focal
