import csv
import io
import json
from datetime import datetime

import pytest
from click.testing import CliRunner
from openpyxl import Workbook

from service.cli.commands import app
from tests.support import shared

WIDE = """date,player1,score1,player2,score2,player3,score3,player4,score4
2026-03-05,José,40000,Ben,30000,陈静,20000,Dara,10000
2026-03-13,Ben,45500,Jose,31000,Dara,24500,Eve,-1000
"""
TOTALS = {"Ben": 65.5, "José": 61, "陈静": -20, "Eve": -51, "Dara": -55.5}
LONG = "game;day;name;result\n" + "".join(
    f"{game};{day};{name};{result}\n"
    for game, day, results in (
        (1, "05.03.2026", {"José": "50", "Ben": "10", "陈静": "-20", "Dara": "-40"}),
        (2, "13.03.2026", {"Eve": "−51", "Ben": "+55,5", "José": "11", "Dara": "-15,5"}),
    )
    for name, result in results.items()
)
BY_PLAYER = """Spring league
Date,José,Ben,陈静,Dara,Eve
13/03/2026,"31,000","45,500",,"24,500","-1,000"
05/03/2026,"40,000","30,000","20,000","10,000",
Total,71000,75500,20000,34500,-1000
"""


def workbook(text):
    book = Workbook()
    for row in csv.reader(io.StringIO(text)):
        cells = (
            int(c)
            if c.lstrip("-").isdigit()
            else datetime.fromisoformat(c)
            if c[:4] == "2026"
            else c
            for c in row
        )
        book.active.append(list(cells))
    book.save(file := io.BytesIO())
    return file.getvalue()


SAVED = {
    "clean": WIDE.encode(),
    "excel's csv": WIDE.replace("\n", "\r\n").encode("utf-8-sig"),
    "unicode text": WIDE.replace(",", "\t").encode("utf-16"),
    "no headings": WIDE.partition("\n")[2].encode(),
    "long": LONG.encode(),
    "by player": BY_PLAYER.encode(),
    "xlsx": workbook(WIDE),
}


def standings(data, *flags):
    return json.loads(CliRunner().invoke(app, ["standings", "-", "--json", *flags], data).stdout)


def totals(answer):
    return {row["player"]: row["total"] for row in answer["standings"]}


@pytest.mark.parametrize("name", SAVED)
def test_every_way_of_saving_gives_the_same_standings(name):
    assert list(totals(standings(SAVED[name])).items()) == list(TOTALS.items())


@pytest.mark.parametrize("name", ["long", "player_columns", "wide_by_place", "wide_numbered"])
def test_the_shapes_that_clubs_use(name):
    expected = {
        "Cleo": 97,
        "Farid": 13,
        "Anika": -3.2,
        "Dario": -22.7,
        "Elke": -33.8,
        "Bruno": -50.3,
    }
    assert totals(standings(shared(f"clubs/samples/{name}.csv").read_bytes())) == expected


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            WIDE.replace("2026-03-05", "05/03/2026").replace("2026-03-13", "12/03/2026"),
            "Row 2: '05/03/2026'",
        ),
        (WIDE.replace("31000", "3l000"), "Row 3: the score of 'Jose' is '3l000'"),
        (WIDE.replace("Eve", "ben"), "Row 3: 'ben' is in this game twice"),
        (WIDE.replace(",Eve,", ",,"), "Row 3: a score has no name"),
        ("", "empty"),
    ],
)
def test_what_is_unclear_is_refused_with_its_row(text, words):
    assert words in standings(text.encode())["error"]["detail"]


@pytest.mark.parametrize("day", ["5 Mar 2026 19:41", "05-Mar-2026", '"March 5, 2026"'])
def test_a_date_in_words_needs_no_heading(day):
    answer = standings(f"{day},A,40000,B,30000,C,20000,D,10000\n".encode())
    assert answer["columns"][0]["read_as"] == "date"


def test_another_encoding_is_asked_for():
    data = WIDE.replace("陈静", "Chloë").encode("cp1252")
    assert standings(data)["error"]["field"] == "encoding"
    assert "Chloë" in totals(standings(data, "--encoding", "cp1252"))


def test_a_club_previews_and_imports_each_game_once(club):
    club.take("add_members", names=["ben"])
    preview = club.upload(WIDE.replace("10000", "9000").encode(), "?preview=true").json
    assert (preview["added"], club.page()["games"]) == (2, [])
    assert "Row 2: the figures add up to 99,000" in str(preview["warnings"])
    read = {(each["written"], each["name"], each["read_as"]) for each in preview["names"]}
    assert {("Ben", "ben", "member"), ("Jose", "José", "new")} <= read
    assert [club.upload(data).json["added"] for data in SAVED.values()] == [2] + [0] * (
        len(SAVED) - 1
    )
    assert dict(club.rows()) == {name.replace("Ben", "ben"): n for name, n in TOTALS.items()}
    assert club.upload((WIDE + WIDE.splitlines()[1]).encode()).json["added"] == 1
