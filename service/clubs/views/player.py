"""One player's record in an event, or in all of a club's games."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Annotated, Literal, TypedDict

from service.clubs.digest import BestHand
from service.clubs.ledger import Game, Ledger, by_ruleset, finished
from service.clubs.rankings import RulesetJson, grouped, ruleset_json
from service.clubs.rating import course_of_ratings
from service.clubs.results import exact, total
from service.problem import Problem

_BEST_HANDS = 5


class Point(TypedDict):
    game: str
    day: str
    place: int
    result: float
    total: Annotated[float, "Of the results so far, without penalties."]
    rating: float


class Rates(TypedDict):
    """Over the games that were kept on a tablet. Null where there is nothing to divide by."""

    hands: int
    win: float | None
    deal_in: float | None
    riichi: float | None
    self_draw: Annotated[float | None, "Of the wins."]
    average_win: float | None


class Rival(TypedDict):
    player: str
    name: str
    games: int
    above: int
    below: int
    difference: Annotated[float, "The sum of the player's results less the rival's."]


class DatedHand(BestHand):
    game: str
    day: str


class PlayerRecord(TypedDict):
    rules: RulesetJson
    course: list[Point]
    places: list[int]
    rates: Rates
    best_hands: list[DatedHand]
    rivals: list[Rival]


class PlayerPage(TypedDict):
    name: str
    records: Annotated[list[PlayerRecord], "One for each set of rules."]


def _course(ledger: Ledger, player: str, games: Sequence[Game]) -> list[Point]:
    every = finished(by_ruleset(ledger.games)[games[0].ruleset.key])
    after = zip(every, course_of_ratings(every, ledger.rating_floor), strict=True)
    ratings = {game.id: rated[player] for game, rated in after if player in rated}
    course: list[Point] = []
    for game in games:
        seat = game.seats[game.players.index(player)]
        so_far = exact(seat.result + (course[-1]["total"] if course else 0))
        course.append(
            Point(
                game=game.id,
                day=game.day,
                place=seat.place,
                result=seat.result,
                total=so_far,
                rating=round(ratings[game.id], 1),
            )
        )
    return course


def _hands(ledger: Ledger, player: str, games: Sequence[Game]) -> tuple[Rates, list[DatedHand]]:
    def was_there(game: Game) -> bool:
        fixture = ledger.book.fixtures.get(game.id)
        return not fixture or player not in map(ledger.book.root, fixture[0]["absent"])

    kept = [(game, game.digest) for game in games if game.digest and was_there(game)]
    tallies = [(game, digest["tallies"][game.players.index(player)]) for game, digest in kept]
    hands = sum(digest["summary"]["state"]["hands_played"] for _, digest in kept)
    wins = sum(tally["wins"] for _, tally in tallies)

    def share(
        what: Literal["wins", "deal_ins", "riichi", "self_draws", "won"], of: int
    ) -> float | None:
        return exact(sum(tally[what] for _, tally in tallies) / of) if of else None

    rates = Rates(
        hands=hands,
        win=share("wins", hands),
        deal_in=share("deal_ins", hands),
        riichi=share("riichi", hands) if games[0].ruleset.family == "riichi" else None,
        self_draw=share("self_draws", wins),
        average_win=share("won", wins),
    )
    best: list[DatedHand] = [
        {**tally["best"], "game": game.id, "day": game.day}
        for game, tally in tallies
        if "best" in tally
    ]
    return rates, sorted(best, key=lambda hand: -hand["points"])[:_BEST_HANDS]


def _rivals(ledger: Ledger, player: str, games: Sequence[Game]) -> list[Rival]:
    met = defaultdict(list)
    for game in games:
        own = game.seats[game.players.index(player)]
        for other in game.seats:
            if other.player != player:
                met[other.player].append((other.place - own.place, own.result - other.result))
    rivals = [
        Rival(
            player=other,
            name=ledger.name_of(other),
            games=len(gaps),
            above=sum(places > 0 for places, _ in gaps),
            below=sum(places < 0 for places, _ in gaps),
            difference=total(points for _, points in gaps),
        )
        for other, gaps in met.items()
    ]
    return sorted(rivals, key=lambda rival: (-rival["games"], -rival["difference"]))


def player_page(ledger: Ledger, event: str | None, player: str) -> PlayerPage:
    if player in ledger.book.members:
        player = ledger.book.root(player)
    elif not any(player in game.players for game in ledger.games):
        raise Problem(404, "no_such_record")
    records: list[PlayerRecord] = []
    for ruleset, games in grouped(ledger, event):
        if own := [game for game in games if game.seats and player in game.players]:
            course, (rates, best) = _course(ledger, player, own), _hands(ledger, player, own)
            places = [point["place"] for point in course]
            records.append(
                PlayerRecord(
                    rules=ruleset_json(ruleset),
                    course=course,
                    places=[places.count(n) for n in range(1, len(own[0].seats) + 1)],
                    rates=rates,
                    best_hands=best,
                    rivals=_rivals(ledger, player, own),
                )
            )
    return {"name": ledger.name_of(player), "records": records}
