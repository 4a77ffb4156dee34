"""A file's standings, with no club to put its games in."""

from collections import defaultdict
from typing import Any

from scorer.rules import Rules
from service.clubs.names import accent_twins, spelling
from service.clubs.rating import ratings_after
from service.clubs.results import Played, ruleset_of, seats_of
from service.clubs.spreadsheets.results import Imported
from service.clubs.standings import Method, StandingJson, standings


def ranked(imported: Imported, rules: Rules, method: Method) -> dict[str, Any]:
    tables = [game.players for game in imported.games]
    twins = accent_twins(tables)
    shown = {spelling(name): name for names in reversed(tables) for name in names}
    by_rules = defaultdict(list)
    for game in imported.games:
        players = [shown[twins.get(spelt, spelt)] for spelt in map(spelling, game.players)]
        seats = seats_of(players, game.outcome)
        by_rules[game.rules].append(Played("", game.day, ruleset_of(game.rules), seats))

    def table(games: list[Played]) -> list[StandingJson]:
        rows, ratings = standings(games, method), ratings_after(games)
        for row in rows:
            row["rating"] = ratings[row["player"]]
        return rows

    return {
        "rules": rules.id,
        "games": len(by_rules[rules]),
        "standings": table(by_rules.pop(rules)),
        "apart": [
            {"rules": other.id, "games": len(games), "standings": table(games)}
            for other, games in by_rules.items()
        ],
        "columns": imported.columns,
        "warnings": imported.warnings,
    }
