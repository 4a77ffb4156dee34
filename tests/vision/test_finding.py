"""The checks that follow the networks: row ends, blank faces, clutter and red ink."""

import cv2
import numpy as np
import pytest

import tilescore
from datasets.render import posed
from datasets.render.posed import SAMPLE, pose, row
from scorer.tiles import CODES
from vision.blanks import IN_LINE, with_blanks
from vision.classify import Sighting, classify
from vision.likeness import oddness
from vision.locate import locate
from vision.outline import from_box
from vision.preprocess import cut_crop
from vision.red_fives import chance_of_red, redness
from vision.row_ends import with_row_ends


def sighted(text):
    image = pose(row(text))
    found = [seen for seen in classify(image, locate(image)) if seen.presence > 0]
    return image, sorted(found, key=lambda seen: seen.centre[0])


def names(sightings):
    ordered = sorted(sightings, key=lambda seen: seen.centre[0])
    return " ".join("#" if seen.face_down else CODES[seen.tile] for seen in ordered)


@pytest.fixture
def blank_dragons(monkeypatch):
    design = posed._own_design()
    monkeypatch.setitem(design, "5z", [np.full_like(design["5z"][0], 255)])


@pytest.mark.parametrize("missed", [{0}, {0, 1}, {5}, {11, 12}, set()])
def test_tiles_missed_in_a_row_are_found_and_none_invented(missed):
    image, found = sighted(SAMPLE)
    kept = [seen for index, seen in enumerate(found) if index not in missed]
    assert names(with_row_ends(image, kept)) == SAMPLE.replace("_ ", "")


@pytest.mark.usefixtures("blank_dragons")
def test_blank_white_dragons_are_read():
    answer = tilescore.read_photo(pose(row("1m 2m 3m 4p 5p 6p 7s 8s 9s 1z 1z 5z 5z 5z")))
    assert answer.reading.hand["concealed"] == "123m456p789s11555z"


@pytest.mark.usefixtures("blank_dragons")
@pytest.mark.parametrize(
    ("laid", "read"),
    [("1z 1z 5z", "1z 1z 5z"), ("1z 1z #", "1z 1z #"), ("5z 2z 2z 5z", "# 2z 2z #")],
)
def test_a_blank_face_is_told_from_a_back(laid, read):
    image, found = sighted(f"1m 2m 3m 4p 5p 6p 7s 8s 9s {laid}")
    as_backs = [Sighting.back(seen.outline, 1) if names([seen]) == "5z" else seen for seen in found]
    assert names(with_blanks(image, as_backs)[9:]) == read


@pytest.mark.usefixtures("blank_dragons")
def test_a_doubtful_blank_face_has_a_modest_confidence(monkeypatch):
    image, found = sighted("1m 2m 3m 4p 5p 6p 7s 8s 9s 1z 1z 5z")
    monkeypatch.setattr("vision.blanks.odds_of", lambda _, crops: [-IN_LINE] * len(crops))
    blank = with_blanks(image, [*found[:-1], Sighting.back(found[-1].outline, 1)])[-1]
    assert (names([blank]), blank.choices[0][1]) == ("5z", 0.5)


def test_what_is_unlike_the_tiles_is_odd():
    image, found = sighted(SAMPLE)
    cv2.rectangle(image, (40, 20), (130, 220), (200, 230, 250), -1)
    outlines = np.stack([*(seen.outline for seen in found), from_box(40, 20, 130, 220)])
    *tiles, book = oddness(image, outlines, np.full(len(outlines), 7, np.float32))
    assert max(tiles) < 2 < 4 < book


@pytest.mark.parametrize("light", [(1, 1, 1), (0.35, 0.55, 0.8)])
def test_ink_tells_red_fives_from_plain_in_any_light(light):
    image, found = sighted("0m 0p 0s 5m 5p 5s 1z 2z 3z")
    crops = [cut_crop((image * light).astype(np.uint8), seen.outline) for seen in found[:6]]
    chances = [chance_of_red(crop, 0.5, 0.5) for crop in crops]
    assert min(chances[:3]) > 0.9
    assert max(chances[3:]) < 0.1


def test_ink_on_a_dark_face_is_left_to_the_network():
    image, found = sighted("5m 5p 5s 1z 2z 3z")
    crop = 255 - cut_crop(image, found[0].outline)
    assert redness(crop) is None
    assert chance_of_red(crop, 0.8, 0.2) == pytest.approx(0.8, abs=0.01)
