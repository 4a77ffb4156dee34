"""Filipino mahjong: seventeen suit tiles, with every honour a flower."""

from scorer.variants.filipino.variant import Filipino

VARIANT = Filipino
