"""Taiwanese: the dealer stays after a win or a draw, and the streak is paid for."""

from scorer.game.course import Course
from scorer.game.plan import Plan
from scorer.game.table import Entry
from scorer.variants.taiwanese.options import TaiwaneseOptions


class TaiwaneseCourse(Course[TaiwaneseOptions]):
    def make_plan(self, options: TaiwaneseOptions) -> Plan:
        return Plan(
            {"tai": "Tai, without the dealer's."},
            minimum=options.minimum,
            limit=options.limit,
            start=options.start_points,
            several_winners=options.multiple_winners,
        )

    def close_hand(self, entry: Entry, stays: bool, heir: int | None = None) -> None:
        most = self.options.max_streak
        super().close_hand(entry, stays and (most is None or entry.table.repeats < most), heir)

    def pay_false_win(self, entry: Entry, offender: int) -> None:
        self.repay_self_draw(entry, offender, self.options.false_win_tai)


COURSE = TaiwaneseCourse
