"""File to answer on one core, beside the YOLO11n of `mahjong-detector`."""

import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import mean, median

from PIL import Image

from tests.benchmarks.processes import TILESCORE, measure, one_core

ROUNDS = 3
# Each worker reads a path, answers it, and prints the processor time that took.
LOOP = """
import sys, time
for line in sys.stdin:
    start = time.process_time()
    answer(line.strip())
    print(time.process_time() - start, flush=True)
"""
OURS = """
import json, tilescore
answer = lambda path: json.dumps(tilescore.read_photo(path).to_dict())
"""
# Left alone it spins a thread for every core, which on one core would only slow it.
YOLO = """
import onnxruntime, mahjong_detector, importlib
predict = importlib.import_module("mahjong_detector.predict")
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 1
predict.threadlocal.session = onnxruntime.InferenceSession(predict.model_path, options)
answer = mahjong_detector.detect_tiles
"""


def worker(python, setup):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    return subprocess.Popen([python, "-c", setup + LOOP], preexec_fn=one_core, **pipes)


def time_one(process, path):
    print(path, file=process.stdin, flush=True)
    return float(process.stdout.readline()) * 1000


def compare(title, paths, workers):
    best = [
        [min(time_one(process, path) for _ in range(ROUNDS)) for process in workers]
        for path in paths
    ]
    ours, yolo = zip(*best, strict=True)
    for name, average in (("mean", mean), ("median", median)):
        a, b = average(ours), average(yolo)
        print(f"{title}, {name}: tilescore {a:.0f} ms, YOLO11n {b:.0f} ms: {b / a:.2f}x as fast")


def main(args):
    paths = sorted((args.data / "hands/images").iterdir())
    with (
        worker(sys.executable, OURS) as ours,
        worker(args.yolo, YOLO) as yolo,
        tempfile.TemporaryDirectory() as folder,
    ):
        compare(f"{len(paths)} photos as they are", paths, (ours, yolo))
        large = []
        for path in paths[::4]:
            photo = Image.open(path)
            scale = (12e6 / photo.width / photo.height) ** 0.5
            large.append(Path(folder) / path.name)
            size = (round(photo.width * scale), round(photo.height * scale))
            photo.resize(size, Image.Resampling.BICUBIC).save(large[-1], quality=92)
        compare(f"{len(large)} enlarged to 12 MP", large, (ours, yolo))
        Image.open(large[0]).save(png := Path(folder) / "photo.png", compress_level=1)
        for kind, files in (("JPEG", large), ("PNG", [png])):
            _, peak = measure([*TILESCORE, "photo", "--json", *files])
            print(f"peak memory on 12 MP {kind}: {peak:.0f} MB")
