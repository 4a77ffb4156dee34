"""A tournament's field, seating, rounds and clock."""

import time
from typing import Annotated, Literal, NotRequired, TypedDict

from scorer import limits
from scorer.errors import wrong_type
from scorer.language import Message
from service.clubs import seating
from service.clubs.book import impossible, round_id
from service.clubs.rankings import rankings
from service.clubs.records import Carry, Clock, Minutes, Name, Number, Round
from service.clubs.steps.edit import Edit
from service.clubs.steps.roster import without
from service.sheets.changes import now
from service.sheets.credentials import Credentials, digest
from service.sheets.sheet import Sheet


class _OfEvent(TypedDict):
    event: str


class NamedEntrant(TypedDict):
    name: Name
    team: NotRequired[Name]
    out: NotRequired[Annotated[bool, "Not seated in further rounds."]]
    stand_in: NotRequired[Annotated[bool, "Fills a table, and is not ranked."]]


class SetEntrants(_OfEvent):
    """The whole field. Rounds that are already seated stay as they are."""

    kind: Literal["entrants"]
    entrants: list[NamedEntrant]


class SeatRounds(_OfEvent):
    """Replace the rounds that have not started. Only a draw seats more than one."""

    kind: Literal["seat"]
    method: Literal["draw", "swiss", "ranked", "by_hand"]
    rounds: NotRequired[Annotated[Number, "How many more."]]
    tables: NotRequired[Annotated[list[list[Name]], "By hand: the next round, each from East."]]


class StartRound(_OfEvent):
    """Start a game at each table of the next round."""

    kind: Literal["start_round"]
    round: Number


class Unseat(_OfEvent):
    """Take back this round and all after it. Their games are removed, and can be restored."""

    kind: Literal["unseat"]
    round: Number


class SetClock(_OfEvent):
    kind: Literal["clock"]
    round: Number
    to: Literal["run", "pause", "reset"]


class ExtraTime(_OfEvent):
    kind: Literal["extra_time"]
    round: Number
    table: NotRequired[Annotated[Number, "Every table, if left out."]]
    minutes: Annotated[Minutes, "In all, not in addition."]


class SetAbsent(_OfEvent):
    """A stand-in plays under this player's name, and the player gets the event's fixed result."""

    kind: Literal["absent"]
    round: Number
    name: Name
    absent: bool


class MakeCut(_OfEvent):
    """Only the best play on, and they rank above the rest."""

    kind: Literal["cut"]
    players: Number
    carry: Carry


def _tournament(edit: Edit, event: str) -> list[Round]:
    """Its rounds that have started."""
    if edit.book.one("events", event)["type"] != "tournament":
        raise impossible("not_a_tournament", "event")
    edit.about["event"] = event
    return [each for each in edit.book.rounds_of(event) if each["games"]]


def _round(edit: Edit, event: str, number: int) -> Round:
    _tournament(edit, event)
    edit.about["count"] = number
    found: Round = edit.book.one("rounds", round_id(event, number))
    return found


def _put(edit: Edit, changed: Round) -> None:
    edit.book.rounds[round_id(changed["event"], changed["number"])] = changed


def _drop_from(edit: Edit, event: str, number: int) -> None:
    book = edit.book
    for each in book.rounds_of(event)[number - 1 :]:
        del book.rounds[round_id(event, each["number"])]
        book.cuts.pop(round_id(event, each["number"]), None)
        for game in (g for g, (held, _) in edit.ledger.book.fixtures.items() if held is each):
            book.marks[game] = {**book.marks.get(game, {}), "removed": True}


def set_entrants(edit: Edit, given: SetEntrants) -> None:
    _tournament(edit, given["event"])
    members = edit.distinct_members([each["name"] for each in given["entrants"]], "entrants")
    edit.book.entrants[given["event"]] = [
        {"member": member} | without(each, "name")
        for member, each in zip(members, given["entrants"], strict=True)
    ]
    edit.about["count"] = len(members)


def _still_in(edit: Edit, event: str) -> list[str]:
    """Best first, and stand-ins last."""
    book = edit.book
    entrants, cuts = book.entrants.get(event, []), book.cuts_of(event)
    playing = [book.root(each["member"]) for each in entrants if not each.get("out")]
    if cuts:
        playing = [each for each in playing if each in map(book.root, cuts[-1]["members"])]
    ranks = {row["player"]: n for n, row in enumerate(rankings(edit.ledger, event)[0]["standings"])}
    return sorted(playing, key=lambda player: ranks.get(player, len(ranks)))


def _check_finished(edit: Edit, event: str) -> None:
    games = (game for game in edit.ledger.games_of(event) if not game.mark.get("removed"))
    if tables := [edit.ledger.book.fixtures[game.id][1] for game in games if not game.seats]:
        raise impossible("tables_still_playing", tables=sorted(set(tables)))


def _by_hand(edit: Edit, given: SeatRounds, size: int) -> list[list[str]]:
    tables = given.get("tables") or [[]]
    for table in tables:
        if len(table) != size:
            raise wrong_type(Message("expected.names", count=size), table, "tables")
    names = [name for table in tables for name in table]
    members, playing = edit.distinct_members(names, "tables"), _still_in(edit, given["event"])
    for name, member in zip(names, members, strict=True):
        if member not in playing:
            raise impossible("not_an_entrant", "tables", name=name)
    return [members[at : at + size] for at in range(0, len(members), size)]


