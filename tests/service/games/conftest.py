import os
from contextlib import contextmanager
from uuid import uuid4

import pytest
from sqlalchemy import make_url

from service.app import create_app
from service.settings import Settings
from tests.service.games.support import Table
from tests.support import require


@contextmanager
def _scratch_postgres():
    cluster = os.environ.get("TILESCORE_TEST_POSTGRES")
    require(cluster, "TILESCORE_TEST_POSTGRES (see .ci/postgres)")
    import psycopg

    name = f"test_{uuid4().hex}"
    with psycopg.connect(cluster, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}")
        yield make_url(cluster).set(database=name).render_as_string(hide_password=False)
        admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture
def postgres():
    with _scratch_postgres() as url:
        yield url


@pytest.fixture(params=["sqlite", "postgres"])
def database(request, tmp_path):
    """The URL of an empty database of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'games.db'}"
    return request.getfixturevalue("postgres")


@contextmanager
def _starter():
    apps = []

    def start(url):
        apps.append(create_app(Settings(database=url)))
        return apps[-1].test_client()

    yield start
    for app in apps:
        app.extensions["games"].store.engine.dispose()


@pytest.fixture
def start():
    """Starts an application on a database, and returns its client."""
    with _starter() as starter:
        yield starter


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def client(request, tmp_path_factory):
    """A client on each kind of database, shared by a module's tests."""
    if request.param == "sqlite":
        with _starter() as start:
            yield start(f"sqlite:///{tmp_path_factory.mktemp('games') / 'games.db'}")
    else:
        with _scratch_postgres() as url, _starter() as start:
            yield start(url)


@pytest.fixture
def table(client):
    return Table(client)
