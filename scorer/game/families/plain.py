"""A game that is all data: four rounds, or until it is stopped where the winner deals."""

from scorer.game.course import Course
from scorer.game.plan import Plan
from scorer.game.table import Entry
from scorer.variants.plain import PlainOptions


class PlainCourse(Course[PlainOptions]):
    def make_plan(self, options: PlainOptions) -> Plan:
        winner_deals = options.next_dealer == "winner"
        return Plan(
            {"fan": "Fan, after any limit."},
            minimum=options.minimum,
            limit=options.limit,
            start=options.start_points,
            rounds=None if winner_deals else 4,
            winner_deals=winner_deals,
            several_winners=options.multiple_winners,
        )

    def pay_false_win(self, entry: Entry, offender: int) -> None:
        self.repay_self_draw(entry, offender, self.options.false_win_fan)


COURSE = PlainCourse
