"""The statements that keep clubs. A step and all that it changes are one transaction."""

import json
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update
from sqlalchemy.exc import IntegrityError

from service.clubs.book import Book, Image
from service.clubs.digest import Digest
from service.clubs.names import spelling
from service.clubs.steps.edit import About, Edit
from service.games.store import Store, beat, change_row, insert_game
from service.games.tables import changes, club_records, club_steps, clubs, games
from service.sheets.changes import Change, stored
from service.sheets.credentials import Credentials, is_id
from service.sheets.sheet import Sheet


@dataclass(frozen=True)
class Club:
    id: str
    token_hash: str
    created_at: datetime
    name: str
    revision: int = 0
    pulse: int = 0


class Taken(NamedTuple):
    """A step in a club's history."""

    revision: int
    key_hash: str
    created_at: datetime
    role: str
    kind: str
    about: About


class ClubStore:
    def __init__(self, store: Store) -> None:
        self._reading, self._writing = store.reading, store.writing

    def clubs(self, club_id: str | None = None) -> list[Club]:
        """One, or all."""
        if club_id is not None and not is_id(club_id):
            return []
        query = select(clubs).where(clubs.c.id == club_id) if club_id else select(clubs)
        with self._reading() as connection:
            rows = connection.execute(query.order_by(clubs.c.created_at)).mappings().all()
        return [Club(**{**row, "name": json.loads(row["name"])}) for row in rows]

    def add(self, club: Club, sheets: Sequence[tuple[Credentials, Sheet]], book: Book) -> None:
        """Nothing happens if it is there already."""
        with suppress(IntegrityError), self._writing() as connection:
            connection.execute(insert(clubs), vars(club) | {"name": stored(club.name)})
            _write_records(connection, club.id, Book().images(book))
            for credentials, sheet in sheets:
                insert_game(connection, credentials, sheet, club.id)

    def set_token(self, club_id: str, token_hash: str) -> None:
        with self._writing() as connection:
            connection.execute(
                update(clubs).where(clubs.c.id == club_id), {"token_hash": token_hash}
            )

    def book(self, club_id: str) -> Book:
        query = select(club_records).where(club_records.c.club_id == club_id)
        with self._reading() as connection:
            rows = connection.execute(query.order_by("kind", "id")).all()
        return Book.of((row.kind, row.id, json.loads(row.record)) for row in rows)

    def digests(self, club_id: str, since: int) -> tuple[list[tuple[str, int, Digest | None]], int]:
        """The id, pulse and digest of games changed after a pulse; and how many games it has."""
        own = games.c.club_id == club_id
        query = select(games.c.id, games.c.pulse, games.c.digest).where(own, games.c.pulse > since)
        with self._reading() as connection:
            rows = connection.execute(query).all()
            count = connection.execute(select(func.count()).where(own)).scalar_one()
        return [(key, pulse, json.loads(text or "null")) for key, pulse, text in rows], count

    def keep_digest(self, game_id: str, pulse: int, digest: Digest) -> None:
        unchanged = update(games).where(games.c.id == game_id, games.c.pulse == pulse)
        with self._writing() as connection:
            connection.execute(unchanged.values(digest=stored(digest)))

    def steps(self, club_id: str, most: int, key_hash: str | None = None) -> list[Taken]:
        """The latest first."""
        query = select(*(club_steps.c[name] for name in Taken._fields)).filter_by(club_id=club_id)
        query = query.filter_by(key_hash=key_hash) if key_hash else query
        with self._reading() as connection:
            rows = connection.execute(query.order_by(club_steps.c.revision.desc()).limit(most))
            return [Taken._make((*row[:-1], json.loads(row.about))) for row in rows]

    def images(self, club_id: str, revision: int) -> list[Image] | None:
        query = select(club_steps.c.images).filter_by(club_id=club_id, revision=revision)
        with self._reading() as connection:
            found: list[Image] | None = json.loads(connection.scalar(query) or "null")
        return found

    def take(self, club_id: str, step: Taken, edit: Edit) -> bool:
        """False if another step took that revision first."""
        images = list(edit.ledger.book.images(edit.book))
        row = step._asdict() | {"club_id": club_id, "about": stored(step.about)}
        row["images"] = None if edit.forgotten else stored(images)
        try:
            with self._writing() as connection:
                own = update(clubs).where(clubs.c.id == club_id)
                connection.execute(own.values(revision=step.revision))
                connection.execute(insert(club_steps), row)
                _write_records(connection, club_id, images)
                for game_id, sheet in edit.games.items():
                    insert_game(connection, Credentials(game_id), sheet, club_id)
                if edit.forgotten:
                    _forget(connection, club_id, edit, {key for _, key, _, _ in images})
        except IntegrityError:
            return False
        return True


def _write_records(connection: Connection, club_id: str, images: Iterable[Image]) -> None:
    old, new = [], []
    for kind, key, before, after in images:
        if before is not None:
            old.append({"club": club_id, "shelf": kind, "key": key})
        if after is not None:
            new.append({"club_id": club_id, "kind": kind, "id": key, "record": stored(after)})
    named = {"club_id": "club", "kind": "shelf", "id": "key"}
    that = (club_records.c[column] == bindparam(name) for column, name in named.items())
    if old:
        connection.execute(delete(club_records).where(*that), old)
    if new:
        connection.execute(insert(club_records), new)


def _forget(connection: Connection, club_id: str, edit: Edit, members: set[str]) -> None:
    """Erases names from games and from earlier steps, which then cannot be undone."""
    for member in members:
        naming = club_steps.c.images.contains(stored(["members", member])[:-1], autoescape=True)
        connection.execute(
            update(club_steps).filter_by(club_id=club_id).where(naming).values(images=None)
        )
    for game_id, digest in edit.ledger.digests.items():
        if any(spelling(name) in edit.forgotten for name in digest["names"]):
            _rename(connection, club_id, game_id, edit.forgotten)


def _rename(connection: Connection, club_id: str, game_id: str, names: Mapping[str, str]) -> None:
    def renamed(players: list[str]) -> list[str]:
        return [names.get(spelling(name), name) for name in players]

    game, own = games.c.id == game_id, changes.c.game_id == game_id
    players = renamed(
        json.loads(connection.execute(select(games.c.players).where(game)).scalar_one())
    )
    first = {"players": stored(players), "digest": None, "pulse": beat(connection, club_id)}
    connection.execute(update(games).where(game).values(first))
    rows = connection.execute(select(changes).where(own).order_by("revision")).all()
    for row in (row for row in rows if row.action == "rename"):
        players = renamed(json.loads(row.details)["players"])
        that = update(changes).where(own, changes.c.revision == row.revision)
        connection.execute(that.values(details=stored({"players": players})))
    # A new revision, so that every process and tablet drops its copy.
    change = Change("rename", None, {"players": players}, by="organiser")
    connection.execute(insert(changes), change_row(game_id, len(rows) + 1, change))
