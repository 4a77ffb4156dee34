"""The chips that a win earns: for its patterns, tiles and limit, for Alice, and as a gift."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from math import ceil
from typing import cast, get_args

from scorer.hand import Hand
from scorer.options import Number
from scorer.patterns import Award, total
from scorer.tiles import KIND
from scorer.transfer import Transfer
from scorer.variants.riichi.dora import RIICHI_FLAGS, Indicators, held, red_tiles
from scorer.variants.riichi.fields import ALICE_TILES
from scorer.variants.riichi.liability import Liability
from scorer.variants.riichi.options import RiichiOptions
from scorer.variants.riichi.payment_options import Gift, Rate, YakuChip
from scorer.variants.riichi.tariffs import reaches
from scorer.variants.riichi.win import Price, Win
from scorer.variants.riichi.yaku import DOUBLE_YAKUMAN

_NOTHING = Rate()
_USUAL_GIFT = 5
_OWN_ITEM = dict.fromkeys((*DOUBLE_YAKUMAN, "daichishin"), "rare_yakuman")
_OWN_ITEM |= {"suukantsu": "suukantsu", "renhou": "renhou"}


def has_chips(options: RiichiOptions) -> bool:
    gift = options.yakuman_gift
    in_chips = gift.currency == "chips" if isinstance(gift, Gift) else gift == "chips"
    return bool(options.chips) or options.alice != "off" or in_chips


class Chips:
    def __init__(self, options: RiichiOptions, indicators: Indicators) -> None:
        self._options, self._indicators = options, indicators
        items = {"yakuman": _USUAL_GIFT} if options.yakuman_gift == "chips" else {}
        given = {**items, **cast(dict[str, int], options.chips)}
        self._rates = {item: self._rate(rate) for item, rate in given.items()}
        for item, rate in options.chips.items():
            if rate == "as_yakuman":
                self._rates[item] = self._rates.get("yakuman", _NOTHING)

    @cached_property
    def _as_moved(self) -> RiichiOptions:
        """Liability moves chips without changing their number, an odd one to the discarder."""
        return replace(self._options, pao_tsumo_amount="shares", pao_odd="discarder")

    def _rate(self, given: int | str | Rate) -> Rate:
        rate = Rate(given, given) if isinstance(given, int) else given
        if not isinstance(rate, Rate):
            return _NOTHING
        if self._options.chip_payers == "everyone":
            return Rate(everyone=self._price(rate).other)
        return rate

    def _price(self, rate: Rate, times: Number = 1) -> Price:
        each = rate.tsumo + rate.everyone + -(-rate.total // (self._options.players - 1))
        ron = rate.ron + rate.everyone + rate.total
        return Price(ceil(ron * times), ceil(each * times), ceil(each * times))

    def _collect(
        self, hand: Hand, rate: Rate, times: Number, liability: Liability | None = None
    ) -> list[Transfer]:
        price, players = self._price(rate, times), self._options.players
        if rate.everyone and not hand.self_draw:
            payers = [hand.dealt_in, *hand.bystanders(players)]
            return [Transfer(payer, hand.seat, price.other) for payer in payers]
        if liability is None:
            return price.shares(hand, players)
        return Liability(hand, self._as_moved, 1, rest=liability.seats).moved(price)

    def for_win(self, hand: Hand, win: Win, liability: Liability | None) -> list[Transfer]:
        if awards := _yakuman_of(win):
            paid = self._for_yakuman(hand, awards, liability)
        elif win.limit == "yakuman" and self._rates.get("kazoe", _NOTHING) != _NOTHING:
            paid = self._collect(hand, self._rates["kazoe"], 1, liability)
        else:
            earned = ((self._rates.get(item), times) for item, times in self._items(hand, win))
            paid = [t for rate, times in earned if rate for t in self._collect(hand, rate, times)]
        paid += self._collect(hand, self._rate(1), self._alice(hand, win))
        return paid + self.gift(hand, win, liability, "chips")

    def _for_yakuman(
        self, hand: Hand, awards: Sequence[Award], liability: Liability | None
    ) -> list[Transfer]:
        usual, earned = self._rates.get("yakuman", _NOTHING), []
        for award in awards:
            rate = self._rates.get(_OWN_ITEM.get(award.id, "yakuman"), usual)
            earned.append((rate, award.value if rate is usual else 1, _own(liability, award)))
        if not self._options.yakuman_multiplies:
            best = max((rate for rate, _, _ in earned), key=self._price)
            earned = [(best, 1, liability)]
        return [transfer for each in earned for transfer in self._collect(hand, *each)]

    def _items(self, hand: Hand, win: Win) -> Iterator[tuple[str, int]]:
        scored = {award.id for award in win.awards}
        yield from ((item, 1) for item in get_args(YakuChip) if item in scored)
        if "renhou_mangan" in scored:
            yield "renhou", 1
        han = win.totals.get("han", 0)
        reached = [("han_14", han >= 14), ("han_10", han == 10)]
        reached += [(name, reaches(win.limit, name)) for name in ("sanbaiman", "baiman", "haneman")]
        yield from [(item, 1) for item, holds in reached if holds and item in self._rates][:1]
        if (reading := win.reading) is None:
            return
        reds = len(red_tiles(reading.hand, self._options))
        yield from (("red", reds), ("red_closed", reds * hand.closed))
        for plain, after_kan, named in (
            ("dora", "kan_dora", self._indicators.dora),
            ("ura_dora", "kan_ura", self._indicators.ura_dora),
        ):
            if plain in scored:
                first, every = (len(held(reading, named(hand, only))) for only in (True, False))
                yield plain, first
                yield after_kan if after_kan in self._rates else plain, every - first

    def _alice(self, hand: Hand, win: Win) -> int:
        rule, chips = self._options.alice, 0
        allowed = hand.closed if rule == "closed" else not hand.flags.isdisjoint(RIICHI_FLAGS)
        if rule == "off" or not allowed or win.reading is None:
            return 0
        for tile in hand[ALICE_TILES]:
            if not (copies := win.reading.tiles.count(KIND[tile])):
                break
            chips += copies if self._options.alice_count == "per_copy" else 1
        return chips

    def gift(
        self, hand: Hand, win: Win, liability: Liability | None, currency: str
    ) -> list[Transfer]:
        gift, awards = self._options.yakuman_gift, _yakuman_of(win)
        if not isinstance(gift, Gift) or gift.currency != currency or not awards:
            return []
        times = total(awards) if self._options.yakuman_multiplies else 1
        if gift.liable and liability and hand.self_draw:
            each = -(-gift.liable * times // len(liability.seats))
            return [Transfer(seat, hand.seat, each) for seat in liability.seats]
        return self._collect(hand, gift, times, liability)


def _yakuman_of(win: Win) -> list[Award]:
    """The true yakuman that count, each with its multiple as its value."""
    if win.reading is None:
        multiple = win.totals.get("yakuman")
        return [Award("yakuman", multiple, "yakuman")] if multiple else []
    counted = [award for award in win.yakuman if award in win.awards]
    return [a if a.unit == "yakuman" else replace(a, value=1) for a in counted]


def _own(liability: Liability | None, award: Award) -> Liability | None:
    """The liability that bears on one yakuman."""
    if liability is None:
        return None
    seats = [seat for seat, part in liability.parts if part.id == award.id] or liability.rest
    return replace(liability, parts=[], rest=seats) if seats else None
