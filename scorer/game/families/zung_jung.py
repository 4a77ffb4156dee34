"""Zung Jung: a fixed number of hands, with the deal passing after each."""

from scorer.game.course import Course
from scorer.game.plan import Plan
from scorer.variants.zung_jung import ZungJungOptions


class ZungJungCourse(Course[ZungJungOptions]):
    def make_plan(self, options: ZungJungOptions) -> Plan:
        return Plan(
            {"points": "The hand's points, after any limit."},
            minimum=options.minimum,
            rounds=None,
            hands=options.hands,
            stays_on_win=False,
            stays_on_draw=False,
            false_win=options.false_win_penalty,
        )


COURSE = ZungJungCourse
