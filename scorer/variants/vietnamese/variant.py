"""Vietnamese mahjong on the engine: typed jokers, and phán that double up to a mủn."""

from dataclasses import replace

from scorer import shapes, wild_blocks
from scorer.bases.circumstances import liable_seat
from scorer.bases.flags import flags_named
from scorer.bases.joker_tally import JokerTally
from scorer.bases.payments import paid_by
from scorer.bases.priced import EQUALLY, Role
from scorer.bases.tally import tileless
from scorer.flags import Flag, impossible_flag
from scorer.hand import Hand
from scorer.legality import check_not_held
from scorer.options import Number
from scorer.outcome import NOT_COMPLETE, Settlement, Value
from scorer.patterns import Award, match, total
from scorer.reading import Reading
from scorer.request import BONUS, LIABLE
from scorer.tiles import FOUR_OF_EACH, JOKERS, PLAYING, TILE
from scorer.transfer import Transfer
from scorer.variants.vietnamese import patterns
from scorer.variants.vietnamese.jokers import ALL_FLOWERS, FLOWER_JOKER, REACH, jokerless
from scorer.variants.vietnamese.options import VietnameseOptions
from scorer.variants.vietnamese.patterns import MUN
from scorer.wild_blocks import Focus
from scorer.wildcards import NINE_GATES, STANDARD, THIRTEEN_ORPHANS, Form, Listed, Wildcards


class Vietnamese(JokerTally[VietnameseOptions]):
    options_type = VietnameseOptions
    names = ("vietnamese", "common")
    unit = "phan"
    bonus_tiles = ALL_FLOWERS | JOKERS
    aside_only = ALL_FLOWERS | {FLOWER_JOKER}
    most_in_chi = most_in_pon = 1
    extra_fields = (BONUS, LIABLE)
    flags = {  # noqa: RUF012
        **flags_named("last_tile", "after_kan", "after_flower", "robbing_kan", "first_turn"),
        "dealt_1j": Flag("The joker 1j was set aside at the deal."),
        "dealt_8j": Flag("The joker 8j was set aside at the deal."),
        "nfnl": Flag("Dealt no flower, and threw every flower and joker at once."),
    }

    def __init__(self, options: VietnameseOptions) -> None:
        off = ["seven_pairs"] * (options.joker_sets > 1) + ["progressive"] * (
            not options.progressive
        )
        super().__init__(options)
        self.pays({"shares": EQUALLY})
        self.copies = {
            **FOUR_OF_EACH,
            **dict.fromkeys(ALL_FLOWERS, 1),
            **dict.fromkeys(JOKERS, options.joker_sets),
        }
        self._rows, self._bonuses, self._additions = self.use(
            patterns.tile_patterns(self.one_wait),
            patterns.bonus_patterns(self.plays("flower_set")),
            patterns.ADDITIONS,
            off=off,
        )
        forms: tuple[Form, ...] = (STANDARD,)
        listed: tuple[Listed, ...] = (NINE_GATES,)
        if self.has_usual("seven_pairs"):
            self.shapes = {**self.shapes, "seven_pairs": shapes.any_seven_pairs}
            forms += (Form("seven_pairs", 7),)
        if self.has_usual("thirteen_orphans"):
            self.shapes = {**self.shapes, "thirteen_orphans": shapes.thirteen_orphans}
            listed += (THIRTEEN_ORPHANS,)
        self._jokers = Wildcards(REACH, forms, listed, options.joker_fifth_copy)

    def jokers(self, hand: Hand) -> Wildcards:
        if hand.winning_tile is None or hand.winning_tile not in self.aside_only or hand.self_draw:
            return self._jokers
        return replace(self._jokers, reach={**REACH, hand.winning_tile: PLAYING})

    def focus(self, hand: Hand) -> Focus:
        traits = wild_blocks.USUAL | wild_blocks.WON_TRIPLET * (hand.closed and not hand.self_draw)
        return Focus(traits, self.own_winds(hand))

    def check(self, hand: Hand) -> None:
        super().check(hand)
        if hand.tiles.count(FLOWER_JOKER) > (hand.winning_tile == FLOWER_JOKER):
            check_not_held([FLOWER_JOKER])
        for code in ("1j", "8j"):
            if f"dealt_{code}" in hand.flags and TILE[code] not in hand.bonus:
                raise impossible_flag(f"dealt_{code}", "not_aside", tile=code)
        if "nfnl" in hand.flags and hand.bonus:
            raise impossible_flag("nfnl", "set_aside")

    def choose(self, hand: Hand) -> Value:
        # A joker hand has many readings, so what does not depend on them is matched once.
        bonuses = match(self._bonuses, tileless(hand))
        values = [self._value(reading, bonuses) for reading in self.winning_readings(hand)]
        return max(values, key=lambda value: value.rank, default=Value(reason=NOT_COMPLETE))

    def value(self, reading: Reading) -> Value:
        return self._value(reading, match(self._bonuses, reading))

    def _value(self, reading: Reading, bonuses: list[Award]) -> Value:
        awards = self.house.stacked(match(self._rows, reading) + bonuses, reading.closed)
        for award in awards if reading.closed and len(reading.kans) == 4 else ():
            award.value += MUN if award.id == "four_kongs" else 0
        times = patterns.additions(
            {award.id for award in awards if award.value}, jokerless(reading)
        )
        for row in self._additions:
            if times[row.id]:
                awards.append(Award(row.id, row.value * times[row.id], row.unit))
        phan = int(total(awards))
        return Value(reading.groups, awards, {self.unit: phan}, 0, (self._shares(phan)[1], phan))

    def _shares(self, phan: int) -> tuple[Number, Number]:
        """The single payment and the double."""
        if phan < MUN:
            return 1 << max(phan - 1, 0), 1 << phan
        mun, rest = divmod(phan, MUN)
        leftover = rest * self.options.leftover_phan_value
        return 32 * mun + leftover, 64 * mun + leftover

    def ladder(self, owed: Transfer, role: Role) -> Transfer:
        single, double = self._shares(int(owed.amount))
        doubles = role != "others" and "shares" not in self.options.payout
        return self.climbed(owed, double if doubles else single)

    def settle(self, hand: Hand, value: Value) -> Settlement:
        owed = self.owed(hand, value, value.totals[self.unit], hand.self_draw)
        paid = self.adjusted(owed, hand, value)
        return Settlement(paid_by(liable_seat(hand, value), paid))
