"""Each hand counts once, whatever the wifi and the other devices do, and players are told so."""

import random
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
    shows,
    start_game,
    tap,
)
from tests.service.games.support import DRAW, END, PLAYERS, call, win

pytestmark = pytest.mark.long

RACES = [*OFFLINE, "409", "422"]  # a win is previewed before its fu is picked
BENS_DRAW = {"kind": "draw", "ready": [1]}


def lose_the_request(route):
    route.abort()


def all_is_sent(page):
    expect(page.locator(".alerts")).to_be_empty()


def test_the_slower_of_two_devices_sees_that_it_is_the_same_hand(site, open_page):
    game = Game(site)
    phone = open_page(game.link, allow=RACES)
    fill_in_win(phone, 1, "Dara", 3, 30)
    phone.route("**/events", lose_the_request)
    tap(phone, "Save")
    game.add(win(1, 3, fu=40))
    phone.unroute_all(behavior="wait")
    told = phone.get_by_role("alert")
    expect(told).to_contain_text(re.compile(r"30 fu.*East 1 · Ben won from Dara.*40 fu.*same hand"))
    expect(told.get_by_role("button")).to_have_text(["Discard", "Mine is another hand"])
    tap(phone, "Discard")
    all_is_sent(phone)
    assert len(game.read()["events"]) == 1


@pytest.mark.parametrize("fault", [lose_the_answer, lose_the_request])
def test_a_discarded_entry_does_not_count_and_its_correction_does(site, open_page, fault):
    game = Game(site)
    phone = open_page(game.link, allow=OFFLINE)
    phone.route("**/events", fault)
    enter_draw(phone, "Aiko")
    expect(phone.locator(".middle h1")).to_have_text("After East 1")
    tap(phone, "Discard")
    expect(phone.locator(".middle h1")).to_have_text("East 1")
    enter_draw(phone, "Ben")
    phone.unroute_all(behavior="wait")
    shows(phone, 24000, 28000, 24000, 24000)
    all_is_sent(phone)
    assert game.read()["events"] == [BENS_DRAW]


@pytest.mark.parametrize("arrived", [True, False])
def test_a_discarded_entry_that_another_device_has_played_past(site, open_page, arrived):
    game = Game(site)
    phone = open_page(game.link, allow=RACES)
    phone.route("**/events", lose_the_answer if arrived else lose_the_request)
    enter_draw(phone, "Aiko")
    tap(phone, "Discard")
    game.add(BENS_DRAW)
    phone.unroute_all(behavior="wait")
    expect(phone.locator(".logged")).to_have_count(1 + arrived)
    if arrived:
        expect(phone.get_by_role("alert")).to_contain_text("saved, as entry 1, and still counts")
        tap(phone, "Close")
    all_is_sent(phone)


def test_the_lobby_marks_and_sends_a_waiting_hand(site, open_page):
    game = Game(site)
    phone = open_page(game.link, allow=OFFLINE)
    phone.route("**/events", lose_the_request)
    enter_draw(phone, "Aiko")
    phone.goto("/games")
    expect(phone.locator(".known .badge")).to_have_text("Not sent yet")
    phone.unroute_all(behavior="wait")
    expect(phone.locator(".known .flag")).to_have_count(0)
    assert game.read()["events"] == [DRAW]


def test_an_edit_outlasts_a_stray_tap_and_a_new_hand(site, open_page):
    game = Game(site, win(1, 3))
    tablet = open_page(game.link, "tablet", allow=RACES)
    tablet.locator('[data-key="hand.0"]').click()
    tap(tablet, "Edit")
    pick(tablet, "Han", "2")
    tablet.mouse.click(2, 2)
    game.add(DRAW)
    expect(tablet.locator(".logged")).to_have_count(2)
    tap(tablet, "Review")
    tap(tablet, "Save")
    shows(tablet, 28000, 26000, 24000, 22000)

    tap(tablet, "Delete")
    tablet.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(tablet.locator(".logged")).to_have_count(1)
    expect(tablet.locator(".logged[open]")).to_have_count(0)


@pytest.mark.parametrize("kind", ["games", "clubs"])
def test_starting_again_after_a_lost_answer_makes_one(open_page, kind):
    phone, made = open_page("/games", allow=OFFLINE), []

    def lose(route):
        made.append(route.fetch().json()["id"])
        route.abort()

    phone.route(f"**/v1/{kind}", lose, times=1)
    for seat, name in zip(("East", "South", "West", "North"), PLAYERS, strict=True):
        phone.get_by_label(seat, exact=True).fill(name)
    phone.locator("form.link input").fill("Friday")
    action = "Start the game" if kind == "games" else "Create"
    tap(phone, action)
    expect(phone.get_by_role("alert")).to_be_visible()
    tap(phone, action)
    phone.wait_for_url(f"**/{kind}/{made[0]}")


@pytest.mark.parametrize("kind", ["games", "clubs"])
def test_a_link_cut_short_neither_stays_nor_displaces_the_right_one(site, open_page, kind):
    _, made = call(f"{site}/v1/{kind}", {"players": PLAYERS} if kind == "games" else {"name": "A"})
    link = f"/{kind}/{made['id']}#token={made['token']}"
    phone = open_page(link[:-5], allow=["401"])
    expect(phone.get_by_role("dialog")).to_contain_text("cut short")
    for address in (link, link[:-5]):
        phone.goto("about:blank")
        phone.goto(address)
        tap(phone, "Share")
        if kind == "clubs":
            tap(phone, "Organiser")
        expect(phone.get_by_label("Link")).to_have_value(site + link)


def test_joined_phones_follow_the_table_to_its_next_game(site, open_page):
    game = Game(site, END)
    tablet, phone = open_page(game.link, "tablet"), open_page(game.link)
    tap(tablet, "Next game")
    with tablet.expect_navigation():
        start_game(tablet, PLAYERS)
    phone.get_by_role("link", name="Go to it").click()
    enter_draw(phone, "Aiko")
    shows(tablet, 28000, 24000, 24000, 24000)


@pytest.mark.parametrize("seed", [1, 2])
def test_two_devices_through_losses_reloads_and_races(site, open_page, seed):
    chance, game = random.Random(seed), Game(site)
    devices = [open_page(game.link, size, allow=RACES) for size in ("phone", "tablet")]
    played = [1 + hand % 3 for hand in range(6)]  # who deals in to the dealer
    for count, discarder in enumerate(played, 1):
        entering = chance.sample(devices, chance.choice([1, 2, 2]))
        for page in entering:
            fill_in_win(page, 0, PLAYERS[discarder], 1, 30)
            expect(page.get_by_role("button", name="Save")).to_be_enabled()
            # It hears nothing of the other device until it has saved.
            page.route(game.url, lose_the_request)
        for page in entering:
            if fault := chance.choice([None, lose_the_request, lose_the_answer]):
                page.route("**/events", fault)
            with page.expect_request("**/events"):
                tap(page, "Save")
        for page in chance.sample(entering, len(entering)):
            if chance.random() < 0.5:
                page.reload()
            page.unroute_all(behavior="ignoreErrors")
        for page in devices:
            expect(page.locator(".logged")).to_have_count(count)
            expect(page.get_by_text(re.compile("Sending|Kept on this"))).to_have_count(0)
        beaten = [page for page in devices if page.get_by_text("That is the same hand").count()]
        assert len(beaten) == len(entering) - 1
        for page in beaten:
            tap(page, "Discard")
        for page in devices:
            all_is_sent(page)
    assert [event["wins"][0]["discarder"] for event in game.read()["events"]] == played
