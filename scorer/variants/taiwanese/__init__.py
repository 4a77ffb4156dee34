"""Taiwanese sixteen-tile mahjong."""

from scorer.variants.taiwanese.variant import Taiwanese

VARIANT = Taiwanese
