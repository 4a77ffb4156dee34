import pytest

from tests.service.clubs.support import Club
from tests.service.games.conftest import client, database, postgres, start  # noqa: F401


@pytest.fixture
def club(client):  # noqa: F811
    return Club(client)
