"""Southern Vietnamese mahjong (mạt chược)."""

from scorer.variants.vietnamese.variant import Vietnamese

VARIANT = Vietnamese
