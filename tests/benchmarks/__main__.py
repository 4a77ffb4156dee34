"""`make bench`: every speed and memory figure, as a ratio to a peer in the same run."""

import argparse
import platform
import subprocess
import sys
from pathlib import Path

from tests.benchmarks import batch, club, device, explaining, load, photos, scoring

PARTS = {"scoring": scoring, "batch": batch, "explaining": explaining, "photos": photos}
PARTS |= {"device": device, "load": load, "club": club}
parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--data", type=Path, required=True, help="the folder with cases/ and hands/")
parser.add_argument("--yolo", required=True, help="a Python that has mahjong-detector")
parser.add_argument("parts", nargs="*", default=["worst", *PARTS])
args = parser.parse_args()
if not (args.data / "hands").is_dir():
    parser.error(f"{args.data} has no hands/: the benchmarks run on real photos and records")
print(f"Python {platform.python_version()} on {platform.machine()}")
for part in args.parts:
    print(f"\n== {part}", flush=True)
    if part == "worst":
        subprocess.run([sys.executable, "-m", "tests.benchmarks.worst_hands"], check=True)
    else:
        PARTS[part].main(args)
