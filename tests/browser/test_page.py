import re

import pytest
from playwright.sync_api import expect

from scorer.flags import FLAGS
from scorer.request import FIELDS, MELD_SIZES
from scorer.tiles import CODES
from tests.browser.screen import SAMPLE, dialog, fits, press, read_sample, says
from tests.support import ROOT, running_server

WEB = ROOT / "service" / "web"


def test_the_first_load_is_under_200_kb(open_page):
    page = open_page()
    expect(page.locator(".capture")).to_be_visible()
    expect(page.locator(".sprite")).to_be_attached()
    sizes = page.evaluate("performance.getEntries().map((entry) => entry.transferSize ?? 0)")
    assert 30_000 < sum(sizes) < 200_000


@pytest.mark.parametrize(
    ("locale", "tag", "pays", "pattern"),
    [
        ("ja-JP", "ja", "放銃者 → 南家", "赤ドラ"),
        ("zh-CN", "zh-Hans", "点炮者付给南家", "宝牌"),
        ("zh-HK", "zh-Hant", "放槍者付給南家", "寶牌"),
    ],
)
def test_the_language_follows_the_browser(open_page, locale, tag, pays, pattern):
    page = read_sample(open_page(locale=locale))
    expect(page.locator("html")).to_have_attribute("lang", tag)
    says(page, pays)
    expect(page.locator(".patterns")).to_contain_text(pattern)
    page.locator(".situation summary").click()
    assert set(re.findall("[A-Za-z]{3,}", page.locator("main").inner_text())) == set()
    assert fits(page)


def test_the_switches_keep_the_hand_and_are_remembered(open_page):
    page = read_sample(open_page(color_scheme="dark"))
    scheme = page.locator("html")
    expect(scheme).to_have_css("color-scheme", "dark")
    press(page, "Language and theme")
    press(page, "Light")
    press(page, "日本語")
    says(page, "放銃者 → 南家")
    expect(page.locator(".patterns")).not_to_contain_text("indicator")
    expect(page.locator(".photo")).to_be_attached()
    page.reload()
    says(page, "放銃者 → 南家")
    expect(scheme).to_have_css("color-scheme", "light")


def test_every_string_is_in_every_language_with_the_same_blanks(open_page):
    page = open_page()
    files = [f"/static/{path.relative_to(WEB).as_posix()}" for path in WEB.rglob("strings/*.js")]
    strings = page.evaluate(
        """async (files) => Object.assign({}, ...(await Promise.all(files.map((f) => import(f))))
             .flatMap((module) => Object.values(module)))""",
        [file for file in files if "/sheet/" not in file],
    )
    for key, (english, *others) in strings.items():
        assert len(others) == 3 and all(others), key
        blanks = [set(re.findall(r"\{(?!count)\w+\}", text)) for text in (english or "", *others)]
        assert all(found == blanks[0] for found in blanks), key
    drawn_as_tiles = {"concealed", "winning_tile", "melds", "bonus", "flags"}
    needed = [f"field.{name}" for name in FIELDS.keys() - drawn_as_tiles]
    needed += [f"{kind}.{name}" for name in FLAGS for kind in ("flag", "about")]
    needed += [f"meld.{kind}" for kind in MELD_SIZES]
    assert [key for key in needed if key not in strings] == []
    names = page.evaluate(
        "async (codes) => codes.map((await import('/static/lib/tiles.js')).tileName)", list(CODES)
    )
    assert len(set(names)) == len(CODES)


def test_a_key_is_asked_for_once(open_page, tmp_path):
    with running_server(tmp_path, env={"TILESCORE_API_KEYS": "open-sesame-open-sesame"}) as (at, _):
        page = open_page(server=at, allow=["401"])
        page.get_by_role("textbox", name="API key").fill("wrong")
        press(page, "Save")
        expect(dialog(page)).to_contain_text("did not accept")
        page.get_by_role("textbox", name="API key").fill("open-sesame-open-sesame")
        press(page, "Save")
        expect(page.locator(".capture")).to_be_visible()
        page.reload()
        expect(page.locator(".capture")).to_be_visible()


def test_the_api_browser_lists_every_operation_and_sends_them(open_page):
    page = open_page("/docs")
    paths = page.request.get("/openapi.json").json()["paths"]
    expect(page.locator(".operation")).to_have_count(sum(map(len, paths.values())))
    page.locator(".operation").evaluate_all("all => all.forEach((each) => { each.open = true; })")
    for path, expected in [
        ("/v1/score", '"wins": true'),
        ("/v1/rules/{id}", '"id": "tenhou"'),
        ("/v1/photo", '"sure": true'),
    ]:
        operation = page.locator(".operation", has=page.get_by_text(path, exact=True))
        if path == "/v1/photo":
            operation.locator("[type=file]").set_input_files(SAMPLE)
        press(operation, "Send")
        expect(operation.locator("pre")).to_contain_text(expected)
    assert fits(page)
