"""Tenhou's rating, R, for tables of any size."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from service.clubs.results import Played

START = 1500.0


def rated(
    ratings: Sequence[float], games: Sequence[int], places: Sequence[int], floor: bool = False
) -> list[float]:
    """The ratings after one game. With `floor`, a table under 1500 counts as 1500."""
    count = len(places)
    prizes = [30 - 60 * place / (count - 1) for place in range(count)]
    table = max(sum(ratings) / count, START) if floor else sum(ratings) / count
    after = []
    for rating, played, place in zip(ratings, games, places, strict=True):
        shared = prizes[place - 1 : place - 1 + places.count(place)]
        change = sum(shared) / len(shared) + (table - rating) / 40
        after.append(rating + max(1 - 0.002 * played, 0.2) * change)
    return after


def course_of_ratings(games: Iterable[Played], floor: bool = False) -> Iterator[dict[str, float]]:
    """For each game in order, its players' ratings after it."""
    ratings: dict[str, float] = {}
    played: Counter[str] = Counter()
    for game in games:
        players = [seat.player for seat in game.seats]
        before = [ratings.get(player, START) for player in players]
        places = [seat.place for seat in game.seats]
        after = rated(before, [played[player] for player in players], places, floor)
        changed = dict(zip(players, after, strict=True))
        ratings |= changed
        played.update(players)
        yield changed


def ratings_after(games: Iterable[Played], floor: bool = False) -> dict[str, float]:
    return {
        player: round(rating, 1)
        for changed in course_of_ratings(games, floor)
        for player, rating in changed.items()
    }
