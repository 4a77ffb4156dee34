"""One step being taken: the book as it will be, and what else must be stored with it."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NotRequired, TypedDict

from scorer.errors import quoted, refusal
from scorer.game import freeze_rules
from scorer.rules import Catalog, Rules
from service.clubs.book import Book, Image
from service.clubs.ledger import Ledger
from service.clubs.names import spelling
from service.clubs.results import ruleset_of
from service.sheets.sheet import Sheet


class About(TypedDict, total=False):
    """What the history says of a step. It holds no name, so that a member can be forgotten."""

    member: str
    event: str
    game: str
    count: int
    undoes: int


class WithRules(TypedDict):
    rules: NotRequired[str]
    options: NotRequired[dict[str, object]]


@dataclass
class Edit:
    ledger: Ledger  # as it was
    catalog: Catalog
    secret: str  # the same again when a request is repeated
    images_of: Callable[[int], Sequence[Image]]  # of an earlier step
    book: Book = field(init=False)
    about: About = field(default_factory=About)
    games: dict[str, Sheet] = field(default_factory=dict)  # to start
    forgotten: dict[str, str] = field(default_factory=dict)  # a spelling, and what replaces it
    warnings: list[Any] = field(default_factory=list)
    _added: dict[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.book = self.ledger.book.copy()

    def member(self, name: str, guest: bool = True) -> str:
        """Whoever is not on the roster is added."""
        person = self.ledger.person(name)
        if found := person if person in self.book.members else self.ledger.book.member_named(name):
            return found
        if (spelt := spelling(name)) not in self._added:
            self._added[spelt] = new_id()
            self.book.members[self._added[spelt]] = {"name": name, "aliases": [], "guest": guest}
        return self._added[spelt]

    def distinct_members(self, names: Sequence[str], path: str, guest: bool = True) -> list[str]:
        members = [self.member(name, guest) for name in names]
        for index, member in enumerate(members):
            if member in members[:index]:
                raise refusal("duplicate_name.two", path, name=quoted(names[index]))
        return members

    def rules(self, given: Mapping[str, Any]) -> Rules:
        return self.catalog.for_request({k: given[k] for k in ("rules", "options") if k in given})

    def keep_rules(self, rules: Rules) -> str:
        key = ruleset_of(rules).key
        if key not in self.book.rules:
            self.book.rules[key] = freeze_rules(rules)
        return key


def new_id() -> str:
    return secrets.token_hex(6)
