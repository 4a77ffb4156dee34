"""Taiwanese mahjong on the engine: seventeen tiles, tai, and the dealer's tai for each payer."""

from scorer import shapes
from scorer.bases.fields import DEALER_STREAK, WALL_BREAK
from scorer.bases.flags import flags_named
from scorer.bases.flowers import WITH_FLOWERS
from scorer.bases.priced import Role
from scorer.bases.tally import Tally, tileless
from scorer.errors import refusal
from scorer.hand import Hand
from scorer.options import Number
from scorer.outcome import Settlement, Value, below_minimum
from scorer.patterns import match, total
from scorer.reading import Reading
from scorer.request import BONUS
from scorer.tiles import FLOWERS
from scorer.transfer import Transfer
from scorer.variants.taiwanese import patterns
from scorer.variants.taiwanese.options import TaiwaneseOptions

_BY_FLOWERS = ("flower", "seat_flower", "flower_set")


class Taiwanese(Tally[TaiwaneseOptions]):
    options_type = TaiwaneseOptions
    names: tuple[str, ...] = ("taiwanese", "common")
    unit = "tai"
    hand_size = 17
    copies = WITH_FLOWERS
    bonus_tiles = aside_only = FLOWERS
    extra_fields = (BONUS, DEALER_STREAK, WALL_BREAK)
    flags = flags_named(
        *("last_tile", "after_kan", "after_flower", "robbing_kan", "first_turn", "double_riichi"),
        *("early_win", "very_early_win", "flower_win", "robbed_flower"),
    )

    ready_patterns = {  # noqa: RUF012
        "ligu": {
            "value": 8,
            "when": {"shape": "seven_pairs_and_pung"},
            "replaces": ("concealed_hand", "concealed_self_draw"),
        },
        "declared_ready": {"value": 1, "when": {"flag": "riichi"}},
        "any_flower": {"value": 1, "per": "flower", "replaces": ("seat_flower",)},
        "any_wind": {"value": 1, "per": "wind_pung", "replaces": ("seat_wind", "round_wind")},
    }
    ready_extras = {"triple_dice": {"times": 2, "most": 1}}  # noqa: RUF012

    def __init__(self, options: TaiwaneseOptions) -> None:
        super().__init__(options)
        self.pays({})
        if high := options.table == "high":
            rows = patterns.high_table(options, self.one_wait, self.plays)
            self.names = ("taiwanese_high", *self.names)
        else:
            sets_score = self.plays("flower_set")
            rows = patterns.usual_table(options, self.one_wait, sets_score, self.as_released)
        self._rows, self.flower_wins = self.use(rows, patterns.flower_wins(options))
        if self.has_usual("seven_pairs_and_pung"):
            self.shapes = {**self.shapes, "seven_pairs_and_pung": shapes.seven_pairs_and_pung}
        idle = ["round", "wall_break"] if high else ["early_win", "very_early_win"]
        idle += ["wall_break"] * (options.seat_wind_from == "dealer")
        self.idle_inputs = frozenset(idle + ["dealer_streak"] * (not options.dealer_bonus))

    def check(self, hand: Hand) -> None:
        super().check(hand)
        if hand[WALL_BREAK] is None and "wall_break" not in self.idle_inputs:
            raise refusal("missing_field.wall_break", WALL_BREAK.id)

    def choose(self, hand: Hand) -> Value:
        if not self.is_flower_win(hand):
            return super().choose(hand)
        reading, awards = tileless(hand), self.flower_award(hand)
        if self.options.flower_win_adds_hand:
            by_flowers = match([row for row in self._rows if row.id in _BY_FLOWERS], reading)
            own = super().choose(hand) if self.is_full(hand) else Value()
            reading.groups = tuple(own.groups)
            awards += own.awards or by_flowers
        return self.worth(reading, awards, self.options.limit)

    def value(self, reading: Reading) -> Value:
        awards = self.earned(reading, self._rows)
        reason = below_minimum(total(awards), self.options.minimum, self.unit)
        return self.worth(reading, awards, self.options.limit, reason)

    @property
    def stake(self) -> Number:
        return self.payout["unit"] * (1 if "table" in self.payout else self.options.per_tai)

    def counted(self, owed: Transfer, hand: Hand, value: Value) -> Transfer:
        options, streak = self.options, hand[DEALER_STREAK]
        flat = any(self.house.says(award, "no_dealer_term") for award in value.awards)
        if flat or not options.dealer_bonus or "east" not in (owed.payer, owed.payee):
            return owed
        streak = streak if options.max_streak is None else min(streak, options.max_streak)
        return owed.plus(1, "dealers_tai").plus(2 * streak, "streak", count=streak)

    def ladder(self, owed: Transfer, role: Role) -> Transfer:
        return owed.times(self.options.per_tai, "per_tai").plus(self.options.base, "base")

    def settle(self, hand: Hand, value: Value) -> Settlement:
        options, tai, everyone = self.options, value.totals[self.unit], hand.self_draw
        tai = tai if options.limit is None else min(tai, options.limit)
        if self.is_flower_win(hand):
            everyone = "robbed_flower" not in hand.flags or options.robbed_flower_all_pay
        return Settlement(self.adjusted(self.owed(hand, value, tai, everyone), hand, value))
