"""Singapore: four rounds, with bites, flower sets and kongs paid at once."""

from fractions import Fraction

from scorer.game.course import Course
from scorer.game.events import Key, conflict
from scorer.game.plan import Plan, dues
from scorer.game.table import Entry
from scorer.options import Number
from scorer.variants.singapore.options import SingaporeOptions


class SingaporeCourse(Course[SingaporeOptions]):
    def make_plan(self, options: SingaporeOptions) -> Plan:
        amounts: dict[str, Number] = {str(name): due for name, due in options.instant.items()}
        if "open_kong" in amounts:
            amounts["added_kong"] = amounts["open_kong"]
        kong = Key("kong", "boolean", "A kong was made that is not on the sheet.")
        return Plan(
            {"tai": "Tai before the limit, bonus tiles included."},
            minimum=options.minimum,
            start=options.start_points,
            dues=dues(amounts, open_kong="each_or_one"),
            keys={
                "chombo": [Key("discarder", "player", "Whose discard was claimed, if any.")],
                "draw": [kong] if options.dealer_on_draw == "passes_if_kong" else [],
            },
        )

    def draw(self, entry: Entry) -> None:
        reasons = [line.reason for lines in entry.table.in_play for line in lines]
        kong = entry.event.get("kong") or any(reason.endswith("kong") for reason in reasons)
        rule = self.options.dealer_on_draw
        self.close_hand(entry, rule == "stays" or (rule == "passes_if_kong" and not kong))

    def pay_false_win(self, entry: Entry, offender: int) -> None:
        if (discarder := entry.event.get("discarder")) == offender:
            raise conflict("The offender cannot be the discarder.", "discarder")
        double = 2**self.options.limit * self.options.unit
        for opponent in entry.table.opponents(offender):
            owed = double if discarder in (None, opponent) else Fraction(double, 2)
            entry.pay(offender, opponent, owed, "chombo")


COURSE = SingaporeCourse
