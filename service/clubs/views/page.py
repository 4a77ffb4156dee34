"""One event of a club, or all of its games, with the roster and the list of events."""

from collections.abc import Sequence
from typing import Annotated, NotRequired, TypedDict

from scorer.game.state import State
from scorer.rules import Catalog
from service.clubs.ledger import Game, Ledger
from service.clubs.rankings import Ranking, rankings
from service.clubs.records import ClubEvent, ClubSettings, Member, Penalty
from service.clubs.views.rounds import TournamentJson, tournament
from service.sheets.own_rules import RulesRequest, as_request

GAMES_AT_ONCE = 60


class ListedMember(Member):
    id: str


class ListedEvent(ClubEvent):
    id: str


class ListedPenalty(Penalty):
    id: str
    name: str


class ListedGame(TypedDict):
    id: str
    day: str
    rules_name: str
    players: list[str]
    scores: Sequence[float] | None
    results: Annotated[list[float] | None, "As they count. Null while it is being played."]
    state: NotRequired[Annotated[State, "A paper game has none."]]
    locked: bool
    removed: bool
    round: NotRequired[int]
    table: NotRequired[int]


class Roster(TypedDict):
    members: list[ListedMember]
    guests: Annotated[list[str], "Names that tables have typed, and that are no member's."]


class ClubPage(Roster):
    name: str
    today: str
    settings: ClubSettings
    events: list[ListedEvent]
    request: Annotated[RulesRequest | None, "How to ask for this event's rules."]
    rankings: Annotated[list[Ranking], "One for each set of rules. They are never added together."]
    games: Annotated[list[ListedGame], "The latest first. A tournament lists all of its own."]
    older_games: int
    penalties: list[ListedPenalty]
    tournament: TournamentJson | None


def listed_game(ledger: Ledger, game: Game) -> ListedGame:
    shown = ListedGame(
        id=game.id,
        day=game.day,
        rules_name=game.ruleset.name,
        players=[ledger.name_of(player) for player in game.players],
        scores=game.paper["scores"] if game.paper else None,
        results=[seat.result for seat in game.seats] or None,
        locked=game.mark.get("locked", False),
        removed=game.mark.get("removed", False),
    )
    if game.digest:
        shown["state"] = game.digest["summary"]["state"]
        shown["scores"] = shown["state"]["scores"]
    if fixture := ledger.book.fixtures.get(game.id):
        shown["round"], shown["table"] = fixture[0]["number"], fixture[1]
    return shown


def roster(ledger: Ledger) -> Roster:
    members: list[ListedMember] = [
        {**member, "id": key}
        for key, member in ledger.book.members.items()
        if "merged_into" not in member
    ]
    people = {player for game in ledger.games for player in game.players}
    return {
        "members": sorted(members, key=lambda member: member["name"].casefold()),
        "guests": sorted(map(ledger.name_of, people - ledger.book.members.keys())),
    }


def club_page(
    ledger: Ledger, name: str, event: str | None, catalog: Catalog, skip: int
) -> ClubPage:
    book, games = ledger.book, ledger.games_of(event)[::-1]
    rules = book.events[event].get("rules") if event else None
    rounds = (
        tournament(book, event) if event and book.events[event]["type"] == "tournament" else None
    )
    shown = games if rounds else games[skip : skip + GAMES_AT_ONCE]
    events: list[ListedEvent] = [{**each, "id": key} for key, each in book.events.items()]
    penalties: list[ListedPenalty] = [
        {**each, "id": key, "name": book.name_of(each["member"])}
        for key, each in book.penalties.items()
        if each["event"] == event
    ]
    return {
        **roster(ledger),
        "name": name,
        "today": ledger.today,
        "settings": book.settings.get("club", {}),
        "events": sorted(events, key=lambda each: (each["first_day"], each["name"]), reverse=True),
        "request": as_request(book.rules_of(rules), catalog) if rules else None,
        "rankings": rankings(ledger, event),
        "games": [listed_game(ledger, game) for game in shown],
        "older_games": max(len(games) - skip - len(shown), 0),
        "penalties": sorted(penalties, key=lambda each: (each["day"], each["name"], each["id"])),
        "tournament": rounds,
    }
