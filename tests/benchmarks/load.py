"""Photos over HTTP on loopback: 16 clients on every core, against one client on one worker."""

import http.client
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import urlsplit

from service.settings import usable_cores
from tests.benchmarks.processes import memory_mb
from tests.support import running_server

CLIENTS, ROUNDS, EACH_ROUND = 16, 5, 400


def send(url, photos, clients, count):
    """Photos answered a second, and how often each status came."""

    def client(first):
        connection = http.client.HTTPConnection(urlsplit(url).netloc, timeout=60)
        statuses = Counter()
        for number in range(first, count, clients):
            connection.request("POST", "/v1/photo", photos[number % len(photos)])
            (response := connection.getresponse()).read()
            statuses[response.status] += 1
        return statuses

    start = time.perf_counter()
    with ThreadPoolExecutor(clients) as pool:
        statuses = sum(pool.map(client, range(clients)), Counter())
    return statuses[200] / (time.perf_counter() - start), statuses


def main(args):
    photos = [path.read_bytes() for path in sorted((args.data / "hands/images").iterdir())]
    with tempfile.TemporaryDirectory() as folder, running_server(Path(folder)) as (url, process):
        send(url, photos, 1, len(photos))
        shares = []
        for _ in range(ROUNDS):
            alone, _ = send(url, photos, 1, 2 * len(photos))
            rate, statuses = send(url, photos, CLIENTS, EACH_ROUND)
            shares.append(rate / alone / usable_cores())
            memory = memory_mb(process.pid, "VmRSS")
            print(
                f"one client {alone:.1f}/s, {CLIENTS} clients {rate:.1f}/s,"
                f" {dict(statuses)}, {memory:.0f} MB"
            )
    print(f"{sum(shares) / ROUNDS:.0%} of {usable_cores()} cores times the one-core rate")
