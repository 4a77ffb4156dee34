"""What each release stored must open, whole, in this one."""

import gzip
import json
from pathlib import Path

import pytest
from alembic import command
from alembic.config import Config
from alembic.script import ScriptDirectory
from sqlalchemy import MetaData, create_engine, make_url, select

from service.games.database import MIGRATIONS
from tests.service.games.support import DRAW, Table, bearer

FOLDER = Path(__file__).parent / "formats"
FORMATS = sorted(script.revision for script in ScriptDirectory(str(MIGRATIONS)).walk_revisions())


def stored(name):
    return gzip.decompress((FOLDER / f"{name}.gz").read_bytes())


def kept(now, then):
    """`now` without the keys that have been added since `then`."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: kept(now[key], then[key]) for key in now if key in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(kept, now, then))
    return now


def copy_to_postgres(sqlite, postgres, revision):
    source = create_engine(sqlite)
    target = create_engine(make_url(postgres).set(drivername="postgresql+psycopg"))
    with source.connect() as old, target.begin() as new:
        config = Config(attributes={"connection": new})
        config.set_main_option("script_location", str(MIGRATIONS))
        command.upgrade(config, revision)
        (tables := MetaData()).reflect(old, only=lambda name, _: name != "alembic_version")
        for table in tables.sorted_tables:
            if rows := old.execute(select(table)).mappings().all():
                new.execute(table.insert(), rows)
    source.dispose()
    target.dispose()


@pytest.mark.parametrize("name", FORMATS)
def test_the_database_opens_and_play_goes_on(name, database, start, tmp_path):
    (tmp_path / "games.db").write_bytes(stored(f"{name}.db"))
    if not database.startswith("sqlite"):
        copy_to_postgres(f"sqlite:///{tmp_path / 'games.db'}", database, name)
    client, held = start(database), json.loads(stored(f"{name}.json"))
    club, games = held["club"], held["games"]
    for kind, each in [("clubs", club), *(("games", game) for game in games)]:
        export = client.get(f"/v1/{kind}/{each['id']}/export.json").json
        assert kept(export, each["export"]) == each["export"]
    unfinished = Table(client, games[1] | client.get(f"/v1/games/{games[1]['id']}").json)
    assert unfinished.play(DRAW).game["revision"] == 2
    for token in (club["token"], club.get("referee", club["token"])):
        Table(client, headers=bearer(token), club=club["id"])


@pytest.mark.parametrize("name", FORMATS)
def test_its_exports_import(name, start):
    client, held = start("sqlite://"), json.loads(stored(f"{name}.json"))
    for kind, each in [("clubs", held["club"]), *(("games", game) for game in held["games"])]:
        copy = client.post(f"/v1/{kind}/import", json=each["export"]).json
        export = client.get(f"/v1/{kind}/{copy['id']}/export.json").json
        assert kept(export, each["export"]) == each["export"]
