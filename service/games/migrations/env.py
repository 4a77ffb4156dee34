"""Alembic runs this on the connection, and inside the lock, that `database.py` hands it."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], transactional_ddl=True)
context.run_migrations()
