"""The built site, in real browsers."""

import base64
import gzip
import json
import re
from contextlib import contextmanager, nullcontext

import cv2
import numpy as np
import pytest
from playwright.sync_api import expect

import tilescore
from scorer.calls import CALLS
from scorer.notation import parse_tiles
from scorer.rules import PRESETS
from tests.browser import sheet
from tests.browser.screen import (
    SAMPLE,
    SAMPLE_PAYS,
    answer_first,
    drawn,
    press,
    says,
    settle,
    type_hand,
)
from tests.browser.teaching import SINGAPORE, choose_file, upload
from tests.device.hosting import Chromium, webkit
from tests.service.games.support import PLAYERS, call
from tests.support import SHARED, chromium, read_jsonl, shared
from tests.vision.odd_tiles import HAND, photo_of

pytestmark = pytest.mark.long

READY = 'await find(".offline-state", "Ready offline")'
PHOTO_TO_PAYMENT = """
  await tap(key("sample"));
  for (const name of ["ask.seat.south", "from.west", "ask.riichi.false"]) await tap(key(name));
  return text(".answer.wins[aria-busy=false]")"""
START_A_GAME = """
  for (const [at, seat] of ["east", "south", "west", "north"].entries()) {
    const input = await find(`input${key(seat)}`);
    input.value = given[at];
    input.dispatchEvent(new Event("input"));
  }
  setTimeout(() => tap("button", "Start the game"))"""
WIN = """
  await tap(key("seat.1"));
  await tap("[aria-label='Who dealt in'] button", given[3]);
  await tap("button", "Han, Fu");
  await tap("[aria-label=Han] [data-key$='.3']");
  await tap("[aria-label=Fu] [data-key$='.30']");
  await tap("dialog button", "Save");
  await find(".seat-score", "28,900")"""
EXPORT = """
  await find(".seat-score", "28,900");
  let file;
  URL.createObjectURL = (made) => ((file = made), "#");
  HTMLAnchorElement.prototype.click = () => {};
  await tap(key("sheet.more"));
  await tap(key("json"));
  return (await until(() => file)).text()"""
ANSWER_ALL = """
  const [calls, answers] = [await engine(), []];
  for (const [name, request] of JSON.parse(given))
    answers.push(await calls[name](request).catch(({ code, detail }) => ({ code, detail })));
  return JSON.stringify(answers)"""
READ = "return JSON.stringify((await (await engine()).readPhoto(blob(given))).reading.hand)"


def on_the_server(name, request):
    try:
        return json.loads(json.dumps(CALLS[name](request, PRESETS, "en")))
    except tilescore.InvalidRequest as error:
        return {"code": error.code, "detail": error.message}


