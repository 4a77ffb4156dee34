"""Keep what each entry paid, so that a later correction of the scorer cannot rewrite it."""

import json

import sqlalchemy as sa
from alembic import op

from scorer.errors import InvalidRequest
from service.sheets.changes import Change, stored
from service.sheets.sheet import released_receipts

revision = "0002"
down_revision = "0001"

_CHANGES = "SELECT action, position, details FROM changes WHERE game_id = :id ORDER BY revision"
_KEEP = "UPDATE changes SET receipts = :receipts WHERE game_id = :id AND revision = :revision"


def upgrade() -> None:
    op.add_column("changes", sa.Column("receipts", sa.Text()))
    op.create_table("heartbeat", sa.Column("at", sa.DateTime(), nullable=False))
    connection = op.get_bind()
    for game, rules in connection.execute(sa.text("SELECT id, rules FROM games")).all():
        rows = connection.execute(sa.text(_CHANGES), {"id": game})
        history = [Change(action, at, json.loads(details)) for action, at, details in rows]
        try:
            receipts = stored(released_receipts(json.loads(rules), history))
        except InvalidRequest:
            continue  # it says why when it is opened, and must not keep the others shut
        last = {"id": game, "revision": len(history), "receipts": receipts}
        connection.execute(sa.text(_KEEP), last)
