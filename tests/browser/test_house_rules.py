from playwright.sync_api import expect

from tests.browser.screen import dialog, drawn, fits, pick, press, read_sample, says, type_hand

OPEN_SIMPLES = "234m 456p 88p 67s (234s) +8s"


def find_option(page, words, name):
    if not page.locator("dialog").count():
        page.locator("[data-key=house]").click()
    page.get_by_role("searchbox").fill(words)
    return page.locator(f"[data-option={name}]")


def test_a_house_rule_is_found_marked_remembered_shared_and_reset(open_page):
    page = type_hand(open_page(), OPEN_SIMPLES)
    option = find_option(page, "open simples", "kuitan")
    option.get_by_role("switch").click()
    expect(option).to_contain_text("Preset: On")
    says(page, "Not a win")
    page.get_by_role("searchbox").fill("")
    press(page, "Changed (1)")
    expect(page.locator(".option")).to_have_count(1)
    press(page, "Share")
    link = page.get_by_label("Link to these rules").input_value()
    page.reload()
    says(page, "Not a win")

    friend = type_hand(open_page(link, size="tablet"), OPEN_SIMPLES)
    says(friend, "Not a win")
    press(find_option(friend, "kuitan", "kuitan"), "Reset")
    says(friend, "pays South 1,000")
    friend.reload()
    says(friend, "pays South 1,000")


def test_numbers_maps_and_tiles_are_edited(open_page):
    page = type_hand(open_page(), OPEN_SIMPLES)
    values = find_option(page, "pattern values", "pattern_values")
    values.get_by_role("combobox").select_option(label="Tanyao")
    values.get_by_role("spinbutton").fill("2")
    page.keyboard.press("Tab")
    says(page, "pays South 2,000")
    press(find_option(page, "permanent", "permanent_dora"), "Add")
    pick(page, "8p")
    says(page, "pays South 7,700")
    assert fits(page)
    press(page, "Reset all")
    says(page, "pays South 1,000")


def test_a_refused_option_says_why_and_changes_nothing(open_page):
    page = open_page("/#rules=american", allow=["422"])
    find_option(page, "card", "card").get_by_role("textbox").fill("nonsense")
    page.keyboard.press("Tab")
    expect(dialog(page).get_by_role("alert")).to_contain_text("Not applied.")
    press(page, "Done")
    expect(page.locator("[data-option=card] textarea")).to_have_value("nonsense")
    press(page, "Discard")
    press(page, "Done")
    expect(page.locator("dialog")).to_have_count(0)
    expect(page.locator(".rules-bar .badge")).to_have_count(0)


def test_a_damaged_link_falls_back_aloud(open_page):
    page = open_page("/#rules=<b>gone", allow=["404"])
    expect(page.locator(".notice")).to_contain_text("'<b>gone'")
    expect(page.locator(".rules-name")).to_contain_text("Tenhou")
    page.goto("/#rules=mcr&options={")
    expect(page.locator(".notice")).not_to_contain_text("gone")
    expect(page.locator(".notice")).to_contain_text("could not be loaded")


def test_other_rules_read_the_same_photo_anew(open_page):
    page = read_sample(open_page())
    page.locator("[data-key=presets]").click()
    page.get_by_role("searchbox").fill("official")
    with page.expect_request("**/v1/photo"):
        page.locator("[data-preset=mcr]").click()
    says(page, "fan")
    assert "0p" not in drawn(page)
    expect(page.locator(".situation")).not_to_contain_text("Dora")
