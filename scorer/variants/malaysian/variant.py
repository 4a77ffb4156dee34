"""Three-player Malaysian mahjong on the engine: dots, honours, flies, and fan paid linearly."""

from scorer import shapes, wild_blocks
from scorer.bases.circumstances import liable_seat
from scorer.bases.flags import flags_named
from scorer.bases.flies import FACE, FLY, FlyTally
from scorer.bases.payments import paid_by
from scorer.bases.priced import ALL_PAY
from scorer.bases.tally import tileless
from scorer.hand import Hand
from scorer.house.rules import Shares
from scorer.outcome import Settlement, Value, below_minimum
from scorer.patterns import match, total
from scorer.reading import Reading
from scorer.tiles import ANIMALS, DOTS, EAST, FLOWERS, HONOURS, NORTH, WIND_OF
from scorer.variants.malaysian import patterns
from scorer.variants.malaysian.options import MalaysianOptions
from scorer.wild_blocks import Focus
from scorer.wildcards import NINE_GATES, STANDARD, Form, Wildcards

_COPIES = dict.fromkeys([*DOTS, *HONOURS, FACE, FLY], 4) | dict.fromkeys(FLOWERS | ANIMALS, 1)


class Malaysian(FlyTally[MalaysianOptions]):
    options_type = MalaysianOptions
    names = ("malaysian", "singapore", "common")
    unit = "fan"
    players = 3
    copies = _COPIES
    aside_only = FLOWERS | ANIMALS | {FACE}
    bonus_tiles = aside_only | {FLY}
    idle_inputs = frozenset(["round"])
    flags = flags_named(
        "last_tile", "after_kan", "after_flower", "double_kan", "robbing_kan", "first_turn"
    )

    def __init__(self, options: MalaysianOptions) -> None:
        super().__init__(options)
        alone: Shares = {"discarder": 3, "self_draw": 2}
        self.pays(
            {"unit": options.unit, "shares": alone if options.payment == "shooter" else ALL_PAY}
        )
        self._rows, self._limits = self.use(
            patterns.ROWS, patterns.limit_hands(options.limit), off=["seven_pairs"]
        )
        forms: tuple[Form, ...] = (STANDARD,)
        if self.has_usual("seven_pairs"):
            self.shapes = {**self.shapes, "seven_pairs": shapes.seven_pairs}
            forms += (Form("seven_pairs", 7, distinct_pairs=True),)
        self.flies = Wildcards(
            {FLY: DOTS | HONOURS}, forms, (NINE_GATES,), options.joker_fifth_copy
        )

    def focus(self, hand: Hand) -> Focus:
        return Focus(wild_blocks.USUAL, frozenset((EAST, NORTH, WIND_OF[hand.seat])))

    def _wins_by_flies(self, hand: Hand) -> bool:
        return patterns.four_flies(hand) and "four_flies" in self.scored

    def needs_full_hand(self, hand: Hand) -> bool:
        return not self._wins_by_flies(hand)

    def choose(self, hand: Hand) -> Value:
        if not self._wins_by_flies(hand):
            return super().choose(hand)
        if self.options.stack_limits and not (value := super().choose(hand)).reason:
            return value
        reading = tileless(hand)
        return self.worth(reading, match(self._limits[:1], reading), self.options.limit)

    def value(self, reading: Reading) -> Value:
        limit = self.options.limit
        if not (awards := match(self._limits, reading)):
            awards = match(self._rows, reading)
        elif self.options.stack_limits:
            limit *= len(awards)
        else:
            awards = [max(awards, key=lambda award: award.value)]
        awards = self.house.stacked(awards, reading.closed)
        reason = below_minimum(total(awards), self.options.minimum, self.unit)
        return self.worth(reading, awards, limit, reason)

    def settle(self, hand: Hand, value: Value) -> Settlement:
        options, fan = self.options, value.totals[self.unit]
        fan = fan if options.stack_limits else min(fan, options.limit)
        burst = 2 if options.burst_double and fan >= options.limit else 1
        owed = self.owed(hand, value, fan, hand.self_draw or self._wins_by_flies(hand))
        paid = self.adjusted([each.times(burst, "at_limit") for each in owed], hand, value)
        return Settlement(paid_by(liable_seat(hand, value), paid))
