"""Singapore: four rounds, with bites, flower sets and kongs paid at once."""

from fractions import Fraction
from typing import Annotated

from scorer.errors import refusal
from scorer.game.course import Course
from scorer.game.events import Boolean, Chombo, Draw, Player
from scorer.game.plan import Plan, dues
from scorer.game.table import Entry
from scorer.options import Number
from scorer.variants.singapore.options import SingaporeOptions

_BONUSES = {
    "bite": "Cat and mouse, rooster and centipede, or both seat flowers.",
    "dealt_bite": "A bite among the dealt tiles.",
    "all_animals": "All four animals, on top of their two bites.",
    "flower_set": "A whole series of flowers.",
}


class _Draw(Draw, total=False):
    """The wall runs out."""

    kong: Annotated[Boolean, "A kong was made that is not on the sheet."]


class _Chombo(Chombo, total=False):
    """A false win."""

    discarder: Annotated[Player, "Whose discard was claimed, if any."]


class SingaporeCourse(Course[SingaporeOptions]):
    events = (_Draw, _Chombo)

    def make_plan(self, options: SingaporeOptions) -> Plan:
        amounts: dict[str, Number] = {str(name): due for name, due in options.instant.items()}
        if "open_kong" in amounts:
            amounts["added_kong"] = amounts["open_kong"]
        return Plan(
            {"tai": "Tai before the limit, bonus tiles included."},
            minimum=options.minimum,
            start=options.start_points,
            dues=dues(amounts, _BONUSES, open_kong="each_or_one"),
            uses={"kong": options.dealer_on_draw == "passes_if_kong"},
        )

    def draw(self, entry: Entry) -> None:
        reasons = [posting.reason for made in entry.table.in_play for posting in made]
        kong = entry.event_as(_Draw).get("kong") or any(why.endswith("kong") for why in reasons)
        rule = self.options.dealer_on_draw
        self.close_hand(entry, rule == "stays" or (rule == "passes_if_kong" and not kong))

    def pay_false_win(self, entry: Entry, offender: int) -> None:
        if (discarder := entry.event_as(_Chombo).get("discarder")) == offender:
            raise refusal("conflict.offender_discards", "discarder")
        double = 2**self.options.limit * self.options.payout.get("unit", self.options.unit)
        for opponent in entry.table.opponents(offender):
            owed = double if discarder in (None, opponent) else Fraction(double, 2)
            entry.pay(offender, opponent, owed, "chombo")


COURSE = SingaporeCourse
