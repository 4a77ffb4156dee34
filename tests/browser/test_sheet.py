"""The score sheet, on a tablet and a phone."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.sheet import (
    OFFLINE,
    Game,
    enter_draw,
    fill_in_win,
    lose_the_answer,
    pick,
    shared_link,
    shows,
    start_game,
    tap,
)
from tests.service.games.support import DRAW, END, PLAYERS, win
from tests.support import ROOT

pytestmark = pytest.mark.long


def test_a_game_on_a_tablet_and_a_phone(open_page):
    tablet = open_page("/games", "tablet", allow=["422"])
    start_game(tablet, ["Aiko", "<b>Ben", "陈静", "=1+1"])
    link = shared_link(tablet, "Players")
    phone = open_page(link, allow=[*OFFLINE, "422"])
    addresses = []
    for page in (tablet, phone):
        page.on("request", lambda request: addresses.append(request.url))
    shows(phone, 25000, 25000, 25000, 25000)
    assert "#" not in phone.url

    fill_in_win(tablet, 1, "=1+1", 3, 30)
    tap(tablet, "Save")
    shows(phone, 25000, 28900, 25000, 21100)
    expect(phone.locator(".logged")).to_contain_text("<b>Ben won from =1+1")

    # Two hands without wifi. They wait, and go in their order.
    phone.context.set_offline(True)
    fill_in_win(phone, 2, "Aiko", 2, 30)
    tap(phone, "Save")
    enter_draw(phone, "Aiko")
    expect(phone.get_by_text("Kept on this device")).to_have_count(2)
    phone.context.set_offline(False)
    for page in (tablet, phone):
        shows(page, 26000, 27900, 26000, 20100)
    expect(tablet.locator(".middle")).to_contain_text("East 41 honba")

    # It was the dealer who won the first hand, so the later deals move.
    tablet.locator('[data-key="hand.0"]').click()
    tap(tablet, "Edit")
    pick(tablet, "Winner", "Aiko")
    tap(tablet, "Review")
    expect(tablet.locator(".later")).to_contain_text("Dealer: Aiko (was <b>Ben)")
    shows(phone, 26000, 27900, 26000, 20100)
    tap(tablet, "Save")
    shows(phone, 31500, 24000, 26300, 18200)
    expect(phone.get_by_text("Deal moved")).to_have_count(2)
    phone.locator('[data-key="hand.1"]').click()
    tap(phone, "It is right now")
    expect(tablet.get_by_text("Deal moved")).to_have_count(1)

    tap(tablet, "More")
    tap(tablet, "End the game")
    tap(tablet, "Save")
    expect(phone.locator(".results tbody tr").first).to_contain_text(re.compile(r"Aiko.*\+41\.5"))
    tap(phone, "More")
    tap(phone, "History of changes")
    expect(phone.locator(".history s").last).to_contain_text("<b>Ben won from =1+1")
    assert not any(link.split("=")[-1] in address for address in addresses)


def test_an_entry_whose_answer_was_lost_counts_once_after_a_reload(site, open_page):
    game = Game(site)
    phone = open_page(game.link, allow=OFFLINE)

    phone.route("**/events", lose_the_answer)
    enter_draw(phone, "Aiko")
    expect(phone.get_by_text("Kept on this device")).to_be_visible()
    phone.context.set_offline(True)
    phone.unroute_all(behavior="wait")
    phone.goto("about:blank")
    phone.context.set_offline(False)
    with phone.expect_response("**/events") as retried:
        phone.goto(game.link)
    assert retried.value.ok
    shows(phone, 28000, 24000, 24000, 24000)
    expect(phone.locator(".alerts")).to_be_empty()
    assert game.read()["events"] == [DRAW]


def test_of_two_devices_entering_at_once_the_second_is_told(site, open_page):
    game = Game(site)
    phone = open_page(game.link, allow=[*OFFLINE, "409"])
    tap(phone, "Draw")
    game.add(win(1, 3))
    expect(phone.get_by_role("alert")).to_contain_text("East 1 · Ben won from Dara")
    expect(phone.get_by_role("button", name="Save")).to_be_disabled()
    tap(phone, "Mine is another hand")
    tap(phone, "Save")
    expect(phone.locator(".logged")).to_have_count(2)

    # The second of these is numbered as the server would accept, but rests on the first.
    phone.context.set_offline(True)
    enter_draw(phone, "Aiko")
    enter_draw(phone, "Ben")
    game.add(win(0, 3))
    phone.context.set_offline(False)
    expect(phone.get_by_role("alert")).to_contain_text(["another device", "the entry before it"])
    assert len(game.read()["events"]) == 3
    tap(phone, "Review")
    tap(phone, "Save")
    expect(phone.locator(".logged")).to_have_count(4)
    tap(phone, "Discard")
    expect(phone.locator(".alerts")).to_be_empty()
    assert game.read()["events"][3] == {"kind": "draw", "ready": [1]}


def test_a_win_by_photo_beside_a_second_winner(site, open_page):
    game = Game(site)
    tablet = open_page(game.link, "tablet", allow=["422"])
    tablet.locator('[data-key="seat.1"]').click()
    pick(tablet, "Who dealt in", "Aiko")
    pick(tablet, "Riichi", "Ben")
    tablet.locator("input[capture]").set_input_files(ROOT / "service/web/sample.jpg")
    expect(tablet.locator(".answer")).to_contain_text("Aiko pays Ben")
    tap(tablet, "Another winner")
    pick(tablet, "Winner", "Dara")
    tap(tablet, "Han, Fu")
    pick(tablet, "Yakuman", "1")
    tap(tablet, "Save")
    tablet.locator('[data-key="hand.0"]').click()
    expect(tablet.locator(".win-detail").first).to_contain_text("立直")
    [event] = game.read()["events"]
    assert (event["riichi"], event["wins"][0]["hand"]["flags"]) == ([1], ["riichi"])
    assert event["wins"][1] == {"winner": 3, "discarder": 0, "totals": {"yakuman": 1}}
    tap(tablet, "Undo")
    tablet.get_by_role("dialog").get_by_role("button", name="Delete").click()
    shows(tablet, 25000, 25000, 25000, 25000)


def test_an_edit_keeps_a_hand_that_an_app_typed(site, open_page):
    hand = {"hand": "340m11678p666z678s", "flags": ["riichi"]}
    game = Game(site, {"kind": "win", "wins": [{"winner": 1, "discarder": 0, "hand": hand}]})
    before = game.read()["steps"][0]["changes"]
    tablet = open_page(game.link, "tablet")
    tablet.locator('[data-key="hand.0"]').click()
    tap(tablet, "Edit")
    expect(tablet.locator(".answer")).to_contain_text("Aiko pays Ben")
    pick(tablet, "Who dealt in", "Dara")
    tap(tablet, "Review")
    tap(tablet, "Save")
    expect(tablet.locator(".hand-event")).to_have_text("Ben won from Dara")
    assert game.read()["steps"][0]["changes"] == [0, before[1], 0, before[0]]


@pytest.mark.parametrize(("rules", "players"), [("sichuan", 4), ("malaysia-3p", 3), ("british", 4)])
def test_other_rules_draw_every_form(site, open_page, rules, players):
    game = Game(site, rules=rules, players=PLAYERS[:players])
    phone = open_page(game.link, allow=["422"], locale="ja")
    for kind in ("win", "draw"):
        phone.locator(f'[data-key="{kind}"]').click()
        phone.keyboard.press("Escape")
    for label in ("チョンボ", "点数調整"):
        tap(phone, "その他")
        tap(phone, label)
        expect(phone.locator(".event-facts")).to_contain_text("Aiko")
        phone.keyboard.press("Escape")
    assert phone.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_payments_during_play_and_a_draw_with_ready_hands(site, open_page):
    game = Game(site, rules="sichuan")
    phone = open_page(game.link, allow=["422"])
    tap(phone, "Payment")
    pick(phone, "Reason", "Concealed kong")
    pick(phone, "Player", "Ben")
    tap(phone, "Save")
    shows(phone, -2, 6, -2, -2)
    tap(phone, "Draw")
    pick(phone, "Ready", "Ben")
    tap(phone, "A ready player's hand")
    pick(phone, "Player", "Ben")
    tap(phone, "Fan")
    phone.get_by_role("spinbutton", name="Fan").fill("2")
    tap(phone, "Save")
    shows(phone, -6, 18, -6, -6)


def test_the_second_link_only_watches(site, open_page):
    game = Game(site, DRAW)
    watcher = open_page(shared_link(open_page(game.link), "Watch only"))
    watcher.locator('[data-key="hand.0"]').click()
    game.add(win(1, 3))
    shows(watcher, 28000, 28200, 24000, 19800)
    expect(watcher.get_by_role("button", name=re.compile("Win|Undo|Edit|Ben"))).to_have_count(0)


def test_a_clubs_evening_from_start_to_import(site, open_page, tmp_path):
    tablet = open_page("/games", "tablet")
    tablet.get_by_label("Name of the event").fill("<i>Friday")
    tap(tablet, "Create")
    tap(tablet, "New table")
    start_game(tablet, PLAYERS)
    tap(tablet, "More")
    tap(tablet, "End the game")
    tap(tablet, "Save")
    tap(tablet, "Next game")
    tap(tablet, "Start the game")
    expect(tablet.locator(".middle")).to_contain_text("East 1")
    tablet.goto(Game(site, win(1, 3), END).link)
    tap(tablet, "More")
    tap(tablet, "Add to <i>Friday")
    tablet.get_by_role("link", name="Standings").click()
    expect(tablet.locator(".club-game")).to_have_count(3)
    tablet.get_by_role("link", name="Office").click()
    with tablet.expect_download() as download:
        tap(tablet, "Export the whole club")
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    assert len(json.loads(file.read_text("utf-8"))["games"]) == 3

    tablet.goto("/games")
    expect(tablet.locator(".known li")).to_have_count(4)
    tablet.locator("input[type=file]").set_input_files(file)
    expect(tablet.get_by_role("heading", level=1)).to_have_text("<i>Friday")
    expect(tablet.locator(".ranking tbody tr").first).to_contain_text(re.compile(r"Ben\+43\.92"))
