"""Opens the database and brings it to this release's format."""

import sqlite3
import time
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, QueuePool, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, OperationalError

MIGRATIONS = Path(__file__).parent / "migrations"
_WAIT_SECONDS = 10  # for a lock or a connection, before the answer is 503
_IN_MEMORY = (None, "", ":memory:")
_MIGRATION_LOCK = int.from_bytes(b"tilescor")


def open_database(address: str | None) -> Engine:
    """Raises a ValueError that an operator can act on, and that never holds the password."""
    url = _parse(address)
    shown = url.set(query={}).render_as_string(hide_password=True)
    try:
        engine = _sqlite(url) if url.get_backend_name() == "sqlite" else _postgresql(url)
    except ImportError:
        raise ValueError("PostgreSQL needs an extra: pip install 'tilescore[postgres]'.") from None
    except (ArgumentError, OSError) as error:
        raise ValueError(f"Cannot open the database {shown}: {error}") from None
    try:
        _migrate(engine, shown)
        if engine.dialect.name == "sqlite":
            _write_ahead(engine)
    except DBAPIError as error:
        raise ValueError(f"Cannot open the database {shown}: {error.orig}".strip()) from None
    finally:
        if url.database not in _IN_MEMORY:
            engine.dispose()  # a connection must not cross a preloading server's fork
    return engine


def _parse(address: str | None) -> URL:
    if address is None:
        file = user_data_path("tilescore", appauthor=False) / "games.db"
        return URL.create("sqlite", database=str(file))
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        url = URL.create("unreadable")
    if "@" in (url.host or ""):  # the rest of the password would pass for a host, and be shown
        raise ValueError("Write an @ in the database's password as %40.")
    if url.drivername in ("postgres", "postgresql", "postgresql+psycopg"):
        return url.set(drivername="postgresql+psycopg")
    if url.drivername in ("sqlite", "sqlite+pysqlite"):
        return url
    raise ValueError("The database must be sqlite:///FILE or postgresql://USER:PASSWORD@HOST/NAME.")


def _engine(url: URL, **settings: Any) -> Engine:
    # A statement's parameters are games' ids, which must stay out of logs.
    return create_engine(url, hide_parameters=True, pool_timeout=_WAIT_SECONDS, **settings)


def _postgresql(url: URL) -> Engine:
    url = url.set(query={"connect_timeout": str(_WAIT_SECONDS), **url.query})
    return _engine(url, pool_pre_ping=True)


def _sqlite(url: URL) -> Engine:
    pool: dict[str, Any] = {}
    if url.database in _IN_MEMORY:  # it lives in its one connection
        pool = {"poolclass": QueuePool, "pool_size": 1, "max_overflow": 0}
    else:
        Path(url.database or "").parent.mkdir(parents=True, exist_ok=True)
    arguments = {"timeout": _WAIT_SECONDS, "check_same_thread": False}
    engine = _engine(url, connect_args=arguments, **pool)

    @event.listens_for(engine, "connect")
    def prepare(connection: sqlite3.Connection, _: object) -> None:
        connection.execute("PRAGMA synchronous = FULL")  # on the disk before it is acknowledged
        connection.execute("PRAGMA foreign_keys = ON")

    return engine


def _write_ahead(engine: Engine) -> None:
    """Lets tablets poll during a write. SQLite does not wait for the lock that this takes."""
    deadline = time.monotonic() + _WAIT_SECONDS
    while True:
        try:
            with engine.connect() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            return
        except OperationalError as error:
            if "locked" not in str(error.orig) or time.monotonic() > deadline:
                raise
            time.sleep(0.05)


def _lock(connection: Connection) -> None:
    """Held until the transaction ends, so that processes that start together take turns."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")


def _migrate(engine: Engine, shown: str) -> None:
    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    with engine.begin() as connection:
        _lock(connection)
        if unknown := set(MigrationContext.configure(connection).get_current_heads()) - known:
            raise ValueError(
                f"The database {shown} has format {min(unknown)}, from a newer release of"
                " tilescore or another program. It was left untouched: upgrade tilescore."
            )
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
