"""Hong Kong: four rounds, with the dealer staying after a win."""

from scorer.game.course import Course
from scorer.game.plan import Plan
from scorer.game.table import Entry
from scorer.variants.hong_kong.options import HongKongOptions


class HongKongCourse(Course[HongKongOptions]):
    def make_plan(self, options: HongKongOptions) -> Plan:
        return Plan(
            {"faan": "Faan, flowers included."},
            minimum=options.minimum,
            limit=options.limit,
            start=options.start_points,
            stays_on_draw=options.dealer_stays_on_draw,
            several_winners=options.multiple_winners,
            after_false_win="redeal" if options.false_win_keeps_dealer else "pass",
        )

    def pay_false_win(self, entry: Entry, offender: int) -> None:
        self.repay_self_draw(entry, offender, self.options.limit)


COURSE = HongKongCourse
