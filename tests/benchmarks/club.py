"""A long season's standings against replaying its games; then 30 tables at once, on loopback."""

import random
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from scorer.rules import PRESETS
from service.games.database import open_database
from service.games.store import Store, insert_game
from service.sheets.changes import Change
from service.sheets.credentials import Credentials
from service.sheets.writing import new_sheet
from tests.service.games.support import PLAYERS, call, gift
from tests.support import read_jsonl, running_server

GAMES, TABLES, HANDS, POLLS = 5000, 30, 10, 3
MEMBERS = [f"Member {number}" for number in range(200)]
SEASON = {"name": "Year", "type": "season", "first_day": "2000-01-01", "last_day": "2999-01-01"}


def real_sheets(data):
    for record in read_jsonl(data / "games/tenhou-games.jsonl.gz"):
        if record["rules"] == "tenhou" and not record.get("options"):
            sheet = new_sheet(record | {"players": PLAYERS}, PRESETS)
            for hand in record["events"]:
                sheet = sheet.after(Change("add", None, {"event": hand["event"]}))
            yield sheet


def found_club(url):
    club = call(f"{url}/v1/clubs", {"name": "Riverside"})[1]
    for step in ({"kind": "add_members", "names": MEMBERS}, {"kind": "event", **SEASON}):
        taken = call(f"{url}/v1/clubs/{club['id']}/steps", {"step": step}, club["token"])[1]
    return club, f"/v1/clubs/{club['id']}/events/{taken['about']['event']}"


def play(url, club, standings, table):
    """The status and seconds of each request that one table makes, without a pause."""
    seen = []

    def timed(path, body=None):
        began = time.perf_counter()
        status, answer = call(url + path, body, club["token"])
        seen.append((status, time.perf_counter() - began))
        return answer

    players = MEMBERS[4 * table : 4 * table + 4]
    game = f"/v1/games/{timed('/v1/games', {'players': players, 'club': club['id']})['id']}"
    for hand in range(HANDS):
        timed(f"{game}/events", {"key": str(hand), "revision": hand, "event": gift()})
        for _ in range(POLLS):
            assert timed(game)["revision"] == hand + 1
    timed(standings)
    return seen


def main(args):
    chance = random.Random(1)
    with tempfile.TemporaryDirectory() as name:
        with running_server(folder := Path(name)) as (url, _):
            club, standings = found_club(url)
        store = Store(open_database(f"sqlite:///{folder / 'games.db'}"))
        with store.writing() as connection:
            for sheet in islice(cycle(real_sheets(args.data)), GAMES):
                seated = replace(sheet, first_players=chance.sample(MEMBERS, 4))
                insert_game(connection, Credentials(), seated, club["id"])
        began = time.perf_counter()
        for head in store.heads_in(club["id"]):
            store.load(head)
        replaying = time.perf_counter() - began

        with running_server(folder) as (url, _):
            began = time.perf_counter()
            (ranking,) = call(url + standings)[1]["rankings"]
            cold = time.perf_counter() - began
            print(
                f"{ranking['games']} games, {len(ranking['standings'])} members: standings from"
                f" cold in {cold:.2f} s, a replay in {replaying:.1f} s: {cold / replaying:.3f}x"
            )
            with ThreadPoolExecutor(TABLES) as pool:
                tables = pool.map(lambda table: play(url, club, standings, table), range(TABLES))
                statuses, seconds = zip(*(each for table in tables for each in table), strict=True)
            print(
                f"{TABLES} tables at once: {dict(Counter(statuses))};"
                f" median {median(seconds) * 1000:.0f} ms, slowest {max(seconds):.1f} s"
            )
