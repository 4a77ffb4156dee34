"""A tournament's rounds, and what a table's tablet needs to know."""

from typing import Annotated, Literal, NotRequired, TypedDict

from service.clubs import seating
from service.clubs.book import Book
from service.clubs.records import Carry, Round
from service.clubs.steps.roster import without
from service.clubs.steps.tournament import NamedEntrant, seconds_used

USUAL_MINUTES = 90


class ClockJson(TypedDict):
    event: str
    event_name: str
    round: int
    game: Annotated[str | None, "The table's game in this round."]
    running: bool
    seconds_left: Annotated[float, "With the table's extra time. Below 0 once time is up."]
    warning_seconds: int
    last_hand: Literal["finish", "one_more", "stop"]


class TableNow(TypedDict):
    clock: Annotated[ClockJson | None, "Null until a tournament's round has started."]


class TableJson(TypedDict):
    number: int
    players: list[str]
    game: NotRequired[str]
    extra_minutes: int


class RoundJson(TypedDict):
    number: int
    started: bool
    tables: list[TableJson]
    byes: list[str]
    absent: list[str]
    cut: NotRequired[Annotated[Carry, "If a cut follows it."]]


class TournamentJson(TypedDict):
    entrants: list[NamedEntrant]
    rounds: list[RoundJson]
    repeats: Annotated[int, "Meetings that are not a pair's first."]


def table_now(book: Book, latest: Round | None, table: int) -> TableNow:
    """Table 0 is the room."""
    if latest is None:
        return {"clock": None}
    event, extra = book.events[latest["event"]], latest["extra_minutes"]
    minutes = event.get("minutes", USUAL_MINUTES) + sum(extra.get(n, 0) for n in {"0", str(table)})
    clock = ClockJson(
        event=latest["event"],
        event_name=event["name"],
        round=latest["number"],
        game=dict(enumerate(latest["games"], 1)).get(table),
        running="since" in latest["clock"],
        seconds_left=round(60 * minutes - seconds_used(latest["clock"]), 1),
        warning_seconds=60 * event.get("warning_minutes", 0),
        last_hand=event.get("last_hand", "finish"),
    )
    return {"clock": clock}


def latest_round(book: Book, event: str | None) -> Round | None:
    started = (r for r in book.rounds.values() if r["games"] and event in (None, r["event"]))
    return max(started, key=lambda each: (each.get("started", 0), each["number"]), default=None)


def tournament(book: Book, event: str) -> TournamentJson:
    entrants, rounds = book.entrants.get(event, []), book.rounds_of(event)
    cuts = {cut["after_round"]: cut for cut in book.cuts_of(event)}
    playing = [book.name_of(each["member"]) for each in entrants if not each.get("out")]
    removed = {game for game, mark in book.marks.items() if mark.get("removed")}
    papers = {p.get("replaces"): key for key, p in book.papers.items() if key not in removed}
    shown: list[RoundJson] = []
    for each in rounds:
        tables = [
            TableJson(
                number=number,
                players=[book.name_of(member) for member in members],
                extra_minutes=each["extra_minutes"].get(str(number), 0),
            )
            for number, members in enumerate(each["tables"], 1)
        ]
        for table, game in zip(tables, each["games"], strict=False):
            table["game"] = papers.get(game, game)
        seated = {name for table in tables for name in table["players"]}
        shown.append(
            RoundJson(
                number=each["number"],
                started=bool(each["games"]),
                tables=tables,
                byes=[name for name in playing if name not in seated],
                absent=[book.name_of(member) for member in each["absent"]],
            )
        )
        if cut := cuts.get(each["number"]):
            shown[-1]["cut"], playing = cut["carry"], [book.name_of(m) for m in cut["members"]]
    return {
        "entrants": [{"name": book.name_of(e["member"])} | without(e, "member") for e in entrants],
        "rounds": shown,
        "repeats": seating.repeats([each["tables"] for each in rounds]),
    }
