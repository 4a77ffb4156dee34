"""Once it is settled who meets whom: their tables' numbers and their winds."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import combinations, permutations
from random import Random

from service.clubs.seating.search import Past

Rounds = list[list[list[int]]]


def move_tables(rounds: Rounds, past: Past) -> Rounds:
    """Numbers each round's tables so that players seldom come back to one."""
    visits = Counter(
        (player, number)
        for tables in past
        for number, table in enumerate(tables)
        for player in table
    )

    def returns(table: Sequence[int], number: int) -> int:
        return sum(visits[player, number] ** 2 for player in table)

    for tables in rounds:
        for a, b in [*combinations(range(len(tables)), 2)] * 2:
            kept = returns(tables[a], a) + returns(tables[b], b)
            if kept and returns(tables[a], b) + returns(tables[b], a) < kept:
                tables[a], tables[b] = tables[b], tables[a]
        visits.update((player, number) for number, table in enumerate(tables) for player in table)
    return rounds


def even_winds(rounds: Rounds, past: Past, chance: Random) -> Rounds:
    """Orders each table so that a player's counts of the winds differ by one at most.

    That is always possible, unless `past` rounds stand in the way.
    """
    winds = Counter(
        (player, wind) for tables in past for table in tables for wind, player in enumerate(table)
    )
    tables_of = defaultdict(list)
    for table in (table for tables in rounds for table in tables):
        chance.shuffle(table)
        winds.update((player, wind) for wind, player in enumerate(table))
        for player in table:
            tables_of[player].append(table)

    def pass_on(first: int, plenty: int, lacking: int) -> bool:
        """Trades one wind for another along a chain of tables, up to one who gains by it."""
        chains: list[tuple[int, list[list[int]]]] = [(first, [])]
        reached = {first}
        for player, chain in chains:
            if winds[player, lacking] - winds[player, plenty] >= 1:
                for table in chain:
                    table[plenty], table[lacking] = table[lacking], table[plenty]
                winds.update([(first, lacking), (player, plenty)])
                winds.subtract([(first, plenty), (player, lacking)])
                return True
            for table in tables_of[player]:
                if table[plenty] == player and table[lacking] not in reached:
                    reached.add(table[lacking])
                    chains.append((table[lacking], [*chain, table]))
        return False

    while any(
        [  # noqa: C419 (every trade is tried in each pass)
            winds[player, plenty] - winds[player, lacking] > 1 and pass_on(player, plenty, lacking)
            for player in tables_of
            for plenty, lacking in permutations(range(len(rounds[0][0])), 2)
        ]
    ):
        pass
    return rounds
