"""Three-player Malaysian: kongs and sets paid at once, and flies and losers settled by the hand."""

from scorer.game.claims import Claim
from scorer.game.course import Course
from scorer.game.events import Key, conflict
from scorer.game.plan import Plan, dues
from scorer.game.table import Entry
from scorer.variants.malaysian.options import MalaysianOptions

_FLIES = Key("flies", "amounts", "How many flies each player holds.")
_LOSERS = Key("losers", "amounts", "The fan that each loser shows; 0 for the winner.")


class MalaysianCourse(Course[MalaysianOptions]):
    def make_plan(self, options: MalaysianOptions) -> Plan:
        flies = [_FLIES] if options.fly_payment else []
        return Plan(
            {"fan": "Fan, bonus tiles included."},
            minimum=options.minimum,
            limit=None if options.stack_limits else options.limit,
            start=options.start_points,
            rounds=None,
            hands=options.hands,
            winds=["east"],
            winner_deals=options.next_dealer == "winner",
            stays_on_win=options.next_dealer == "winner",
            dues=dues(options.instant, open_kong="one"),
            keys={"win": flies + [_LOSERS] * options.losers_settle, "draw": flies},
        )

    def pay_wins(self, entry: Entry) -> list[Claim]:
        (claim,) = winners = super().pay_wins(entry)
        options, shown = self.options, entry.event.get("losers", (0, 0, 0))
        if min(shown) < 0 or shown[claim.winner]:
            raise conflict("losers has each loser's fan, and 0 for the winner.", "losers")
        one, other = entry.table.opponents(claim.winner)
        if max(shown) >= options.minimum and claim.value.totals["fan"] < options.limit:
            gap = min(shown[other], options.limit) - min(shown[one], options.limit)
            entry.pay(one, other, gap * options.unit, "losers")
        return winners

    def close_hand(self, entry: Entry, stays: bool, heir: int | None = None) -> None:
        held = entry.event.get("flies", ())
        if sum(held) > 4 or any(count not in range(5) for count in held):
            raise conflict("The set has four flies: give how many each player holds.", "flies")
        for player, count in enumerate(held):
            entry.pay_each(player, -count * self.options.fly_payment, "flies")
        super().close_hand(entry, stays, heir)

    def pay_false_win(self, entry: Entry, offender: int) -> None:
        if self.options.false_win_penalty is None:
            self.repay_self_draw(entry, offender, self.options.limit)
        else:
            entry.pay_each(offender, self.options.false_win_penalty, "chombo")


COURSE = MalaysianCourse
