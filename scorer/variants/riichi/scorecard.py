"""A table's patterns, sorted once into the lists that a reading is matched against."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from scorer.house.house import House, Scale
from scorer.options import contradiction
from scorer.patterns import Award, Pattern, for_open_hands, match
from scorer.reading import Reading
from scorer.variants.riichi.dora import Count
from scorer.variants.riichi.hand_options import HandOptions
from scorer.variants.riichi.house_yaku import YAKU_IDS, with_house_values
from scorer.variants.riichi.local import LOCAL_YAKU
from scorer.variants.riichi.shortlist import Shortlist
from scorer.variants.riichi.yaku import rules_out_yakuman, yakuman

_YAKUMAN_IDS = {pattern.id for pattern in yakuman}
_BONUS_IDS = ["dora", "ura_dora", "red_five", "red_tile", "nuki_dora", "flower", "seat_flower"]
_BONUS_IDS += ["permanent_dora", "dice_dora", "pocchi", "big_fu"]
_RED_BONUSES = ("red_five", "red_tile")
_ByClosed = Mapping[bool, Sequence[Pattern]]


class Scorecard:
    """A pattern comes with its tier as its unit: han, fixed, yakuman or bonus. `units` gives the
    unit in which each tier is reported. A bonus with an entry in `counts` scores tile by tile.
    """

    def __init__(
        self,
        options: HandOptions,
        house: House,
        patterns: Iterable[Pattern],
        counts: Mapping[str, Count],
        units: Mapping[str, str],
        more_ids: Iterable[str] = (),
        open_deducts: bool = False,
        yakuman_value: int = 1,
    ) -> None:
        each = {"seat_flower": options.seat_flower_han, "pocchi": options.pocchi_han}
        offered = {pattern.id: pattern for pattern in patterns}
        for name in counts:
            offered.setdefault(name, Pattern(name, each.get(name, 1), "bonus"))
        usual_ids = (*YAKU_IDS, *_BONUS_IDS, *more_ids)
        self.known_ids = (*usual_ids, *house.own)
        for name in house.on & LOCAL_YAKU.keys() if units["han"] == "han" else ():
            offered.setdefault(name, LOCAL_YAKU[name])
        scale = Scale(("han", "bonus", "yakuman"), yakuman_value, "yakuman", extras_unit="bonus")
        (known,) = house.applied([offered.values()], scale, usual_ids)
        for row in known:
            if row.unit != "yakuman" and row.value % 1:
                raise contradiction(f"patterns.{row.id}.value", "whole_value")
        known = [
            row for row in known if row.id not in house.off or row.id in options.pattern_values
        ]
        counts = {name: count for name, count in counts.items() if name not in house.own}
        played = with_house_values(known, options.pattern_values, self.known_ids)
        played = list(map(_deducted, played)) if open_deducts else played
        self.patterns = [replace(pattern, unit=units[pattern.unit]) for pattern in played]
        self.optional_patterns = [
            replace(pattern, unit=units[pattern.unit])
            for pattern in LOCAL_YAKU.values()
            if units["han"] == "han" and pattern.id not in offered
        ]

        def tier(name: str) -> _ByClosed:
            both = zip(self.patterns, played, strict=True)
            closed = [shown for shown, pattern in both if pattern.unit == name]
            return {True: closed, False: for_open_hands(closed)}

        self._fixed, self._yakuman, bonus = map(tier, ("fixed", "yakuman", "bonus"))
        self._yaku = {closed: Shortlist(yaku, house.own) for closed, yaku in tier("han").items()}
        self._standard_yakuman_only = all(
            each.id in _YAKUMAN_IDS and each.id not in house.own for each in self._yakuman[True]
        )
        self._counted = {
            closed: [(each, counts[each.id]) for each in bonus[closed] if each.id in counts]
            for closed in bonus
        }
        self._extras = {
            closed: [each for each in bonus[closed] if each.id not in counts] for closed in bonus
        }
        flower = ["flower"] * options.flower_is_yaku
        self._bonus_yaku = {
            closed: {*flower, *_RED_BONUSES * (role == "yaku")}
            for closed, role in ((True, options.red_closed), (False, options.red_open))
        }

    def yaku(self, reading: Reading) -> list[Award]:
        return match(self._yaku[reading.closed].for_reading(reading), reading)

    def yakuman(self, reading: Reading) -> list[Award]:
        if self._standard_yakuman_only and rules_out_yakuman(reading):
            return []
        return match(self._yakuman[reading.closed], reading)

    def best_fixed_limit(self, reading: Reading) -> Award | None:
        if not (patterns := self._fixed[reading.closed]):
            return None
        return max(match(patterns, reading), key=lambda award: award.value, default=None)

    def bonuses(self, reading: Reading) -> list[Award]:
        awards = []
        for each, count in self._counted[reading.closed]:
            if kinds := count(reading):
                groups, red = reading.holding(*kinds), each.id in _RED_BONUSES
                count_held = len(kinds)
                value = each.value * count_held
                awards.append(Award(each.id, value, each.unit, groups, red, count_held))
        extras = self._extras[reading.closed]
        return awards + match(extras, reading) if extras else awards

    def as_yaku(self, bonuses: list[Award], closed: bool) -> list[Award]:
        """The bonuses that this table lets meet the minimum."""
        names = self._bonus_yaku[closed]
        return [award for award in bonuses if award.id in names] if names else []


def _deducted(pattern: Pattern) -> Pattern:
    """Read a yaku's lower open figure as what an open hand loses."""
    if pattern.unit != "han" or pattern.open_value is None or pattern.open_value >= pattern.value:
        return pattern
    return replace(pattern, open_value=pattern.value - pattern.open_value)
