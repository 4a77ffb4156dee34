"""Chips and gifts that the course of a Japanese game pays."""

import pytest

from tests.scorer.game.play import END, adjust, chombo, draw, payment, play, win

BROKE = adjust(24500, 0, 0, -24500)
YAKUMAN = {"yakuman": 1}
BIG_DRAGONS = "234m22p (555z) (666z) (777z)"


@pytest.mark.parametrize(
    ("chips", "events", "expected"),
    [
        ({"kan": 1}, [payment("concealed_kong", 1), payment("added_kan", 1, 2)], [-1, 4, -2, -1]),
        ({"yakitori": 3}, [win(1, 0), win(2, 0), END], [-3, 3, 3, -3]),
        ({"tobi_win": 2}, [BROKE, win(1, 3)], [0, 2, 0, -2]),
        ({"tobi_noten": 2, "tobi_draw": 1}, [BROKE, draw(1)], [2, 0, 0, -2]),
        ({"tobi_noten": 2, "tobi_draw": 1}, [BROKE, draw(nagashi=[1])], [1, 0, 0, -1]),
        ({"tobi_chombo": 1}, [BROKE, chombo(3)], [1, 0, 0, -1]),
        ({"one_hand_game": 2}, [win(0, 1, YAKUMAN)], [6, -2, -2, -2]),
        ({"one_hand_game": 2}, [draw(0), win(0, 1, YAKUMAN)], [0, 0, 0, 0]),
        ({"nagashi_mangan": 3}, [draw(nagashi=[2])], [-3, -3, 9, -3]),
        ({"haneman": 1}, [win(1, 2, 6)], [0, 1, -1, 0]),
    ],
)
def test_chips_are_kept_apart(chips, events, expected):
    assert play(*events, rules="tenhou", chips=chips).state["chips"] == expected


def test_chips_may_go_into_the_score():
    state = play(payment("open_kong", 1, 2), rules="thai", chips={"kan": 1}).state
    assert (state["scores"], "chips" in state) == ([25000, 25500, 24500, 25000], False)


@pytest.mark.parametrize(
    ("gift", "event", "expected"),
    [
        ({"everyone": 10000}, win(1, 2, YAKUMAN), [-10, 30, -10, -10]),
        ({"tsumo": 20000, "ron": 60000}, win(1, 2, YAKUMAN), [0, 60, -60, 0]),
        ({"tsumo": 2000, "ron": 6000}, win(1, None, {"yakuman": 2}), [-4, 12, -4, -4]),
        ({"tsumo": 2500, "liable": 5000}, win(1, None, BIG_DRAGONS, liable=3), [0, 5, 0, -5]),
    ],
)
def test_a_gift_comes_after_the_result(gift, event, expected):
    game = play(event, END, yakuman_gift=gift)
    assert game.state["scores"] == play(event).state["scores"]
    assert game.state["result_items"][-1] == {"id": "yakuman_gift", "changes": expected}
