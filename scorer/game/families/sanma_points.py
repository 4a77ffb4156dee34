"""A point-count game runs as riichi does, but a win without tiles is given as its points."""

from dataclasses import replace

from scorer.game.families.riichi.course import RiichiCourse
from scorer.game.plan import Plan
from scorer.variants.riichi.options import RiichiOptions


class PointCourse(RiichiCourse):
    def make_plan(self, options: RiichiOptions) -> Plan:
        totals = {"points": "The hand's points, with the dealer's and the repeat counters'."}
        return replace(super().make_plan(options), totals=totals)


COURSE = PointCourse
