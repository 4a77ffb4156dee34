"""Traditional two-suit Korean mahjong."""

from scorer.variants.korean.variant import Korean

VARIANT = Korean
