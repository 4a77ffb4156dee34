"""Improves a seating by swapping two players at a time. Steps are counted, not timed."""

from collections.abc import Sequence
from itertools import combinations
from random import Random

import numpy as np
from numpy.typing import NDArray

Matrix = NDArray[np.int_]  # player by player
Past = Sequence[Sequence[Sequence[int | None]]]

# What a meeting costs: for each other time that the pair meets, more if that is in the next or
# the last round, and for being clubmates.
_REPEAT, _RUNNING, _MATES = 8, 2, 3
_STEPS, _PATIENCE = 6000, 1500
_BARRED = 2**50


def _meetings(tables: Sequence[Sequence[int | None]], players: int) -> Matrix:
    met = np.zeros((players, players), int)
    for table in tables:
        for one, other in combinations([player for player in table if player is not None], 2):
            met[one, other] = met[other, one] = 1
    return met


def cast(
    design: Sequence[Sequence[Sequence[int]]],
    rounds: int,
    order: Sequence[int],
    mates: Matrix,
    chance: Random,
) -> list[int]:
    """Who takes each of a design's roles, so that clubmates meet as little as they can."""
    if not mates.any():
        return list(order)
    count = len(order)
    met = np.sum([_meetings(tables, count) for tables in design[:rounds]], axis=0)
    # A round that goes unplayed has tables of players who never meet.
    apart = [role for table in design[-1] for role in table]
    roles = np.zeros(count, int)
    roles[[*apart, *range(len(apart), count)]] = sorted(
        order, key=lambda player: min([player, *np.flatnonzero(mates[player])])
    )
    best = roles.copy()
    cost = least = int((met * mates[np.ix_(roles, roles)]).sum()) // 2
    for step in range(40 * _PATIENCE):
        if not least:
            break
        one, other = chance.sample(range(count), 2)
        gained = mates[roles[other], roles] - mates[roles[one], roles]
        gained[[one, other]] = 0
        change = int((met[one] - met[other]) @ gained)
        if change <= chance.expovariate(2 + step / 10_000):
            roles[[one, other]] = roles[[other, one]]
            if (cost := cost + change) < least:
                best, least = roles.copy(), cost
    return [int(player) for player in best]


def spread(
    rounds: Sequence[Sequence[int]],
    size: int,
    past: Past,
    mates: Matrix,
    chance: Random,
    distance: Matrix | None = None,
) -> list[list[list[int]]]:
    """A tabu search. Each round lists its seated players, table after table.

    `distance` is a lesser cost, which decides only among seatings that are otherwise as good.
    """
    players, seats = len(mates), np.array(rounds)
    table_of = np.arange(seats.shape[1]) // size
    together = table_of[:, None] == table_of
    none = np.zeros_like(mates)
    met = [_meetings(tables, players) for tables in past]
    met += [*(_meetings(row.reshape(-1, size).tolist(), players) for row in seats), none]
    times = np.sum(met, axis=0)
    free_at = np.zeros((len(seats), players), int)
    best, cost, least, found_at, clean = seats.copy(), 0, 0, 0, 0
    for step in range(_STEPS):
        index = step % len(seats)
        row, now = seats[index], len(past) + index
        costs = _REPEAT * (times - met[now]) + _RUNNING * (met[now - 1] + met[now + 1])
        costs += _MATES * mates
        if distance is not None:
            costs = costs * players**3 + distance
        costs = costs[row][:, row]
        with_table = costs.reshape(len(row), -1, size).sum(axis=2)
        own = with_table[np.arange(len(row)), table_of]
        clean = 0 if own.any() else clean + 1
        if clean == len(seats) or step - found_at > _PATIENCE or together.all():
            break
        unhappy = np.flatnonzero(own)
        changes = with_table[unhappy][:, table_of] + with_table[:, table_of[unhappy]].T
        changes -= 2 * costs[unhappy] + own[unhappy, None] + own
        resting = free_at[index, row] > step
        tabu = (resting[unhappy, None] | resting) & (cost + changes >= least)
        changes[together[unhappy] | tabu] = _BARRED
        if clean or (change := int(changes.min())) == _BARRED:
            continue
        # With all rounds made worse at once, the search would never settle.
        if change > 0 and chance.random() * len(seats) > 1:
            continue
        which, other = chance.choice(np.argwhere(changes == change).tolist())
        pair = [unhappy[which], other]
        row[pair] = row[pair[::-1]]
        free_at[index, row[pair]] = step + len(seats) * chance.randint(2, 4)
        times -= met[now]
        met[now] = _meetings(row.reshape(-1, size).tolist(), players)
        times += met[now]
        if (cost := cost + change) < least:
            best, least, found_at = seats.copy(), cost, step
    return list(best.reshape(len(seats), -1, size).tolist())
