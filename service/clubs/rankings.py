"""An event's standings: one table for each set of rules, with penalties, cuts and teams."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Annotated, NotRequired, TypedDict

from service.clubs.ledger import Game, Ledger, by_ruleset, finished
from service.clubs.records import EventSettings
from service.clubs.results import Ruleset, total
from service.clubs.standings import Adjustment, Method, StandingJson, standings

_LOST_AT_A_CUT = {"keep": 0, "halve": 0.5, "clear": 1}


class NamedStanding(StandingJson):
    name: str


class TeamStanding(TypedDict):
    rank: int
    name: str
    total: float
    table_points: NotRequired[float]


class RulesetJson(TypedDict):
    key: str
    id: str
    name: str
    changed: Annotated[list[str], "The options that differ from the preset's."]


class Ranking(TypedDict):
    rules: RulesetJson
    games: Annotated[int, "That have finished."]
    standings: list[NamedStanding]
    teams: list[TeamStanding]


def ruleset_json(ruleset: Ruleset) -> RulesetJson:
    return {
        "key": ruleset.key,
        "id": ruleset.id,
        "name": ruleset.name,
        "changed": [*ruleset.changed],
    }


def grouped(ledger: Ledger, event: str | None) -> list[tuple[Ruleset, list[Game]]]:
    """The event's own rules come first, even before it has a game."""
    key = ledger.book.one("events", event).get("rules") if event else None
    own = ledger.rulesets[key] if key else None
    groups = by_ruleset(ledger.games_of(event), own.key if own else None).values()
    return [(games[0].ruleset if games else ledger.rulesets[key or ""], games) for games in groups]


def rankings(ledger: Ledger, event: str | None, method: Method | None = None) -> list[Ranking]:
    book, groups = ledger.book, grouped(ledger, event)
    facts: EventSettings = book.events[event] if event else {}
    method = method or Method(
        facts.get("by", "sum"),
        facts.get("minimum_games", 0),
        facts.get("run", 4),
        facts.get("ties"),
    )
    entrants = book.entrants.get(event or "", [])
    stand_ins = {book.root(each["member"]) for each in entrants if each.get("stand_in")}
    # A penalty is counted once: in the first table that the player is in.
    home = {
        p: n for n, (_, games) in reversed([*enumerate(groups)]) for g in games for p in g.players
    }
    penalties = [
        Adjustment(book.root(each["member"]), -each["points"], -each["table_points"])
        for each in book.penalties.values()
        if each["event"] == event and not each["revoked"]
    ]
    found: list[Ranking] = []
    for index, (ruleset, games) in enumerate(groups):
        waiting = [player for game in games if not game.seats for player in game.players]
        waiting += [book.root(each["member"]) for each in entrants if not index]
        stages, carried = _after_cuts(ledger, event, games)
        rows = standings(
            played := finished(games),
            method,
            waiting=waiting,
            penalties=[each for each in penalties if home.get(each.player, 0) == index],
            carried=carried,
            stages=stages,
            unlisted=stand_ins,
        )
        ratings = ledger.ratings.get(ruleset.key, {})
        named: list[NamedStanding] = [
            {**row, "name": ledger.name_of(row["player"]), "rating": ratings.get(row["player"])}
            for row in rows
        ]
        teams = {book.root(each["member"]): each["team"] for each in entrants if "team" in each}
        found.append(
            Ranking(
                rules=ruleset_json(ruleset),
                games=len(played),
                standings=named,
                teams=_teams(rows, teams),
            )
        )
    return found


def _after_cuts(
    ledger: Ledger, event: str | None, games: Sequence[Game]
) -> tuple[dict[str, int], list[Adjustment]]:
    """How many cuts each player has survived, and what those took from their games' results."""
    book, stages = ledger.book, {}
    carried: list[Adjustment] = []
    for stage, cut in enumerate(book.cuts_of(event) if event else (), 1):
        before = [g for g in games if book.fixtures[g.id][0]["number"] <= cut["after_round"]]
        share = _LOST_AT_A_CUT[cut["carry"]]
        for player in map(book.root, cut["members"]):
            stages[player] = stage
            had = [
                (s.result, s.table_points or 0)
                for g in before
                for s in g.seats
                if s.player == player
            ]
            had += [(each.points, each.table_points) for each in carried if each.player == player]
            carried.append(Adjustment(player, *(-share * total(h[n] for h in had) for n in (0, 1))))
    return stages, carried


def _teams(rows: Sequence[StandingJson], teams: dict[str, str]) -> list[TeamStanding]:
    members = defaultdict(list)
    for row in rows:
        if row["player"] in teams:
            members[teams[row["player"]]].append(row)
    worth = {
        name: (total(row.get("table_points", 0) for row in own), total(row["total"] for row in own))
        for name, own in members.items()
    }
    found: list[TeamStanding] = []
    for name in sorted(worth, key=worth.__getitem__, reverse=True):
        rank = 1 + sum(other > worth[name] for other in worth.values())
        found.append({"rank": rank, "name": name, "total": worth[name][1]})
        if "table_points" in rows[0]:
            found[-1]["table_points"] = worth[name][0]
    return found
