"""An explanation's time as a multiple of the same real hand's score, each hand seen once."""

import time
from statistics import median

import tilescore
from tests.support import read_jsonl

EACH_FILE = 300


def seconds(work, request):
    began = time.process_time()
    work(request).to_dict()
    return time.process_time() - began


def main(args):
    for path in sorted((args.data / "cases").glob("*.jsonl*")):
        requests = [case["request"] for case in read_jsonl(path)[:EACH_FILE]]
        ratios = []
        for request in requests:
            score = seconds(tilescore.score, request)
            ratios.append(seconds(tilescore.explain, request) / score)
        print(f"{path.name:32} {len(ratios):4} hands, median {median(ratios):4.1f}x")
