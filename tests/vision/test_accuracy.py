"""Floors just under the figures in the model card. They fail if accuracy falls."""

from importlib import resources

from datasets import evaluate
from datasets.render.inks import HELD_OUT_ART
from tests.support import shared


def test_whole_hands_are_read_exactly_and_honestly():
    hands = evaluate.whole_hands(shared("hands"))
    assert hands["exact"] >= 38
    assert hands["sure"] >= 0.85 * hands["photos"]
    assert hands["sure_but_wrong"] == 0


def test_tiles_from_unseen_sets_are_found_and_named():
    tiles = evaluate.single_tiles(shared("unseen"))
    assert tiles["right"] >= 0.98 * tiles["found"]
    assert tiles["right"] >= 0.98 * tiles["labelled"]


def test_rendered_layouts_in_unseen_art_are_understood():
    layouts = evaluate.rendered_layouts(shared(f"art/{HELD_OUT_ART}"), 60)
    assert min(layouts[part] for part in ("melds", "winning", "indicators")) >= 55
    assert layouts["all"] >= 52


def test_the_weights_stay_small():
    files = [f for f in resources.files("tilescore_weights").iterdir() if f.name.endswith(".onnx")]
    assert 0 < sum(len(file.read_bytes()) for file in files) <= 15_000_000
