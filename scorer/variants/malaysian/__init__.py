"""Three-player Malaysian mahjong."""

from scorer.variants.malaysian.variant import Malaysian

VARIANT = Malaysian
