"""Steps that the page's tests share."""

import re

from playwright.sync_api import expect

from tests.support import ROOT

SAMPLE = ROOT / "service" / "web" / "sample.jpg"
SAMPLE_TILES = "2m 3m 4m 4p 0p 6p 8p 8p 2s 3s 4s 6s 7s 8s"
SAMPLE_PAYS = "West pays South 7,700"


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).last.click()


def dialog(page):
    return page.locator("dialog[open]").last


def choose(page, group, name):
    press(page.get_by_role("group", name=group, exact=True), name)


def pick(page, codes):
    for code in codes.split():
        dialog(page).locator(f".picker [data-tile='{code}']").click()


def tap(page, code):
    page.locator(f".check .hand [data-tile='{code}']").first.click()


def drawn(page, part=""):
    """The codes of the tiles in the hand's drawing."""
    tiles = page.locator(f".check .hand {part} .tile")
    return " ".join(tiles.evaluate_all("tiles => tiles.map((tile) => tile.dataset.tile)"))


def says(page, text):
    expect(page.locator(".answer[aria-busy=false]")).to_contain_text(text)


def answer_first(page, seat="south", payer="west", riichi=False):
    """Whichever of the first questions are asked."""
    expect(page.locator(".ask, .answer[aria-busy=false]").locator("visible=true")).to_be_visible()
    for key in (f"ask.seat.{seat}", f"from.{payer}", f"ask.riichi.{str(riichi).lower()}"):
        if (choice := page.locator(f".ask [data-key='{key}']")).count():
            choice.click()
    if (streak := page.locator(".ask .streaks button")).count():
        streak.first.click()
    expect(page.locator(".answer[aria-busy=false]")).to_be_visible()
    return page


def settle(page):
    """Answers "none" to each question about what the tiles do not show."""
    while count := (ends := page.locator(".open-question > button")).count():
        ends.first.click()
        expect(page.locator(".answer[aria-busy=false]")).to_be_visible()
        assert ends.count() < count
    return page


def read_sample(page):
    page.locator("[data-key=sample]").click()
    settle(answer_first(page))
    expect(page.locator(".answer.wins")).to_be_visible()
    return page


def type_hand(page, line, **answers):
    """From the first screen, or over the hand in view."""
    expect(page.locator(".capture, .check").locator("visible=true")).to_be_visible()
    starting = page.locator(".capture").is_visible()
    if starting:
        press(page, "Enter tiles")
    press(page, "Type the hand")
    field = dialog(page).get_by_role("textbox")
    field.fill(line)
    field.press("Enter")
    expect(page.locator("dialog")).to_have_count(int(starting))
    if starting:
        press(page, "Done")
    return settle(answer_first(page, **answers))


def switch(page, name):
    """Set a rare flag."""
    if not page.locator(".situation details[open]").count():
        page.locator(".situation summary").click()
    page.get_by_role("switch", name=re.compile(f"^{name}$")).click()


def use_preset(page, preset):
    page.locator("[data-key=presets]").click()
    page.get_by_role("searchbox").fill(preset)
    page.locator(f"[data-preset={preset}]").click()
    expect(page.get_by_role("searchbox")).to_have_count(0)


def fits(page):
    """Nothing makes the page or a dialog scroll sideways."""
    return page.evaluate(
        """[document.documentElement, ...document.querySelectorAll(".dialog-body")]
           .every((box) => box.scrollWidth <= box.clientWidth)"""
    )
