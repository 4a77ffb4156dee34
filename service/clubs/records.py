"""All that a club keeps beside its games. This is a stored format: later releases must read it.

Records name one another by id, and a record is replaced, never changed.
"""

from datetime import date
from fractions import Fraction
from typing import Annotated, Any, Literal, NotRequired, TypedDict
from zoneinfo import ZoneInfo

from scorer import json_reader
from scorer.errors import wrong_type
from scorer.json_reader import ReadBy, Within
from scorer.language import Message
from scorer.options import to_json
from service.clubs.names import tidy_name
from service.clubs.standings import By, Ties
from service.sheets import inputs

MOST_GAMES = 10_000
MOST = {"members": 2000, "events": 1000, "penalties": 5000, "links": 200, "papers": MOST_GAMES}
LIMITS = Within(entries=400, characters=200)


def _day(value: Any, path: str) -> str:
    try:
        return date.fromisoformat(value).isoformat()
    except (TypeError, ValueError):
        raise wrong_type(Message("expected.day"), value, path) from None


def _zone(value: Any, path: str) -> str:
    try:
        return ZoneInfo(value).key
    except (TypeError, ValueError, KeyError, OSError):
        raise wrong_type(Message("expected.time_zone"), value, path) from None


def _name(value: object, path: str) -> str:
    return inputs.text(tidy_name(inputs.text(value, path)), path)


def _figure(value: object, path: str) -> int | Fraction:
    found: int | Fraction = to_json(json_reader.number(value, path, -(10**12), 10**12))
    return found


Day = Annotated[str, ReadBy(_day), "As 2026-03-14."]
Name = Annotated[str, ReadBy(_name)]
Figure = Annotated[float, ReadBy(_figure)]
Minutes = Annotated[int, Within(0, 600)]
Number = Annotated[int, Within(1, 400)]
Role = Literal["organiser", "referee", "tablet"]
Carry = Literal["keep", "halve", "clear"]


class ClubSettings(TypedDict, total=False):
    time_zone: Annotated[str, ReadBy(_zone), "As Europe/Berlin. The server's own by default."]
    day_starts: Annotated[int, Within(0, 12), "Games before this hour count for the day before."]
    rating_floor: Annotated[bool, "A table rated under 1500 counts as 1500."]


class Particulars(TypedDict, total=False):
    """What a federation's result file asks for. Those of one `club` are seated apart."""

    first_name: Name
    last_name: Name
    country: Name
    ema_number: Name
    club: Name


class Member(Particulars):
    name: Name
    aliases: Annotated[list[Name], "Other names, under which games count for this member."]
    guest: Annotated[bool, "Not offered to tables."]
    merged_into: NotRequired[str]


class EventSettings(TypedDict, total=False):
    by: By
    minimum_games: Annotated[int, Within(0, 1000)]
    run: Annotated[Number, "The games in a best run."]
    ties: Annotated[Ties, "The family's own by default."]
    minutes: Annotated[Minutes, "Of a tournament's round."]
    warning_minutes: Minutes
    last_hand: Annotated[Literal["finish", "one_more", "stop"], "When time is up."]
    absent_result: Annotated[Figure, "What a player gets for a game that a stand-in plays."]
    country: Name
    city: Name


class ClubEvent(EventSettings):
    name: Name
    type: Literal["evening", "season", "tournament"]
    first_day: Day
    last_day: Day
    rules: NotRequired[Annotated[str, "The key of its rules."]]


class Entrant(TypedDict):
    member: str
    team: NotRequired[Name]
    out: NotRequired[Annotated[bool, "Not seated in further rounds."]]
    stand_in: NotRequired[Annotated[bool, "Fills a table, and is not ranked."]]


class Clock(TypedDict):
    used: Annotated[int, Within(0, 10**10), "Seconds, before `since`."]
    since: NotRequired[Annotated[int, Within(0, 10**10), "Unix time. Given while it runs."]]


class Round(TypedDict):
    event: str
    number: Number
    tables: list[list[str]]
    games: Annotated[list[str], "One for each table, once the round has started."]
    started: NotRequired[Annotated[int, Within(0, 10**18), "Unix time in microseconds."]]
    absent: list[str]
    clock: Clock
    extra_minutes: Annotated[dict[str, Annotated[int, Within(-600, 600)]], "By table; 0 is all."]


class Cut(TypedDict):
    event: str
    after_round: Number
    members: list[str]
    carry: Carry


class Penalty(TypedDict):
    event: str | None
    member: str
    points: Figure
    table_points: Figure
    reason: str
    day: Day
    revoked: bool


class Paper(TypedDict):
    """A game that is known only by how it ended."""

    day: Day
    order: Annotated[int, Within(0, 10**18), "Unix time in microseconds, to sort a day's games."]
    rules: str
    members: list[str]
    scores: list[Figure] | None
    results: list[Figure]
    places: list[Number]
    table_points: list[Figure] | None
    replaces: NotRequired[Annotated[str, "The tablet's game that it stands for."]]


class Mark(TypedDict, total=False):
    """What staff have said of a game."""

    locked: bool
    removed: bool
    day: Day
    of_round: bool  # it was made for a round, and goes when that round's start is undone


class Link(TypedDict):
    role: Role
    label: Name
    table: NotRequired[Number]
    token_hash: str
