"""A server's data as one SQLite file, whichever database it runs on."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import Connection, Engine, func, insert, select

from service.games.database import open_database
from service.games.tables import clubs, games, heartbeat, metadata

_ROWS_AT_ONCE = 1000


def _counts(connection: Connection) -> tuple[int, int]:
    one, other = (select(func.count()).select_from(table) for table in (clubs, games))
    return connection.execute(one).scalar_one(), connection.execute(other).scalar_one()


def _copy(source: Engine, target: Engine) -> tuple[int, int]:
    """From one moment of the source, while tables go on writing to it; all of it or nothing."""
    with source.connect() as old, target.begin() as new:
        on_sqlite = source.name == "sqlite"
        old.exec_driver_sql(
            "BEGIN" if on_sqlite else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"
        )
        if not any(counts := _counts(old)):
            raise ValueError("There are no games or clubs to copy. Is this the right database?")
        if any(_counts(new)):
            raise ValueError("That database has games already. Restore into an empty one.")
        for table in metadata.sorted_tables:
            if table is not heartbeat:
                rows = old.execute(select(table).execution_options(yield_per=_ROWS_AT_ONCE))
                for some in rows.mappings().partitions():
                    new.execute(insert(table), [dict(row) for row in some])
    source.dispose()
    target.dispose()
    return counts


def back_up(database: str | None, file: Path) -> tuple[int, int]:
    """Gives how many clubs and games it holds."""
    if file.exists():
        raise ValueError(f"{file} exists already. Give a new name.")
    with TemporaryDirectory(dir=file.parent) as folder:
        whole = Path(folder) / "backup.db"
        counts = _copy(open_database(database), open_database(f"sqlite:///{whole}"))
        whole.chmod(0o600)  # ids let anyone read
        whole.rename(file)
    return counts


def restore(file: Path, database: str | None) -> tuple[int, int]:
    with TemporaryDirectory() as folder:  # an older backup is migrated in a copy
        copy = shutil.copyfile(file, Path(folder) / "backup.db")
        return _copy(open_database(f"sqlite:///{copy}"), open_database(database))
