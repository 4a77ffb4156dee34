"""Filipino mahjong on the engine: seventeen suit tiles, one of which may be wild."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from scorer import predicates as has
from scorer import request, shapes, wild_blocks
from scorer.bases.fields import DICE
from scorer.bases.flags import flags_named
from scorer.bases.flowers import WITH_FLOWERS, no_bonus_tiles
from scorer.bases.joker_tally import JokerTally
from scorer.bases.priced import ALL_PAY, ONE_PAYS
from scorer.bases.tally import replacing
from scorer.errors import refusal
from scorer.hand import Field, Hand
from scorer.outcome import Settlement, Value, reason_for
from scorer.patterns import PatternTable
from scorer.reading import DUAL, Reading
from scorer.request import BONUS
from scorer.tiles import CODES, FLOWERS, HONOURS, SUITED, Tile
from scorer.variants.filipino.options import FilipinoOptions
from scorer.wild_blocks import Focus
from scorer.wildcards import STANDARD, Form, Wildcards, WildReading

# A flat hand replaces every other pattern, and all three opponents pay it.
_FLAT = PatternTable("points")
_FLAT.add("no_flowers", 15, no_bonus_tiles, situational=True)
_FLAT.add(
    "joker_single_wait",
    15,
    lambda hand: isinstance(hand, WildReading) and hand.beside_joker,
    situational=True,
)
_FLAT_IDS = [row.id for row in _FLAT]
_NO_WILD_TILE = reason_for("not_complete", "no_wild_tile")
WILD_TILE = Field("wild_tile", request.TILE, "The tile chosen as this hand's joker.")


class Filipino(JokerTally[FilipinoOptions]):
    options_type = FilipinoOptions
    names = ("filipino", "common")
    unit = "points"
    hand_size = 17
    copies = WITH_FLOWERS
    bonus_tiles = aside_only = FLOWERS | HONOURS
    extra_fields = (BONUS, DICE, WILD_TILE)
    flags = flags_named("very_early_win", "early_win")

    def __init__(self, options: FilipinoOptions) -> None:
        super().__init__(options)
        shared = options.payment == "shared"
        self.pays({"unit": options.unit, "shares": ALL_PAY if shared else ONE_PAYS})
        table = self._table()
        self._rows, self._flat = self.use(
            table, replacing(_FLAT, [row.id for row in table]), off=_FLAT_IDS
        )
        self._forms: tuple[Form, ...] = (STANDARD,)
        if self.has_usual("seven_pairs"):
            self.shapes = {**self.shapes, "seven_pairs": self._seven_pairs}
            self._forms += (Form("seven_pairs", 7, not options.four_alike_two_pairs),)
        used = {"wild_tile": options.jokers, "dice": options.double_dice}
        used |= {"very_early_win": "quick_win" in self.scored, "early_win": False, "round": False}
        self.idle_inputs = frozenset(name for name in used if not used[name])

    def _table(self) -> PatternTable:
        table = PatternTable(self.unit)
        extra = partial(table.add, replaces=[] if self.options.extras_add else ["winning"])
        table.add("winning", 4, lambda _: True, situational=True)
        extra("all_chows", 1, has.all_sequences)
        extra("all_pungs", 1, has.all_triplets)
        extra("concealed_hand", 1, has.concealed_hand, situational=True)
        extra("melded_hand", 1, has.all_exposed)
        extra("single_wait", 1, self._single_wait, situational=True)
        extra("back_to_back", 1, self._back_to_back, situational=True)
        extra("quick_win", 1, has.flagged("very_early_win"), situational=True)
        extra("pure_straight", 2, has.pure_straight)
        extra("full_flush", 2, has.full_flush)
        extra("seven_pairs", 2, has.shaped("seven_pairs"))
        return table

    def _seven_pairs(self, kinds: Sequence[Tile]) -> list[shapes.Division]:
        if len(kinds) < self.hand_size and not self.options.seven_pairs_open:
            return []
        return shapes.seven_pairs_and_set(kinds, not self.options.four_alike_two_pairs)

    def _single_wait(self, reading: Reading) -> bool:
        counts = self.options.melded_hand_keeps_wait or not has.all_exposed(reading)
        return counts and len(self.waits(reading.hand, 3)) == 1

    def _back_to_back(self, reading: Reading) -> bool:
        hand = reading.hand
        waits = self.waits(hand, 3)
        return len(waits) == 2 and all(self._makes_a_pung(hand, kind) for kind in waits)

    def _makes_a_pung(self, hand: Hand, kind: Tile) -> bool:
        won = replace(hand, winning_tile=kind)
        readings = self.jokers(hand).readings(won, Focus(wild_blocks.WON_TRIPLET))
        return any(reading.wait == DUAL for reading in readings)

    def jokers(self, hand: Hand) -> Wildcards:
        tile = hand[WILD_TILE]
        wild = {tile: SUITED} if self.options.jokers and tile is not None else {}
        forms = self._forms[:1] if hand.melds and not self.options.seven_pairs_open else self._forms
        return Wildcards(wild, forms, in_kans=self.options.joker_in_kong)

    def focus(self, hand: Hand) -> Focus:
        lone_joker = "joker_single_wait" in self.scored
        return Focus(wild_blocks.WITH_STRAIGHTS | wild_blocks.WON_BESIDE_JOKER * lone_joker)

    def check(self, hand: Hand) -> None:
        if (wild := hand[WILD_TILE]) is not None and wild not in SUITED:
            raise refusal("not_in_rules.wild_tile", WILD_TILE.id, tile=CODES[wild])
        super().check(hand)

    def choose(self, hand: Hand) -> Value:
        value = super().choose(hand)
        if value.reason and self.options.jokers and hand[WILD_TILE] is None:
            value.reason = _NO_WILD_TILE
        return value

    def value(self, reading: Reading) -> Value:
        value = self.worth(reading, self.earned(reading, self._rows, self._flat))
        income = sum(payment.amount for payment in self.settle(reading.hand, value).payments)
        value.rank = (income, *value.rank)
        return value

    def settle(self, hand: Hand, value: Value) -> Settlement:
        dice = 2 if self.options.double_dice and len(set(hand[DICE])) == 1 else 1
        drawn = hand.self_draw or any(award.id in _FLAT_IDS for award in value.awards)
        owed = self.owed(hand, value, value.totals[self.unit], drawn)
        return Settlement(self.adjusted([each.times(dice, "dice") for each in owed], hand, value))
