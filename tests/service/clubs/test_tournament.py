import io
import json
from collections import Counter

import pytest
from click.testing import CliRunner
from openpyxl import load_workbook

from service.cli.commands import app
from service.clubs.seating import Field, plan, repeats
from tests.service.clubs.support import Club
from tests.service.games.support import bearer, problem


@pytest.mark.parametrize(
    ("players", "rounds"),
    [(16, 5), (20, 5), (24, 7), (28, 8), (32, 10), (36, 8), (56, 8), (120, 10)],
)
def test_nobody_meets_twice_and_winds_are_even(players, rounds):
    seated = plan(Field(players), rounds)
    assert repeats(seated) == 0
    assert all(
        sorted(p for table in tables for p in table) == [*range(players)] for tables in seated
    )
    winds = Counter(
        (p, wind) for tables in seated for table in tables for wind, p in enumerate(table)
    )
    assert {winds[p, wind] for p in range(players) for wind in range(4)} <= {
        rounds // 4,
        -(-rounds // 4),
    }


def test_the_command_shares_byes_and_keeps_clubmates_apart():
    def run(*more):
        return json.loads(CliRunner().invoke(app, ["seating", "--json", *more]).stdout)

    byes = run("--players", "18", "--rounds", "6")["byes"]
    assert len({player for each in byes for player in each}) == 12
    seated = run("--players", "16", "--rounds", "4", "--apart", "1,2,3,4", "--apart", "5,6,7")
    tables = [set(table) for tables in seated["rounds"] for table in tables]
    assert max(len(table & club) for table in tables for club in ({1, 2, 3, 4}, {5, 6, 7})) == 1
    assert seated["repeats"] == 0
    assert "needs 4 players" in run("--players", "3", "--rounds", "1")["error"]["detail"]


def test_rounds_swiss_and_teams(club):
    event = club.tournament(rounds=2)
    tables = [table["players"] for each in club.rounds(event) for table in each["tables"]]
    assert all(len({int(name[1:]) % 4 for name in table}) == 4 for table in tables)  # teams apart
    for number in (1, 2):
        club.play_round(event, number)
    club.take("seat", event=event, method="swiss")
    assert club.page(event)["tournament"]["repeats"] == 0
    club.play_round(event, 3)
    before = dict(club.rows(event))
    teams = {team["name"]: team["total"] for team in club.page(event)["rankings"][0]["teams"]}
    assert teams["T1"] == pytest.approx(sum(before[f"P{n:02}"] for n in (1, 5, 9, 13)))


def test_a_cut_to_a_final(club):
    # Seated by hand: a draw differs in each run, and with it who is level.
    event, names = club.tournament(players=8, rounds=1), [f"P{n:02}" for n in range(8)]
    club.take("seat", event=event, method="by_hand", tables=[names[:4], names[4:]])
    club.take("start_round", event=event, round=1)
    for table in club.rounds(event)[0]["tables"]:
        club.paper(table["players"], [45000, 35000, 25000, 15000], game=table["game"])
    assert "level at the cut" in club.refusal("cut", event=event, players=5, carry="halve")

    club.take("cut", event=event, players=4, carry="halve")
    finalists = {"P00": 15, "P04": 15, "P01": 5, "P05": 5}
    assert dict(club.rows(event)[:4]) == finalists
    club.take("seat", event=event, method="ranked")
    club.take("start_round", event=event, round=2)
    (final,) = club.rounds(event)[1]["tables"]
    club.paper(final["players"], [420000, 0, -100000, -200000], game=final["game"])
    assert dict(club.rows(event)[:4]).keys() == finalists.keys()


def test_a_substitute_and_a_drop_out(club):
    event = club.tournament(players=8, rounds=2)
    club.play_round(event, 1)
    before = dict(club.rows(event))
    club.take("absent", event=event, round=1, name="P00", absent=True)
    assert dict(club.rows(event)) == before | {"P00": -30}
    entrants = club.page(event)["tournament"]["entrants"]
    entrants[0]["out"] = True
    club.take("entrants", event=event, entrants=[*entrants, {"name": "P99", "stand_in": True}])
    assert "P00 is seated but" in club.refusal("start_round", event=event, round=2)
    club.take("seat", event=event, method="draw")
    club.play_round(event, 2)
    assert dict(club.rows(event, ("name", "games"))) == dict.fromkeys(before, 2) | {"P00": 1}


def test_every_step_can_be_undone_and_done_again(client, club):
    event, seen = club.tournament(players=8, rounds=1), []

    def state():
        page = club.page(event)
        return (
            page["tournament"],
            page["rankings"],
            club.rows(keys=["name"]) if page["games"] else (),
        )

    for kind, step in [
        ("seat", {"method": "by_hand", "tables": [["P00", "P01", "P02", "P03"]]}),
        ("start_round", {"round": 1}),
        ("clock", {"round": 1, "to": "run"}),
        ("extra_time", {"round": 1, "table": 1, "minutes": 5}),
        ("unseat", {"round": 1}),
    ]:
        seen.append((state(), club.take(kind, event=event, **step)))
    for before, taken in reversed(seen):
        undone = club.undo(taken)
        assert state() == before
    assert club.page()["rankings"] == []  # the game that was started counts for nothing
    club.undo(undone)
    assert club.rounds(event)[0]["byes"] == ["P04", "P05", "P06", "P07"]
    steps = client.get(f"{club.url}/office", headers=bearer(club.token)).json["steps"]
    assert [step["undone"] for step in steps if step["kind"] == "seat"] == [False, False]


def test_the_clock(client, club, monkeypatch):
    event = club.tournament(players=8, minutes=75, last_hand="one_more")
    monkeypatch.setattr("time.time", lambda: now)

    def left(table):
        return client.get(f"{club.url}/tables/{table}").json["clock"]["seconds_left"]

    now = 2e9
    assert client.get(f"{club.url}/tables/1").json == {"clock": None}
    club.take("start_round", event=event, round=1)
    club.take("clock", event=event, round=1, to="run")
    club.take("extra_time", event=event, round=1, table=2, minutes=5)
    now += 600
    club.take("clock", event=event, round=1, to="pause")
    now += 600
    assert [left(table) for table in (0, 1, 2)] == [3900, 3900, 4200]
    assert "have not finished: 1" in club.refusal("seat", event=event, method="swiss")


def test_the_ema_file_and_the_whole_club(client, club):
    event = club.tournament(players=8, rounds=2, name="=Cup", country="deu", last_day="2026-03-02")
    club.play_round(event, 1)
    table = club.rounds(event)[0]["tables"][0]
    club.paper(table["players"], [90000, 20000, 10000, 0], game=table["game"])
    club.take("mark", game=club.rounds(event)[0]["tables"][1]["game"], locked=True)
    club.take("penalty", event=event, name="P07", points=2)
    player, name, total = club.rows(event, ("player", "name", "total"))[0]
    club.take(
        "edit_member",
        member=player,
        name=name,
        first_name="Ada",
        last_name="Roth",
        ema_number="5010",
    )
    sheet = load_workbook(io.BytesIO(client.get(f"{club.url}/events/{event}/ema.xlsx").data)).active
    rows = list(sheet.values)
    assert (len(rows), len(rows[0]), sheet["A2"].data_type) == (9, 19, "s")
    assert rows[1][:9] == ("=Cup", 8, 1, "Ada", "ROTH", "00005010", 1, total * 1000, "YES")
    assert rows[1][10:] == (
        "02/03/2026",
        "DEU",
        None,
        2,
        "=Cup",
        "Riichi",
        "1-2 Mar. 2026",
        2,
        "NO",
    )

    file = client.get(f"{club.url}/export.json").json
    assert table["game"] not in json.dumps(file)
    copy = Club(client, client.post("/v1/clubs/import", json=file).json)
    assert copy.page(event)["rankings"] == club.page(event)["rankings"]
    assert client.get(f"{copy.url}/export.json").json == file
    copy.play_round(event, 2)
    del file["book"]["members"][player]
    assert problem(client.post("/v1/clubs/import", json=file))[0] == 422
