"""American mah-jongg on the engine: the best line of the card that fits, and its payment."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle

from scorer.bases.circumstances import check_liable_for_discard, check_liable_patterns, liable_seat
from scorer.bases.payments import all_pay, paid_by
from scorer.bases.tally import tileless
from scorer.errors import refusal
from scorer.hand import Hand
from scorer.house.house import Scale
from scorer.language import Message
from scorer.options import Number
from scorer.outcome import NearLine, Settlement, Value, reason_for
from scorer.patterns import Award, Pattern, match, revalued, total
from scorer.reading import Reading
from scorer.request import LIABLE
from scorer.tiles import FLOWERS, FOUR_OF_EACH, Tile, format_tiles
from scorer.transfer import Transfer
from scorer.variant import Variant
from scorer.variants.american.card import (
    JOKER,
    Target,
    expand,
    fitting,
    groups_of,
    nearest,
    real_kinds,
)
from scorer.variants.american.notation import JOKERLESS
from scorer.variants.american.options import PRACTICE_CARD, AmericanOptions

NO_LINE = reason_for("no_matching_hand", "line")
CLAIMED_JOKER = reason_for("no_matching_hand", "claimed_joker")


class American(Variant[AmericanOptions]):
    options_type = AmericanOptions
    names: tuple[str, ...] = ("american",)
    meld_kinds = ("pon", "open_kan", "quint", "sextet")
    extra_fields = (LIABLE,)

    def __init__(self, options: AmericanOptions) -> None:
        super().__init__(options)
        # Flowers are all alike, so any of their codes will do for any of them.
        extras = dict.fromkeys(sorted(FLOWERS), options.flower_count) | {JOKER: options.joker_count}
        self.copies = {**FOUR_OF_EACH, **{tile: count for tile, count in extras.items() if count}}
        self.idle_inputs = frozenset(["round"] if options.liability else ["round", "liable"])
        if options.card == PRACTICE_CARD:
            self.names += ("american_practice",)
            self.notices = [Message("note.practice_card")]
        lines = {target.line.id: target.line for target in self.targets()}.values()
        table = [Pattern(n.id, n.value, "points", closed_only=n.concealed) for n in lines]
        table.append(Pattern(JOKERLESS, 1, "line_value"))
        off = {} if options.jokerless_double else {JOKERLESS: None}
        (table,) = self.house.applied([table], Scale(["points"]))
        self._extras = [pattern for pattern in table if pattern.id in self.house.extras]
        self.patterns = revalued(table, {**options.pattern_values, **off})
        self._prices = {pattern.id: pattern.value for pattern in self.patterns}

    def targets(self) -> Sequence[Target]:
        """Looked up each time, so that only the few most recent cards stay in memory."""
        return expand(self.options.card, self.options.joker_count, self.options.flower_count)

    def wildcards(self, hand: Hand) -> frozenset[Tile]:
        return FLOWERS | {JOKER}  # `check` sees that flowers go only with flowers

    def nearest_lines(self, hand: Hand) -> Sequence[NearLine]:
        return nearest((each for each in self.targets() if each.line.id in self._prices), hand)

    def examples(self, pattern: str) -> Iterator[Mapping[str, object]]:
        for target in self.targets():
            if pattern in (target.line.id, JOKERLESS):
                # Any copy past the fourth has to be a joker.
                kinds, flowers = target.kinds, cycle(sorted(FLOWERS))
                tiles = [
                    next(flowers)
                    if kind in FLOWERS
                    else JOKER
                    if kinds[:at].count(kind) > 3
                    else kind
                    for at, kind in enumerate(kinds)
                ]
                yield {"hand": format_tiles(tiles), "self_draw": True}

    def places(self, hand: Hand) -> int:
        return len(hand.tiles)

    def check(self, hand: Hand) -> None:
        for meld in hand.melds:
            if len(set(real_kinds(meld.tiles))) != 1:
                raise refusal("bad_meld.exposure", "melds", tiles=format_tiles(meld.tiles))
        if (flowers := sum(tile in FLOWERS for tile in hand.tiles)) > self.options.flower_count:
            copies = self.options.flower_count
            raise refusal("too_many_copies.flowers", "concealed", count=flowers, copies=copies)
        check_liable_for_discard(hand)
        check_liable_patterns(hand, self.patterns)

    def best_value(self, hand: Hand) -> Value:
        if hand.winning_tile == JOKER and not hand.self_draw:
            return Value(reason=CLAIMED_JOKER)
        fits = (fit for fit in fitting(self.targets(), hand) if fit.line.id in self._prices)
        best = max(fits, key=lambda fit: self._worth(fit, hand), default=None)
        if best is None:
            return Value(reason=NO_LINE)
        groups, price = groups_of(best, hand), self._prices[best.line.id]
        awards = [Award(best.line.id, price, "points", groups)]
        if added := self._worth(best, hand) - price:
            awards.append(Award(JOKERLESS, added, "points"))
        if self._extras:
            awards += match(self._extras, tileless(hand))
        return Value(groups, awards, {"points": total(awards)}, total(awards))

    def _worth(self, target: Target, hand: Hand) -> Number:
        jokerless = JOKER not in hand.tiles and target.takes_jokers
        return self._prices[target.line.id] * (1 + jokerless * self._prices.get(JOKERLESS, 0))

    def value(self, reading: Reading) -> Value:
        return self.best_value(reading.hand)  # the card, not a shape, says how the tiles divide

    def settle(self, hand: Hand, value: Value) -> Settlement:
        owed = [
            each.times(2, "share_self_draw") for each in all_pay(hand, value.points, self.players)
        ]
        if not hand.self_draw:
            owed = [Transfer(hand.dealt_in, hand.seat, value.points).times(2, "share_discarder")]
            owed += [Transfer(s, hand.seat, value.points) for s in hand.bystanders(self.players)]
        owed = self.adjusted(owed, hand, value)
        liable = liable_seat(hand, value) if self.options.liability else None
        return Settlement(paid_by(liable, owed))