def sample_of_calls():
    requests = [{"hand": "11111m"}, {"hand": "123m", "rules": "none"}]
    for path in sorted(shared("cases").glob("*.jsonl*")):
        cases = read_jsonl(path)
        requests += [case["request"] for case in cases[:: 1 + len(cases) // 15]]
    for name in PRESETS.ids():
        examples = CALLS["examples"]({"rules": name}, PRESETS, "en")["examples"]
        requests += [{"rules": name} | example["request"] for example in examples[:1]]
    calls = [("score", request) for request in requests]
    explained = [("explain", request) for request in requests[::25]]
    return [*calls, *explained, ("waits", {"hand": "1112345678999m"})]


def right_hands(read):
    def tiles(text):
        return sorted(parse_tiles(text, "tiles"))

    right = 0
    for label in read_jsonl(shared("hands/labels.jsonl")):
        hand = read((SHARED / "hands" / label["image"]).read_bytes())
        melds = (meld["tiles"] for meld in hand["melds"])
        right += tiles("".join([hand["concealed"], hand["winning_tile"] or "", *melds])) == tiles(
            label["tiles"]
        )
    return right


@pytest.fixture(scope="module")
def servers_figure():
    return right_hands(lambda photo: tilescore.read_photo(photo).reading.hand)


@pytest.mark.parametrize("name", ["chromium", "webkit"])
def test_everything_works_with_the_host_stopped(name, request, host, site, servers_figure):
    with webkit() if name == "webkit" else nullcontext(request.getfixturevalue("phone")) as phone:
        phone.go(host.url)
        phone.run(READY)
        host.stop()
        phone.reload()
        assert re.search(r"West\s*pays\s*South\s*7,700", phone.run(PHOTO_TO_PAYMENT))

        phone.go(f"{host.url}games.html")
        phone.run(START_A_GAME, PLAYERS)
        assert any("?id=" in phone.address() for _ in range(20_000))
        phone.run(WIN, PLAYERS)
        phone.reload()
        status, game = call(f"{site}/v1/games/import", json.loads(phone.run(EXPORT)))
        assert (status, game["state"]["scores"]) == (201, [25000, 28900, 25000, 21100])

        calls = sample_of_calls()
        answers = json.loads(phone.run(ANSWER_ALL, json.dumps(calls)))
        assert answers == [on_the_server(*each) for each in calls]
        assert len({answer.get("rules") for answer in answers}) > len(PRESETS.ids())

        figure = right_hands(lambda p: json.loads(phone.run(READ, base64.b64encode(p).decode())))
        print(f"{name} reads {figure} hands, and the server {servers_figure}")
        assert figure >= servers_figure - 1 >= 35


def test_tiles_are_taught_with_the_host_stopped(phone, host):
    page = phone.page
    phone.go(host.url)
    phone.run(f"{READY}; {SINGAPORE}")
    host.stop()
    phone.reload()
    press(page, "Teach it our tiles")
    choose_file(page, "Photograph tiles", upload("set.jpg", photo_of("1a 2a 3a 4a", 0.5)))
    faces = page.locator("[data-key^='face.']")
    expect(faces).to_have_count(4, timeout=90_000)
    for rank, face in enumerate(faces.all(), 1):
        face.click()
        page.locator(f"[data-key='pick.{rank}a']").click()
    press(page, "Remember")
    expect(page.locator(".tile-set")).to_contain_text("4 faces")
    phone.reload()
    page.locator(".scorer > input[capture]").set_input_files(upload("a.jpg", photo_of(HAND)))
    answer_first(page)
    assert {"1a", "3a"} <= set(drawn(page).split())


def test_the_site_is_small_and_has_its_licences(files):
    assert sum(map(len, files.values())) < 50e6
    assert sum(len(gzip.compress(data, 1)) for data in files.values()) < 25e6
    for words in (b"Mozilla Public License", b"Python Software Foundation", b"NumPy Developers"):
        assert words in files["licences.txt"]


def test_a_cut_download_goes_on_and_an_update_waits_for_the_player(phone, host, files):
    page = phone.page
    host.cut.add("runtime/ort.wasm")
    page.goto(host.url)
    expect(page.get_by_text("The download was cut off")).to_be_visible(timeout=90_000)
    type_hand(page, "234m406p88p234678s")  # the scorer has come, though the reader has not
    host.cut.clear()
    phone.run(READY)
    assert host.asked.count("runtime/pyodide.asm.wasm") == 1

    english = "static/languages/en.js"
    host.publish(files | {english: files[english].replace(b'"New hand"', b'"Next hand"')})
    host.asked.clear()
    page.reload()
    phone.run('await find(".notice", "A new version is ready")')
    assert set(host.asked) == {"sw.js", english, "static/device/offline.js"}
    says(page, "West pays South")
    expect(page.locator("[data-key=new]").first).to_contain_text("New hand")

    other = page.context.new_page()
    other.goto(host.url)
    press(page, "Update")
    expect(page.get_by_text("Close tilescore's other tabs")).to_be_visible()
    other.close()
    press(page, "Update")
    expect(page.locator("[data-key=new]").first).to_contain_text("Next hand", timeout=90_000)
    phone.run('await find(".answer[aria-busy=false]", "South")')


WRITE = """
  const { engine: games } = await import("./static/device/engine.js");
  const event = { kind: "draw" };
  const change = (key) => games.changeGame(given.id, { key, revision: 0, event }, {});
  const outcome = (key) => change(key).then(() => "kept", (error) => error.code);
  window.outcomes = Promise.all(given.keys.map(outcome))"""


def test_two_tabs_cannot_double_or_lose_a_hand(phone, host):
    phone.go(f"{host.url}games.html")
    phone.run(START_A_GAME, PLAYERS)
    phone.page.wait_for_url(re.compile("id="))
    other = Chromium(phone.page.context.new_page())
    other.go(phone.page.url)
    game = phone.page.url.split("=")[1]
    for tab, key in ((phone, "one"), (other, "two")):
        tab.run('await find(".seat-score")')
        tab.run(WRITE, {"id": game, "keys": [key, key]})
    outcomes = sorted(tab.run("return outcomes") for tab in (phone, other))
    assert outcomes == [["kept"] * 2, ["stale_revision"] * 2]
    for tab in (phone, other):
        expect(tab.page.locator(".logged")).to_have_count(1)

    phone.run("IDBObjectStore.prototype.put = function () { this.transaction.abort() }")
    other.page.close()
    sheet.enter_draw(phone.page, PLAYERS[0])
    expect(phone.page.get_by_text("storage may be full")).to_be_visible()
    sheet.shows(phone.page, 25000, 25000, 25000, 25000)
    phone.reload()
    phone.run('await find(".seat-score", "28,000")')

    phone.run("localStorage.clear()")
    phone.go(f"{host.url}games.html")
    expect(phone.page.locator(".known")).to_contain_text(PLAYERS[0])


def test_an_old_browser_is_told_so(phone, host):
    phone.page.add_init_script("WebAssembly.validate = () => false")
    phone.go(host.url)
    expect(phone.page.get_by_role("alert")).to_contain_text("too old")


@contextmanager
def live_view(browser, host, video, photos):
    """Opened on a camera that shows each photo in turn, held unsteadily."""
    high, wide = (side // 2 * 2 for side in photos[0].shape[:2])  # it refuses odd sizes
    frames = (np.roll(photo[:high, :wide], 2 * (at % 7), 1) for at, photo in enumerate(photos))
    video.write_bytes(b"".join(cv2.imencode(".jpg", f)[1].tobytes() * 9 for f in frames))
    flags = ["--use-fake-ui-for-media-stream", "--use-fake-device-for-media-stream"]
    flags.append(f"--use-file-for-fake-video-capture={video}")
    with browser.browser_type.launch(executable_path=chromium(), args=flags) as filming:
        phone = Chromium(filming.new_page(locale="en-GB"))
        phone.go(host.url)
        warm = 'await (await import("./static/device/messenger.js")).ask("warm_reader")'
        phone.run(f'{READY}; {warm}; await tap(key("live"))')
        yield phone


def test_the_live_view_asks_for_light_and_then_takes_the_hand(browser, host, tmp_path):
    photo = cv2.imread(str(SAMPLE))
    photos = [photo // 16] * 6 + [photo] * 14
    with live_view(browser, host, tmp_path / "camera.mjpeg", photos) as phone:
        phone.run('await find(".live-status", "more light"); await find(".live polygon")')
        expect(phone.page.locator("dialog")).to_have_count(0, timeout=90_000)
        says(settle(answer_first(phone.page)), SAMPLE_PAYS)


@pytest.mark.parametrize("name", ["jonchan-02", "riichiwins-04", "riichiwins-10"])
def test_the_live_view_takes_a_real_hand(browser, host, tmp_path, name):
    (label,) = (each for each in read_jsonl(shared("hands/labels.jsonl")) if each["id"] == name)
    photo = cv2.imread(str(SHARED / "hands" / label["image"]))
    with live_view(browser, host, tmp_path / "camera.mjpeg", [photo] * 14) as phone:
        expect(phone.page.locator(".ask")).to_be_visible(timeout=90_000)
        tiles = drawn(answer_first(phone.page))
    assert sorted(parse_tiles(tiles, "tiles")) == sorted(parse_tiles(label["tiles"], "tiles"))
