"""Japanese riichi, for four players or three."""

from scorer.variants.riichi.variant import Riichi

VARIANT = Riichi
