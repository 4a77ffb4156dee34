"""Chinese classical mahjong and its European and British forms, where every hand is scored."""

from scorer.variants.classical.variant import Classical

VARIANT = Classical
