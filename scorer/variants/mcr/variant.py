"""The competition rules on the engine: an edition's table of fans, the minimum and payment."""

from dataclasses import replace

from scorer import shapes
from scorer.bases.circumstances import check_circumstances
from scorer.bases.flags import flags_named
from scorer.bases.flowers import WITH_FLOWERS
from scorer.bases.priced import EQUALLY, Priced, Role
from scorer.flags import Flag, impossible_flag
from scorer.hand import Hand
from scorer.house.house import Scale
from scorer.outcome import NOT_COMPLETE, Settlement, Value, below_minimum
from scorer.patterns import Award, Pattern, match, revalued, total
from scorer.reading import Reading
from scorer.request import BONUS
from scorer.tiles import FLOWERS
from scorer.transfer import Transfer
from scorer.variants.mcr import knits
from scorer.variants.mcr.fans import WAIT_FANS, fans, only_wait
from scorer.variants.mcr.links import links
from scorer.variants.mcr.options import McrOptions

BASE_PAYMENT = 8
_LAST_OF_KIND = {
    "last_of_kind": Flag("The other three copies of the winning tile were in view.", common=True)
}
_NAMED_ON_A_TIE = ("pure_triple_chow", "triple_pung", "edge_wait", "closed_wait")


def _as_played(fan: Pattern, options: McrOptions) -> Pattern:
    if fan.id in WAIT_FANS:
        return replace(fan, test=only_wait(WAIT_FANS[fan.id], options.fifth_copy_is_wait))
    if fan.id == "nine_gates" and not options.nine_gates_terminal_pung:
        fan = replace(fan, replaces=(*fan.replaces, "pung_of_terminals_or_honors"))
    adds = {
        "fully_concealed_hand": options.fully_concealed_with_special,
        "half_flush": fan.id == "all_green" and options.all_green_half_flush,
        "double_pung": fan.id == "all_terminals" and options.all_terminals_double_pung,
    }
    return replace(fan, replaces=tuple(name for name in fan.replaces if not adds.get(name)))


class Mcr(Priced[McrOptions]):
    unit = "fan"
    options_type = McrOptions
    names = ("mcr",)
    copies = WITH_FLOWERS
    bonus_tiles = aside_only = FLOWERS
    extra_fields = (BONUS,)
    flags = _LAST_OF_KIND | flags_named("last_tile", "after_kan", "robbing_kan")

    def __init__(self, options: McrOptions) -> None:
        super().__init__(options)
        self.shapes = {
            "standard": shapes.standard,
            "seven_pairs": shapes.any_seven_pairs,
            "thirteen_orphans": shapes.thirteen_orphans,
            "knitted_straight": knits.knitted_straight,
            "knitted_singles": knits.knitted_singles,
        }
        prices = {
            "two_concealed_kongs": options.two_concealed_kongs_value,
            "concealed_kong_and_melded_kong": options.mixed_kongs_value,
        }
        self.pays({"shares": EQUALLY})
        usual = revalued((_as_played(fan, options) for fan in fans), prices)
        (known,) = self.house.applied([usual], Scale([self.unit], limit=88))
        self.patterns = [fan for fan in known if fan.id not in self.house.off]
        self.optional_patterns = [fan for fan in known if fan.id in self.house.off]
        self._prices = {fan.id: fan.value for fan in self.patterns}

    def check(self, hand: Hand) -> None:
        check_circumstances(hand)
        if "last_of_kind" in hand.flags and hand.winning_tile in hand.concealed:
            raise impossible_flag("last_of_kind", "copy_concealed")

    def value(self, reading: Reading) -> Value:
        linked, awards = links(reading.groups), []
        for award in self.house.stacked(match(self.patterns, reading), reading.closed):
            if award.id in linked and award.id not in self.house.own:  # a line for each time
                awards += [self._award(award.id, sets) for sets in linked[award.id]]
            else:
                awards.append(award)
        earned = {award.id for award in awards}
        rank = (total(awards), *(fan in earned for fan in _NAMED_ON_A_TIE))
        if not awards and "chicken_hand" in self._prices:
            awards = [self._award("chicken_hand", reading.groups)]
        flowers = sum(tile in FLOWERS for tile in reading.bonus) * ("flower_tiles" in self._prices)
        case = "without_flowers" if flowers else "total"
        reason = below_minimum(total(awards), self.options.minimum, "fan", case)
        if flowers:
            awards.append(Award("flower_tiles", flowers * self._prices["flower_tiles"], "fan"))
        fan = total(awards)
        return Value(reading.groups, awards, {"fan": fan}, fan, rank, reason=reason)

    def _award(self, fan: str, groups: shapes.Division) -> Award:
        return Award(fan, self._prices[fan], "fan", groups)

    def best_value(self, hand: Hand) -> Value:
        """By rank alone: a hand is no chicken hand if any reading of it has a fan."""
        values = map(self.value, self.winning_readings(hand))
        return max(values, key=lambda value: value.rank, default=Value(reason=NOT_COMPLETE))

    def ladder(self, owed: Transfer, role: Role) -> Transfer:
        if role == "others" and "shares" not in self.options.payout:
            return Transfer(owed.payer, owed.payee, BASE_PAYMENT, "base")
        return owed.plus(BASE_PAYMENT, "base")

    def settle(self, hand: Hand, value: Value) -> Settlement:
        owed = self.owed(hand, value, value.points, hand.self_draw)
        return Settlement(self.adjusted(owed, hand, value))
