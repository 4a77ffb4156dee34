"""Hong Kong on the engine: faan, the minimum, and the ladder that turns faan into points."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from scorer import shapes
from scorer.bases.circumstances import liable_seat
from scorer.bases.flags import flags_named
from scorer.bases.flowers import WITH_FLOWERS
from scorer.bases.payments import paid_by
from scorer.bases.tally import Tally, replacing, tileless
from scorer.hand import Hand
from scorer.naming import unknown_pattern
from scorer.outcome import Settlement, Value, below_minimum
from scorer.patterns import Pattern, total
from scorer.reading import Reading
from scorer.request import BONUS, LIABLE
from scorer.tiles import FLOWERS
from scorer.variants.hong_kong import patterns
from scorer.variants.hong_kong.options import HongKongOptions
from scorer.variants.hong_kong.payouts import usual_payout


class HongKong(Tally[HongKongOptions]):
    options_type = HongKongOptions
    names = ("hong_kong", "common")
    unit = "faan"
    extra_fields = (BONUS, LIABLE)
    flags = flags_named(
        "last_tile", "after_kan", "double_kan", "robbing_kan", "first_turn", "flower_win"
    )

    ready_patterns = {  # noqa: RUF012
        "human_hand": {
            "value": "limit",
            "when": {"flag": "first_turn", "self_draw": False},
        }
    }

    def __init__(self, options: HongKongOptions) -> None:
        super().__init__(options)
        self.pays(usual_payout(options))
        self._declare_patterns()
        if options.flowers:
            self.copies = WITH_FLOWERS
            self.bonus_tiles = self.aside_only = FLOWERS
        others = {
            "seven_pairs": shapes.any_seven_pairs,
            "thirteen_orphans": shapes.thirteen_orphans,
        }
        self.shapes = {**self.shapes, **{k: v for k, v in others.items() if self.has_usual(k)}}
        used = {
            "bonus": options.flowers,
            "flower_win": bool(self.flower_wins),
            "double_kan": "double_kong" in self.scored,
        }
        self.idle_inputs = frozenset(name for name in used if not used[name])

    def _declare_patterns(self) -> None:
        options, limits = self.options, self.options.limit_hands
        by_tiles, whole = list(patterns.tile_patterns(options)), patterns.whole_hands(options)
        by_win = list(patterns.win_patterns(options))
        known = [*(row.id for row in by_tiles + whole), "double_kong"]
        for name in limits:
            if name not in known:
                raise unknown_pattern(name, known, "options.limit_hands")
        whole = [row for row in by_tiles if row.id in limits] + whole
        whole = [replace(row, value=options.limit) if row.id in limits else row for row in whole]
        by_win = [replace(row, value=options.limit) if row.id in limits else row for row in by_win]
        by_tiles = [row for row in by_tiles if row.id not in limits]
        if "human_hand" in self.house.own:  # it is any other discard than the dealer's first
            whole = [_over_human_hand(row) if row.id == "earthly_hand" else row for row in whole]
        by_tiles, by_win, by_flowers, self._whole, flower_wins = self.use(
            by_tiles,
            by_win,
            patterns.flower_patterns(self.plays("flower_set")),
            replacing(whole, [row.id for row in by_tiles]),
            patterns.FLOWER_WINS,
        )
        self._rows = by_tiles + by_win
        if options.flowers:
            self._rows += by_flowers
            self.flower_wins = flower_wins
        else:
            self.patterns = self._rows + self._whole
        self._uncounted = {row.id for row in by_flowers if not options.flowers_count_to_minimum}

    def leniencies(self) -> Iterable[Mapping[str, object]]:
        strict = self.options.flowers and not self.options.flowers_count_to_minimum
        return [{"flowers_count_to_minimum": True}] * strict

    def choose(self, hand: Hand) -> Value:
        if self.is_flower_win(hand):
            return self.worth(tileless(hand), self.flower_award(hand), self.options.limit)
        return super().choose(hand)

    def value(self, reading: Reading) -> Value:
        awards = self.earned(reading, self._rows, self._whole)
        counted = [award for award in awards if award.id not in self._uncounted]
        case = "without_flower_faan" if len(counted) < len(awards) else "total"
        reason = below_minimum(total(counted), self.options.minimum, self.unit, case)
        return self.worth(reading, awards, self.options.limit, reason)

    def settle(self, hand: Hand, value: Value) -> Settlement:
        options = self.options
        faan = min(int(value.totals[self.unit]), options.limit)
        drawn = hand.self_draw or self.is_flower_win(hand)
        robbed = options.robbing_paid_as_self_draw and "robbing_kan" in hand.flags and not drawn
        paid = self.adjusted(self.owed(hand, value, faan, drawn or robbed), hand, value)
        if robbed:
            paid = paid_by(hand.dealt_in, paid)
        if (
            drawn
            or options.liability_on_other_discard
            or liable_seat(hand, value) == hand.discarder
        ):
            paid = paid_by(liable_seat(hand, value), paid)
        return Settlement(paid)


def _over_human_hand(row: Pattern) -> Pattern:
    return replace(row, replaces=(*row.replaces, "human_hand"))
