"""Japanese three-player games in which a hand's points are simply added up."""

from scorer.variants.sanma_points.variant import PointGame

VARIANT = PointGame
