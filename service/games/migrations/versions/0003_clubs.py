"""Give clubs a book of members and events, and say in which role a game was changed."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    for table, counter in (("clubs", "revision"), ("clubs", "pulse"), ("games", "pulse")):
        op.add_column(table, sa.Column(counter, sa.Integer, nullable=False, server_default="0"))
    op.add_column("games", sa.Column("digest", sa.Text))
    op.add_column("changes", sa.Column("role", sa.String(16)))
    op.create_table(
        "club_records",
        sa.Column("club_id", sa.String(32), nullable=False),
        sa.Column("kind", sa.String(16), nullable=False),
        sa.Column("id", sa.String(80), nullable=False),
        sa.Column("record", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("club_id", "kind", "id", name="pk_club_records"),
        sa.ForeignKeyConstraint(["club_id"], ["clubs.id"], name="fk_club_records_club_id"),
    )
    op.create_table(
        "club_steps",
        sa.Column("club_id", sa.String(32), nullable=False),
        sa.Column("revision", sa.Integer, nullable=False, autoincrement=False),
        sa.Column("key_hash", sa.String(64), nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.Column("role", sa.String(16), nullable=False),
        sa.Column("kind", sa.String(32), nullable=False),
        sa.Column("about", sa.Text, nullable=False),
        sa.Column("images", sa.Text),
        sa.PrimaryKeyConstraint("club_id", "revision", name="pk_club_steps"),
        sa.ForeignKeyConstraint(["club_id"], ["clubs.id"], name="fk_club_steps_club_id"),
        sa.UniqueConstraint("club_id", "key_hash", name="uq_club_steps_club_id_key_hash"),
    )
