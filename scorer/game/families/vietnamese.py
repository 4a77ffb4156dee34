"""Vietnamese: the usual four rounds."""

from scorer.game.course import Course
from scorer.game.plan import Plan
from scorer.variants.vietnamese.options import VietnameseOptions


class VietnameseCourse(Course[VietnameseOptions]):
    def make_plan(self, options: VietnameseOptions) -> Plan:
        return Plan(
            {"phan": "Phán, with six to the mủn."},
            start=options.start_points,
            stays_on_win=options.dealer_stays != "never",
            stays_on_draw=options.dealer_stays == "win_or_draw",
            false_win=options.false_win_penalty,
        )


COURSE = VietnameseCourse
