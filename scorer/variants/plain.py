"""A game with no patterns and no payments of its own: its preset gives them all as data."""

from dataclasses import dataclass, replace
from typing import Literal

from scorer.bases.flags import flags_named
from scorer.bases.options import GAME, TILES, VALUE, DoublingOptions, HomeOptions, check_minimum
from scorer.bases.priced import Role, doubled
from scorer.bases.tally import Tally
from scorer.hand import USUAL_MELDS, Hand
from scorer.options import option
from scorer.outcome import Settlement, Value, below_minimum
from scorer.patterns import total
from scorer.reading import Reading
from scorer.tiles import SUITED
from scorer.transfer import Transfer


@dataclass(frozen=True, kw_only=True)
class PlainOptions(HomeOptions, DoublingOptions):
    honours: bool = option(True, "Play with the winds and dragons.", TILES)
    chows: bool = option(True, "A chow may be claimed.", TILES)
    minimum: int = option(0, "The fan needed to win.", VALUE, high=1000)
    limit: int | None = option(None, "The most fan paid for. False: no limit.", VALUE, 1, 1000)
    sum_limit: int | None = option(
        None, "The most that patterns add up to, unless one scores alone.", VALUE, 1, 1000
    )
    next_dealer: Literal["winner", "rotate"] = option("rotate", "Who deals after a win.", GAME)
    multiple_winners: bool = option(False, "Several players may win on one discard.", GAME)
    false_win_fan: int = option(0, "A false win pays each opponent a hand of this value.", GAME)

    def __post_init__(self) -> None:
        super().__post_init__()
        check_minimum(self.minimum, self.limit)


class Plain(Tally[PlainOptions]):
    """Unless the payout has a table, each fan doubles the payment."""

    options_type = PlainOptions
    names = ("plain", "common")
    unit = "fan"
    flags = flags_named("last_tile", "after_kan", "robbing_kan", "first_turn")

    def __init__(self, options: PlainOptions) -> None:
        super().__init__(options)
        self.pays({})
        self.use([])
        if not options.honours:
            self.copies = dict.fromkeys(sorted(SUITED), 4)
        self.meld_kinds = USUAL_MELDS[not options.chows :]
        winds = any(rule.get("per") == "own_wind_pung" for rule in self.house.own.values())
        self.idle_inputs = frozenset([*self.flags, *["round"] * (not winds)])

    def value(self, reading: Reading) -> Value:
        awards, options = self.earned(reading, self.patterns), self.options
        reason = below_minimum(total(awards), options.minimum, self.unit)
        alone = any(self.house.says(award, "alone") for award in awards)
        limits = [options.limit, None if alone else options.sum_limit]
        value = self.worth(reading, awards, min(filter(None, limits), default=None), reason)
        return value if value.totals[self.unit] == options.limit else replace(value, limit=None)

    def ladder(self, owed: Transfer, role: Role) -> Transfer:
        return self.climbed(owed, doubled(owed.amount))

    def settle(self, hand: Hand, value: Value) -> Settlement:
        owed = self.owed(hand, value, value.totals[self.unit], hand.self_draw)
        return Settlement(self.adjusted(owed, hand, value))


VARIANT = Plain
