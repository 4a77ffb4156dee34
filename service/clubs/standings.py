"""A table of players, over games under one set of rules."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Literal, NamedTuple, NotRequired, TypedDict

from service.clubs.results import Played, Seat, exact, total

By = Literal["sum", "average", "best_run", "best_run_places"]
Ties = Literal["average_place", "shared"]


class Method(NamedTuple):
    by: By = "sum"
    minimum_games: int = 0
    run: int = 4  # games in a row
    ties: Ties | None = None  # None is the family's own


class Adjustment(NamedTuple):
    """Added to a player's totals, outside any game."""

    player: str
    points: float
    table_points: float = 0


class StandingJson(TypedDict):
    rank: Annotated[int | None, "Null until the player has finished enough games."]
    player: str
    games: int
    total: Annotated[float, "The sum of the player's results, less penalties."]
    table_points: NotRequired[Annotated[float, "Where the rules have them, they rank first."]]
    average: float | None
    average_place: float | None
    best_run: NotRequired[Annotated[float | None, "What the best games in a row add up to."]]
    penalties: float
    chips: float
    places: Annotated[list[int], "How often first, second and so on."]
    rating: NotRequired[float | None]


@dataclass
class _Record:
    seats: list[Seat] = field(default_factory=list)
    penalties: list[Adjustment] = field(default_factory=list)
    carried: list[Adjustment] = field(default_factory=list)

    def worth(self, seats: Sequence[Seat]) -> tuple[float, float]:
        """Table points, then results: the order in which they rank."""
        more = (*self.penalties, *self.carried)
        return (
            total([*(seat.table_points or 0 for seat in seats), *(m.table_points for m in more)]),
            total([*(seat.result for seat in seats), *(each.points for each in more)]),
        )

    def merit(self, method: Method) -> tuple[float, ...] | None:
        """Greater is better. None is too few games."""
        count = len(self.seats)
        if method.by == "sum":
            return self.worth(self.seats) if count else None
        if method.by == "average":
            return tuple(exact(part / count) for part in self.worth(self.seats)) if count else None
        runs = (self.seats[at : at + method.run] for at in range(count - method.run + 1))
        if method.by == "best_run":
            return max(map(self.worth, runs), default=None)
        return max(((-sum(s.place for s in run), *self.worth(run)) for run in runs), default=None)

    def row(self, player: str, size: int) -> StandingJson:
        count, places = len(self.seats), [seat.place for seat in self.seats]
        points = self.worth(self.seats)[1]
        return {
            "rank": None,
            "player": player,
            "games": count,
            "total": points,
            "average": exact(points / count) if count else None,
            "average_place": exact(sum(places) / count) if count else None,
            "penalties": total(each.points for each in self.penalties),
            "chips": total(seat.chips for seat in self.seats),
            "places": [places.count(place) for place in range(1, size + 1)],
        }


def standings(
    games: Sequence[Played],
    method: Method,
    *,
    waiting: Iterable[str] = (),
    penalties: Iterable[Adjustment] = (),
    carried: Iterable[Adjustment] = (),
    stages: Mapping[str, int] | None = None,
    unlisted: Iterable[str] = (),
) -> list[StandingJson]:
    """Best first, then those with too few games. `games` are in the order played.

    `waiting` are listed even with no game. `carried` is what a cut takes away, and a player at
    a later one of the `stages` ranks above all who did not reach it.
    """
    records: dict[str, _Record] = defaultdict(_Record)
    for game in games:
        for seat in game.seats:
            records[seat.player].seats.append(seat)
    for penalty in penalties:
        records[penalty.player].penalties.append(penalty)
    for change in carried:
        records[change.player].carried.append(change)
    for player in waiting:
        records.setdefault(player, _Record())
    for player in unlisted:
        records.pop(player, None)
    size = max((max(len(g.seats), *(s.place for s in g.seats)) for g in games), default=0)
    has_table_points = any(game.seats[0].table_points is not None for game in games)
    usual_ties = "average_place" if games and games[0].ruleset.family == "riichi" else "shared"
    ranked, unranked = [], []
    for player, record in records.items():
        row, merit = record.row(player, size), record.merit(method)
        if has_table_points:
            row["table_points"] = record.worth(record.seats)[0]
        if method.by.startswith("best_run"):
            row["best_run"] = merit[-1] if merit else None
        if merit is None or row["games"] < method.minimum_games:
            unranked.append(row)
            continue
        by_place = (method.ties or usual_ties) == "average_place"
        tie_break = -(row["average_place"] or 0) if by_place else 0
        ranked.append((((stages or {}).get(player, 0), *merit, tie_break), row))
    ranked.sort(key=lambda each: each[0], reverse=True)
    ranks: dict[tuple[float, ...], int] = {}
    for position, (merit, row) in enumerate(ranked, 1):
        row["rank"] = ranks.setdefault(merit, position)
    unranked.sort(key=lambda row: (not row["games"], -row.get("table_points", 0), -row["total"]))
    return [*(row for _, row in ranked), *unranked]
