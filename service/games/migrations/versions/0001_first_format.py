"""The first format. Released migrations are never edited."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "clubs",
        sa.Column("id", sa.String(32), nullable=False),
        sa.Column("token_hash", sa.String(64), nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_clubs"),
    )
    op.create_table(
        "games",
        sa.Column("id", sa.String(32), nullable=False),
        sa.Column("token_hash", sa.String(64), nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.Column("club_id", sa.String(32)),
        sa.Column("rules", sa.Text, nullable=False),
        sa.Column("players", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_games"),
        sa.ForeignKeyConstraint(["club_id"], ["clubs.id"], name="fk_games_club_id"),
    )
    op.create_index("ix_games_club_id", "games", ["club_id"])
    op.create_table(
        "changes",
        sa.Column("game_id", sa.String(32), nullable=False),
        sa.Column("revision", sa.Integer, nullable=False, autoincrement=False),
        sa.Column("key_hash", sa.String(64)),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.Column("action", sa.String(16), nullable=False),
        sa.Column("position", sa.Integer),
        sa.Column("details", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("game_id", "revision", name="pk_changes"),
        sa.ForeignKeyConstraint(["game_id"], ["games.id"], name="fk_changes_game_id"),
        sa.UniqueConstraint("game_id", "key_hash", name="uq_changes_game_id_key_hash"),
    )
