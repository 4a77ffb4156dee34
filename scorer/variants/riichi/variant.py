"""Riichi on the engine: which tiles, flags and yaku the options give, and a reading's value."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace

from scorer import shapes
from scorer.flags import flags_named, impossible_flag
from scorer.hand import USUAL_MELDS, Hand
from scorer.outcome import Reason, Settlement, Value
from scorer.patterns import Pattern, for_open_hands, match, total
from scorer.reading import Reading
from scorer.tiles import KIND, NORTH, TILE, tile_set
from scorer.variant import FOUR_OF_EACH, Variant
from scorer.variants.riichi import dora, payments
from scorer.variants.riichi.fu import fu_items
from scorer.variants.riichi.options import RiichiOptions
from scorer.variants.riichi.yaku import DOUBLE_YAKUMAN, bonus, yaku, yakuman

NO_YAKU = Reason("no_yaku", "The hand is complete, but has no yaku. Dora alone do not make a win.")
_NOT_IN_SANMA = tile_set("2345678m")


def _as_played(pattern: Pattern, options: RiichiOptions) -> Pattern:
    if pattern.id == "tanyao" and not options.kuitan:
        return replace(pattern, closed_only=True)
    if pattern.id in DOUBLE_YAKUMAN and options.double_yakuman:
        return replace(pattern, value=2)
    return pattern


class Riichi(Variant[RiichiOptions]):
    options_type = RiichiOptions
    names = ("riichi",)

    def __init__(self, options: RiichiOptions) -> None:
        super().__init__(options)
        self.players = options.players
        absent = _NOT_IN_SANMA if self.players == 3 else frozenset()
        self.copies = {kind: count for kind, count in FOUR_OF_EACH.items() if kind not in absent}
        self.copies |= Counter(TILE[code] for code in options.red_tiles)
        self.meld_kinds = USUAL_MELDS[1:] if self.players == 3 else USUAL_MELDS
        self.bonus_tiles = frozenset([NORTH] if options.north == "nuki" else [])
        self.shapes = {
            "standard": shapes.standard,
            "seven_pairs": shapes.seven_pairs,
            "thirteen_orphans": shapes.thirteen_orphans,
        }
        self.fields = frozenset(
            ("bonus", "liable", "dora_indicators", "ura_indicators", "honba", "riichi_sticks")
        )
        self.idle_inputs = frozenset([] if self.bonus_tiles else ["bonus"])
        flags = flags_named("riichi", "double_riichi", "ippatsu")
        flags |= flags_named("last_tile", "after_kan", "robbing_kan", "first_turn")
        flags["after_kan"] = replace(flags["after_kan"], as_kan=tuple(self.bonus_tiles))
        self.flags = flags
        ordinary, limits = ([_as_played(p, options) for p in table] for table in (yaku, yakuman))
        self.patterns = [*ordinary, *limits, *bonus]
        self._yaku = {True: ordinary, False: for_open_hands(ordinary)}
        self._yakuman = {True: limits, False: for_open_hands(limits)}
        self._pointing = dora.successors(self.copies)

    def check(self, hand: Hand) -> None:
        if "robbing_kan" in hand.flags and hand.winning_tile is not None:
            shown = [KIND[tile] for tile in hand.dora_indicators + hand.ura_indicators]
            if (hand.kinds + shown).count(KIND[hand.winning_tile]) > 1:
                raise impossible_flag("robbing_kan", "another copy of that tile is in view")
        if "first_turn" in hand.flags and hand.dealer and not hand.self_draw:
            raise impossible_flag("first_turn", "nobody discards before the dealer")

    def readings(self, hand: Hand) -> Iterable[Reading]:
        if not ("first_turn" in hand.flags and hand.dealer):
            return super().readings(hand)
        # The dealer's fourteen tiles came at once, so any may be taken as the winning tile.
        tiles = hand.loose
        turned = (
            replace(hand, concealed=tiles[:index] + tiles[index + 1 :], winning_tile=tile)
            for index, tile in enumerate(tiles)
        )
        return [reading for each in turned for reading in super(Riichi, self).readings(each)]

    def value(self, reading: Reading) -> Value:
        if awards := match(self._yakuman[reading.closed], reading):
            multiple = int(total(awards))
            points = self._points(reading.hand, multiple * payments.YAKUMAN_BASE)
            totals = {"yakuman": multiple}
            return Value(reading.groups, awards, totals, points, (points, 1000), "yakuman")
        awards = match(self._yaku[reading.closed], reading)
        items = fu_items(reading, pinfu=any(award.id == "pinfu" for award in awards))
        reason = None if awards else NO_YAKU
        awards += dora.bonus_han(reading, self._pointing)
        han, fu = int(total(awards)), sum(item.value for item in items)
        base, limit = (0, None) if reason else payments.base_points(han, fu)
        points, totals = self._points(reading.hand, base), {"han": han, "fu": fu}
        return Value(
            reading.groups, awards, totals, points, (points, han, fu), limit, items, reason
        )

    def _points(self, hand: Hand, base: int) -> int:
        return int(sum(share.amount for share in payments.shares(hand, base, self.players)))

    def settle(self, hand: Hand, value: Value) -> Settlement:
        totals = value.totals
        if "yakuman" in totals:
            base = int(totals["yakuman"]) * payments.YAKUMAN_BASE
        else:
            base, _ = payments.base_points(int(totals["han"]), int(totals["fu"]))
        paid = payments.payments(hand, value, base, self.options)
        return Settlement(paid, hand.riichi_sticks * self.options.riichi_deposit)

    def value_from_totals(self, hand: Hand, totals: Mapping[str, int]) -> Value:
        if "yakuman" in totals:
            limit: str | None = "yakuman"
            base = totals["yakuman"] * payments.YAKUMAN_BASE
        else:
            base, limit = payments.base_points(totals["han"], totals.get("fu", 30))
        points = self._points(hand, base)
        return Value(totals=dict(totals), points=points, rank=(points,), limit=limit)

    def limit_value(self, hand: Hand, limit: str) -> Value:
        han = {"mangan": 5, "haneman": 6, "baiman": 8, "sanbaiman": 11, "yakuman": 13}[limit]
        return self.value_from_totals(hand, {"han": han, "fu": 30})
