"""Singapore on the engine: tai up to a limit, each of which doubles the payment."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from scorer import shapes, wild_blocks
from scorer.bases.circumstances import liable_seat
from scorer.bases.flags import flags_named
from scorer.bases.flies import FACE, FLY, FlyTally
from scorer.bases.flowers import WITH_FLOWERS, seat_flower_count
from scorer.bases.payments import paid_by
from scorer.bases.priced import ALL_PAY, Role, doubled
from scorer.bases.tally import replacing, tileless
from scorer.hand import Hand
from scorer.house.rules import PayoutRule, Rows
from scorer.outcome import Note, Settlement, Value, below_minimum, note
from scorer.patterns import Award, match, total
from scorer.reading import Reading
from scorer.tiles import ANIMALS, DRAGONS, FLOWERS, ORPHANS, PLAYING, WINDS, tile_set
from scorer.transfer import Transfer
from scorer.variants.singapore import patterns
from scorer.variants.singapore.options import SingaporeOptions
from scorer.wild_blocks import Focus
from scorer.wildcards import Wildcards

_SCALE_3_6: Rows = {
    str(tai): {"self_draw": each, "discarder": shooter}
    for tai, (each, shooter) in enumerate([(2, 4), (3, 7), (5, 11), (10, 20), (20, 40)], 1)
}
_ANIMAL_BITES = (tile_set("12a"), tile_set("34a"))
_INSTANT_WINS = (("big_four_winds", WINDS, 10), ("big_three_dragons", DRAGONS, 5))


class Singapore(FlyTally[SingaporeOptions]):
    options_type = SingaporeOptions
    names = ("singapore", "common")
    unit = "tai"
    flags = flags_named(
        *("last_tile", "after_kan", "after_flower", "double_kan", "robbing_kan", "first_turn"),
        *("flower_win", "robbed_flower"),
    )

    ready_patterns = {  # noqa: RUF012
        "seven_pairs": {"value": 5, "when": {"shape": "seven_pairs"}, "alone": True},
        "self_draw": {"value": 1, "when": {"self_draw": True}},
    }

    def __init__(self, options: SingaporeOptions) -> None:
        super().__init__(options)
        payout: PayoutRule = {"unit": options.unit, "shares": ALL_PAY}
        if options.payment != "shared":
            payout["shares"] = {"discarder": 2 * options.shooter_shares, "self_draw": 2}
        if options.payment == "shooter_3_6":
            payout["table"] = _SCALE_3_6
        self.pays(payout)
        extras = {**dict.fromkeys(ANIMALS, 1), FACE: options.face_count, FLY: options.fly_count}
        extras = {tile: count for tile, count in extras.items() if count}
        self.copies = {**WITH_FLOWERS, **extras}
        self.bonus_tiles = FLOWERS.union(extras)
        self.aside_only = self.bonus_tiles - {FLY}
        reach = {FLY: PLAYING} if options.fly_count else {}
        self.flies = Wildcards(reach, fifth_copy=options.joker_fifth_copy)
        by_tiles = patterns.tile_patterns(options, self.waits)
        by_bonus, by_shape, by_win, self._whole, self.flower_wins = self.use(
            patterns.bonus_patterns(),
            by_tiles,
            patterns.win_patterns(),
            replacing(patterns.whole_hands(options.limit), [row.id for row in by_tiles]),
            patterns.flower_wins(options.limit),
            off=["all_green"] + ["face"] * (not options.face_count),
        )
        self._rows, self._shapeless_rows = by_shape + by_bonus + by_win, by_bonus + by_win
        self._cut_to_limit = {row.id for row in (*self._whole, *self.flower_wins)}
        if self.has_usual("thirteen_orphans"):
            self.shapes = {**self.shapes, "thirteen_orphans": shapes.thirteen_orphans}

    def focus(self, hand: Hand) -> Focus:
        traits = wild_blocks.USUAL | wild_blocks.NOT_GREEN * ("all_green" in self.scored)
        return Focus(traits, self.own_winds(hand))

    def _instant_win(self, hand: Hand) -> list[Award]:
        for name, kinds, tai in _INSTANT_WINS if self.options.instant_honor_win else ():
            melded = {tile for meld in hand.melds for tile in meld.tiles}
            lacking = sum(max(0, 3 - hand.loose.count(kind)) for kind in kinds - melded)
            if name in self.scored and lacking <= hand.loose.count(FLY):
                return [Award(name, tai, self.unit)]
        return []

    def needs_full_hand(self, hand: Hand) -> bool:
        return super().needs_full_hand(hand) and not self._instant_win(hand)

    def choose(self, hand: Hand) -> Value:
        if self.is_flower_win(hand):
            return self._tai(tileless(hand), self.flower_award(hand), minimum=0)
        value = super().choose(hand)
        if awards := self._instant_win(hand):
            reading = tileless(hand)
            awards += match(self._shapeless_rows, reading)
            instant = self._tai(reading, awards, self.options.minimum)
            return instant if value.reason or instant.rank > value.rank else value
        return value

    def value(self, reading: Reading) -> Value:
        return self._tai(
            reading, self.earned(reading, self._rows, self._whole), self.options.minimum
        )

    def _tai(self, reading: Reading, awards: list[Award], minimum: int) -> Value:
        limit = self.options.limit
        if awards and awards[0].id in self._cut_to_limit:
            awards[0].value = min(awards[0].value, limit)
        reason = below_minimum(total(awards), minimum, self.unit)
        return self.worth(reading, awards, limit, reason)

    def notes(self, hand: Hand, value: Value) -> Sequence[Note]:
        bites = sum(pair.issubset(hand.bonus) for pair in _ANIMAL_BITES)
        bites += seat_flower_count(hand.bonus, hand.seat) == 2
        due = self.options.instant.get("bite")
        return [note("bite", count=bites, amount=due)] if bites and due else []

    def ladder(self, owed: Transfer, role: Role) -> Transfer:
        return self.climbed(owed, Fraction(doubled(owed.amount), 2))

    def settle(self, hand: Hand, value: Value) -> Settlement:
        options, tai = self.options, int(value.totals[self.unit])
        if self.is_flower_win(hand):
            hand = replace(hand, self_draw="robbed_flower" not in hand.flags)
        liable = liable_seat(hand, value)
        if not hand.self_draw and liable != hand.discarder:
            liable = None
        orphans = {kind for part in value.groups for kind in part.tiles} == ORPHANS
        drawn = hand.self_draw or orphans
        over = options.over_limit_bonus * (max(tai, total(value.awards)) > options.limit)
        paid = [
            share.plus(options.self_draw_bonus * drawn, "self_draw").plus(over, "over_limit")
            for share in self.owed(hand, value, min(tai, options.limit), drawn)
        ]
        return Settlement(paid_by(liable, self.adjusted(paid, hand, value)))
