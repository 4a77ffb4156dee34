"""Layout alone, on made-up sightings, where the namer's doubts can be set exactly."""

import subprocess
import sys

import numpy as np
import pytest

from scorer.rules import preset
from scorer.tiles import CODES, format_tiles, in_order
from vision.layout.roles import PARTS, Roles, load_weights
from vision.layout.understand import understand
from vision.outline import from_box
from vision.reading import Doubt
from vision.sightings import NAMES, Sightings
from vision.weights import weights_file

WIN = "1m 2m 3m 4p 5p 6p 7s 8s 9s 1z 1z 3s 4s 5s"


def seen(codes, left=100, top=400, heat=0.85, size=(40, 54), turned=False):
    """`4p:0.6/5p:0.4` gives a tile's chances."""
    tiles, (wide, high) = [], size
    for place, word in enumerate(codes.split()):
        chances = np.full(len(NAMES), 1e-4)
        for name, _, chance in (part.partition(":") for part in word.split("/")):
            chances[NAMES.index(name)] = float(chance or 1)
        outline = from_box(left + wide * place, top, left + wide * (place + 1), top + high)
        tiles.append(
            (outline, (heat, 0.01), chances / chances.sum(), np.eye(4)[int(turned)], [5.3] * 3, 1)
        )
    return tiles


def lay_out(tiles, rules="tenhou", coloured=True):
    arrays = (np.array(column, np.float32) for column in zip(*tiles, strict=True))
    weights = load_weights(weights_file("layout.npz"))
    return understand(Sightings(*arrays, (900, 600), coloured), preset(rules).variant, weights)


def read(tiles, rules="tenhou", coloured=True):
    """The hand, and each doubt with its tiles' names."""
    layout = lay_out(tiles, rules, coloured)
    held = [f.tile for f in layout.faces.values() if f.role in ("concealed", "winning", "meld")]
    return format_tiles(in_order(held)), [
        Doubt(code, str(message), [CODES[layout.faces[index].tile] for index in about])
        for code, message, about in layout.concerns
    ]


def test_the_reader_imports_no_native_library_and_leaves_opencvs_threads():
    check = """
import sys, vision.answer, vision.teach.lesson
assert not {"cv2", "onnxruntime", "PIL"} & set(sys.modules)
import cv2, numpy, tilescore
cv2.setNumThreads(3)
tilescore.read_photo(numpy.zeros((90, 90, 3), "uint8"))
assert cv2.getNumThreads() == 3
"""
    subprocess.run([sys.executable, "-c", check], check=True)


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
    assert (doubt.code, doubt.tiles) == ("uncertain_tile", ["5p"])


def test_the_tile_set_tips_a_close_call():
    sightings = seen("2m:0.55/1m:0.45 9m 1p 4p 7p 2s 5s 8s 1z 2z 3z 4z 5z")
    assert read(sightings, "tenhou-sanma")[0].startswith("19m")
    assert read(sightings, "tenhou")[0].startswith("29m")


def test_a_clear_fifteenth_tile_stays_in_the_row():
    assert read(seen(f"{WIN} 7z"))[0] == "123m456p345789s117z"


def test_a_faint_fifteenth_tile_is_dropped():
    assert read(seen(WIN) + seen("5z:0.4/none:0.6", left=660, heat=0.2))[0] == "123m456p345789s11z"


def test_a_waiting_hand_is_not_made_a_win_from_the_discards():
    hand, _ = read(seen(WIN[:-3]) + seen("1p 9p 2z 3z 4z 9m", 200, 76) + seen("7z 5s", 200, 130))
    assert hand == "123m456p34789s11z"


def test_a_lone_tile_beside_a_waiting_hand_is_a_doubt():
    hand, doubts = read(seen(WIN[:-3]) + seen("7z", 400, 330))
    assert hand == "123m456p34789s117z" or (doubts[-1].code, doubts[-1].tiles) == (
        "missing_tile",
        ["7z"],
    )


def test_a_tile_stacked_on_a_pon_does_not_push_it_out_of_the_row():
    sideways = {"size": (54, 40), "turned": True}
    pon = seen("2z", 580, 414, **sideways) + seen("2z 2z", left=634)
    added = seen("2z", 580, 374, **sideways)
    hand, doubts = read(seen(WIN[:-9]) + pon + added)
    assert (hand, doubts) == ("123m456p789s112222z", [])


def test_a_foreshortened_meld_beside_a_standing_row_belongs():
    meld = seen("7z 7z 7z", 590, 420, size=(40, 21))
    assert read(seen(WIN[:-9]) + meld) == ("123m456p789s11777z", [])


@pytest.mark.parametrize("tiles", [seen(WIN.replace("7s", "odd")), seen(WIN) + seen("odd", 720)])
def test_a_face_of_no_known_design_is_a_doubt(tiles):
    assert "unknown_tile" in [doubt.code for doubt in read(tiles, "singapore")[1]]


def test_a_photo_without_colour_doubts_each_five_where_fives_may_be_red():
    assert [doubt.tiles for doubt in read(seen(WIN), coloured=False)[1]] == [["5p"], ["5s"]]
    assert read(seen(WIN), "hong-kong", coloured=False)[1] == []


@pytest.mark.parametrize(("code", "rules"), [("0p", "tenhou"), ("7z", "hong-kong")])
def test_a_clear_tile_in_line_is_never_left_out_in_silence(code, rules):
    hand, doubts = read(seen(WIN) + seen(code, left=720), rules)
    assert hand != "123m456p345789s11z" or [code] in [doubt.tiles for doubt in doubts]


def cast(monkeypatch, parts, turned=0):
    """In place of the role network's opinion. A number is the chance of being concealed."""
    chances = np.zeros((len(parts), len(PARTS)))
    for row, part in zip(chances, parts, strict=True):
        shares = {part: 1} if part in PARTS else {"concealed": part, "other": 1 - part}
        row[[PARTS.index(name) for name in shares]] = list(shares.values())
    roles = Roles(chances, np.eye(len(parts))[12] * turned, np.ones(len(parts)))
    monkeypatch.setattr("vision.layout.understand.roles_of", lambda *_: roles)


@pytest.mark.parametrize(("last", "taken"), [("5s", True), ("odd:0.9/5s:0.1", False)])
def test_a_hand_in_play_is_not_won_with_a_guessed_name(monkeypatch, last, taken):
    cast(monkeypatch, [1] * 13 + [0.3])
    hand, _ = read(seen(WIN[:-3]) + seen(last, left=700))
    assert hand == ("123m456p345789s11z" if taken else "123m456p34789s11z")


@pytest.mark.parametrize(("last", "doubted"), [("5s", []), ("9m", [("stray_tile", ["9m"])])])
def test_a_faint_tile_is_doubted_unless_it_wins(monkeypatch, last, doubted):
    cast(monkeypatch, [1] * 14)
    _, doubts = read(seen(WIN[:-3]) + seen(last, left=620, heat=0.5))
    assert [(doubt.code, doubt.tiles) for doubt in doubts] == doubted


@pytest.mark.parametrize(("gap", "turned", "melds"), [(0, 0, 0), (0, 1, 1), (15, 0, 1)])
def test_an_unmarked_set_in_the_row_is_asked_about_and_not_called(monkeypatch, gap, turned, melds):
    cast(monkeypatch, ["concealed"] * 11 + ["meld"] * 3, turned)
    laid = lay_out(seen(WIN[:32]) + seen(WIN[32:], left=540 + gap)).laid
    sets = [sorted(meld.faces) for meld in (*laid.melds, *laid.maybe_called)]
    assert (len(laid.melds), sets) == (melds, [[11, 12, 13]])
