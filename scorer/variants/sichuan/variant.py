"""Sichuan mahjong on the engine: suit tiles only, at most two suits, and fan that double."""

from collections.abc import Sequence

from scorer import json_reader, request, shapes
from scorer import predicates as has
from scorer.bases.flags import flags_named
from scorer.bases.priced import Role, doubled
from scorer.bases.tally import Tally, add_flagged
from scorer.errors import refusal
from scorer.hand import USUAL_MELDS, Field, FieldType, Hand
from scorer.legality import check_opponent
from scorer.options import Number
from scorer.outcome import Settlement, Value, reason_for
from scorer.patterns import PatternTable
from scorer.reading import Reading
from scorer.tiles import BAMBOO, CHARACTERS, DOTS, SUITED, Seat, Tile
from scorer.transfer import Transfer
from scorer.variants.sichuan.options import SichuanOptions

_JIANG = "258m258p258s"
THREE_SUITS = reason_for("illegal_hand", "three_suits")


def _seats(value: object, field: str) -> tuple[Seat, ...]:
    seats = (request.parse_seat(seat, field) for seat in json_reader.entries(value, field, 4))
    return tuple(dict.fromkeys(seats))


_SEATS: FieldType[tuple[Seat, ...]] = FieldType("seats", list[Seat], _seats, ())
OUT = Field("out", _SEATS, "The seats that have already won.")


def _table(options: SichuanOptions) -> PatternTable:
    table = PatternTable("fan")
    table.add(
        "root",
        1,
        lambda hand: sum(hand.tiles.count(kind) == 4 for kind in hand.kinds),
        situational=True,
    )
    table.add("all_pungs", 1, has.all_triplets)
    table.add("golden_wait", 2, lambda hand: len(hand.melds) == 4, replaces=["all_pungs"])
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
    extra_fields = (OUT,)
    idle_inputs = frozenset(["round"])
    flags = flags_named("last_tile", "after_kan", "robbing_kan", "kan_discard")

    ready_patterns = {  # noqa: RUF012
        "heavenly_hand": {
            "value": 5,
            "when": {"flag": "first_turn", "dealer": True, "self_draw": True},
        },
        "earthly_hand": {
            "value": 5,
            "when": {"flag": "first_turn", "dealer": False, "self_draw": True},
        },
        "jiang_dui": {
            "value": 3,
            "when": {"all_pungs": True, "tiles": _JIANG},
            "replaces": ("all_pungs",),
        },
        "jiang_qi_dui": {
            "value": 4,
            "when": {"shape": "seven_pairs", "tiles": _JIANG},
            "replaces": ("seven_pairs",),
        },
        "dai_yao_jiu": {"value": 2, "when": {"every_set_has": "19m19p19s"}},
        "concealed_hand": {"value": 1, "when": {"concealed": True}},
        "all_simples": {"value": 1, "when": {"tiles": "2345678m2345678p2345678s"}},
        "jia_xin_wu": {"value": 1, "when": {"wait": "middle", "winning_tile": "5m5p5s"}},
    }

    def __init__(self, options: SichuanOptions) -> None:
        super().__init__(options)
        self.pays({"unit": options.unit})
        if options.winners_play_on:
            self.idle_inputs |= {OUT.id}
        self.use(_table(options), off=["self_draw"] * (options.self_draw_extra == "plus_one"))
        if self.has_usual("seven_pairs"):
            self.shapes = {**self.shapes, "seven_pairs": shapes.any_seven_pairs}

    def check_seats(self, hand: Hand) -> None:
        if hand.discarder in hand[OUT]:
            raise refusal("conflict.is_out", "discarder", seat=hand.discarder)
        for seat in hand[OUT]:
            check_opponent(seat, hand, self.players, OUT.id)
        if len(hand[OUT]) == self.players - 1:
            raise refusal("conflict.all_out", OUT.id)
        super().check_seats(hand)

    def value(self, reading: Reading) -> Value:
        reason = THREE_SUITS if len(reading.suits) == 3 else None
        return self.worth(reading, self.earned(reading, self.patterns), self.options.limit, reason)

    def suit_choices(self) -> Sequence[frozenset[Tile]]:
        return [SUITED - void for void in (CHARACTERS, DOTS, BAMBOO)]

    def ladder(self, owed: Transfer, role: Role) -> Transfer:
        return self.climbed(owed, doubled(owed.amount))

    def capped(self, fan: Number) -> Number:
        return fan if self.options.limit is None else min(fan, self.options.limit)

    def settle(self, hand: Hand, value: Value) -> Settlement:
        more = self.stake * (hand.self_draw and self.options.self_draw_extra == "plus_one")
        owed = self.owed(hand, value, self.capped(value.totals[self.unit]), hand.self_draw)
        paid = self.adjusted([each.plus(more, "self_draw") for each in owed], hand, value)
        return Settlement([payment for payment in paid if payment.payer not in hand[OUT]])
