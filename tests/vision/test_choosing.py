"""The chooser alone, on made-up sightings, where the classifier's doubts can be set exactly."""

import numpy as np

from scorer.rules import preset
from scorer.tiles import CODES, TILE, format_tiles, in_order
from vision.arrange import arrange
from vision.choose import choose
from vision.classify import Sighting
from vision.decode import Picture
from vision.doubts import concerns
from vision.expectation import Expectation
from vision.outline import from_box

PICTURE = Picture(np.zeros((600, 900, 3), np.uint8), 900, 600)
SHARP = np.random.default_rng(0).integers(0, 255, (64, 64, 3), np.uint8)
WIN = "1m 2m 3m 4p 5p 6p 7s 8s 9s 1z 1z 3s 4s 5s"


def seen(codes, left=100, top=400, presence=8):
    """`4p:0.6/5p:0.4` gives a tile's choices."""
    tiles = []
    for place, word in enumerate(codes.split()):
        choices = [(TILE[part[:2]], float(part[3:] or 1)) for part in word.split("/")]
        outline = from_box(left + 40 * place, top, left + 40 * place + 40, top + 54)
        tiles.append(Sighting(outline, presence, choices, np.array([1, 0, 0, 0.0]), SHARP))
    return tiles


def read(sightings, rules="tenhou"):
    expected = Expectation(preset(rules).variant)
    choices = choose(sightings, expected)
    found = concerns(choices, arrange(choices[0], expected), PICTURE, expected)
    return format_tiles(in_order(choices[0].all_tiles())), found


def test_a_repair_is_a_doubt_that_names_both_readings():
    hand, (doubt,) = read(seen(WIN.replace("2m", "3m:0.8/2m:0.2")))
    assert hand == "123m456p345789s11z"
    assert (doubt.code, "3m" in doubt.message, "2m" in doubt.message) == (
        "repaired_tile",
        True,
        True,
    )


def test_a_clear_tile_is_not_changed_to_make_a_win():
    assert read(seen(WIN.replace("2m", "3m:0.9985/2m:0.0015")))[0] == "133m456p345789s11z"


def test_a_winning_shape_settles_a_mild_doubt():
    assert read(seen(WIN.replace("2m", "2m:0.8/3m:0.2")))[1] == []


def test_no_shape_can_settle_whether_a_five_is_red():
    sightings = seen(WIN.replace("5p", "5p:0.85/0p:0.15"))
    (doubt,) = read(sightings)[1]
    assert (doubt.code, [CODES[tile.tile] for tile in doubt.tiles]) == ("uncertain_tile", ["5p"])


def test_the_tile_set_tips_a_close_call():
    sightings = seen("2m:0.55/1m:0.45 9m 1p 4p 7p 2s 5s 8s 1z 2z 3z 4z 5z")
    assert read(sightings, "tenhou-sanma")[0].startswith("19m")
    assert read(sightings, "tenhou")[0].startswith("29m")


def test_a_clear_fifteenth_tile_stays_in_the_row():
    assert read(seen(f"{WIN} 7z"))[0] == "123m456p345789s117z"


def test_a_faint_fifteenth_tile_is_dropped():
    assert read(seen(WIN) + seen("5z", left=660, presence=0.5))[0] == "123m456p345789s11z"


def test_a_winning_tile_taken_from_far_off_is_a_doubt():
    hand, doubts = read(seen(WIN[:-3]) + seen("5s", 400, 130) + seen("1p 9p 2z 3z 4z 9m", 200, 10))
    assert (hand, [doubt.code for doubt in doubts]) == ("123m456p345789s11z", ["stray_tile"])


def test_a_lone_tile_beside_a_waiting_hand_is_a_doubt():
    hand, doubts = read(seen(WIN[:-3]) + seen("7z", 400, 330))
    assert (hand, doubts[-1].code) == ("123m456p34789s11z", "missing_tile")
    assert [CODES[tile.tile] for tile in doubts[-1].tiles] == ["7z"]


def test_a_tile_stacked_on_a_pon_does_not_push_it_out_of_the_row():
    pon, added = seen("2z 2z 2z", left=580), seen("2z", left=578, top=362)
    hand, doubts = read(seen(WIN[:-9]) + pon + added)
    assert (hand, doubts) == ("123m456p789s112222z", [])


def test_a_foreshortened_meld_beside_a_standing_row_belongs():
    meld = seen("7z 7z 7z")
    for place, tile in enumerate(meld):
        outline = from_box(590 + 40 * place, 420, 630 + 40 * place, 441)
        meld[place] = Sighting(outline, 8, tile.choices, tile.top, SHARP)
    assert read(seen(WIN[:-9]) + meld) == ("123m456p789s11777z", [])
