"""The classical family on the engine: the winner's hand, the losers' hands, and their checks."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from scorer import shapes
from scorer.bases.circumstances import check_circumstances, check_liable_patterns, liable_seat
from scorer.bases.fields import DEALER_STREAK
from scorer.bases.flags import flags_named
from scorer.bases.flowers import WITH_FLOWERS
from scorer.bases.payments import paid_by
from scorer.errors import InvalidRequest, refusal
from scorer.flags import Flag, impossible_flag
from scorer.hand import Hand
from scorer.language import Message, label
from scorer.legality import check_copies, check_hand, check_not_held, check_opponent
from scorer.outcome import Note, Settlement, Value, note, reason_for
from scorer.patterns import Award, Pattern, match
from scorer.reading import Reading
from scorer.request import BONUS, LIABLE
from scorer.tiles import FLOWERS, SEATS, Tile
from scorer.variant import Variant
from scorer.variants.classical import goulash, ordinary, specials
from scorer.variants.classical.losers import OTHERS
from scorer.variants.classical.options import ClassicalOptions
from scorer.variants.classical.payments import payments
from scorer.variants.classical.rows import POINTS, SPECIAL, Rows
from scorer.variants.classical.shapes import irregular_shapes, losing_reading
from scorer.variants.classical.valuation import (
    ordinary_value,
    purity_value,
    rounded_and_capped,
    special_value,
    workings,
)

LOSER = reason_for("not_complete", "loser")
# Inputs, and the patterns without which they change nothing.
_READ_BY = {
    "riichi": {"riichi"},
    "double_riichi": {"riichi", "original_call"},
    "double_kan": {"twofold_fortune"},
    "dealer_streak": {"dealer_streak_limit_hand"},
}


def _highest(awards: Sequence[Award]) -> Award:
    return max(awards, key=lambda award: award.value)


class Classical(Variant[ClassicalOptions]):
    options_type = ClassicalOptions
    names = ("classical", "common")
    copies = WITH_FLOWERS
    bonus_tiles = aside_only = FLOWERS
    extra_fields = (BONUS, LIABLE, DEALER_STREAK, OTHERS)
    flags = flags_named(
        *("last_tile", "after_kan", "double_kan", "robbing_kan"),
        *("first_turn", "riichi", "double_riichi"),
    ) | {"goulash": Flag("The hand was played as a goulash.", common=True)}

    def __init__(self, options: ClassicalOptions) -> None:
        super().__init__(options)
        rows = Rows(options, self.house)
        if options.goulash:
            self.copies = {**self.copies, ordinary.JOKER: goulash.JOKERS_IN_SET}
        else:
            self.flags = {name: flag for name, flag in self.flags.items() if name != "goulash"}
        specials.add_specials(rows, options)
        irregular = irregular_shapes(options).items()
        self.shapes = {"standard": shapes.standard} | {
            name: shape for name, shape in irregular if rows.in_force(name)
        }
        ordinary.add_points(rows, options, list(self.shapes.values()))
        ordinary.add_doubles(rows, options, self.as_released)
        played, self.optional_patterns = rows.patterns()
        self.patterns = sorted(played, key=lambda pattern: pattern.unit == SPECIAL)
        self._in_force = {pattern.id for pattern in self.patterns}
        self._specials = [pattern for pattern in self.patterns if pattern.unit == SPECIAL]
        self._ordinary = [pattern for pattern in self.patterns if pattern.unit != SPECIAL]
        self._losing = [pattern for pattern in self._ordinary if pattern.id in rows.for_any_hand]
        self._bonus = [pattern for pattern in self._losing if pattern.id in ordinary.BONUS_PATTERNS]
        self._british = options.table == "british"
        apart = not self.as_released and not options.purity_keeps_no_chows
        self._purity = [pattern for pattern in self._ordinary if pattern.id == "purity" and apart]
        self._ordinary = [pattern for pattern in self._ordinary if pattern not in self._purity]
        self._fished: list[Pattern] = [p for p in self._specials if not p.situational]
        self._fished += [pattern for pattern in self.patterns if pattern.id == "purity"]
        self.idle_inputs = frozenset(n for n, by in _READ_BY.items() if not by & self._in_force)

    def needs_full_hand(self, hand: Hand) -> bool:
        return hand.winning_tile is not None

    def reach(self, hand: Hand) -> Mapping[Tile, frozenset[Tile]]:
        return goulash.WILDCARDS.reach if self.options.goulash else {}

    def readings(self, hand: Hand) -> Iterable[Reading]:
        if ordinary.JOKER in hand.tiles:
            return goulash.joker_readings(hand, self.shapes)
        return super().readings(hand)

    def check(self, hand: Hand) -> None:
        check_circumstances(hand)
        check_liable_patterns(hand, self.patterns)
        if hand.winning_tile is None:
            self._check_loser(hand)
        on_the_table = hand.tiles + hand.bonus
        for seat, other in hand[OTHERS].items():
            if isinstance(other, Hand):
                on_the_table += other.tiles + other.bonus
                try:
                    for flag in sorted(other.flags - ordinary.READY_FLAGS):
                        raise impossible_flag(flag, "not_for_loser")
                    check_hand(other, self)
                    check_copies(on_the_table, self, "concealed")
                except InvalidRequest as error:
                    message = Message("part.in_losers_hand", seat=seat, cause=error.text)
                    raise InvalidRequest(error.code, message, f"others.{seat}") from None

    def check_seats(self, hand: Hand) -> None:
        for seat in hand[OTHERS]:
            check_opponent(seat, hand, self.players, OTHERS.id)
        super().check_seats(hand)

    def _check_loser(self, hand: Hand) -> None:
        check_not_held(FLOWERS.intersection(hand.tiles))
        if ordinary.JOKER in hand.concealed:
            raise refusal("not_in_rules.losers_joker", "concealed")
        if (places := self.places(hand)) >= self.hand_size:
            raise refusal("wrong_tile_count.loser", "concealed", count=places)

    def best_value(self, hand: Hand) -> Value:
        if hand.winning_tile is None:
            return replace(self._loser_value(hand), reason=LOSER)
        return super().best_value(hand)

    def value(self, reading: Reading) -> Value:
        if found := match(self._specials, reading):
            return self._special_value(reading, _highest(found))
        awards = self.house.stacked(match(self._ordinary, reading), reading.closed)
        value = ordinary_value(reading.groups, awards, self.options)
        for pure in match(self._purity, reading):
            value = max(self._purity_value(reading, pure, awards), value, key=lambda v: v.points)
        most = 0 if ordinary.is_goulash(reading.hand) else self.options.max_chows
        if (chows := len(reading.sequences)) > most:
            value.reason = reason_for("illegal_hand", "chows", count=chows, most=most)
        return value

    def _special_value(self, reading: Reading, special: Award) -> Value:
        bonus = match(self._bonus, reading) if self._british else []
        if bonus and not self.as_released:
            bonus += self._final_discard(reading)
        return special_value(reading.groups, special, bonus, self.options)

    def _final_discard(self, reading: Reading) -> list[Award]:
        last = [pattern for pattern in self._ordinary if pattern.id == "last_tile"]
        return [] if reading.self_draw else match(last, reading)

    def _purity_value(self, reading: Reading, pure: Award, awards: Sequence[Award]) -> Value:
        """Of the ordinary doubles, only the final discard's and the table's own add to it."""
        bonus = [award for award in awards if award.id in ordinary.BONUS_PATTERNS]
        kept = {*self.house.own, *self.house.extras}
        sets = [a for a in awards if a not in bonus and (a.unit == POINTS or a.id in kept)]
        last = self._final_discard(reading)
        return purity_value(reading.groups, [*sets, pure, *last], bonus + last, self.options)

    def workings(self, value: Value) -> Sequence[Message]:
        return workings(value, ordinary.BONUS_PATTERNS)

    def notes(self, hand: Hand, value: Value) -> Sequence[Note]:
        blank = [seat for seat in hand.opponents(self.players) if seat not in hand[OTHERS]]
        if value.reason or not value.awards or not blank or not self.options.losers_settle:
            return ()
        return [note("losers_blank", seats=[label(f"seat.{seat}") for seat in blank])]

    def _loser_value(self, hand: Hand) -> Value:
        hand = goulash.without_jokers(hand) if ordinary.JOKER in hand.tiles else hand
        reading = losing_reading(hand)
        if "riichi" in self._in_force and hand.flags & ordinary.READY_FLAGS:
            return ordinary_value(reading.groups, match(self._bonus, reading), self.options)
        awards = match(self._losing, reading)
        values = [ordinary_value(reading.groups, awards, self.options)]
        whole = self.places(hand) == self.hand_size - 1
        for caught in self._fishing(hand) if self._british and whole else ():
            award = replace(caught, groups=reading.groups)
            if award.unit == SPECIAL:
                award.value *= specials.FISHING_SHARE
                values.append(self._special_value(reading, award))
            elif self._purity:
                values.append(self._purity_value(reading, award, awards))
            else:
                values.append(ordinary_value(reading.groups, [*awards, award], self.options))
        return max(values, key=lambda value: value.rank)

    def _fishing(self, hand: Hand) -> Iterator[Award]:
        """The special hands, and purity, that one more tile would make."""
        for tile in shapes.completing_kinds(hand.concealed, self.shapes.values()):
            if hand.tiles.count(tile) < self.copies[tile]:
                for reading in self.readings(replace(hand, winning_tile=tile, self_draw=True)):
                    yield from match(self._fished, reading)

    def settle(self, hand: Hand, value: Value) -> Settlement:
        """A loser who is left out of `others` has no points."""
        scores, others = dict.fromkeys(SEATS[: self.players], value.points), {}
        for seat in hand.opponents(self.players):
            given = hand[OTHERS].get(seat, 0)
            if isinstance(given, Hand):
                others[seat] = self._loser_value(replace(given, round=hand.round))
                scores[seat] = others[seat].points
            else:
                scores[seat] = rounded_and_capped(given, self.options)
        liable = liable_seat(hand, value)
        paid = self.adjusted(payments(hand, scores, liable, self.options), hand, value)
        return Settlement(paid_by(liable, paid), scores=scores, others=others)
