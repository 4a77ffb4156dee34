"""American mah-jongg, whose winning hands are the lines of a card."""

from scorer.variants.american.variant import American

VARIANT = American
