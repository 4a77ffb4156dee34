"""Commands for whoever runs the server. They work while it is running."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from click import argument, command, echo, option

_DATABASE = option("--database", metavar="URL", envvar="TILESCORE_DATABASE", help="As for serve.")


@contextmanager
def _failures() -> Iterator[None]:
    from sqlalchemy.exc import DBAPIError

    try:
        yield
    except (OSError, ValueError, DBAPIError) as error:
        print(f"Error: {getattr(error, 'orig', error)}", file=sys.stderr)
        raise SystemExit(1) from None


@command()
@argument("file", type=Path)
@_DATABASE
def backup(file: Path, database: str | None) -> None:
    """Copy every game and club into a new file."""
    from service.games.backup import back_up

    with _failures():
        echo("{} holds {} clubs and {} games.".format(file, *back_up(database, file)))


@command()
@argument("file", type=Path)
@_DATABASE
def restore(file: Path, database: str | None) -> None:
    """Put a backup into an empty database. Every link works as before."""
    from service.games import backup

    with _failures():
        echo("Restored {} clubs and {} games.".format(*backup.restore(file, database)))


@command("organiser-link")
@argument("club_id", metavar="[CLUB]", required=False)
@_DATABASE
def organiser_link(club_id: str | None, database: str | None) -> None:
    """List the clubs, or replace one's lost organiser's link. The old link stops working."""
    from service.games.club_store import ClubStore
    from service.games.database import open_database
    from service.games.store import Store
    from service.sheets.credentials import Credentials

    with _failures():
        store = ClubStore(Store(open_database(database)))
        clubs = store.clubs(club_id)
        if not clubs:
            raise ValueError("There is no such club." if club_id else "There are no clubs.")
        if club_id:
            store.set_token(club_id, (new := Credentials(club_id)).token_hash)
            echo(f"Open this on the server's address: /clubs/{club_id}#token={new.token}")
        for club in () if club_id else clubs:
            echo(f"{club.id}  {club.created_at:%Y-%m-%d}  {club.name!r}")
