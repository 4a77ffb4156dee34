"""The shipped models and the chooser together, on tables that the project renders."""

import cv2
import numpy as np
import pytest

import tilescore
from datasets.render import posed
from datasets.render.posed import RECOMMENDED, SAMPLE, dead_wall, pose, row

THIRTEEN = "1m 2m 3m 4p 5p 6p 7s 8s 9s 1z 1z 3s 4s"
DISCARDS = row("9m 1p 2s 4z 6z 7m", 4, 5.5) + row("5s 2z 8p 3z 9p 1s", 4, 6.9)


def read(pieces, **request):
    return tilescore.read_photo(pose(pieces, (1280, 800)), request)


def summary(answer):
    hand = answer.reading.hand
    melds = [f"{meld['kind']}:{meld['tiles']}" for meld in hand["melds"]]
    extras = [f"{key}:{hand[key]}" for key in ("bonus", "dora_indicators") if hand.get(key)]
    return " ".join([hand["concealed"], f"+{hand['winning_tile']}", *melds, *extras])


def codes(notes):
    return [note.code for note in notes]


@pytest.mark.parametrize(
    ("pieces", "expected"),
    [
        (row(SAMPLE), "234m40688p23467s +8s"),
        (row(f"{THIRTEEN} 5s-"), "123m456p34789s11z +5s"),
        (row("1m 2m 3m 4p 5p- 6p 7s 8s 9s 1z 1z 3s 4s 5s"), "123m46p345789s11z +5p"),
        (row(THIRTEEN) + row("2s-", 10, 1.8), "123m456p34789s11z +2s"),
        (row(f"{THIRTEEN} 5s") + DISCARDS, "123m456p345789s11z +None"),
        (
            row(RECOMMENDED) + dead_wall("3z", 5, 4.2),
            "234m40688p67s +8s pon:777z dora_indicators:3z",
        ),
        (
            row("1m 2m 3m 4p 5p 6p 1z 1z _ 4s- 3s 5s 9p 9p- 9p"),
            "123m456p11z +None chi:345s pon:999p",
        ),
        (
            row("1m 2m 3m 4p 5p 6p 7s 8s 9s 1z 1z _ # 2z 2z #"),
            "123m456p789s11z +None closed_kan:2222z",
        ),
        (
            row("1m 2m 3m 4p 5p 6p 7s 8s 9s 1z 1z _ 2z- 2z 2z") + row("2z-", 11.88, 1.03),
            "123m456p789s11z +None added_kan:2222z",
        ),
        (
            row("1m 2m 3m 4p 5p 6p 1z 1z") + row("7z 7z 7z 3s 4s 5s _ 1f", 0, 2.3),
            "123m456p11z +None pon:777z chi:345s bonus:1f",
        ),
    ],
)
def test_the_layout_is_understood(pieces, expected):
    answer = read(pieces)
    assert summary(answer) == expected
    assert answer.reading.sure, answer.reading.doubts
    assert answer.score is not None


@pytest.mark.parametrize(
    ("end", "expected"),
    [
        ("5z 5z 5z", "123m456p789s11555z +None"),
        ("_ # 2z 2z #", "123m456p789s11z +None closed_kan:2222z"),
    ],
)
def test_a_blank_face_is_told_from_a_back(monkeypatch, end, expected):
    design = posed._own_design()
    monkeypatch.setitem(design, "5z", [np.full_like(design["5z"][0], 255)])
    assert summary(read(row(f"1m 2m 3m 4p 5p 6p 7s 8s 9s 1z 1z {end}"))) == expected


@pytest.mark.parametrize("light", [(1, 1, 1), (0.35, 0.55, 0.8)])
def test_red_fives_are_told_from_plain_in_any_light(light):
    photo = (pose(row("0m 5m 5m 0p 5p 5p 0s 5s 5s 1z 1z 1z 2z 2z")) * light).astype(np.uint8)
    assert tilescore.read_photo(photo).reading.hand["concealed"] == "055m055p055s11122z"


