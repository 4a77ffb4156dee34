"""The page asks before it pays, and loses or changes nothing behind the player's back."""

from playwright.sync_api import expect

from tests.browser.screen import (
    SAMPLE,
    SAMPLE_PAYS,
    SAMPLE_TILES,
    answer_first,
    dialog,
    drawn,
    pick,
    press,
    read_sample,
    says,
    settle,
    tap,
    type_hand,
    use_preset,
)
from tests.browser.test_capture import Image, encoded, upload

NO_YAKU = "234m 456p 88p 111s 67s +8s"


def test_three_taps_come_before_any_verdict_and_may_come_during_the_reading(open_page):
    page, held = open_page(), []
    page.route("**/v1/photo", lambda route: held.append(route))
    press(page, "Try the sample")
    for key in ("ask.seat.south", "from.self"):
        page.locator(f"[data-key='{key}']").click()
    while not held:
        page.wait_for_timeout(20)
    held[0].continue_()
    expect(page.locator(".reading")).to_have_count(0)
    expect(page.locator(".answer").locator("visible=true")).to_have_count(0)
    page.locator("[data-key='ask.riichi.true']").click()
    says(page, "Not settled")  # the ura indicators are still open
    says(settle(page), "East pays South 6,000")
    press(page, "New hand")
    press(page, "Try the sample")
    expect(page.locator(".ask .question [aria-pressed=true]")).to_have_count(0)


def test_a_hint_is_applied_in_one_tap_and_a_pattern_shows_its_example(open_page):
    page = type_hand(open_page(), NO_YAKU)
    says(page, "Not a win")
    press(page.locator(".hint", has_text="Riichi").first, "Apply")
    says(page, "West pays South 1,300")
    press(page, "About Riichi")
    expect(dialog(page).locator(".tile")).to_have_count(14)
    page.go_back()
    expect(page.locator("dialog")).to_have_count(0)
    says(page, "West pays South 1,300")


def test_back_leaves_the_page_at_once_when_no_dialog_is_open(open_page):
    page = open_page("/games")
    page.goto("/")
    for _ in range(2):
        press(page, "Enter tiles")
        press(page, "Close")
        expect(page.locator("dialog")).to_have_count(0)
    page.evaluate("history.back()")
    page.wait_for_url("**/games")


def test_a_reload_keeps_the_photo_and_what_is_still_open(open_page):
    page = open_page()
    press(page, "Try the sample")
    says(answer_first(page, riichi=True), "Not settled")
    page.reload()
    says(page, "Not settled")
    expect(page.locator(".photo")).to_be_visible()


def test_other_rules_and_back_change_nothing(open_page):
    page = type_hand(open_page(), "234m 406p 88p 234s 67s +8s", seat="north")
    for preset in ("hong-kong", "tenhou-sanma"):
        use_preset(page, preset)
        page.reload()
    use_preset(page, "tenhou")
    says(page, "West pays North 3,900")


def test_a_retake_without_tiles_keeps_the_hand(open_page):
    page = read_sample(open_page())
    upload(page, encoded(Image.new("RGB", (640, 480), "green")), button="Retake")
    expect(page.get_by_text("the hand is unchanged")).to_be_visible()
    assert drawn(page) == SAMPLE_TILES
    upload(page, SAMPLE.read_bytes(), button="Retake")
    says(page, SAMPLE_PAYS)


def test_a_missed_tile_does_not_become_the_winning_tile(open_page):
    page = type_hand(open_page(), "234m 456p 88p 234s 67s +8s")
    tap(page, "3m")
    press(page, "Remove")
    page.locator(".wait").click()
    says(page, "pays South")
    assert drawn(page, ".winning") == "8s"


def test_a_payment_is_not_shown_as_true_while_its_request_hangs(open_page):
    page = read_sample(open_page())
    page.route("**/v1/score", lambda _: None)
    press(page, "Riichi")
    expect(page.locator(".answer")).to_have_attribute("aria-busy", "true")
    expect(page.locator(".answer > *").first).not_to_have_css("opacity", "1")


def test_tiles_are_drawn_even_if_their_file_fails_once(open_page):
    page = open_page(allow=["ERR_FAILED"])
    page.route("**/tiles.svg", lambda route: route.abort(), times=1)
    page.reload()
    expect(page.locator(".sprite")).to_be_attached()


def test_a_table_adds_its_own_pattern_names_its_rules_and_sends_them(open_page):
    page = type_hand(open_page(), "234m 456p 88p 67s (234s) +8s")
    page.locator("[data-key=house]").click()
    page.get_by_role("searchbox").fill("own patterns")
    press(page, "Add a pattern")
    form = dialog(page)
    form.get_by_role("textbox", name="Name").first.fill("<b>Eights")
    form.get_by_role("combobox", name="Add a condition").select_option(label="Holds these tiles")
    press(form, "Tiles")
    pick(page, "8p")
    press(page, "Done")
    expect(page.get_by_text("The hand on the screen earns it")).to_be_visible()
    press(page, "Save")
    expect(page.locator(".patterns")).to_contain_text("<b>Eights")
    press(page, "Save as")
    dialog(page).get_by_role("textbox").fill("Ours")
    press(page, "Save")
    press(page, "Share")
    friend = open_page(page.get_by_label("Link to these rules").input_value())
    says(type_hand(friend, "234m 456p 88p 67s (234s) +8s"), "pays South 2,000")
    for preset in ("wrc", "tenhou"):
        use_preset(friend, preset)
    friend.locator("[data-key=presets]").click()
    expect(dialog(friend)).to_contain_text("Ours")
