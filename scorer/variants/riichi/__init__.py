"""Japanese riichi, for four players or three."""

from scorer.variants.riichi.han_game import HanGame

VARIANT = HanGame
