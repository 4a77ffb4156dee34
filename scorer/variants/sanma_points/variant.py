"""Point-count games: yaku and items add up, and every payer pays the whole sum."""

from collections.abc import Mapping
from dataclasses import replace

from scorer import predicates as has
from scorer.hand import Hand
from scorer.naming import unknown_pattern
from scorer.options import Number
from scorer.outcome import Value, reason_for
from scorer.patterns import Award, Pattern, total
from scorer.reading import Reading
from scorer.tiles import ORPHANS, TILE
from scorer.variants.riichi import minimum
from scorer.variants.riichi.fields import HONBA
from scorer.variants.riichi.house_yaku import chosen_yaku
from scorer.variants.riichi.scorecard import Scorecard
from scorer.variants.riichi.totals import check_totals
from scorer.variants.riichi.variant import Riichi, refused
from scorer.variants.riichi.win import Price, Win
from scorer.variants.riichi.yaku import half_outside_hand
from scorer.variants.sanma_points.items import ITEM_IDS, item_counts, item_patterns
from scorer.variants.sanma_points.options import PointOptions

_UNITS = dict.fromkeys(("han", "fixed", "bonus", "yakuman"), "points")
_MAIN_PATTERNS = ("win", "chiitoitsu", "chinitsu")
_NEED_GARI = frozenset(("kokushi_musou", "kokushi_musou_13", "kokushi_tenhou", "chinroutou"))
_NEED_GARI |= {"shousuushii", "daisuushii", "tsuuiisou", "daichishin"}
_HOLDS_GARI = reason_for("illegal_hand", "gari")


def _any_outside_hand(hand: Reading) -> bool:
    return has.outside_hand(hand) or hand.kinds <= ORPHANS


def _outside_hand_with_honours(hand: Reading) -> bool:
    return hand.has_honours and half_outside_hand(hand)


class PointGame(Riichi):
    options_type = PointOptions
    options: PointOptions

    def __init__(self, options: PointOptions) -> None:
        super().__init__(options, unit=1)
        self._gari = {TILE[code] for code in options.gari_tiles}
        self._figures = {pattern.id: int(pattern.value) for pattern in self.patterns}
        for name in options.yakuman_replaces:
            if name not in (known := ("yaku", *self.card.known_ids)):
                raise unknown_pattern(name, known, "options.yakuman_replaces")

    def scorecard(self) -> Scorecard:
        options = self.options
        yaku = map(self._in_points, chosen_yaku(options, self.indicators))
        patterns = [pattern for pattern in yaku if pattern.unit != "yakuman" or pattern.value]
        patterns += item_patterns(options)
        patterns += [Pattern("dora", options.dora_points, "bonus")] * options.dora
        counts = item_counts(options, self.copies, self.indicators)
        deducts = options.open_figure == "deduction"
        limit = options.yakuman_points
        return Scorecard(options, self.house, patterns, counts, _UNITS, ITEM_IDS, deducts, limit)

    def _in_points(self, pattern: Pattern) -> Pattern:
        if pattern.unit == "yakuman":
            return replace(pattern, value=int(pattern.value * self.options.yakuman_points))
        if pattern.id == "chanta":
            covers = self.options.chanta_covers
            return replace(
                pattern, test=_any_outside_hand if covers else _outside_hand_with_honours
            )
        return pattern

    def value(self, reading: Reading) -> Win:
        win = super().value(reading)
        needed = any(award.id in _NEED_GARI for award in win.yakuman)
        return win if needed or self._gari.isdisjoint(reading.kinds) else refused(win, _HOLDS_GARI)

    def ordinary_win(self, reading: Reading) -> Win:
        yaku, bonuses = self.stacked(self._yaku(reading), self.card.bonuses(reading))
        enough = yaku + self.card.as_yaku(bonuses, reading.closed)
        if self.options.closed_is_yaku:
            enough += [award for award in bonuses if award.id == "closed"]
        reason = minimum.too_few_han(reading.hand, enough, bonuses, self.options)
        return refused(self._summed(reading, self._main_patterns(reading, yaku + bonuses)), reason)

    def _yaku(self, reading: Reading) -> list[Award]:
        fixed = self.card.best_fixed_limit(reading)
        return self.card.yaku(reading) + ([fixed] if fixed else [])

    def _main_patterns(self, reading: Reading, awards: list[Award]) -> list[Award]:
        """Leave out whichever of win, chiitoitsu and chinitsu do not go together."""
        main = [award for award in awards if award.id in _MAIN_PATTERNS]
        rule, kept = self.options.base_always, main
        if not (rule is True or (rule == "with_sets" and reading.shape == "standard")):
            kept = [award for award in main if award.id != "win"] or main
        if not self.options.patterns_add:
            kept = sorted(kept, key=lambda award: award.value)[-1:]
        return [award for award in awards if award not in main or award in kept]

    def yakuman_win(self, ordinary: Win, reading: Reading, yakuman: list[Award]) -> Win:
        cancelled = set(self.options.yakuman_replaces)
        if "yaku" in cancelled:
            cancelled |= {award.id for award in self._yaku(reading)}
        kept = [award for award in ordinary.awards if award.id not in cancelled]
        return replace(self._summed(reading, yakuman + kept), limit="yakuman")

    def _summed(self, reading: Reading, awards: list[Award]) -> Win:
        win = self._worth(reading.hand, int(total(awards)))
        win.groups, win.awards, win.reading = reading.groups, awards, reading
        return win

    def _worth(self, hand: Hand, points: int, limit: str | None = None) -> Win:
        dealer = points + self._figures.get("dealer", 0) * self.options.dealer_pays_extra
        price = Price(dealer if hand.discarder == "east" else points, dealer, points)
        return Win(points=points, rank=(points,), limit=limit, price=price)

    def price_of_yakuman(self, hand: Hand, yakuman: Award) -> Price:
        return Price(*[int(yakuman.value)] * 3)

    def limit_value(self, hand: Hand, limit: str) -> Value:
        """There is no limit but the yakuman, which is also what a nagashi is worth."""
        honba = hand[HONBA] * self._figures.get("honba", 0)
        return self._worth(hand, self.options.yakuman_points + honba)

    def value_from_totals(self, hand: Hand, totals: Mapping[str, Number]) -> Value:
        check_totals(totals, {"points": 100_000})
        return self._worth(hand, int(totals["points"]))
