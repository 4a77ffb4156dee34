"""A club event's table of players, over its finished games."""

import unicodedata
from collections.abc import Sequence
from fractions import Fraction
from typing import Annotated, Any, TypedDict

from scorer.errors import quoted, refusal
from scorer.game.table import places
from scorer.options import to_json
from scorer.score import Amount
from service.sheets.sheet import Sheet

MOST_GAMES = 500


class Standing(TypedDict):
    rank: Annotated[int | None, "Null until the player has finished a game."]
    name: str
    games: int
    total: Annotated[Amount, "The sum of the player's results."]
    chips: Amount
    places: Annotated[list[int], "How often first, second and so on."]


def _person(name: str) -> str:
    """Tablets differ in case, spacing and character width; the person is the same."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def check_distinct(players: Sequence[str]) -> None:
    people = [_person(name) for name in players]
    for index, person in enumerate(people):
        if person in people[:index]:
            raise refusal("duplicate_name.two", f"players[{index}]", name=quoted(players[index]))


def standings(sheets: Sequence[Sheet]) -> list[Standing]:
    """Best first. Equal totals share a rank; those yet to finish a game come last, with none."""
    seats = max((len(sheet.players) for sheet in sheets), default=0)
    rows: dict[str, dict[str, Any]] = {}
    for sheet in sheets:
        state = sheet.game.state
        for player, name in enumerate(sheet.players):
            fresh = {"name": name, "games": 0, "total": 0, "chips": 0, "places": [0] * seats}
            row = rows.setdefault(_person(name), fresh)
            if state["finished"]:
                row["games"] += 1
                row["total"] += Fraction(str(state["results"][player]))
                row["chips"] += Fraction(str(state["chips"][player])) if "chips" in state else 0
                row["places"][state["places"][player] - 1] += 1
    ranked = sorted((row for row in rows.values() if row["games"]), key=lambda row: -row["total"])
    ranks = places([row["total"] for row in ranked], shared=True)
    table = [{"rank": rank, **row} for rank, row in zip(ranks, ranked, strict=True)]
    table += [{"rank": None, **row} for row in rows.values() if not row["games"]]
    return list(to_json(table))
