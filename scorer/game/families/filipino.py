"""Filipino: ambitions paid at once, the winner dealing next, and the jai alai race for chips."""

from scorer.game.claims import Claim
from scorer.game.course import Course
from scorer.game.events import Key
from scorer.game.plan import Plan, dues
from scorer.game.table import Entry
from scorer.variants.filipino.options import FilipinoOptions

_NEXT = Key("next_dealer", "player", "Who deals next; the winner if not given.")


class FilipinoCourse(Course[FilipinoOptions]):
    def make_plan(self, options: FilipinoOptions) -> Plan:
        return Plan(
            {"points": "The hand's value, the part for winning included."},
            whole_totals=False,
            start=options.start_points,
            rounds=None,
            hands=options.hands,
            winds=["east"],
            winner_deals=options.next_dealer != "rotate",
            stays_on_win=options.next_dealer == "winner",
            false_win=options.false_win_penalty,
            dues=dues({name: worth * options.unit for name, worth in options.instant.items()}),
            keys={"win": [_NEXT] if options.next_dealer == "chosen" else []},
        )

    @property
    def has_chips(self) -> bool:
        return self.options.chip_target is not None

    def pay_wins(self, entry: Entry) -> list[Claim]:
        (claim,) = winners = super().pay_wins(entry)
        if (target := self.options.chip_target) is None:
            return winners
        chips = self.options.special_chips if self._is_special(claim) else 1
        entry.pay(None, claim.winner, chips, "win", "chips")
        if entry.table.chips[claim.winner] >= target:
            entry.pay_each(claim.winner, -self.options.chip_prize, "jai_alai")
            for player, held in enumerate(entry.table.chips):
                entry.pay(player, None, held, "jai_alai", "chips")
        return winners

    def _is_special(self, claim: Claim) -> bool:
        if claim.value.awards:
            return any(award.id != "winning" for award in claim.value.awards)
        plain = [pattern.value for pattern in self.variant.patterns if pattern.id == "winning"]
        return claim.value.points != sum(plain)

    def close_hand(self, entry: Entry, stays: bool, heir: int | None = None) -> None:
        super().close_hand(entry, stays, entry.event.get("next_dealer", heir))


COURSE = FilipinoCourse
