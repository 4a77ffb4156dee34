import subprocess
import sys

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import inspect, make_url, select
from sqlalchemy.exc import OperationalError

from scorer import rules
from service.games import database as module
from service.games import keeper
from service.games.database import open_database
from service.games.store import Store
from service.games.tables import metadata
from tests.service.games.support import DRAW, Table, problem, win
from tests.support import ROOT


def contents(engine):
    with engine.connect() as connection:
        rows = {t.name: connection.execute(select(t)).all() for t in metadata.sorted_tables}
    engine.dispose()
    return rows


def test_the_migrations_build_the_declared_tables(database):
    engine = open_database(database)
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
    engine.dispose()


def test_the_default_is_sqlite_in_the_data_folder(tmp_path, monkeypatch, start):
    monkeypatch.setattr(module, "user_data_path", lambda name, **_: tmp_path / "a%b?" / name)
    Table(start(None))
    assert (tmp_path / "a%b?" / "tilescore" / "games.db").exists()


def test_a_database_in_memory_works(start):
    assert Table(start("sqlite://")).play(DRAW).get().json["revision"] == 1


def test_another_process_sees_each_change(database, start):
    here = Table(start(database))
    there = Table(start(database), here.game)
    for writer, reader in [(here, there), (there, here)] * 2:
        reader.game = writer.play(DRAW).game
        assert reader.get().json == writer.game


def test_a_game_dropped_from_the_cache_is_read_again(start, monkeypatch):
    monkeypatch.setattr(keeper, "_CACHE_BYTES", 0)
    table = Table(start("sqlite://")).play(win(1, 3), DRAW)
    assert table.get().json == table.game
    assert not table.client.application.extensions["games"]._sheets


def test_a_change_to_a_preset_leaves_its_games_alone(database, start, monkeypatch):
    game = Table(start(database)).game
    changed = rules.preset("tenhou").with_options({"start_points": 30000})
    monkeypatch.setattr(rules, "preset", lambda _: changed)
    client = start(database)
    assert Table(client).game["state"]["scores"] == [30000] * 4
    assert Table(client, game).get().json["state"]["scores"] == [25000] * 4


def test_tokens_are_stored_hashed(database, start):
    client = start(database)
    club = client.post("/v1/clubs", json={"name": "Friday"}).json
    table = Table(client).play(DRAW)
    stored = str(contents(open_database(database)))
    assert table.id in stored and club["id"] in stored
    assert table.token not in stored and club["token"] not in stored


def test_a_newer_database_is_refused_untouched(database, start):
    Table(start(database)).play(DRAW)
    engine = open_database(database)
    with engine.begin() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    before = contents(engine)
    with pytest.raises(ValueError, match="format 9999, from a newer release"):
        open_database(database)
    assert contents(engine) == before


def test_a_failed_migration_leaves_nothing_half_made(database):
    engine = open_database(database)
    with engine.begin() as connection:
        for name in (*reversed(metadata.sorted_tables), "alembic_version"):
            connection.exec_driver_sql(f"DROP TABLE {name}")
        connection.exec_driver_sql("CREATE TABLE changes (other INTEGER)")
    with pytest.raises(ValueError, match="already exists"):
        open_database(database)
    assert inspect(engine).get_table_names() == ["changes"]
    engine.dispose()


def test_processes_that_start_together_all_migrate(database):
    script = (
        "import sys; from service.games.database import open_database;"
        "print(flush=True); input(); open_database(sys.argv[1])"
    )
    command, pipe = [sys.executable, "-c", script, database], subprocess.PIPE
    starting = [subprocess.Popen(command, stdin=pipe, stdout=pipe, cwd=ROOT) for _ in range(3)]
    for process in starting:
        process.stdout.readline()
    for process in starting:
        process.stdin.write(b"\n")
        process.stdin.flush()
    for process in starting:
        process.communicate(timeout=60)
    assert [process.returncode for process in starting] == [0, 0, 0]


@pytest.mark.parametrize(
    ("url", "message"),
    [
        ("games.db hunter2", "must be sqlite:///FILE or postgresql://"),
        ("mysql://me:hunter2@localhost/games", "must be sqlite:///FILE or postgresql://"),
        ("postgresql://me:hunter2@localhost:port/games", "must be sqlite:///FILE or"),
        ("postgresql://me:x@hunter2@localhost/games", "as %40"),
        ("sqlite://me:hunter2@localhost/games", "Cannot open"),
        ("sqlite:///{folder}/notes.txt", "not a database"),
        ("sqlite:///{folder}/notes.txt/games.db", "Cannot open"),
    ],
)
def test_a_bad_address_is_explained_without_its_password(tmp_path, url, message):
    (tmp_path / "notes.txt").write_text("Not a database at all. " * 10)
    with pytest.raises(ValueError, match=message) as caught:
        open_database(url.format(folder=tmp_path))
    assert "hunter2" not in str(caught.value)


def test_a_wrong_password_is_not_repeated(postgres):
    url = make_url(postgres).set(username="nobody", password="hunter2")
    with pytest.raises(ValueError, match="Cannot open") as caught:
        open_database(url.render_as_string(hide_password=False))
    assert "hunter2" not in str(caught.value)


def test_the_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(ValueError, match=r"tilescore\[postgres\]"):
        open_database("postgresql://localhost/games")


def test_an_outage_is_a_503(start, monkeypatch):
    table = Table(start("sqlite://"))
    store: Store = table.client.application.extensions["games"].store

    def refuse():
        raise OperationalError("connect", None, Exception("gone"))

    assert table.client.get("/healthz").status_code == 200
    monkeypatch.setattr(store.engine, "connect", refuse)
    for response in (table.client.get("/healthz"), table.add(DRAW)):
        assert problem(response) == (503, "database_unavailable", None)
        assert response.headers["Retry-After"]


def test_connections_that_postgresql_dropped_are_replaced(postgres, start):
    import psycopg

    table = Table(start(postgres))
    with psycopg.connect(postgres) as connection:
        connection.execute(
            "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity"
            " WHERE datname = current_database() AND pid <> pg_backend_pid()"
        )
    assert table.add(DRAW).status_code == 200
