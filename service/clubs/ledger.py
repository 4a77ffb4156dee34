"""A club's games as they count: by whom, on which day, and for which events."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cached_property
from typing import Any, NamedTuple, cast
from zoneinfo import ZoneInfo

from service.clubs.book import Book
from service.clubs.digest import Digest
from service.clubs.names import accent_twins, spelling
from service.clubs.rating import ratings_after
from service.clubs.records import Mark, Paper
from service.clubs.results import Outcome, Played, Ruleset, Seat, ruleset_of, seats_of

DAY_STARTS = 5
RIICHI_ABSENT_RESULT = -30


class Game(NamedTuple):
    id: str
    day: str
    order: float
    ruleset: Ruleset
    players: list[str]  # a member's id, or else a guest's spelling
    seats: list[Seat]  # none until it has finished
    mark: Mark
    digest: Digest | None = None
    paper: Paper | None = None

    @property
    def played(self) -> Played:
        return Played(self.id, self.day, self.ruleset, self.seats)


@dataclass(frozen=True)
class Ledger:
    book: Book
    digests: Mapping[str, Digest]

    def day_of(self, moment: datetime) -> str:
        settings = self.book.settings.get("club", {})
        zone = ZoneInfo(settings["time_zone"]) if "time_zone" in settings else None
        late = timedelta(hours=settings.get("day_starts", DAY_STARTS))
        try:
            return (moment.astimezone(zone) - late).date().isoformat()
        except (OverflowError, ValueError, OSError):  # an import may be dated in the year 1
            return moment.date().isoformat()

    @property
    def today(self) -> str:
        return self.day_of(datetime.now(UTC))

    @cached_property
    def _guests(self) -> tuple[dict[str, str], dict[str, str]]:
        """Which spelling stands for which, and how each was first typed."""
        summaries = (digest["summary"] for digest in self.digests.values())
        tables = [each["players"] for each in sorted(summaries, key=lambda s: s["created_at"])]
        typed = {spelling(name): name for names in reversed(tables) for name in names}
        return accent_twins(tables, self.book.by_spelling), typed

    def person(self, name: str) -> str:
        spelt = self._guests[0].get(spelling(name), spelling(name))
        return self.book.by_spelling.get(spelt) or f"guest:{spelt}"

    def name_of(self, person: str) -> str:
        if person in self.book.members:
            return self.book.name_of(person)
        return self._guests[1][person.removeprefix("guest:")]

    def _from_tablet(self, key: str, digest: Digest) -> Game:
        summary, mark = digest["summary"], self.book.marks.get(key, {})
        state = cast(dict[str, Any], summary["state"])
        began = datetime.fromisoformat(summary["created_at"])
        players, seats = [self.person(name) for name in summary["players"]], []
        if state["finished"]:
            outcome = Outcome(state["results"], state["places"], state.get("table_points"))
            seats = seats_of(players, outcome, state.get("chips", ()))
        day, ruleset = mark.get("day") or self.day_of(began), Ruleset(*digest["ruleset"])
        return Game(key, day, began.timestamp(), ruleset, players, seats, mark, digest)

    def _from_paper(self, key: str, paper: Paper) -> Game:
        players, mark = [self.book.root(m) for m in paper["members"]], self.book.marks.get(key, {})
        seats = seats_of(players, Outcome(paper["results"], paper["places"], paper["table_points"]))
        ruleset, day = self.rulesets[paper["rules"]], mark.get("day", paper["day"])
        return Game(key, day, paper["order"] / 1e6, ruleset, players, seats, mark, None, paper)

    def _with_absences(self, game: Game) -> Game:
        """The stand-in's score decides the others' places. The absent get a fixed result."""
        if game.id not in self.book.fixtures:
            return game
        played, _ = self.book.fixtures[game.id]
        usual = RIICHI_ABSENT_RESULT if game.ruleset.family == "riichi" else 0
        result = self.book.events[played["event"]].get("absent_result", usual)
        absent = set(map(self.book.root, played["absent"]))
        seats = [
            Seat(seat.player, result, len(game.seats), seat.table_points and 0)
            if seat.player in absent
            else seat
            for seat in game.seats
        ]
        return game._replace(seats=seats)

    @cached_property
    def rulesets(self) -> dict[str, Ruleset]:
        return {key: ruleset_of(self.book.rules_of(key)) for key in self.book.rules}

    @cached_property
    def games(self) -> list[Game]:
        """In the order played, with those that were removed."""
        papers = [self._from_paper(*each) for each in self.book.papers.items()]
        replaced = {
            g.paper.get("replaces") for g in papers if g.paper and not g.mark.get("removed")
        }
        kept = [
            self._from_tablet(*each) for each in self.digests.items() if each[0] not in replaced
        ]
        ordered = sorted(papers + kept, key=lambda game: (game.day, game.order, game.id))
        return [self._with_absences(game) for game in ordered]

    def games_of(self, event: str | None) -> list[Game]:
        """An evening or a season has the games of its days; a tournament, those of its rounds."""
        if event is None:
            return self.games
        facts, fixtures = self.book.one("events", event), self.book.fixtures
        if facts["type"] != "tournament":
            return [g for g in self.games if facts["first_day"] <= g.day <= facts["last_day"]]
        return [g for g in self.games if g.id in fixtures and fixtures[g.id][0]["event"] == event]

    @cached_property
    def ratings(self) -> dict[str, dict[str, float]]:
        """By ruleset and player, over all of the club's games."""
        return {
            key: ratings_after(finished(games), self.rating_floor)
            for key, games in by_ruleset(self.games).items()
        }

    @property
    def rating_floor(self) -> bool:
        return self.book.settings.get("club", {}).get("rating_floor", False)


def finished(games: Sequence[Game]) -> list[Played]:
    return [game.played for game in games if game.seats]


def by_ruleset(games: Sequence[Game], first: str | None = None) -> dict[str, list[Game]]:
    """Those that count. After `first`, the rules with most games lead."""
    found = defaultdict(list)
    for game in games:
        if not game.mark.get("removed"):
            found[game.ruleset.key].append(game)
    counts = Counter({key: len(own) for key, own in found.items()})
    order = [*([first] if first else []), *(key for key, _ in counts.most_common())]
    return {key: found[key] for key in order}
