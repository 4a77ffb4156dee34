"""The base of the variants that add up a table of patterns and pay by the total."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

from scorer.bases.circumstances import check_circumstances
from scorer.bases.flowers import flowers_held
from scorer.bases.options import DoublingOptions, TallyOptions
from scorer.bases.priced import Priced
from scorer.errors import refusal
from scorer.flags import impossible_flag
from scorer.hand import Hand
from scorer.house.house import House, Scale
from scorer.naming import unknown_pattern
from scorer.options import Number
from scorer.outcome import Reason, Value
from scorer.patterns import Award, Pattern, PatternTable, match, revalued, total
from scorer.predicates import flagged
from scorer.reading import Reading

OptionsT = TypeVar("OptionsT", bound=TallyOptions)


class Tally(Priced[OptionsT]):
    """`settle` reads the total from `Value.totals`, so a win may be entered without its tiles."""

    scored: frozenset[str]  # the ids of the patterns in play
    flower_wins: Sequence[Pattern] = ()

    def use(self, *tables: Iterable[Pattern], off: Iterable[str] = ()) -> list[list[Pattern]]:
        """Declare the patterns. Each table comes back with `pattern_values` applied.

        Those in `off` are left out unless `pattern_values` gives them a value.
        """
        house, limit = self.house, getattr(self.options, "limit", None)
        scale = Scale([self.unit], limit, whole=isinstance(self.options, DoublingOptions))
        ready = self.ready_patterns  # one may replace what only another of the family's tables has
        replaced = [name for rule in ready.values() for name in rule.get("replaces", ())]
        lists = house.applied(tables, scale, [*ready, *replaced])
        known = [pattern for table in lists for pattern in table]
        off = set(off).difference(house.on) | house.off
        off &= {pattern.id for pattern in known}
        self.patterns = revalued(known, {**dict.fromkeys(off), **self.options.pattern_values})
        in_play = {pattern.id: pattern for pattern in self.patterns}
        self.scored = frozenset(in_play)
        self.optional_patterns = [pattern for pattern in known if pattern.id not in in_play]
        unused = {n: rule for n, rule in self.ready_patterns.items() if n not in house.own}
        self.optional_patterns += House(unused, {}, self.one_wait).offered(scale)
        return [[in_play[row.id] for row in table if row.id in in_play] for table in lists]

    def has_usual(self, pattern: str) -> bool:
        """The family's pattern is in play, and not one of the table's own with the same id."""
        return pattern in self.scored and pattern not in self.house.own

    def plays(self, pattern: str) -> bool:
        usual = None if pattern in self.house.off else 0
        return self.options.pattern_values.get(pattern, usual) is not None

    def is_flower_win(self, hand: Hand) -> bool:
        return "flower_win" in hand.flags and bool(self.flower_wins)

    def needs_full_hand(self, hand: Hand) -> bool:
        return not self.is_flower_win(hand)

    def is_full(self, hand: Hand) -> bool:
        return hand.winning_tile is not None and self.places(hand) == self.hand_size

    def check(self, hand: Hand) -> None:
        check_circumstances(hand)
        if (places := self.places(hand)) > self.hand_size:
            needed = self.hand_size
            raise refusal(
                "wrong_tile_count.winning", "concealed", count=places, kans="", needed=needed
            )
        if "after_flower" in hand.flags and not hand.bonus:
            raise impossible_flag("after_flower", "nothing_aside")
        if self.is_flower_win(hand) and not self.flower_award(hand):
            raise impossible_flag("flower_win", "few_flowers", count=flowers_held(hand))
        for pattern in () if isinstance(hand.liable, str) else hand.liable or ():
            if pattern not in self.scored:
                raise unknown_pattern(pattern, sorted(self.scored), "liable")

    def check_seats(self, hand: Hand) -> None:
        if "robbed_flower" not in hand.flags:  # its victim is named as the discarder
            super().check_seats(hand)

    def names_its_payers(self, hand: Hand) -> bool:
        return "flower_win" in hand.flags or super().names_its_payers(hand)

    def flower_award(self, hand: Hand) -> list[Award]:
        return with_best(self.flower_wins, (), tileless(hand))

    def earned(
        self, reading: Reading, rows: Iterable[Pattern], whole: Iterable[Pattern] = ()
    ) -> list[Award]:
        return self.house.stacked(with_best(whole, rows, reading), reading.closed)

    def worth(
        self,
        reading: Reading,
        awards: Sequence[Award],
        limit: Number | None = None,
        reason: Reason | None = None,
    ) -> Value:
        full = total(awards)
        capped, label = (full, None) if limit is None or full < limit else (limit, "limit")
        totals = {self.unit: capped}
        return Value(reading.groups, awards, totals, 0, (capped, full), label, reason=reason)

    def choose(self, hand: Hand) -> Value:
        return super().best_value(hand)

    def best_value(self, hand: Hand) -> Value:
        value = self.choose(hand)
        if "points" in value.totals:
            value.points = value.totals["points"]
        elif value.reason is None:
            value.points = sum(payment.amount for payment in self.settle(hand, value).payments)
        return value


def tileless(hand: Hand) -> Reading:
    """For a win that does not depend on the hand's shape."""
    return Reading(hand, "none", (), None, None)


def with_best(whole: Iterable[Pattern], rows: Iterable[Pattern], reading: Reading) -> list[Award]:
    """The highest pattern of `whole` that the reading has, and the rows that it leaves."""
    hits = [pattern for pattern in whole if pattern.test(reading)]
    return match([max(hits, key=lambda pattern: pattern.value), *rows] if hits else rows, reading)


def replacing(table: Iterable[Pattern], names: Iterable[str]) -> list[Pattern]:
    """The same patterns, each of which also replaces `names`."""
    more = tuple(names)
    return [
        replace(pattern, replaces=tuple(dict.fromkeys((*pattern.replaces, *more))))
        for pattern in table
    ]


def add_flagged(table: PatternTable, value: Number, **flags: str) -> None:
    """Patterns, by id, that one flag earns."""
    for name, flag in flags.items():
        table.add(name, value, flagged(flag), situational=True)
