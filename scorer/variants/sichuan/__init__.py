"""Sichuan mahjong, "bloody to the end"."""

from scorer.variants.sichuan.variant import Sichuan

VARIANT = Sichuan
