"""What every Japanese game shares. `han_game` and `sanma_points` each say what a win is worth."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from scorer.bases.fields import WALL_BREAK
from scorer.hand import USUAL_MELDS, Hand
from scorer.legality import check_seat_exists
from scorer.options import Number
from scorer.outcome import Note, Reason, Settlement, Value, note, reason_for
from scorer.patterns import Award, Pattern
from scorer.reading import Reading
from scorer.tiles import CODES, FLOWERS, KIND, NORTH, PLAYING, REDS, Tile, format_tiles
from scorer.transfer import Transfer
from scorer.variant import Variant
from scorer.variants.riichi import inputs, minimum, pocchi, tile_set
from scorer.variants.riichi.dora import Indicators
from scorer.variants.riichi.fields import (
    ALICE_TILES,
    DISCARDS,
    DORA_INDICATORS,
    FIELDS,
    FLAGS,
    URA_INDICATORS,
)
from scorer.variants.riichi.forms import Forms
from scorer.variants.riichi.liability import is_fed
from scorer.variants.riichi.options import RiichiOptions
from scorer.variants.riichi.payments import Cashier
from scorer.variants.riichi.reds import IMPLIED_REDS, reddened
from scorer.variants.riichi.scorecard import Scorecard
from scorer.variants.riichi.win import FREE, Price, Win

# Yakuman that only crown a hand that wins anyway.
_NEEDS_A_WIN = ("shiki", "pohoi_paarenchan", "all_gari")


class Riichi(Variant[RiichiOptions]):
    names = ("riichi", "riichi-local", "riichi-house")
    extra_fields = FIELDS
    flags = FLAGS

    def __init__(self, options: RiichiOptions, unit: int) -> None:
        """`unit` is the smallest part into which a payment is split."""
        super().__init__(options)
        self.copies = tile_set.copies(options)
        self.bonus_tiles = tile_set.may_be_set_aside(options)
        self.aside_only = frozenset() if options.flowers_in_hand else self.bonus_tiles & FLOWERS
        self.indicators = Indicators(options, self.copies)
        self.card = self.scorecard()
        self.patterns: Sequence[Pattern] = self.card.patterns
        self.optional_patterns = self.card.optional_patterns
        in_force = {pattern.id for pattern in self.patterns}
        self._forms = Forms(options, in_force - self.house.own.keys(), self.house.shapes())
        self.shapes = self._forms.usual_shapes
        self._reds = [
            (red, self.copies[KIND[red]] - self.copies[red]) for red in REDS & self.copies.keys()
        ]
        melds = USUAL_MELDS[self.players == 3 : None if options.kans else 2]
        self.meld_kinds = (*melds, "pair") if "naki_chiitoitsu" in in_force else melds
        self.flags = inputs.flags_for(options, self.bonus_tiles)
        idle = inputs.idle_inputs(options, in_force)
        self.idle_inputs = idle.intersection((*self.accepted_fields, *self.flags))
        self.cashier = Cashier(options, self.indicators, unit, self.price_of_yakuman, self.adjusted)
        self._needs_a_win = (*_NEEDS_A_WIN, *["paarenchan"] * options.paarenchan_needs_yaku)
        self._checks_every_wait = options.min_han_guaranteed or not options.atozuke
        ending = {NORTH} if options.sets_north_aside else set()
        self._end_first_turn = ending if options.flower_keeps_first_turn else ending | FLOWERS

    @abstractmethod
    def scorecard(self) -> Scorecard: ...

    @abstractmethod
    def ordinary_win(self, reading: Reading) -> Win:
        """The reading's value without its yakuman."""

    @abstractmethod
    def yakuman_win(self, ordinary: Win, reading: Reading, yakuman: list[Award]) -> Win: ...

    @abstractmethod
    def price_of_yakuman(self, hand: Hand, yakuman: Award) -> Price: ...

    @abstractmethod
    def value_from_totals(self, hand: Hand, totals: Mapping[str, Number]) -> Value:
        """A win entered as han and fu, as yakuman or as points. `hand` needs no tiles."""

    @abstractmethod
    def limit_value(self, hand: Hand, limit: str) -> Value:
        """A win worth that limit, as a nagashi is. `hand` needs no tiles."""

    def check(self, hand: Hand) -> None:
        if hand.flags:
            inputs.check_circumstances(hand)
        if hand.liable:
            inputs.check_liable(hand)
        if self.options.pocchi_count:
            inputs.check_marked_whites(hand, self.options.pocchi_count)
        if self.options.flowers_in_hand:
            inputs.check_flower_melds(hand, allowed=self.options.flowers_in_hand == "sets")

    def check_seats(self, hand: Hand) -> None:
        if seat := hand[WALL_BREAK]:
            check_seat_exists(seat, self.players, WALL_BREAK.id)
        super().check_seats(hand)

    def implied(self, hand: Hand) -> Hand:
        for red, plain_copies in () if self.as_released else self._reds:
            if (excess := hand.tiles.count(KIND[red]) - plain_copies) > 0:
                hand = reddened(hand, red, excess)
        return hand

    def notes(self, hand: Hand, value: Value) -> Sequence[Note]:
        notes = [
            note("implied_red", tile=CODES[KIND[red]]) for red in dict.fromkeys(hand[IMPLIED_REDS])
        ]
        if len(hand[URA_INDICATORS]) > len(hand[DORA_INDICATORS]):
            notes.append(note("more_ura"))
        return notes

    def leniencies(self) -> Iterable[Mapping[str, object]]:
        return [{name: True} for name in ("kuitan", "atozuke") if not getattr(self.options, name)]

    def switched_on(self, pattern: Pattern) -> Mapping[str, object]:
        return {"local_yaku": [*self.options.local_yaku, pattern.id]}

    def stacked(self, yaku: list[Award], bonuses: list[Award]) -> tuple[list[Award], list[Award]]:
        if not self.house.rules:
            return yaku, bonuses
        kept = self.house.stacked(yaku + bonuses)
        return [a for a in yaku if a in kept], [a for a in bonuses if a in kept]

    def shown_tiles(self, hand: Hand) -> tuple[str, tuple[Tile, ...]]:
        return DORA_INDICATORS.id, hand[DORA_INDICATORS] + hand[URA_INDICATORS] + hand[ALICE_TILES]

    def wildcards(self, hand: Hand) -> frozenset[Tile]:
        """Flowers of a series match each other, which `check` sees to."""
        return FLOWERS if self.options.flowers_in_hand else frozenset()

    def readings(self, hand: Hand) -> Iterable[Reading]:
        return self._forms.readings(hand)

    def value(self, reading: Reading) -> Win:
        win = self.ordinary_win(reading)
        if yakuman := self.card.yakuman(reading):
            win = self._crowned(win, reading, yakuman)
        if self.options.min_special != "off" and not win.reason:
            win = refused(win, minimum.misses_special(win, reading.hand, self.options.min_special))
        return win

    def _crowned(self, ordinary: Win, reading: Reading, yakuman: list[Award]) -> Win:
        if ordinary.reason and all(award.id in self._needs_a_win for award in yakuman):
            return ordinary
        counted, hand = yakuman, reading.hand
        if not self.options.yakuman_stack:
            counted = [
                max(yakuman, key=lambda each: (is_fed(hand, each, self.options), each.value))
            ]
        return replace(self.yakuman_win(ordinary, reading, counted), yakuman=yakuman)

    def best_value(self, hand: Hand) -> Value:
        if "first_turn" in hand.flags and not self._end_first_turn.isdisjoint(hand.bonus):
            hand = replace(hand, flags=hand.flags - {"first_turn"})
        best = (self._best_with_pocchi if self.options.pocchi_count else self.best_of_readings)(
            hand
        )
        if best.reason or not isinstance(best, Win):
            return best
        if hand[DISCARDS] and not hand.self_draw and (tiles := self._furiten(hand)):
            return refused(best, reason_for("illegal_hand", "furiten", tiles=format_tiles(tiles)))
        if self._checks_every_wait and (reason := self._unsure_wait(best)):
            return refused(best, reason)
        return self.with_liability(hand, best) if hand.liable else best

    def _furiten(self, hand: Hand) -> list[Tile]:
        """The player's own discards that would complete the hand."""
        thrown = {KIND[tile] for tile in hand[DISCARDS]} & PLAYING
        return [
            k for k in sorted(thrown) if any(self.winning_readings(replace(hand, winning_tile=k)))
        ]

    def with_liability(self, hand: Hand, win: Win) -> Win:
        return win

    def _best_with_pocchi(self, hand: Hand) -> Value:
        blind = self.options.pocchi_choice == "before_ura"
        seen = hand.having(URA_INDICATORS, ()) if blind else hand
        value_of = self.best_of_readings

        def merit(candidate: Hand) -> tuple[bool, tuple[Number, ...]]:
            value = value_of(candidate)
            return value.reason is None, value.rank

        candidates = pocchi.substitutions(seen, self.options)
        in_set = (each for each in candidates if self.copies.keys() >= set(each.kinds))
        chosen = max(in_set, key=merit, default=seen)
        return value_of(chosen.having(URA_INDICATORS, hand[URA_INDICATORS]))

    def _unsure_wait(self, win: Win) -> Reason | None:
        if win.reading is None or (win.yakuman and "first_turn" in win.reading.flags):
            return None
        kinds = PLAYING.intersection(self.copies)
        return minimum.unsure_wait(win.reading.hand, self.options, kinds, self.best_of_readings)

    def settle(self, hand: Hand, value: Value) -> Settlement:
        assert isinstance(value, Win)
        return self.cashier.settle(hand, value)

    def yakuman_gift(self, hand: Hand, value: Value) -> list[Transfer]:
        """The points that change hands after the final result. `settle` pays a gift of chips."""
        return self.cashier.gift(hand, value) if isinstance(value, Win) else []


def refused(win: Win, reason: Reason | None) -> Win:
    return replace(win, reason=reason, points=0, price=FREE) if reason else win
