"""The stored format. A change here needs a migration: see docs/score-sheet.md.

A game is a row in `games` and its rows in `changes`, which are only ever added, but for
erasing a name. Users' text is kept inside ASCII JSON, so that no character depends on the
database's encoding.
"""

from sqlalchemy import (
    Column,
    DateTime,
    ForeignKey,
    Integer,
    MetaData,
    String,
    Table,
    Text,
    UniqueConstraint,
)

# SQLite can alter only those constraints that have names.
metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_name)s",
    }
)

clubs = Table(
    "clubs",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("token_hash", String(64), nullable=False),
    Column("created_at", DateTime, nullable=False),
    Column("name", Text, nullable=False),
    Column("revision", Integer, nullable=False, server_default="0"),  # how many steps it has
    Column("pulse", Integer, nullable=False, server_default="0"),  # rises when any game changes
)

games = Table(
    "games",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("token_hash", String(64), nullable=False),
    Column("created_at", DateTime, nullable=False),
    Column("club_id", String(32), ForeignKey("clubs.id"), index=True),
    Column("rules", Text, nullable=False),
    Column("players", Text, nullable=False),
    Column("digest", Text),  # a cache: see service/clubs/digest.py
    Column("pulse", Integer, nullable=False, server_default="0"),  # the club's, at its last change
)

changes = Table(
    "changes",
    metadata,
    # Of two writers who saw the same revision, this key lets only one in.
    Column("game_id", String(32), ForeignKey("games.id"), primary_key=True),
    Column("revision", Integer, primary_key=True, autoincrement=False),
    Column("key_hash", String(64)),
    Column("created_at", DateTime, nullable=False),
    Column("action", String(16), nullable=False),
    Column("position", Integer),
    Column("details", Text, nullable=False),
    Column("receipts", Text),
    Column("role", String(16)),
    UniqueConstraint("game_id", "key_hash"),
)

# A club's book as it is now: see service/clubs/records.py.
club_records = Table(
    "club_records",
    metadata,
    Column("club_id", String(32), ForeignKey("clubs.id"), primary_key=True),
    Column("kind", String(16), primary_key=True),
    Column("id", String(80), primary_key=True),
    Column("record", Text, nullable=False),
)

club_steps = Table(
    "club_steps",
    metadata,
    Column("club_id", String(32), ForeignKey("clubs.id"), primary_key=True),
    Column("revision", Integer, primary_key=True, autoincrement=False),
    Column("key_hash", String(64), nullable=False),
    Column("created_at", DateTime, nullable=False),
    Column("role", String(16), nullable=False),
    Column("kind", String(32), nullable=False),
    Column("about", Text, nullable=False),
    Column("images", Text),  # null where it cannot be undone
    UniqueConstraint("club_id", "key_hash"),
)

# The health check writes here, as only a real write shows that one would succeed.
heartbeat = Table("heartbeat", metadata, Column("at", DateTime, nullable=False))
