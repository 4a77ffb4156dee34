"""The games that count han: riichi for four or three, and the older and simpler counts."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import product
from operator import attrgetter

from scorer.errors import InvalidRequest, refusal
from scorer.hand import Hand
from scorer.language import Message, label
from scorer.naming import unknown_pattern
from scorer.options import Number
from scorer.outcome import FuItem, Value
from scorer.patterns import Award, Pattern, total
from scorer.reading import Reading
from scorer.transfer import Transfer
from scorer.variants.riichi import minimum
from scorer.variants.riichi.dora import bonus_counts, red_tiles
from scorer.variants.riichi.fu import BIG_FU, fu_items, halving, total_fu
from scorer.variants.riichi.han_options import HanOptions
from scorer.variants.riichi.house_yaku import YAKU_IDS, chosen_yaku
from scorer.variants.riichi.scorecard import Scorecard
from scorer.variants.riichi.tariffs import LIMIT_HAN, reaches, tariff_for
from scorer.variants.riichi.totals import check_totals
from scorer.variants.riichi.variant import Riichi
from scorer.variants.riichi.win import Price, Win

_UNITS = {"han": "han", "fixed": "han", "bonus": "han", "yakuman": "yakuman"}
# Of readings that pay the same, the later of these is reported.
_ORDINARY, _FIXED, _YAKUMAN = range(3)
_MOST_FU = 250
_ID = attrgetter("id")


class HanGame(Riichi):
    options_type = HanOptions
    options: HanOptions

    def __init__(self, options: HanOptions) -> None:
        self._tariff = tariff_for(options)
        self._cost = lru_cache(maxsize=1024)(self._work_out_cost)
        super().__init__(options, self._tariff.unit)
        self._big_fu = next((each for each in self.patterns if each.id == "big_fu"), None)
        if not options.rinshan_fu:
            self.idle_inputs -= {"after_kan"}
        for name in options.lesser_yakuman:
            if name not in YAKU_IDS:
                raise unknown_pattern(name, YAKU_IDS, "options.lesser_yakuman")

    def scorecard(self) -> Scorecard:
        options = self.options
        patterns = chosen_yaku(options, self.indicators)
        patterns += [Pattern("big_fu", 1, "bonus")] * (options.big_fu != "off")
        counts = bonus_counts(options, self.copies, self.indicators)
        return Scorecard(options, self.house, patterns, counts, _UNITS)

    def with_liability(self, hand: Hand, win: Win) -> Win:
        """Liability can change the sum, as when one seat pays a self-draw as a ron."""
        shares = self.cashier.shares(hand, win, self.cashier.liability(hand, win))
        return replace(win, points=sum(share.amount for share in shares))

    def ordinary_win(self, reading: Reading) -> Win:
        win = self._by_han(reading)
        if award := self.card.best_fixed_limit(reading):
            fixed = self._fixed(reading, award)
            # A shape that wins only as a fixed limit has no other reading.
            if award.id == reading.shape or fixed.rank > win.rank:
                return fixed
        return win

    def _by_han(self, reading: Reading) -> Win:
        hand, card, options = reading.hand, self.card, self.options
        yaku, bonuses = self.stacked(card.yaku(reading), card.bonuses(reading))
        enough = yaku + card.as_yaku(bonuses, reading.closed)
        reason = minimum.too_few_han(hand, enough, bonuses, options)
        awards = yaku + bonuses
        items = self._fu(reading, awards) if self._tariff.counts_fu else []
        han, fu = int(total(awards)), total_fu(items)
        totals = {"han": han, "fu": fu} if items else {"han": han}
        if reason:
            return Win(
                reading.groups, awards, totals, 0, (0, _ORDINARY, han, fu), None, items, reason
            )
        three_reds = options.three_reds == "haneman" and len(red_tiles(hand, options)) >= 3
        limit, price = self._cost(hand.dealer, han, fu, three_reds)
        points = price.total(hand, self.players)
        rank = (points, _ORDINARY, han, fu)
        return Win(reading.groups, awards, totals, points, rank, limit, items, None, price, reading)

    def workings(self, value: Value) -> Sequence[Message]:
        han, fu = value.totals.get("han", 0), value.totals.get("fu", 0)
        if value.limit and han:
            return [Message("working.limit", han=han, limit=label(f"limit.{value.limit}"))]
        if fu and self.options.method == "riichi":
            return [Message("working.base_points", han=han, fu=fu, worth=int(fu) << int(han) + 2)]
        return ()

    def unfolded(self, paid: Transfer, hand: Hand, value: Value) -> Transfer:
        han, fu = (int(value.totals.get(unit, 0)) for unit in ("han", "fu"))
        base = self._tariff.base(han, fu, value.limit) * value.totals.get("yakuman", 1)
        times, way = (6, "ron_dealer") if hand.dealer else (4, "ron")
        if hand.self_draw:
            times, way = (2, "tsumo_dealer") if "east" in paid[:2] else (1, "tsumo")
        rounding = paid.start - base * times
        if paid.why != "value" or not 0 <= rounding < self._tariff.unit:
            return paid
        start = Transfer(paid.payer, paid.payee, base, "base_points").times(times, way)
        return paid._replace(
            why=start.why, moves=start.plus(rounding, "rounded").moves + paid.moves
        )

    def _work_out_cost(
        self, dealer: bool, han: int, fu: int, at_least_haneman: bool
    ) -> tuple[str | None, Price]:
        limit = self._tariff.limit(han, fu)
        if at_least_haneman and not reaches(limit, "haneman"):
            limit = "haneman"
        return limit, self._tariff.price(dealer, han, fu, limit)

    def _fu(self, reading: Reading, awards: list[Award]) -> list[FuItem]:
        """Where big fu is played, this adds its han to `awards`."""
        items = fu_items(reading, "pinfu" in map(_ID, awards), self.options)
        if self._big_fu and (fu := total_fu(items)) >= BIG_FU:
            awards.append(Award("big_fu", self._big_fu.value, "han"))
            items += [halving(fu)] * (self.options.big_fu == "halve")
        return items

    def _fixed(self, reading: Reading, award: Award) -> Win:
        reached = [limit for limit, han in LIMIT_HAN.items() if han <= award.value]
        limit, han = reached[-1] if reached else "mangan", int(award.value)
        price = self._tariff.price(reading.dealer, han, 0, limit)
        win = self._priced(reading.hand, price, {"han": han}, limit, _FIXED)
        win.groups, win.awards, win.reading = reading.groups, [award], reading
        return win

    def yakuman_win(self, ordinary: Win, reading: Reading, yakuman: list[Award]) -> Win:
        win = self._of_yakuman(reading.hand, yakuman)
        win.groups, win.awards, win.reading = reading.groups, yakuman, reading
        return win

    def _of_yakuman(self, hand: Hand, yakuman: Sequence[Award]) -> Win:
        price = self._tariff.yakuman_price(hand.dealer, yakuman)
        return self._priced(hand, price, {"yakuman": total(yakuman)}, "yakuman", _YAKUMAN)

    def _priced(
        self, hand: Hand, price: Price, totals: Mapping[str, Number], limit: str | None, tier: int
    ) -> Win:
        points = price.total(hand, self.players)
        rank = (points, tier, *totals.values())
        return Win(totals=totals, points=points, rank=rank, limit=limit, price=price)

    def price_of_yakuman(self, hand: Hand, yakuman: Award) -> Price:
        return self._tariff.yakuman_price(hand.dealer, [yakuman])

    def limit_value(self, hand: Hand, limit: str) -> Value:
        if limit == "yakuman":
            price = self.price_of_yakuman(hand, Award(limit, 1, limit))
        else:
            price = self._tariff.price(hand.dealer, LIMIT_HAN[limit], 0, limit)
        return self._priced(hand, price, {}, limit, _FIXED)

    def value_from_totals(self, hand: Hand, totals: Mapping[str, Number]) -> Value:
        check_totals(totals, {"han": 100, "fu": _MOST_FU, "yakuman": 10, "points": 10_000_000})
        if "yakuman" in totals:
            return self._of_yakuman(hand, [Award("yakuman", totals["yakuman"], "yakuman")])
        if "points" in totals:
            return self._from_points(hand, int(totals["points"]))
        han, fu = int(totals["han"]), int(totals.get("fu", 0))
        if han < self.options.min_han:
            message = Message("error.below_minimum.han", han=self.options.min_han)
            raise InvalidRequest("below_minimum" if han else "no_yaku", message, "totals.han")
        if self._tariff.counts_fu:
            self._check_fu(han, fu)
        return self._from_han(hand, han, fu, totals)

    def _check_fu(self, han: int, fu: int) -> None:
        if not fu and not self._tariff.limit(han, 20):
            raise refusal("missing_field.fu", "totals.fu", han=han)
        if fu and fu not in self._possible_fu():
            key = "wrong_type.even_fu" if self.options.exact_fu else "wrong_type.fu_in_tens"
            raise refusal(key, "totals.fu", fu=fu)

    def _possible_fu(self) -> list[int]:
        return [*range(20, _MOST_FU + 1, 2 if self.options.exact_fu else 10), 25]

    def _from_han(self, hand: Hand, han: int, fu: int, totals: Mapping[str, Number]) -> Win:
        limit = self._tariff.limit(han, fu or 20)
        price = self._tariff.price(hand.dealer, han, fu, limit)
        return self._priced(hand, price, dict(totals), limit, _ORDINARY)

    def _from_points(self, hand: Hand, points: int) -> Win:
        """A self-draw's total says how it splits only if some hand is worth exactly that."""
        counts = product(range(self.options.steps[-1]), self._possible_fu())
        wins = [self._of_yakuman(hand, [Award("yakuman", n, "yakuman")]) for n in range(1, 7)]
        wins += [self._from_han(hand, han, fu, {}) for han, fu in counts]
        if exact := next((win for win in wins if win.points == points), None):
            return exact
        if not hand.self_draw:
            return self._priced(hand, Price(ron=points), {}, None, _ORDINARY)
        nearest = min((int(win.points) for win in wins), key=lambda paid: abs(paid - points))
        raise refusal("wrong_type.self_draw_total", "totals.points", points=points, nearest=nearest)
