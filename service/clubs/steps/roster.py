"""Members, and the links that let staff and tablets in."""

from itertools import count
from typing import Annotated, Any, Literal, NotRequired, TypedDict, cast

from service.clubs.book import impossible
from service.clubs.names import spelling
from service.clubs.records import ClubSettings, Member, Name, Number, Particulars, Role
from service.clubs.steps.edit import Edit, new_id
from service.sheets.credentials import digest


class AddMembers(TypedDict):
    """Put people on the roster. A guest of that name becomes a member."""

    kind: Literal["add_members"]
    names: list[Name]


class EditMember(Particulars):
    """Replace a member's name and particulars. Games under the old name still count."""

    kind: Literal["edit_member"]
    member: str
    name: Name
    guest: NotRequired[bool]


class Merge(TypedDict):
    """Count all of one player's games for another."""

    kind: Literal["merge"]
    name: Name
    into: Name


class Anonymise(TypedDict):
    """Erase a player's names and particulars, from games and history too. It cannot be undone."""

    kind: Literal["anonymise"]
    name: Name


class IssueLink(TypedDict):
    """The answer has the link's `token`."""

    kind: Literal["issue_link"]
    role: Role
    label: Name
    table: NotRequired[Annotated[Number, "A tablet with one writes only to that table's games."]]


class RevokeLink(TypedDict):
    kind: Literal["revoke_link"]
    link: str


class ChangeSettings(ClubSettings):
    kind: Literal["settings"]


def without(given: Any, *keys: str) -> Any:
    return {key: value for key, value in given.items() if key not in ("kind", *keys)}


def add_members(edit: Edit, given: AddMembers) -> None:
    for name in given["names"]:
        known = edit.ledger.book.by_spelling.get(spelling(name))
        if known and spelling(owner := edit.book.name_of(known)) != spelling(name):
            raise impossible("name_taken", "names", name=name, owner=owner)
        if known:
            edit.book.members[known] = {**edit.book.members[known], "guest": False}
        else:
            edit.book.members[new_id()] = {"name": name, "aliases": [], "guest": False}
    edit.about["count"] = len(given["names"])


def edit_member(edit: Edit, given: EditMember) -> None:
    edit.book.one("members", given["member"])
    key = edit.about["member"] = edit.book.root(given["member"])
    old = edit.book.members[key]
    # Jose counts for José only while that is the name.
    typed = (name for each in edit.ledger.digests.values() for name in each["summary"]["players"])
    used = [old["name"], *old["aliases"], *(n for n in set(typed) if edit.ledger.person(n) == key)]
    aliases = {spelling(name): name for name in used if spelling(name) != spelling(given["name"])}
    new = {"guest": old["guest"], **without(given, "member"), "aliases": sorted(aliases.values())}
    edit.book.members[key] = cast(Member, new)
    _check_apart(edit, key, edit.ledger.person(given["name"]), given["name"])


def _check_apart(edit: Edit, one: str, other: str, name: str) -> None:
    """Two who have shared a table, or a tournament, are two people."""
    book = edit.ledger.book
    crowds = [game.players for game in edit.ledger.games if not game.mark.get("removed")]
    crowds += [[book.root(each["member"]) for each in own] for own in book.entrants.values()]
    if one != other and any(one in crowd and other in crowd for crowd in crowds):
        raise impossible("shared_a_table", "name", name=name)


def merge(edit: Edit, given: Merge) -> None:
    names = given["name"], given["into"]
    _check_apart(edit, edit.ledger.person(names[0]), edit.ledger.person(names[1]), names[0])
    merged, edit.about["member"] = edit.distinct_members(names, "into")
    edit.book.members[merged] = {**edit.book.members[merged], "merged_into": edit.about["member"]}


def anonymise(edit: Edit, given: Anonymise) -> None:
    book, ledger = edit.book, edit.ledger
    person, key = ledger.person(given["name"]), edit.member(given["name"])
    typed = {name for each in ledger.digests.values() for name in each["names"]}
    taken = {*ledger.book.by_spelling, *map(spelling, typed)}
    name = next(n for number in count(1) if spelling(n := f"Anonymous {number}") not in taken)
    old = [each for each in typed if ledger.person(each) == person]
    for each in [each for each in book.members if book.root(each) == key]:
        old += [book.members[each]["name"], *book.members[each]["aliases"]]
        book.members[each] = {"name": name, "aliases": [], "guest": True}
        if each != key:
            book.members[each]["merged_into"] = key
    edit.forgotten, edit.about["member"] = dict.fromkeys(map(spelling, old), name), key


def issue_link(edit: Edit, given: IssueLink) -> None:
    edit.book.links[new_id()] = without(given) | {"token_hash": digest(edit.secret)}


def revoke_link(edit: Edit, given: RevokeLink) -> None:
    edit.book.one("links", given["link"])
    del edit.book.links[given["link"]]


def settings(edit: Edit, given: ChangeSettings) -> None:
    edit.book.settings["club"] = without(given)
