"""Korean: east and south rounds by turns, with deposits that go to the next winner."""

from scorer.game.course import Course
from scorer.game.plan import Plan
from scorer.game.table import Entry
from scorer.variants.korean.options import KoreanOptions


class KoreanCourse(Course[KoreanOptions]):
    def make_plan(self, options: KoreanOptions) -> Plan:
        return Plan(
            {"points": "Basic points, bonuses and ante together."},
            minimum=options.minimum,
            start=options.start_points,
            rounds=options.rounds,
            winds=["east", "south"],
            stays_on_win=options.dealer_stays != "never",
            stays_on_draw=options.dealer_stays == "win_or_draw",
            false_win=options.false_win_penalty,
            after_false_win="play_on",
            deposit=options.riichi_deposit,
        )

    def draw(self, entry: Entry) -> None:
        for player in entry.table.order:
            entry.deposit(player, self.options.draw_deposit, "draw_deposit")
        super().draw(entry)


COURSE = KoreanCourse
