"""Liability (pao): who answers for which part of a win, and how they share it."""

from collections.abc import Callable
from dataclasses import dataclass, field

from scorer.hand import Hand, Payer
from scorer.patterns import Award
from scorer.tiles import SEATS, Seat
from scorer.transfer import Transfer
from scorer.variants.riichi.dora import Indicators
from scorer.variants.riichi.options import RiichiOptions
from scorer.variants.riichi.payment_options import CALL_CAUSES
from scorer.variants.riichi.win import Price, Win, round_up

# A local yaku that replaces a pattern carries that pattern's liability.
_IN_PLACE_OF = {"ittsu_chanta": "ittsu", "jun_ittsu_chanta": "ittsu"}
_IN_PLACE_OF |= {"suurenkou_ryanmen": "suurenkou"}
_LIABLE = "liable"


@dataclass
class Liability:
    """`parts` are yakuman with a liable seat of their own; `rest` share whatever else there is."""

    hand: Hand
    options: RiichiOptions
    unit: int
    parts: list[tuple[Seat, Award]] = field(default_factory=list)
    rest: list[Seat] = field(default_factory=list)

    @property
    def seats(self) -> list[Seat]:
        return list(dict.fromkeys([*(seat for seat, _ in self.parts), *self.rest]))

    def shares(self, price: Price, price_of: Callable[[Award], Price]) -> list[Transfer]:
        paid = []
        for seat, award in self.parts:
            paid += self._moved(price_of(award), [seat])
            price = price.plus(price_of(award), -1)
        players = self.options.players
        rest = self.moved(price) if self.rest else price.shares(self.hand, players)
        return paid + rest

    def moved(self, price: Price) -> list[Transfer]:
        return self._moved(price, self.rest)

    def honba(self, amount: int) -> list[Transfer]:
        hand, rule = self.hand, self.options.pao_honba
        if hand.self_draw or self.options.pao_ron == "liable" or rule == "liable":
            return self._among(amount, self.seats)
        if rule == "split":
            return self._halves(amount, self.seats)
        payer = hand.dealt_in
        if rule in ("nearest", "farthest") and hand.discarder:
            payer = _in_turn([hand.discarder, *self.seats], hand.seat, rule == "farthest")[0]
        return [] if rule == "none" else [Transfer(payer, hand.seat, amount)]

    def _moved(self, price: Price, seats: list[Seat]) -> list[Transfer]:
        hand, options = self.hand, self.options
        if hand.self_draw and options.pao_tsumo_amount == "shares":
            return self._among(price.total(hand, options.players), seats)
        if hand.self_draw or options.pao_ron == "liable" or seats == [hand.discarder]:
            return self._among(price.ron, seats)
        return self._halves(price.ron, seats)

    def _halves(self, amount: int, seats: list[Seat]) -> list[Transfer]:
        hand, rule = self.hand, self.options.pao_odd
        on_discarder = not rule.startswith(_LIABLE)
        if rule in ("nearest", "farthest") and hand.discarder:
            first = _in_turn([hand.discarder, *seats], "east", rule == "farthest")[0]
            on_discarder = first == hand.discarder
        larger, smaller = self._divided(amount, 2)
        discarder, liable = (larger, smaller) if on_discarder else (smaller, larger)
        return [*self._among(liable, seats), Transfer(hand.dealt_in, hand.seat, discarder)]

    def _among(self, amount: int, seats: list[Seat]) -> list[Transfer]:
        order = _in_turn(seats, "east", self.options.pao_odd.endswith("farthest"))
        owed = zip(order, self._divided(amount, len(seats)), strict=True)
        return [Transfer(seat, self.hand.seat, part) for seat, part in owed]

    def _divided(self, amount: int, ways: int) -> list[int]:
        """Near-equal parts in whole units, the largest first."""
        if ways > 1 and self.options.pao_odd == "round_up":
            return [round_up(amount, ways * self.unit) // ways] * ways
        each = amount // (ways * self.unit) * self.unit
        if ways > 1 and self.options.pao_odd == "round_down":
            return [each] * ways
        left = amount - each * ways
        return [each + min(max(left - i * self.unit, 0), self.unit) for i in range(ways)]


def _in_turn(seats: list[Seat], first: Payer, backwards: bool) -> list[Seat]:
    start = SEATS.index(first)
    return sorted(seats, key=lambda seat: (SEATS.index(seat) - start) % 4, reverse=backwards)


def _named(hand: Hand, options: RiichiOptions) -> list[tuple[str, Seat]]:
    """Each cause that the request and the rules agree on, with its seat, in the order given."""
    if not hand.liable or (options.pao_tsumo if hand.self_draw else options.pao_ron) == "normal":
        return []
    causes: tuple[str, ...] = options.pao + (options.pao_semi if hand.self_draw else ())
    if isinstance(hand.liable, str):
        return [(cause, hand.liable) for cause in causes]
    return [pair for pair in hand.liable.items() if pair[0] in causes or "any_yakuman" in causes]


def _feeds(cause: str, award: Award, is_yakuman: bool, options: RiichiOptions) -> bool:
    matches = cause in (award.id, _IN_PLACE_OF.get(award.id))
    if cause == "any_yakuman":
        matches = is_yakuman and bool(award.groups)  # one of circumstance has no melds to feed
    elif not is_yakuman:
        matches &= cause in options.pao
    if not matches or options.pao_by_open_kan or award.id == "suukantsu":
        return matches
    # The order of calls is unknown, so only a pattern with no other call is surely exempt.
    return any(part.open and part.kind != "kan" for part in award.groups)


def is_fed(hand: Hand, yakuman: Award, options: RiichiOptions) -> bool:
    return any(_feeds(cause, yakuman, True, options) for cause, _ in _named(hand, options))


def _call_was_fed(cause: str, hand: Hand, win: Win, indicators: Indicators) -> bool:
    """The causes that are a call, not a pattern. They bear on the whole hand."""
    called = [part for part in win.groups if part.open]
    match cause:
        case "fourth_meld":
            return len(hand.melds) >= 4 and bool(called)
        case "mangan":
            return win.limit is not None and bool(called)
        case "dora_pon":
            dora = indicators.dora(hand)
            return any(part.kind != "sequence" and part.first in dora for part in called)
        case _:
            return "after_kan" in hand.flags and any(m.kind == "open_kan" for m in hand.melds)


def find_liability(
    hand: Hand, win: Win, options: RiichiOptions, indicators: Indicators, unit: int
) -> Liability | None:
    found: list[tuple[Seat, Award | None]] = []
    for cause, seat in _named(hand, options):
        if win.reading is None:  # without tiles, take the request's word for it
            found.append((seat, None))
        elif cause in CALL_CAUSES:
            fed = cause in options.pao and _call_was_fed(cause, hand, win, indicators)
            found += [(seat, None)] * fed
        else:
            awards = win.yakuman or win.awards
            found += [(seat, a) for a in awards if _feeds(cause, a, bool(win.yakuman), options)]
    if not found:
        return None
    if options.pao_multiple != "each":
        only, _ = found[0 if options.pao_multiple == "first" else -1]
        found = [(seat, award) for seat, award in found if seat == only]
    seats = list(dict.fromkeys(seat for seat, _ in found))
    whole = options.pao_scope == "whole"
    if not (win.yakuman and options.yakuman_stack) or (whole and len(seats) == 1):
        return Liability(hand, options, unit, rest=seats)
    parts = {award.id: (seat, award) for seat, award in reversed(found) if award}
    rest = [seat for seat in seats if whole or (seat, None) in found]
    return Liability(hand, options, unit, list(parts.values()), rest)