def test_doubts_and_questions_follow_the_language():
    answer = tilescore.read_photo(np.zeros((90, 90, 3), np.uint8), language="ja")
    assert "牌が見つかりません" in answer.reading.doubts[0].message


def test_extracted_norths_are_bonus_tiles():
    hand = row("1p 2p 3p 4p 5p 6p 7s 8s 9s 1z 1z 3s 4s 5s _ _ 4z 4z")
    answer = read(hand, rules="tenhou-sanma", flags=["riichi"])
    assert answer.request["bonus"] == "44z"
    assert {p.id: p.value for p in answer.score.patterns}["nuki_dora"] == 2


def test_the_rules_set_the_hand_size_and_the_flowers():
    pieces = row("1m 2m 3m 4p 5p 6p 7s 8s 9s 1z 1z") + row("7z 7z 7z 3s 4s 5s _ 2f", 0, 2.3)
    taiwan, tenhou = read(pieces, rules="taiwan"), read(pieces)
    assert taiwan.score.wins
    assert taiwan.request["bonus"] == "2f"
    assert tenhou.reading.hand == taiwan.reading.hand
    assert (tenhou.score, tenhou.score_error["code"]) == (None, "wrong_tile_count")
    assert codes(tenhou.questions) == ["unused_tiles"]


def test_a_waiting_hand_is_not_completed_from_the_discards():
    answer = read(row(THIRTEEN) + DISCARDS)
    assert summary(answer) == "123m456p34789s11z +None"
    assert answer.score_error["code"] == "wrong_tile_count"


def test_an_illegal_hand_is_reported_as_it_lies():
    answer = read(row("1m 1m 1m 1m 1m 4p 5p 6p 7s 8s 9s 1z 1z 3z"))
    assert summary(answer) == "11111m456p789s113z +None"
    assert answer.score_error["code"] == "too_many_copies"


def test_a_gap_alone_makes_no_meld_but_is_asked_about():
    answer = read(row("2m 3m 4m 4p 5p 6p 6s 7s 8s 8p 8p _ 7z 7z 7z"), self_draw=True)
    assert answer.reading.hand["melds"] == []
    assert "called_group" in codes(answer.questions)


def test_the_winning_tile_is_asked_for_only_when_it_matters():
    pinfu_or_not = read(row(f"{THIRTEEN.replace('1z', '9p')} 5s"))
    assert pinfu_or_not.request["winning_tile"] == "5s"
    assert codes(pinfu_or_not.questions) == ["winning_tile"]
    assert read(row("1m 1m 4m 4m 2p 2p 7p 7p 3s 3s 1z 1z 7z 7z")).questions == []


def test_the_request_overrides_the_reading_and_scores_again_the_same():
    answer = read(row(SAMPLE), winning_tile="8p", melds=[{"kind": "chi", "tiles": "234m"}])
    assert answer.request["concealed"] == "4068p234678s"
    assert tilescore.score(answer.request) == answer.score
    assert answer.score.points == 2000


def test_a_red_five_is_plain_under_rules_without_one():
    answer = read(row(SAMPLE), options={"red_tiles": []})
    assert ("0" in answer.reading.hand["concealed"], "0" in answer.request["concealed"]) == (
        True,
        False,
    )


@pytest.mark.parametrize(
    ("spoil", "advice"),
    [
        (lambda photo: photo[:, 230:], "cut_off"),
        (lambda photo: cv2.resize(photo, (240, 120), interpolation=cv2.INTER_AREA), "too_small"),
        (lambda photo: cv2.GaussianBlur(photo, (0, 0), 5.5), "blurred"),
        (lambda photo: photo[:150], "no_tiles"),
        (lambda photo: np.zeros((1, 1, 3), np.uint8), "no_tiles"),
        (lambda photo: np.zeros((3, 9000, 3), np.uint8), "no_tiles"),
    ],
)
def test_a_poor_photo_gets_advice(spoil, advice):
    reading = tilescore.read_photo(spoil(pose(row(SAMPLE)))).reading
    assert advice in codes(reading.doubts)
    assert not reading.sure
