"""Floors just under the figures in the model card. They fail if accuracy falls."""

from importlib import resources

import pytest

from datasets.accuracy import hands, tiles
from datasets.render.inks import HELD_OUT_ART
from datasets.spoil import SPOILS
from tests.support import shared


def test_whole_hands_are_read_exactly_and_honestly():
    got = hands.mark(hands.photographed(shared("hands")))
    assert got["exact"] >= 38
    assert got["sure"] >= 34
    assert got["sure_but_wrong"] == 0
    assert hands.mark(hands.photographed(shared("hard")))["exact"] >= 4


def test_layouts_left_out_of_the_fit_are_understood():
    got = hands.mark(hands.left_out_of_the_fit(shared("layouts").parent))
    assert got["exact"] >= 139
    assert got["laid"] >= 129
    assert got["false_win"] == got["sure_but_wrong"] == 0


@pytest.mark.long
@pytest.mark.parametrize(("spoil", "least"), [("a shadow", 37), ("a slant", 37), ("grey", 32)])
def test_spoilt_photos_are_still_read(spoil, least):
    got = hands.mark(hands.as_sent(hands.photographed(shared("hands")), SPOILS[spoil]))
    assert got["exact"] >= least
    assert got["sure_but_wrong"] <= 1


def test_tiles_from_unseen_sets_are_found_and_named():
    got = tiles.single_tiles(shared("unseen"))
    assert got["right"] >= 0.95 * got["found"]
    assert got["right"] >= 0.975 * got["labelled"]
    named = tiles.whole_sets(shared("photos/camerash-sets"))
    assert named["right"] >= 0.99 * named["tiles"] > 0


def test_a_designers_set_is_doubted_until_it_is_taught():
    untaught, taught = (
        hands.mark(hands.of_the_odd_set(shared("odd-set"), 20, taught)) for taught in (False, True)
    )
    assert untaught["sure"] == taught["sure_but_wrong"] == 0
    assert taught["exact"] >= 18


@pytest.mark.long
def test_a_taught_set_does_not_make_other_sets_read_worse():
    photos = hands.photographed(shared("hands"))
    before, after = map(
        hands.mark, (photos, hands.with_another_set_taught(photos, shared("odd-set")))
    )
    assert after["exact"] >= before["exact"]
    assert after["sure_but_wrong"] <= before["sure_but_wrong"]


@pytest.mark.long
def test_rendered_layouts_in_unseen_art_are_understood():
    got = hands.mark(hands.rendered(shared(f"art/{HELD_OUT_ART}"), 40))
    assert got["exact"] >= 32
    assert got["laid"] >= 25


def test_the_weights_stay_small():
    shipped = resources.files("tilescore_weights").iterdir()
    sizes = [len(file.read_bytes()) for file in shipped if file.name.endswith((".onnx", ".npz"))]
    assert 0 < sum(sizes) <= 15_000_000
