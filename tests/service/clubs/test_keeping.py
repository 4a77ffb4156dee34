"""Backups, and a lost link."""

import re

from click.testing import CliRunner

from service.cli.commands import app
from tests.service.clubs.support import Club
from tests.service.games.support import DRAW


def run(*words):
    return CliRunner().invoke(app, [str(word) for word in words])


def test_a_backup_of_a_running_server_restores_whole(start, database, tmp_path):
    first = f"sqlite:///{tmp_path / 'first.db'}"
    club = Club(start(first))
    event, table = club.tournament(players=8), club.table().play(DRAW)
    club.play_round(event, 1)
    taken = club.take("penalty", event=event, name="P01", points=3)
    files = [tmp_path / name for name in ("one.backup", "two.backup")]
    last = f"sqlite:///{tmp_path / 'last.db'}"
    for source, file, target in zip((first, database), files, (database, last), strict=True):
        assert "1 clubs and 3 games" in run("backup", file, "--database", source).stdout
        assert run("restore", file, "--database", target).exit_code == 0
    copy = Club(start(last), {"id": club.id, "token": club.token})
    assert copy.page(event) == club.page(event)
    assert copy.game(table.id, table.token).play(DRAW).game["revision"] == 2
    copy.undo(taken)

    assert "games already" in run("restore", files[0], "--database", first).stderr
    assert "exists already" in run("backup", files[0], "--database", first).stderr
    files[1].write_text("not a database, though long enough to have a header")
    assert run("restore", files[1], "--database", "sqlite://").exit_code == 1
    assert "no games" in run("backup", tmp_path / "x", "--database", "sqlite://").stderr


def test_a_lost_link_is_replaced(start, database):
    club = Club(start(database))
    assert club.id in run("organiser-link", "--database", database).stdout
    token = re.search("token=(.+)", run("organiser-link", club.id, "--database", database).stdout)[
        1
    ]
    assert [club.attempt("settings", each).status_code for each in (club.token, token)] == [
        401,
        200,
    ]
