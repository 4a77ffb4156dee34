"""Who sits with whom, at which table and in which wind. Players are numbers from 0."""

import random
from collections import Counter
from collections.abc import Hashable, Sequence
from copy import deepcopy
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from scorer import limits
from scorer.errors import refusal
from service.clubs.seating import designs, search
from service.clubs.seating.places import even_winds, move_tables

Round = list[list[int]]  # tables, each in wind order from East

MOST_PLAYERS = 400
MOST_ROUNDS = 30


@dataclass(frozen=True)
class Field:
    """Those to seat. In `past` rounds, a seat of someone who has since left is None."""

    players: int
    size: int = 4  # of a table
    past: Sequence[Sequence[Sequence[int | None]]] = ()
    groups: Sequence[Sequence[Hashable]] = ()  # each player's club and team: they are kept apart

    def __post_init__(self) -> None:
        limits.at_most(MOST_PLAYERS, self.players, "players", "players")
        if self.players < self.size:
            raise refusal("not_possible.too_few", "players", size=self.size, count=self.players)

    def mates(self) -> search.Matrix:
        mates = np.zeros((self.players, self.players), int)
        for one, other in combinations(range(len(self.groups)), 2):
            shared = not set(self.groups[one]).isdisjoint(self.groups[other])
            mates[one, other] = mates[other, one] = shared
        return mates

    def games_played(self) -> Counter[int | None]:
        return Counter(player for tables in self.past for table in tables for player in table)

    def byes(self, played: Counter[int | None], order: Sequence[int]) -> list[int]:
        """Those who have played most sit out; of equals, the earliest in `order`."""
        return sorted(order, key=lambda player: -played[player])[: self.players % self.size]


def plan(field: Field, rounds: int, seed: int = 0) -> list[Round]:
    """Rounds with as few repeated opponents as can be found. One seed gives one answer."""
    limits.at_most(MOST_ROUNDS, len(field.past) + rounds, "rounds", "rounds")
    chance, mates = random.Random(seed), field.mates()
    order = chance.sample(range(field.players), field.players)
    seated = field.players - field.players % field.size
    start: list[Round] = []
    if field.size == 4 and not field.past and (design := designs.design(seated)):
        order = search.cast(design, rounds, order, mates, chance)
        cast = [[[order[role] for role in table] for table in each] for each in design[:rounds]]
        tries = 1 + (20_000 // (seated * rounds) if order[seated:] else 0)
        start = min((_with_spares(cast, order[seated:], chance) for _ in range(tries)), key=repeats)
    first = [[player for table in tables for player in table] for tables in start]
    played = field.games_played() + Counter(player for row in first for player in row)
    while len(first) < rounds:
        byes = field.byes(played, order)
        first.append(chance.sample([player for player in order if player not in byes], seated))
        played.update(first[-1])
    found = search.spread(first, field.size, field.past, mates, chance)
    return even_winds(move_tables(found, field.past), field.past, chance)


def _with_spares(
    rounds: Sequence[Round], spares: Sequence[int], chance: random.Random
) -> list[Round]:
    """Each of those whom a design leaves over takes the seat of someone who is due a bye."""
    rounds = deepcopy(rounds)
    byes: Counter[int] = Counter()
    met: dict[int, set[int]] = {spare: set() for spare in spares}
    for tables in rounds:
        for spare in spares:
            seats = [
                (table, p)
                for table in ([spare], *tables)
                for p in table
                if p == spare or p not in met
            ]
            table, resting = min(
                chance.sample(seats, len(seats)),
                key=lambda s: (byes[s[1]], len(met[spare].intersection(s[0]) - {s[1], spare})),
            )
            table[table.index(resting)] = spare
            byes[resting] += 1
            for player in met.keys() & table:
                met[player].update(table)
    return list(rounds)


def by_standing(field: Field, avoid_repeats: bool = True, seed: int = 0) -> Round:
    """One round for players numbered best first: Swiss, or else strictly 1-2-3-4, 5-6-7-8."""
    chance = random.Random(seed)
    byes = field.byes(field.games_played(), range(field.players)[::-1])
    order = [player for player in range(field.players) if player not in byes]
    tables = [order[at : at + field.size] for at in range(0, len(order), field.size)]
    if avoid_repeats:
        ranks = np.arange(field.players)
        distance = (ranks[:, None] - ranks) ** 2
        (tables,) = search.spread([order], field.size, field.past, field.mates(), chance, distance)
    return even_winds([sorted(tables, key=sum)], field.past, chance)[0]


def repeats(rounds: Sequence[Sequence[Sequence[Hashable]]]) -> int:
    """How many meetings are not a pair's first."""
    tables = (set(table) - {None} for tables in rounds for table in tables)
    met = Counter(frozenset(pair) for table in tables for pair in combinations(table, 2))
    return met.total() - len(met)
