"""Hong Kong Old Style."""

from scorer.variants.hong_kong.variant import HongKong

VARIANT = HongKong
