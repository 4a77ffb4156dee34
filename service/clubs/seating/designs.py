"""Known seatings with no repeated opponent, at tables of four. No search finds the tight ones."""

import tomllib
from math import gcd
from pathlib import Path


def design(players: int) -> list[list[list[int]]]:
    """As many rounds as we know for this many players, which may be none.

    Players stand in rings of `cycle`, and any left over stand still. Each stored round gives one
    more for every step that the rings turn.
    """
    stored = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
    count = players // 4
    if str(players) not in stored:
        return _shifted(count) if gcd(count, 6) == 1 else []
    cycle, rounds = stored[str(players)]["cycle"], stored[str(players)]["rounds"]

    def turned(player: int, steps: int) -> int:
        ring = player - player % cycle
        return player if ring + cycle > players else ring + (player + steps) % cycle

    return [
        [[turned(player, steps) for player in table] for table in tables]
        for tables in rounds
        for steps in range(cycle)
    ]


def _shifted(count: int) -> list[list[list[int]]]:
    """After each round, the four quarters of the field move on by 0, 1, 2 and 3 tables."""
    return [
        [
            [part * count + (table + part * step) % count for part in range(4)]
            for table in range(count)
        ]
        for step in range(count)
    ]
