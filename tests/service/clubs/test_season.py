import pytest
from sqlalchemy import select

from service.clubs.rating import rated
from service.games.tables import metadata
from tests.service.clubs.support import Club
from tests.service.games.support import DRAW, END, PLAYERS, win

USUAL = [("Aiko", 50), ("Ben", 10), ("陈静", -20), ("Dara", -40)]


def test_a_game_counts_for_its_evening_and_its_season(club):
    season, evening = club.event(), club.event("evening", first_day="2026-03-05", last_day=None)
    for day in ("2026-03-05", "2026-03-12", "2026-04-01"):
        club.paper(day=day)
    assert [club.rows(event)[0] for event in (evening, season, "all")] == [
        ("Aiko", n) for n in (50, 100, 150)
    ]


def test_a_game_after_midnight_counts_for_the_evening_before(client, club):
    club.take("settings", time_zone="Asia/Tokyo")
    file = client.get(f"{club.url}/export.json").json
    file["games"] = [club.table().get("/export.json").json | {"created_at": "2026-03-05T16:30:00Z"}]
    copy = Club(client, client.post("/v1/clubs/import", json=file).json)
    assert copy.page()["games"][0]["day"] == "2026-03-05"
    copy.take("settings", time_zone="Asia/Tokyo", day_starts=0)
    assert copy.page()["games"][0]["day"] == "2026-03-06"


def test_other_rules_are_ranked_apart_and_mcr_goes_by_table_points(client, club):
    for _ in range(4):
        club.paper()
    for scores in ([300, -90, -100, -110], [-20, 30, 0, -10], [-10, 20, 0, -10]):
        club.paper(scores=scores, rules="mcr")
    assert club.rows()[0] == ("Aiko", 200)
    expected = [("Ben", 10, -40), ("陈静", 5, -100), ("Aiko", 4.5, 270), ("Dara", 1.5, -130)]
    assert club.rows(keys=("name", "table_points", "total"), ranking=1) == expected
    assert client.get(club.url).json["apart"][0]["standings"][0]["name"] == "Ben"


@pytest.mark.parametrize(
    ("method", "leaders"),
    [
        ({}, ["Aiko", "Eve"]),
        ({"by": "average"}, ["Eve", "Aiko"]),
        ({"by": "average", "minimum_games": 2}, ["Aiko", "Ben"]),
        ({"by": "best_run", "run": 2}, ["Aiko", "Ben"]),
    ],
)
def test_ways_to_rank(club, method, leaders):
    for players in (PLAYERS, PLAYERS, ["Eve", "Ben", "Dara", "Aiko"]):
        club.paper(players)
    assert [name for name, _ in club.rows(club.event(**method))[:2]] == leaders


def test_a_penalty_moves_nobody_else_and_can_be_revoked(club):
    season = club.event()
    club.paper()
    club.take("penalty", event=season, name="aiko", points=45, reason="late")
    assert club.rows(season) == [USUAL[1], ("Aiko", 5), *USUAL[2:]]
    assert club.rows() == USUAL
    club.take("revoke_penalty", penalty=club.page(season)["penalties"][0]["id"])
    assert club.rows(season) == USUAL


def test_scores_that_do_not_add_up_are_kept_with_a_warning_and_can_be_corrected(club):
    taken = club.paper(scores=[41000, 30000, 20000, 10000])
    assert "101,000, not 100,000" in taken["warnings"][0]
    assert club.paper(game=taken["about"]["game"])["warnings"] == []
    assert club.rows() == USUAL


def test_removing_and_restoring_and_standing_in_for_a_game(client, club):
    table = club.table().play(win(1, 3), END)
    club.take("mark", game=table.id, removed=True)
    assert (club.page()["rankings"], client.get(club.url).json["games"]) == ([], [])
    club.take("mark", game=table.id, removed=False)
    on_paper = club.paper(game=table.id)
    assert club.rows() == USUAL
    club.undo(on_paper)
    assert club.rows()[0] == ("Ben", 38.9)