def _worked_out(
    edit: Edit, given: SeatRounds, past: list[Round], size: int
) -> list[list[list[str]]]:
    book, event = edit.book, given["event"]
    players = _still_in(edit, event)
    number = {player: index for index, player in enumerate(players)}
    teams = {book.root(each["member"]): each.get("team") for each in book.entrants.get(event, [])}
    ties = ((("team", teams[p]), ("club", book.members[p].get("club"))) for p in players)
    field = seating.Field(
        len(players),
        size,
        [[[number.get(book.root(m)) for m in table] for table in each["tables"]] for each in past],
        [[tie for tie in own if tie[1]] for own in ties],
    )
    seed = int(digest(edit.secret)[:8], 16)
    if given["method"] == "draw":
        rounds = seating.plan(field, given.get("rounds", 1), seed)
    else:
        _check_finished(edit, event)
        rounds = [seating.by_standing(field, given["method"] == "swiss", seed)]
    return [[[players[at] for at in table] for table in tables] for tables in rounds]


def seat(edit: Edit, given: SeatRounds) -> None:
    event = given["event"]
    past = _tournament(edit, event)
    size = edit.book.rules_of(edit.book.events[event]["rules"]).people
    if given["method"] == "by_hand":  # the rounds after it stay
        rounds = [_by_hand(edit, given, size)]
    else:
        rounds = _worked_out(edit, given, past, size)
        _drop_from(edit, event, len(past) + 1)
    limits.at_most(seating.MOST_ROUNDS, len(past) + len(rounds), "rounds", "rounds")
    for number, tables in enumerate(rounds, len(past) + 1):
        fresh = Round(
            event=event,
            number=number,
            tables=tables,
            games=[],
            absent=[],
            clock={"used": 0},
            extra_minutes={},
        )
        _put(edit, fresh)
    edit.about["count"] = len(past) + 1


def start_round(edit: Edit, given: StartRound) -> None:
    book, event = edit.book, given["event"]
    starting = _round(edit, event, given["round"])
    if given["round"] != len(_tournament(edit, event)) + 1:
        raise impossible("not_the_next_round", "round")
    playing = _still_in(edit, event)
    for member in (book.root(member) for table in starting["tables"] for member in table):
        if member not in playing:
            raise impossible("seated_but_out", "round", name=book.name_of(member))
    rules = book.rules[book.events[event]["rules"]]
    for table in starting["tables"]:
        names = [book.name_of(member) for member in table]
        edit.games[game := Credentials().id] = Sheet.folded(rules, names, now())
        book.marks[game] = {"of_round": True}
    _put(edit, {**starting, "games": list(edit.games), "started": time.time_ns() // 1000})


def unseat(edit: Edit, given: Unseat) -> None:
    _round(edit, given["event"], given["round"])
    _drop_from(edit, given["event"], given["round"])


def seconds_used(clock: Clock) -> float:
    return clock["used"] + (time.time() - clock["since"] if "since" in clock else 0)


def set_clock(edit: Edit, given: SetClock) -> None:
    timed = _round(edit, given["event"], given["round"])
    clock = Clock(used=0 if given["to"] == "reset" else int(seconds_used(timed["clock"])))
    if given["to"] == "run":
        clock["since"] = int(time.time())
    _put(edit, {**timed, "clock": clock})


def extra_time(edit: Edit, given: ExtraTime) -> None:
    timed = _round(edit, given["event"], given["round"])
    limits.at_most(len(timed["tables"]), given.get("table", 0), "tables", "table")
    extra = timed["extra_minutes"] | {str(given.get("table", 0)): given["minutes"]}
    _put(edit, {**timed, "extra_minutes": extra})


def set_absent(edit: Edit, given: SetAbsent) -> None:
    played = _round(edit, given["event"], given["round"])
    member = edit.about["member"] = edit.member(given["name"])
    if member not in (edit.book.root(each) for table in played["tables"] for each in table):
        raise impossible("not_an_entrant", "name", name=given["name"])
    others = [each for each in played["absent"] if edit.book.root(each) != member]
    _put(edit, {**played, "absent": others + [member] * given["absent"]})


def make_cut(edit: Edit, given: MakeCut) -> None:
    event, count = given["event"], given["players"]
    past = _tournament(edit, event)
    if not past:
        raise impossible("nothing_played", "event")
    _check_finished(edit, event)
    edit.book.cuts.pop(round_id(event, len(past)), None)
    best = _still_in(edit, event)
    ranks = {row["player"]: row["rank"] for row in rankings(edit.ledger, event)[0]["standings"]}
    if len(best) > count and ranks.get(best[count - 1]) == ranks.get(best[count]):
        tied = [edit.book.name_of(each) for each in best[count - 1 : count + 1]]
        raise impossible("tie_at_the_cut", "players", names=tied)
    _drop_from(edit, event, len(past) + 1)
    edit.book.cuts[round_id(event, len(past))] = {
        "event": event,
        "after_round": len(past),
        "members": best[:count],
        "carry": given["carry"],
    }
    edit.about["count"] = count
