"""A batch ten times as long should take ten times as long, and no more memory."""

import json
import tempfile
from pathlib import Path

from tests.benchmarks.processes import TILESCORE, measure
from tests.support import read_jsonl


def main(args):
    cases = read_jsonl(args.data / "cases/tenhou4.jsonl.gz")
    text = "".join(json.dumps(case["request"]) + "\n" for case in cases)
    results = []
    with tempfile.TemporaryDirectory() as folder:
        for copies in (0, 1, 10):
            (path := Path(folder) / "batch").write_text(text * copies)
            results.append(measure([*TILESCORE, "score", "--batch", path]))
            print(f"{len(cases) * copies:6} lines: {results[-1][0]:.2f} s, {results[-1][1]:.0f} MB")
    (start, _), (short, small), (long, large) = results
    print(
        f"10x the lines: {(long - start) / (short - start):.1f}x the time after start-up,", end=" "
    )
    print(f"{large / small:.2f}x the memory")
