"""Singapore mahjong, and the four-player Malaysian game that adds flies and faces to it."""

from scorer.variants.singapore.variant import Singapore

VARIANT = Singapore
