"""The statements that keep games. Each write is committed before it returns."""

import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from sqlalchemy import Connection, Engine, bindparam, delete, func, insert, select, update
from sqlalchemy.exc import IntegrityError

from service.clubs.digest import digest_of
from service.games.outages import Outage, Turnstile
from service.games.tables import changes, clubs, games, heartbeat
from service.sheets.changes import Change, now, stored
from service.sheets.credentials import Credentials, is_id
from service.sheets.sheet import Sheet

_LEAST_FREE_BYTES = 1_000_000

_REVISION = (
    select(func.coalesce(func.max(changes.c.revision), 0))
    .where(changes.c.game_id == games.c.id)
    .scalar_subquery()
)
_HEADS = select(
    games.c.id, games.c.token_hash, _REVISION, games.c.club_id, clubs.c.revision
).outerjoin(clubs)
_HEAD = _HEADS.where(games.c.id == bindparam("id"))


@dataclass(frozen=True)
class Head:
    """What one cheap query tells of a game: enough to answer a poll or to check a token."""

    id: str
    token_hash: str
    revision: int
    club_id: str | None
    club_revision: int | None


class Store:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self._readers, self._writers = Turnstile(), Turnstile()

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self._readers.turn(), self.engine.connect() as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        with self._writers.turn(), self.engine.begin() as connection:
            yield connection

    def check(self) -> None:
        """Raises an `Outage` unless a hand could be saved now."""
        with self.writing() as connection:
            connection.execute(select(games.c.id).limit(1)).all()
            connection.execute(delete(heartbeat))
            connection.execute(insert(heartbeat), {"at": now()})
        # SQLite writes over its old log, which works for a while on a disk that is full.
        file = Path(self.engine.url.database or "")
        on_disk = self.engine.name == "sqlite" and file.is_file()
        if on_disk and shutil.disk_usage(file).free < _LEAST_FREE_BYTES:
            raise Outage("full")

    def head(self, game_id: str) -> Head | None:
        if not is_id(game_id):
            return None
        with self.reading() as connection:
            row = connection.execute(_HEAD, {"id": game_id}).one_or_none()
        return Head(*row) if row else None

    def load(self, head: Head) -> Sheet:
        """The game as it was at the head's revision."""
        up_to_head = (changes.c.game_id == head.id) & (changes.c.revision <= head.revision)
        with self.reading() as connection:
            game = connection.execute(select(games).where(games.c.id == head.id)).one()
            rows = connection.execute(select(changes).where(up_to_head).order_by("revision")).all()
        history = [
            Change(
                row.action,
                row.position,
                json.loads(row.details),
                row.key_hash,
                row.created_at,
                {int(at): paid for at, paid in json.loads(row.receipts or "{}").items()},
                row.role,
            )
            for row in rows
        ]
        rules, players = json.loads(game.rules), json.loads(game.players)
        return Sheet.folded(rules, players, game.created_at, history)

    def add_game(self, credentials: Credentials, sheet: Sheet, club_id: str | None) -> None:
        """Nothing happens if it is there already, as when a request with a key is repeated."""
        with suppress(IntegrityError), self.writing() as connection:
            insert_game(connection, credentials, sheet, club_id)

    def append(self, game_id: str, sheet: Sheet) -> bool:
        """Store the sheet's last change. False if another writer took that revision first."""
        try:
            with self.writing() as connection:
                club = connection.scalar(select(games.c.club_id).where(games.c.id == game_id))
                news = _news(connection, club, sheet)
                row = change_row(game_id, sheet.revision, sheet.changes[-1])
                connection.execute(insert(changes), row)
                connection.execute(update(games).where(games.c.id == game_id).values(news))
        except IntegrityError:
            return False
        return True

    def heads_in(self, club_id: str) -> list[Head]:
        query = _HEADS.where(games.c.club_id == club_id).order_by(games.c.created_at, games.c.id)
        with self.reading() as connection:
            return [Head(*row) for row in connection.execute(query)]

    def move_game(self, game_id: str, source: str | None, target: str | None) -> bool:
        """From one club event, or none, to another. False if it was not in `source`."""
        there = (games.c.id == game_id) & (games.c.club_id == source)
        with self.writing() as connection:
            moved = {"club_id": target, "digest": None, "pulse": beat(connection, source or target)}
            return bool(connection.execute(update(games).where(there).values(moved)).rowcount)


def beat(connection: Connection, club_id: str | None) -> int:
    """The club's next pulse. This comes first in a write: its lock puts the club's in order."""
    risen = update(clubs).where(clubs.c.id == club_id).values(pulse=clubs.c.pulse + 1)
    return connection.scalar(risen.returning(clubs.c.pulse)) or 0


def _news(connection: Connection, club_id: str | None, sheet: Sheet) -> dict[str, object]:
    if club_id is None:
        return {"digest": None, "pulse": 0}
    return {"digest": stored(digest_of(sheet)), "pulse": beat(connection, club_id)}


def insert_game(
    connection: Connection, credentials: Credentials, sheet: Sheet, club_id: str | None
) -> None:
    row = {
        "id": credentials.id,
        "token_hash": credentials.token_hash,
        "created_at": sheet.created_at,
        "club_id": club_id,
        "rules": stored(sheet.rules),
        "players": stored(sheet.first_players),
    }
    connection.execute(insert(games), row | _news(connection, club_id, sheet))
    if sheet.changes:
        rows = [change_row(credentials.id, *each) for each in enumerate(sheet.changes, 1)]
        connection.execute(insert(changes), rows)


def change_row(game_id: str, revision: int, change: Change) -> dict[str, object]:
    return {
        "game_id": game_id,
        "revision": revision,
        "key_hash": change.key_hash,
        "created_at": change.created_at,
        "action": change.action,
        "position": change.position,
        "details": change.text,
        "receipts": change.receipts_text,
        "role": change.by,
    }
