"""A club's records at one revision, and the difference between two."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any

from scorer import limits
from scorer.errors import InvalidRequest, refusal
from scorer.game import thaw_rules
from scorer.game.frozen import FrozenRules
from scorer.rules import Rules
from service.clubs import records
from service.clubs.names import spelling, without_accents
from service.problem import Problem

# A kind of record, an id, and the record before and after. None is no record.
Image = tuple[str, str, Any, Any]


def impossible(case: str, field: str | None = None, **values: object) -> InvalidRequest:
    return refusal(f"not_possible.{case}", field, **values)


@dataclass(frozen=True)
class Book:
    """Threads share it. A step works on a `copy`."""

    settings: dict[str, records.ClubSettings] = field(default_factory=dict)  # under "club"
    rules: dict[str, FrozenRules] = field(default_factory=dict)
    members: dict[str, records.Member] = field(default_factory=dict)
    events: dict[str, records.ClubEvent] = field(default_factory=dict)
    entrants: dict[str, list[records.Entrant]] = field(default_factory=dict)  # by event
    rounds: dict[str, records.Round] = field(default_factory=dict)
    cuts: dict[str, records.Cut] = field(default_factory=dict)
    penalties: dict[str, records.Penalty] = field(default_factory=dict)
    papers: dict[str, records.Paper] = field(default_factory=dict)
    marks: dict[str, records.Mark] = field(default_factory=dict)  # by game
    links: dict[str, records.Link] = field(default_factory=dict)

    @classmethod
    def of(cls, rows: Iterable[tuple[str, str, object]]) -> "Book":
        book = cls()
        for kind, key, record in rows:
            book.shelf(kind)[key] = record
        return book

    def shelf(self, kind: str) -> dict[str, Any]:
        found: dict[str, Any] = getattr(self, kind)
        return found

    def copy(self) -> "Book":
        return Book(**{kind: dict(self.shelf(kind)) for kind in KINDS})

    def images(self, after: "Book") -> Iterator[Image]:
        for kind in KINDS:
            old, new = self.shelf(kind), after.shelf(kind)
            for key in old | new:
                if old.get(key) != new.get(key):
                    yield kind, key, old.get(key), new.get(key)

    def one(self, kind: str, key: str) -> Any:
        if key not in self.shelf(kind):
            raise Problem(404, "no_such_record")
        return self.shelf(kind)[key]

    def rules_of(self, key: str) -> Rules:
        return thaw_rules(self.rules[key])

    def root(self, member: str) -> str:
        """Who a member is, after any merges."""
        while into := self.members[member].get("merged_into"):
            member = into
        return member

    def name_of(self, member: str) -> str:
        return self.members[self.root(member)]["name"]

    @cached_property
    def by_spelling(self) -> dict[str, str]:
        return {
            spelling(name): self.root(key)
            for key, member in self.members.items()
            for name in (member["name"], *member["aliases"])
        }

    @cached_property
    def by_bare_spelling(self) -> dict[str, dict[str, str]]:
        found: dict[str, dict[str, str]] = {}
        for spelt, member in self.by_spelling.items():
            found.setdefault(without_accents(spelt), {})[spelt] = member
        return found

    def member_named(self, name: str) -> str | None:
        """Jose is José, unless both are members. Hà is never Hạ."""
        spelt = spelling(name)
        bare = without_accents(spelt)
        alike = self.by_bare_spelling.get(bare, {})
        if spelt in alike or spelt != bare:
            return alike.get(spelt) or (alike.get(bare) if len(alike) == 1 else None)
        return next(iter(alike.values())) if len(set(alike.values())) == 1 else None

    def shown(self, names: Iterable[str]) -> list[str]:
        """A table's players by their names of today."""
        typed = list(names)
        today = [self.name_of(m) if (m := self.member_named(n)) else n for n in typed]
        return today if len(set(today)) == len(today) else typed

    def rounds_of(self, event: str) -> list[records.Round]:
        own = (each for each in self.rounds.values() if each["event"] == event)
        return sorted(own, key=lambda each: each["number"])

    def cuts_of(self, event: str) -> list[records.Cut]:
        own = (each for each in self.cuts.values() if each["event"] == event)
        return sorted(own, key=lambda each: each["after_round"])

    @cached_property
    def fixtures(self) -> dict[str, tuple[records.Round, int]]:
        """By game, a paper one included: its round, and its table's number."""
        found = {
            game: (each, table)
            for each in self.rounds.values()
            for table, game in enumerate(each["games"], 1)
        }
        standing_in = ((key, paper.get("replaces", "")) for key, paper in self.papers.items())
        return found | {key: found[game] for key, game in standing_in if game in found}

    def _references(self) -> Iterator[tuple[str, Iterable[str | None]]]:
        yield "members", (member.get("merged_into") for member in self.members.values())
        yield "rules", (event.get("rules") for event in self.events.values())
        yield "events", self.entrants
        for entrants in self.entrants.values():
            yield "members", (entrant["member"] for entrant in entrants)
        for each in self.rounds.values():
            yield "members", (m for table in (*each["tables"], each["absent"]) for m in table)
            yield "events", [each["event"]]
            if each["number"] > 1:
                yield "rounds", [round_id(each["event"], each["number"] - 1)]
        for cut in self.cuts.values():
            yield from (("members", cut["members"]), ("events", [cut["event"]]))
        for penalty in self.penalties.values():
            yield from (("members", [penalty["member"]]), ("events", [penalty["event"]]))
        for paper in self.papers.values():
            yield from (("members", paper["members"]), ("rules", [paper["rules"]]))

    def check(self) -> None:
        """That it is within the limits, and that no record names one that is gone."""
        for kind, most in records.MOST.items():
            limits.at_most(most, len(self.shelf(kind)), kind, kind)
        for kind, keys in self._references():
            if any(key is not None and key not in self.shelf(kind) for key in keys):
                raise impossible("still_needed")
        for key in self.members:
            passed = {key}
            while key := self.members[key].get("merged_into", ""):
                if key in passed:
                    raise impossible("still_needed")
                passed.add(key)
        owners: dict[str, str] = {}
        for key, member in self.members.items():
            for name in (member["name"], *member["aliases"]):
                if (owner := owners.setdefault(spelling(name), self.root(key))) != self.root(key):
                    raise impossible("name_taken", "name", name=name, owner=self.name_of(owner))


KINDS = tuple(each.name for each in fields(Book))


def round_id(event: str, number: int) -> str:
    return f"{event}.{number}"
