"""Korean mahjong on the engine: basic points, bonuses and an ante, paid point for point."""

from dataclasses import replace

from scorer import shapes
from scorer.bases.fields import RIICHI_STICKS
from scorer.bases.flags import flags_named
from scorer.bases.tally import Tally
from scorer.hand import USUAL_MELDS, Hand
from scorer.house.rules import Shares
from scorer.outcome import Settlement, Value, below_minimum
from scorer.patterns import Award, PatternTable, match, total
from scorer.reading import Reading
from scorer.request import BONUS
from scorer.tiles import CHARACTERS, DOTS, HONOURS, SEASONS, tile_set
from scorer.variants.korean import patterns
from scorer.variants.korean.options import KoreanOptions

_RED_FIVES = tile_set("0m 0p")
_COPIES = dict.fromkeys(CHARACTERS | DOTS | HONOURS, 4) | dict.fromkeys(SEASONS | _RED_FIVES, 1)
# Their values multiply what the options and the rest of the hand give.
_SUMS = PatternTable("points")
_SUMS.add("ante", 1)
_SUMS.add("red_five", 1)


class Korean(Tally[KoreanOptions]):
    options_type = KoreanOptions
    names = ("korean", "common", "mcr")
    unit = "points"
    copies = _COPIES
    bonus_tiles = aside_only = SEASONS
    extra_fields = (BONUS, RIICHI_STICKS)
    flags = flags_named(
        *("riichi", "double_riichi", "open_riichi"),
        *("last_tile", "after_kan", "robbing_kan", "first_turn"),
    )

    def __init__(self, options: KoreanOptions) -> None:
        super().__init__(options)
        shares: Shares = {"discarder": options.discard_multiplier, "self_draw": 1}
        self.pays({"unit": options.unit, "shares": shares})
        barred = ("chi",) if options.open_kong_allowed else ("chi", "open_kan")
        self.meld_kinds = [kind for kind in USUAL_MELDS if kind not in barred]
        off = [row.id for row in patterns.EXTRA if not options.extra_patterns]
        self._basic, self._bonuses, sums = self.use(
            patterns.basic_patterns(options),
            patterns.bonus_patterns(options, self._may_declare),
            _SUMS,
            off=off + ["red_five"] * (not options.red_five_doubles),
        )
        self._times = {row.id: row.value for row in sums}
        if self.has_usual("seven_pairs"):
            self.shapes = {**self.shapes, "seven_pairs": shapes.seven_pairs}
        self.idle_inputs = frozenset([] if options.riichi_deposit else ["riichi_sticks"])

    def _may_declare(self, reading: Reading) -> bool:
        """Ready may be declared only with a hand that would win on a discard."""
        claimed = self.readings(replace(reading.hand, self_draw=False))
        return any(total(match(self._basic, each)) >= self.options.minimum for each in claimed)

    def _ante(self, hand: Hand) -> int:
        options = self.options
        if not hand.closed:
            return options.ante_open
        return (
            options.ante_concealed_self_draw if hand.self_draw else options.ante_concealed_discard
        )

    def value(self, reading: Reading) -> Value:
        awards = match(self._basic, reading)
        reason = below_minimum(total(awards), self.options.minimum, "basic points")
        awards = self.house.stacked(awards + match(self._bonuses, reading), reading.closed)
        if ante := self._ante(reading.hand) * self._times.get("ante", 0):
            awards.append(Award("ante", ante, self.unit))
        if reading.hand.winning_tile in _RED_FIVES and "red_five" in self._times:
            awards.append(Award("red_five", total(awards) * self._times["red_five"], self.unit))
        return self.worth(reading, awards, reason=reason)

    def settle(self, hand: Hand, value: Value) -> Settlement:
        owed = self.owed(hand, value, value.totals[self.unit], hand.self_draw)
        deposits = hand[RIICHI_STICKS] * self.options.riichi_deposit
        return Settlement(self.adjusted(owed, hand, value), deposits)
