import re

import pytest
from playwright.sync_api import expect

from tests.browser.screen import SAMPLE, dialog, fits, press, read_sample, says
from tests.support import running_server

KEY = "open-sesame-開けごま"


def test_the_first_load_is_under_260_kb(open_page):
    page = open_page()
    expect(page.locator(".capture")).to_be_visible()
    expect(page.locator(".sprite")).to_be_attached()
    sizes = page.evaluate("performance.getEntries().map((entry) => entry.transferSize ?? 0)")
    assert 30_000 < sum(sizes) < 260_000


@pytest.mark.parametrize(
    ("locale", "tag", "pays", "pattern"),
    [
        ("ja-JP", "ja", "西家 → 南家", "赤ドラ"),
        ("zh-CN", "zh-Hans", "西家付给南家", "宝牌"),
        ("zh-HK", "zh-Hant", "西家付給南家", "寶牌"),
        ("ko-KR", "ko", "서가 → 남가", "적도라"),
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
    says(page, "西家 → 南家")
    expect(page.locator(".patterns")).not_to_contain_text("indicator")
    expect(page.locator(".photo")).to_be_attached()
    page.reload()
    says(page, "西家 → 南家")
    expect(scheme).to_have_css("color-scheme", "light")


@pytest.fixture(scope="module")
def guarded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("guarded")
    with running_server(folder, env={"TILESCORE_API_KEYS": KEY}) as (address, _):
        yield address


def test_a_key_is_asked_for_once(open_page, guarded):
    page = open_page(server=guarded, allow=["401"])
    page.get_by_role("textbox", name="API key").fill("wrong")
    press(page, "Save")
    expect(dialog(page)).to_contain_text("did not accept")
    page.get_by_role("textbox", name="API key").fill(KEY)
    press(page, "Save")
    expect(page.locator(".capture")).to_be_visible()
    page.reload()
    expect(page.locator(".capture")).to_be_visible()


def test_a_closed_key_prompt_stays_closed_until_it_is_asked_for(open_page, guarded):
    page = open_page("/games/abcdefghijklmnopqrstuv", server=guarded, allow=["401", "404"])
    page.clock.install()
    press(page, "Close")
    page.clock.run_for(60_000)
    page.evaluate("import('/static/lib/engine.js').then((m) => m.engine.presets()).catch(() => 0)")
    expect(page.locator("dialog")).to_have_count(0)
    press(page, "Enter the key")
    page.get_by_role("textbox", name="API key").fill(KEY)
    press(page, "Save")
    expect(page.locator(".key-reminder")).to_be_empty()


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
            operation.locator("[type=file][required]").set_input_files(SAMPLE)
        press(operation, "Send")
        expect(operation.locator("pre")).to_contain_text(expected)
    assert fits(page)
