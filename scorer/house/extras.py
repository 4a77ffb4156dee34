"""The request field that declares a table's extras, and its checks."""

from collections.abc import Mapping

from scorer import json_reader, limits
from scorer.errors import refusal, unknown, wrong_type
from scorer.hand import Field, FieldType, Hand
from scorer.house.rules import ExtraRule
from scorer.language import Message
from scorer.request import parse_seat
from scorer.tiles import SEATS, Seat

Declared = Mapping[str, int | tuple[Seat, ...]]


def _declared(value: object, field: str) -> Declared:
    given = json_reader.members(value, field)
    limits.at_most(limits.OWN_EXTRAS, len(given), "entries", field)
    found: dict[str, int | tuple[Seat, ...]] = {}
    for name, entry in given.items():
        at = f"{field}.{json_reader.text(name, field, limits.NAME_LENGTH)}"
        if isinstance(entry, str | list | tuple):
            seats = [entry] if isinstance(entry, str) else entry
            listed = json_reader.entries(seats, at, limits.EXTRA_COUNT)
            found[name] = tuple(parse_seat(seat, at) for seat in listed)
        elif entry is not None:
            count = int(entry) if isinstance(entry, bool) else entry
            found[name] = json_reader.whole_number(count, at, 0, limits.EXTRA_COUNT)
    return found


_EXTRAS: FieldType[Declared] = FieldType("extras", dict[str, int | list[Seat]], _declared, {})
EXTRAS = Field(
    "extras", _EXTRAS, "The table's extras: a count for each, or the seats it points at."
)


def check_extras(hand: Hand, rules: Mapping[str, ExtraRule], players: int) -> None:
    for name, given in hand[EXTRAS].items():
        if name not in rules:
            raise unknown("extra", name, rules, EXTRAS.id)
        at, by_seat = f"extras.{name}", rules[name].get("by_seat", False)
        if given and by_seat == isinstance(given, int):
            expected = Message("expected.seats" if by_seat else "expected.no_fraction")
            raise wrong_type(expected, given, at)
        seats = () if isinstance(given, int) else given
        count = given if isinstance(given, int) else len(given)
        limits.at_most(rules[name].get("most", limits.EXTRA_COUNT), count, "entries", at)
        for seat in sorted(set(seats).difference(SEATS[:players])):
            raise refusal("not_in_rules.seat", at, seat=seat, players=players)
        if set(seats) - {hand.seat} and not hand.self_draw and not hand.discarder:
            raise refusal("missing_field.who_discarded", "discarder")


def times_declared(hand: Hand, name: str, *seats: str) -> int:
    """Of an extra that points at seats, only where it points at one of these."""
    given = hand[EXTRAS].get(name, 0)
    return given if isinstance(given, int) else sum(seat in seats for seat in given)
