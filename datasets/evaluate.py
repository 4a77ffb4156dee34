"""Measures the models in use. `python -m datasets.evaluate DATA` prints every accuracy figure."""

import argparse
from collections.abc import Iterable
from pathlib import Path

from datasets.accuracy import hands, tiles
from datasets.render.inks import HELD_OUT_ART
from datasets.spoil import SPOILS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "data", type=Path, help="the folder with hands/, layouts/, unseen/ and so on"
    )
    parser.add_argument("--failures", type=Path, help="draw each failure into this folder")
    parser.add_argument("--layouts", type=int, default=100, help="how many tables to render")
    args = parser.parse_args()
    data: Path = args.data

    def report(name: str, cases: Iterable[hands.Case]) -> None:
        got = hands.mark(cases, args.failures and args.failures / name.replace("/", ""))
        figures = ("photos", "exact", "laid", "sure", "sure_but_wrong", "false_win")
        print(f"{name:32}", *(f"{figure} {got[figure]:<4}" for figure in figures), flush=True)

    real = {name: hands.photographed(data / name) for name in ("hands", "hard")}
    for name, cases in (real | {"layouts": hands.left_out_of_the_fit(data)}).items():
        report(f"{name}/", cases)
        report(f"{name}/ as the page sends", hands.as_sent(cases))
    report("hands/ turned", hands.turned(real["hands"]))
    for name, spoil in SPOILS.items():
        report(f"hands/ {name}", hands.as_sent(real["hands"], spoil))
    report("odd-set/ untaught", hands.of_the_odd_set(data / "odd-set", 60, taught=False))
    report("odd-set/ taught", hands.of_the_odd_set(data / "odd-set", 60, taught=True))
    report(
        "hands/ with odd-set/ taught",
        hands.with_another_set_taught(real["hands"], data / "odd-set"),
    )
    report("rendered", hands.rendered(data / "art" / HELD_OUT_ART, args.layouts))
    print(
        "whole sets left out:",
        tiles.whole_sets(data / "photos/camerash-sets").share("right", "tiles"),
    )
    unseen = tiles.single_tiles(data / "unseen", args.failures and args.failures / "unseen")
    print(
        f"unseen/: precision {unseen.share('right', 'found')};"
        f" recall {unseen.share('right', 'labelled')};"
        f" right at confidence 0.95 or more {unseen.share('confident_right', 'confident')}"
    )


if __name__ == "__main__":
    main()
