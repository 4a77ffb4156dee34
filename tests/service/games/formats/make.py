"""Records today's stored format: `python -m tests.service.games.formats.make NAME`.

Run it once for each new format. Never record an existing one again.
"""

import gzip
import json
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from scorer.rules import preset, preset_ids
from service.app import create_app
from service.settings import Settings
from tests.scorer.game.test_properties import random_game
from tests.service.clubs.support import Club
from tests.service.games.support import DRAW, END, PLAYERS, Table, bearer, gift, win


def corrected_game(client, club):
    table = Table(client, headers=bearer(club["token"]), club=club["id"], options={"uma": "5-10"})
    hand = {"hand": "340m11678p666z678s", "flags": ["riichi"], "dora_indicators": "2m"}
    typed = {"kind": "win", "riichi": [2], "wins": [{"winner": 2, "discarder": 0, "hand": hand}]}
    table.play(win(1, 3), DRAW, typed, gift(note="=1+1 🀄"), DRAW)
    table.send("PUT", "/events/0", event=win(0, 3))
    table.send("DELETE", "/events/1")
    table.send("PUT", "/players", players=["<b>", *PLAYERS[1:]])
    return table.play(END)


def fill_book(club):
    event = club.tournament(players=8, rounds=2)
    club.play_round(event, 1)
    club.take("absent", event=event, round=1, name="P03", absent=True)
    club.take("cut", event=event, players=4, carry="halve")
    club.take("penalty", event=event, name="P01", points=2.5, reason="late")
    club.take("mark", game=club.paper(rules="ema")["about"]["game"], day="2026-03-06")
    club.take("merge", name="P00", into="Ben")
    club.take("settings", time_zone="Asia/Tokyo")
    return club.take("issue_link", role="referee", label="Ria")["token"]


def record(client):
    club = client.post("/v1/clubs", json={"name": "金曜会"}).json
    tables = [corrected_game(client, club), Table(client).play(win(1, 3))]
    for rules in map(preset, preset_ids()):
        table = Table(client, rules=rules.id, players=PLAYERS[: rules.variant.players])
        tables.append(table.play(*random_game(rules, seed=1, tries=8).events))
    club["referee"] = fill_book(Club(client, club))
    club["export"] = client.get(f"/v1/clubs/{club['id']}/export.json").json
    games = [{"id": t.id, "token": t.token, "export": t.get("/export.json").json} for t in tables]
    return {"club": club, "games": games}


def main(name):
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "games.db"
        held = record(create_app(Settings(database=f"sqlite:///{file}")).test_client())
        with closing(sqlite3.connect(file)) as connection:
            connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        for suffix, data in (("db", file.read_bytes()), ("json", json.dumps(held).encode())):
            with gzip.open(Path(__file__).parent / f"{name}.{suffix}.gz", "xb") as out:
                out.write(data)


if __name__ == "__main__":
    main(sys.argv[1])
