"""Real server processes: racing, and killed."""

from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException
from threading import Barrier, Event

from tests.service.games.support import PLAYERS, call, gift
from tests.support import running_server


def test_racing_writers_on_two_servers(tmp_path, postgres):
    with (
        running_server(tmp_path, "--database", postgres) as (one, _),
        running_server(tmp_path, "--database", postgres) as (other, _),
        ThreadPoolExecutor(6) as pool,
    ):
        _, game = call(f"{one}/v1/games", {"players": PLAYERS})
        path, together, winners = f"/v1/games/{game['id']}", Barrier(6), []

        def write(server, key, revision):
            body = {"key": key, "revision": revision, "event": gift(note=key)}
            together.wait(60)
            return key, call(f"{server}{path}/events", body, game["token"])[0]

        for revision in range(20):
            # Three devices at once, each of which sends its entry to both servers.
            racing = [
                pool.submit(write, server, f"{device}{revision}", revision)
                for device in "abc"
                for server in (one, other)
            ]
            answers = {each.result() for each in racing}
            assert sorted(status for _, status in answers) == [200, 409, 409]
            winners += [key for key, status in answers if status == 200]
        for server in (one, other):
            assert [event["note"] for event in call(server + path)[1]["events"]] == winners


def test_acknowledged_entries_survive_a_kill(tmp_path, database):
    acknowledged, under_way = [], Event()

    def write(server, revision):
        body = {"key": str(revision), "revision": revision, "event": gift(note=str(revision))}
        return call(f"{server}/v1/games/{game['id']}/events", body, game["token"])

    def keep_writing(server):
        for revision in range(1000):
            assert write(server, revision)[0] == 200
            acknowledged.append(str(revision))
            if revision == 10:
                under_way.set()

    with (
        running_server(tmp_path, "--database", database) as (server, process),
        ThreadPoolExecutor(1) as pool,
    ):
        _, game = call(f"{server}/v1/games", {"players": PLAYERS})
        writing = pool.submit(keep_writing, server)
        assert under_way.wait(60)
        process.kill()
        assert isinstance(writing.exception(60), OSError | HTTPException)

    with running_server(tmp_path, "--database", database) as (server, _):
        # The entry in flight may or may not have been stored. Sent again, it counts once.
        status, after = write(server, len(acknowledged))
    assert status == 200
    assert [event["note"] for event in after["events"]] == [*acknowledged, str(len(acknowledged))]
    log = (tmp_path / "server.log").read_text()
    assert game["token"] not in log and game["id"] not in log