def test_renaming_and_merging_reach_every_result_and_a_merge_can_be_undone(club):
    first = club.table(["José", *PLAYERS[1:]]).play(win(0, 3), END)
    club.table(["Jose", *PLAYERS[1:]]).play(END)
    club.paper(["Pepe", *PLAYERS[1:]])
    keys = ("name", "games")
    assert ("José", 2) in club.rows(keys=keys)
    merged = club.take("merge", name="Pepe", into="José")
    assert ("José", 3) in club.rows(keys=keys)
    club.take("edit_member", member=merged["about"]["member"], name="J. Ruiz")
    assert ("J. Ruiz", 3) in club.rows(keys=keys)
    assert first.get().json["players"][0] == "J. Ruiz"
    assert "later step" in club.refusal("undo", revision=merged["revision"])
    club.undo({"revision": merged["revision"] + 1})
    club.undo(merged)
    assert {("José", 2), ("Pepe", 1)} <= set(club.rows(keys=keys))
    assert "two people" in club.refusal("merge", name="Ben", into="Dara")


def test_a_merge_of_members_can_be_undone_after_other_steps(club):
    club.take("add_members", names=["Hà", "Hạ"])
    for name in ("Hà", "Hạ"):
        club.paper([name, *PLAYERS[1:]])
    merged = club.take("merge", name="Hà", into="Hạ")
    club.paper()
    assert club.rows()[0] == ("Hạ", 100)
    club.undo(merged)
    assert {("Hà", 50), ("Hạ", 50)} <= set(club.rows())


def test_an_anonymous_members_name_is_nowhere_in_the_database(start, database):
    club = Club(client := start(database))
    table = club.table(["Zebulon", *PLAYERS[1:]]).play(DRAW)
    table.send("PUT", "/players", players=["ZEBULON", *PLAYERS[1:]])
    table.play(END)
    club.paper(["Zebulon K", *PLAYERS[1:]])
    member = club.take("merge", name="Zebulon K", into="Zebulon")["about"]["member"]
    club.take("edit_member", member=member, name="Zeb", last_name="Zebedee")
    total = club.rows()[0][1]
    club.take("anonymise", name="Zeb")
    assert club.rows()[0] == ("Anonymous 1", total)
    with client.application.extensions["games"].store.engine.connect() as connection:
        stored = [connection.execute(select(each)).all() for each in metadata.sorted_tables]
    cells = " ".join(str(cell) for rows in stored for row in rows for cell in row)
    assert "zeb" not in f"{cells}{table.get('/export.json').text}".lower()


def test_the_rating_is_tenhous():
    after = rated([1500, 1620, 1480, 1800], [0, 100, 250, 500], [1, 2, 3, 4])
    assert after == pytest.approx([1532.5, 1627.6, 1476.5, 1793.0])


def test_a_players_page(client, club):
    hand = {"hand": "340m11678p666z678s", "flags": ["riichi"]}
    typed = {"kind": "win", "riichi": [0], "wins": [{"winner": 0, "discarder": 1, "hand": hand}]}
    club.table().play(typed, DRAW, win(2, 0), win(0, han=1), END)
    club.paper(["Ben", "Aiko", "Eve", "Finn"])
    player = dict(club.rows(keys=("name", "player")))["Aiko"]
    (record,) = client.get(f"{club.url}/events/all/player?player={player}").json["records"]
    rates = {"hands": 4, "win": 0.5, "deal_in": 0.25, "riichi": 0.25, "self_draw": 0.5}
    assert record["rates"].items() >= rates.items()
    assert record["places"] == [1, 1, 0, 0]
    assert record["best_hands"][0]["hand"]["winning_tile"] == "8s"
    assert [record["rivals"][0][key] for key in ("name", "games", "above", "below")] == [
        "Ben",
        2,
        1,
        1,
    ]


def test_two_servers_on_one_database_see_each_others_changes(start, database):
    club = Club(start(database))
    other = Club(start(database), {"id": club.id, "token": club.token})
    table = club.table()
    assert other.rows(keys=["games"]) == [(0,)] * 4
    table.play(END)
    club.paper()
    assert other.rows(keys=["games"]) == [(2,)] * 4
    club.client.delete(
        f"{club.url}/games/{table.id}", headers={"Authorization": f"Bearer {club.token}"}
    )
    assert other.rows() == USUAL
