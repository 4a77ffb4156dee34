"""American mah-jongg: the deal always passes, and a player who has lost the pie pays no more."""

from dataclasses import replace

from scorer.game.course import Course
from scorer.game.plan import Plan
from scorer.game.table import Claim, Entry, split
from scorer.options import Number
from scorer.outcome import Settlement
from scorer.variants.american.options import AmericanOptions


class AmericanCourse(Course[AmericanOptions]):
    def make_plan(self, options: AmericanOptions) -> Plan:
        return Plan(
            {"points": "The line's value, doubled if it is jokerless."},
            start=options.pie or 0,
            rounds=None,
            hands=options.hands,
            stays_on_win=False,
            stays_on_draw=False,
            after_false_win="play_on",
        )

    def _affordable(self, owed: Number, left: Number) -> Number:
        return owed if self.options.pie is None else max(0, min(owed, left))

    def settle(self, entry: Entry, claim: Claim) -> Settlement:
        table, paid = entry.table, super().settle(entry, claim)
        left: dict[str, Number] = {
            table.seat_of(player): table.scores[player] for player in table.seated()
        }
        payments = []
        for payment in paid.payments:
            amount = self._affordable(payment.amount, left[payment.payer])
            left[payment.payer] -= amount
            payments.append(payment._replace(amount=amount))
        return replace(paid, payments=payments)

    def pay_false_win(self, entry: Entry, offender: int) -> None:
        opponents, left = entry.table.opponents(offender), entry.table.scores[offender]
        owed = self._affordable(len(opponents) * self.options.false_win_penalty, left)
        for opponent, part in zip(opponents, split(owed, len(opponents)), strict=True):
            entry.pay(offender, opponent, part, "chombo")


COURSE = AmericanCourse
