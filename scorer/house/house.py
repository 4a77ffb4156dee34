"""Lays a table's own patterns and extras over a family's."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter
from math import prod
from typing import NamedTuple

from scorer import limits
from scorer.errors import InvalidRequest, refusal, unknown
from scorer.hand import Hand
from scorer.house import conditions
from scorer.house.extras import times_declared
from scorer.house.rules import DealerTerm, ExtraRule, PatternRule, defines
from scorer.naming import Name, Named, unknown_pattern
from scorer.options import Number, contradiction
from scorer.patterns import Award, Pattern, Test, unreplaced
from scorer.reading import Reading
from scorer.shapes import Shape
from scorer.transfer import Transfer


class Scale(NamedTuple):
    """How a family counts."""

    units: Sequence[str]  # the usual one first
    limit: Number | None = None  # what a pattern worth "limit" scores
    limit_unit: str | None = None
    whole: bool = False
    extras_unit: str | None = None


class House:
    def __init__(
        self, patterns: Mapping[str, PatternRule], extras: Mapping[str, ExtraRule], one_wait: Test
    ) -> None:
        self.rules, self._one_wait = patterns, one_wait
        self.off = {name for name, rule in patterns.items() if rule.get("off")}
        self.own = {name: rule for name, rule in patterns.items() if defines(rule)}
        self.on = {name for name, rule in patterns.items() if rule.keys() & {"value", "off"}}
        self.on = self.on.union(self.own) - self.off
        self.extras = {name: rule for name, rule in extras.items() if not rule.get("off")}
        self._stacking: dict[str, Pattern] = {}
        self._tests: dict[str, Test] = {}
        self._check()

    def _check(self) -> None:
        for name, rule in self.own.items():
            if not rule.keys() & {"value", "stakes", "times"}:
                raise contradiction(f"patterns.{name}", "no_effect")
            if rule.get("when", {}).get("shape") == "any_tiles" and "tiles" not in rule["when"]:
                raise contradiction(f"patterns.{name}.when", "any_tiles")
        for name, extra in self.extras.items():
            if not extra.keys() & {"value", "stakes", "times"}:
                raise contradiction(f"extras.{name}", "no_effect")
            if "value" in extra and extra.get("by_seat"):
                raise contradiction(f"extras.{name}", "value_by_seat")

    def names(self, known: Mapping[str, Name]) -> dict[str, Name]:
        """A table's own words stand in every language."""
        names = dict(known)
        for id, rule in (*self.rules.items(), *self.extras.items()):
            usual = known.get(id) or Name(id, id, "")
            if name := rule.get("name"):
                usual = Name(name, name, "" if id in self.own else usual.meaning)
            names[id] = usual._replace(meaning=rule.get("meaning", usual.meaning))
        return names

    def applied(
        self, tables: Sequence[Iterable[Pattern]], scale: Scale, also_known: Iterable[str] = ()
    ) -> list[list[Pattern]]:
        """The family's tables as changed, with the table's own patterns at the end of the first.

        Those switched off are still there: see `off`.
        """
        lists = [[row for row in table if row.id not in self.own] for table in tables]
        if not self.rules and not self.extras:
            return lists
        lists[0] += [self._defined(name, rule, scale) for name, rule in self.own.items()]
        known = {row.id for table in lists for row in table}.union(also_known)
        for name in sorted(known.intersection(self.extras)):
            raise contradiction(f"extras.{name}", "id_of_pattern")
        lists[0] += [self._declared(name, scale) for name in self._valued_extras()]
        self._check_names(known.union(self.extras))
        lists = [[self._changed(row, scale) for row in table] for table in lists]
        rows = {row.id: row for table in lists for row in table}
        try:
            TopologicalSorter({name: row.replaces for name, row in rows.items()}).prepare()
        except CycleError as error:
            circle: list[str] = error.args[1][::-1]
            name = next(name for name in circle if name in self.rules)
            raise contradiction(f"patterns.{name}.replaces", "circle", chain=circle) from None
        self._stacking = {n: rows[n] for n in rows if self.rules.get(n, {}).get("replaces")}
        return lists

    def offered(self, scale: Scale) -> list[Pattern]:
        """The patterns that it defines, to list while they are not in play."""
        rows = (self._defined(name, rule, scale) for name, rule in self.own.items())
        return [self._changed(row, scale._replace(limit=scale.limit or 0)) for row in rows]

    def _check_names(self, known: Collection[str]) -> None:
        for name, rule in self.rules.items():
            if name not in known:
                raise _unknown(name, known, f"options.patterns.{name}", "value" in rule)
            for other in rule.get("replaces", ()):
                if other not in known:
                    raise _unknown(other, known, f"options.patterns.{name}.replaces", False)

    def _valued_extras(self) -> list[str]:
        return [name for name, extra in self.extras.items() if "value" in extra]

    def _defined(self, name: str, rule: PatternRule, scale: Scale) -> Pattern:
        test = self._tests[name] = conditions.test_of(name, rule, self._one_wait)
        return Pattern(
            name,
            0,
            scale.units[0],
            test,
            each="per" in rule,
            situational=not conditions.looks_at_tiles(rule),
            closed_only=rule.get("when", {}).get("concealed", False),
        )

    def _declared(self, name: str, scale: Scale) -> Pattern:
        value, unit = self.extras[name]["value"], scale.extras_unit or scale.units[0]
        if scale.whole and value % 1:
            raise contradiction(f"extras.{name}.value", "whole_value")
        return Pattern(name, value, unit, lambda r: times_declared(r.hand, name), situational=True)

    def _changed(self, row: Pattern, scale: Scale) -> Pattern:
        if not (rule := self.rules.get(row.id)):
            return row
        at, value = f"patterns.{row.id}", rule.get("value", row.value)
        unit: str | None = rule.get("unit")
        if unit and unit not in scale.units:
            raise unknown("unit", unit, scale.units, f"options.{at}.unit")
        if value == "limit":
            if scale.limit is None:
                raise contradiction(f"{at}.value", "no_limit")
            value, unit = scale.limit, scale.limit_unit or unit
        assert not isinstance(value, str)
        open_value = rule.get("open_value", None if "value" in rule else row.open_value)
        if scale.whole and (value % 1 or (open_value or 0) % 1):
            raise contradiction(f"{at}.value", "whole_value")
        replaces = rule.get("replaces", row.replaces)
        return replace(
            row, value=value, open_value=open_value, unit=unit or row.unit, replaces=replaces
        )

    def shapes(self) -> dict[str, Shape]:
        found: dict[str, Shape] = {}
        for name in self.own:
            if name not in self.off:
                found |= conditions.shape_for(name, self.own[name].get("when", {}))
        return found

    def flags(self) -> dict[str, str]:
        """Each flag that a pattern names, with the pattern."""
        whens = ((name, rule.get("when", {})) for name, rule in self.own.items())
        return {when["flag"]: name for name, when in whens if "flag" in when}

    def earns_its_shape(self, reading: Reading, in_play: Collection[str]) -> bool:
        named = (name for name, rule in self.own.items() if "shape" in rule.get("when", {}))
        return any(self._tests[name](reading) for name in named if name in in_play)

    @property
    def looks_at_tiles(self) -> bool:
        return any(conditions.looks_at_tiles(self.own[name]) for name in self.own.keys() - self.off)

    def stacked(self, awards: list[Award], closed: bool = True) -> list[Award]:
        """After what the table replaces or scores alone, whichever list each award came from."""
        if not self.rules:
            return awards
        for award in () if closed else awards:
            if (value := self.rules.get(award.id, {}).get("open_value")) is not None:
                award.value = value * award.count
        awards = unreplaced(
            awards, [self._stacking[a.id] for a in awards if a.id in self._stacking]
        )
        if alone := [award for award in awards if self.says(award, "alone")]:
            extras = [award for award in awards if award.id in self.extras]
            return [max(alone, key=lambda award: award.value), *extras]
        return awards

    def says(self, award: Award, key: str) -> bool:
        return bool(self.rules.get(award.id, {}).get(key))

    def declared_value(self, hand: Hand) -> Number:
        return sum(self.extras[n]["value"] * times_declared(hand, n) for n in self._valued_extras())

    def adjusted(
        self,
        paid: list[Transfer],
        hand: Hand,
        awards: Sequence[Award],
        players: int,
        stake: Number = 1,
        dealer: DealerTerm | None = None,
    ) -> list[Transfer]:
        """With the dealer's term, then all that multiplies, then all that adds stakes."""
        if not self.rules and not self.extras and not dealer:
            return paid
        if dealer and not any(self.says(award, "no_dealer_term") for award in awards):
            paid = [_with_dealer_term(each, dealer, stake) for each in paid]
        earned = [(a.id, self.rules[a.id], a.count) for a in awards if a.id in self.rules]
        paying = {each.payer for each in paid}
        if hand.discarder and any(rule.get("all_pay") for _, rule, _ in earned):
            rest = [seat for seat in hand.opponents(players) if seat not in paying]
            paid = paid + [Transfer(seat, hand.seat, 0) for seat in rest]
        adjusted, staked = [], set()
        for each in paid:
            terms: list[tuple[str, PatternRule | ExtraRule, int]] = [
                term for term in earned if each.payer in paying or term[1].get("all_pay")
            ]
            for name, extra in self.extras.items() if each.payer in paying else ():
                terms.append((name, extra, times_declared(hand, name, each.payer, each.payee)))
            factors = {name: rule.get("times", 1) ** count for name, rule, count in terms}
            if prod(factors.values()) > limits.MULTIPLIER:
                raise refusal("limit_exceeded.multiplier", "extras", limit=limits.MULTIPLIER)
            for name, factor in factors.items():
                each = each.times(factor, "named", name=Named(name))
            if each.payee == hand.seat and (each.payer == "other" or each.payer not in staked):
                staked.add(each.payer)
                for name, rule, count in terms:
                    each = each.plus(
                        rule.get("stakes", 0) * count * stake, "named", name=Named(name)
                    )
            adjusted.append(each)
        return adjusted


def _with_dealer_term(paid: Transfer, term: DealerTerm, stake: Number) -> Transfer:
    if "east" not in (paid.payer, paid.payee):
        return paid
    return paid.times(term.get("times", 1), "dealer").plus(term.get("plus", 0) * stake, "dealer")


def _unknown(name: str, known: Collection[str], field: str, meant_as_new: bool) -> InvalidRequest:
    error = unknown_pattern(name, sorted(known), field)
    if meant_as_new:
        return refusal("unknown_pattern.undefined", field, cause=error.text)
    return error
