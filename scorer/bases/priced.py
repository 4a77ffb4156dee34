"""The base of the variants that pay by one total: a ladder, shares of it, and a stake."""

from collections.abc import Mapping
from typing import ClassVar, Literal, TypeVar

from scorer import limits
from scorer.errors import noun
from scorer.hand import Hand, Payer
from scorer.house.rules import PayoutOptions, PayoutRule, Row, Shares
from scorer.options import Number, contradiction
from scorer.outcome import Value
from scorer.transfer import Transfer
from scorer.variant import Variant

OptionsT = TypeVar("OptionsT", bound=PayoutOptions)
Role = Literal["discarder", "others", "self_draw"]
ONE_PAYS: Shares = {"discarder": 1, "self_draw": 1}
ALL_PAY: Shares = {"discarder": 2, "others": 1, "self_draw": 2}
EQUALLY: Shares = {"discarder": 1, "others": 1, "self_draw": 1}


class Priced(Variant[OptionsT]):
    unit: ClassVar[str]
    payout: PayoutRule

    def pays(self, usual: PayoutRule) -> None:
        """Declare the family's payout. The table's own takes its place, key by key."""
        own = self.options.payout
        self.payout = {"shares": ONE_PAYS, "unit": 1, **usual, **own}
        if "table" in own and "shares" not in own and self.payout["shares"] is EQUALLY:
            self.payout["shares"] = ALL_PAY  # it was the ladder that told the payers apart
        if "table" in own and "each_more" not in own:
            self.payout.pop("each_more", None)
        self._rows_by_total = {int(at): row for at, row in self.payout.get("table", {}).items()}
        if not self._rows_by_total and self.payout.keys() & {"table", "each_more"}:
            raise contradiction("payout.table", "no_rows")

    def ladder(self, owed: Transfer, role: Role) -> Transfer:
        """From the total to one share, where no table says."""
        return owed

    def counted(self, owed: Transfer, hand: Hand, value: Value) -> Transfer:
        """The total that this payer pays for."""
        return owed

    def owed(self, hand: Hand, value: Value, total: Number, drawn: bool) -> list[Transfer]:
        """Before `adjusted`. With `drawn`, all pay as for a self-draw."""
        roles: list[tuple[Payer, Role]] = [(hand.dealt_in, "discarder")]
        if drawn:
            roles = [(seat, "self_draw") for seat in hand.opponents(self.players)]
        elif self.payout["shares"].get("others") or self._rows_by_total:
            roles += [(seat, "others") for seat in hand.bystanders(self.players)]
        paid = []
        for payer, role in roles:
            owed = self._share(self.counted(Transfer(payer, hand.seat, total), hand, value), role)
            if owed.amount or role != "others":
                paid.append(owed.times(self.payout["unit"], "stake"))
        return paid

    def _share(self, owed: Transfer, role: Role) -> Transfer:
        rows, share = self._rows_by_total, self.payout["shares"].get(role, 0)
        if not rows:
            return self.ladder(owed, role).times(share, f"share_{role}")

        def part(row: Row) -> Number:
            return row.get(role, 0) if isinstance(row, Mapping) else row * share

        at = max((start for start in rows if start <= owed.amount), default=min(rows))
        beyond, row = max(owed.amount - max(rows), 0), rows[at]
        if isinstance(row, Mapping):
            priced = owed.becomes(part(row), "table", **self._about(owed))
        else:
            priced = owed.becomes(row, "table", **self._about(owed)).times(share, f"share_{role}")
        more = beyond * part(self.payout.get("each_more", 0))
        return priced.plus(more, "beyond_table", worth=beyond, unit=noun(self.unit))

    def _about(self, owed: Transfer) -> dict[str, object]:
        return {"worth": owed.amount, "unit": noun(self.unit)}

    def climbed(self, owed: Transfer, amount: Number) -> Transfer:
        return owed.becomes(amount, "ladder", **self._about(owed))

    def adjusted(self, paid: list[Transfer], hand: Hand, value: Value) -> list[Transfer]:
        dealer = self.payout.get("dealer")
        return self.house.adjusted(paid, hand, value.awards, self.players, self.stake, dealer)

    @property
    def stake(self) -> Number:
        return self.payout["unit"]


def doubled(times: Number) -> int:
    limits.at_most(limits.DOUBLINGS, int(times), "doublings", "hand")
    return 1 << int(times)
