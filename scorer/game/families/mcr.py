"""Chinese Official: the deal always passes, seats change by round, places earn table points."""

from scorer.game.course import Course
from scorer.game.events import Key
from scorer.game.plan import Plan
from scorer.game.table import Entry, Json, Table, places, prizes_by_place
from scorer.variants.mcr.options import McrOptions

_SEATING = ((0, 1, 2, 3), (1, 0, 3, 2), (2, 3, 1, 0), (3, 2, 0, 1))
_FAULTS = {"short": "Complete, but under the minimum.", "shape": "Not a winning shape."}


class McrCourse(Course[McrOptions]):
    def make_plan(self, options: McrOptions) -> Plan:
        fault = Key("reason", "choice", "What was wrong; short if not given.", choices=_FAULTS)
        return Plan(
            {"fan": "Fan, flowers included."},
            minimum=options.minimum,
            start=options.start_points,
            rounds=None,
            hands=options.hands,
            stays_on_win=False,
            stays_on_draw=False,
            after_false_win="pass" if options.false_win_ends_hand else "play_on",
            keys={"chombo": [fault]},
        )

    def pay_false_win(self, entry: Entry, offender: int) -> None:
        shape, options = entry.event.get("reason") == "shape", self.options
        entry.pay_each(
            offender, options.false_win_shape if shape else options.false_win_short, "chombo"
        )

    def begin_round(self, table: Table, index: int) -> None:
        table.round = index
        if self.options.change_seats:
            table.order = _SEATING[index % 4]

    def results(self, table: Table) -> Json:
        points = prizes_by_place(places(table.scores, shared=True), self.options.table_points)
        return super().results(table) | {"table_points": points}


COURSE = McrCourse
