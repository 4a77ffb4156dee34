"""Sichuan mahjong on the engine: suit tiles only, at most two suits, and fan that double."""

from scorer import predicates as has
from scorer import shapes
from scorer.errors import InvalidRequest
from scorer.flags import flags_named
from scorer.hand import USUAL_MELDS, Hand
from scorer.outcome import Reason, Settlement, Value
from scorer.patterns import PatternTable, match
from scorer.reading import Reading
from scorer.tiles import SUITED
from scorer.variants import common
from scorer.variants.sichuan.options import SichuanOptions
from scorer.variants.tally import Tally, add_flagged

THREE_SUITS = Reason("illegal_hand", "The hand has all three suits; a winner must be void in one.")


def _table(options: SichuanOptions) -> PatternTable:
    table = PatternTable("fan")
    table.add(
        "root",
        1,
        lambda hand: sum(hand.tiles.count(kind) == 4 for kind in hand.kinds),
        situational=True,
    )
    table.add("all_pungs", 1, has.all_triplets)
    table.add("golden_wait", 2, lambda hand: len(hand.hand.melds) == 4, replaces=["all_pungs"])
    table.add("full_flush", 2, has.full_flush)
    table.add("seven_pairs", 2, has.shaped("seven_pairs"))
    add_flagged(
        table, 1, after_kong="after_kan", kong_discard="kan_discard", robbing_kong="robbing_kan"
    )
    last_tile = has.flagged("last_tile", None if options.last_discard_counts else True)
    table.add("last_tile", 1, last_tile, situational=True)
    table.add("self_draw", 1, has.self_drawn, situational=True)
    return table


class Sichuan(Tally[SichuanOptions]):
    options_type = SichuanOptions
    names = ("sichuan", "common")
    unit = "fan"
    copies = dict.fromkeys(sorted(SUITED), 4)
    meld_kinds = USUAL_MELDS[1:]
    fields = frozenset(["out"])
    idle_inputs = frozenset(["round"])
    flags = flags_named("last_tile", "after_kan", "robbing_kan", "kan_discard")

    def __init__(self, options: SichuanOptions) -> None:
        super().__init__(options)
        self.use(_table(options), off=["self_draw"] * (options.self_draw_extra == "plus_one"))
        if "seven_pairs" in self.scored:
            self.shapes = {**self.shapes, "seven_pairs": shapes.any_seven_pairs}

    def check(self, hand: Hand) -> None:
        super().check(hand)
        if not hand.opponents(self.players):
            raise InvalidRequest("conflict", "Play ends once three players are out.", "out")

    def value(self, reading: Reading) -> Value:
        reason = THREE_SUITS if len(reading.suits) == 3 else None
        return self.worth(reading, match(self.patterns, reading), self.options.limit, reason)

    def settle(self, hand: Hand, value: Value) -> Settlement:
        options = self.options
        points = 1 << min(int(value.totals[self.unit]), options.limit)
        drawn = points + (options.self_draw_extra == "plus_one")
        return Settlement(common.usual_payments(hand, self_draw=drawn, discarder=points))
