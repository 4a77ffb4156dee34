"""A league and a tournament, as their organiser runs them. Standings are worked out here afresh."""

import random
import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.screen import dialog, fits, press, use_preset
from tests.browser.sheet import fill_in_win, shared_link, tap
from tests.service.games.support import END, call
from tests.support import running_server

pytestmark = pytest.mark.long

NAMES = "Aiko Ben 陈静 Dara José <b>Eve Finn Gus Hana Ivo Jun Kai Lea Mo Nia Oli".split()  # noqa: SIM905
AWAY = ["ERR_CONNECTION", "ERR_EMPTY", "ERR_FAILED", "503"]


def results(players, scores, uma, oka=0):
    order = sorted(range(4), key=lambda seat: -scores[seat])
    return {
        players[seat]: (scores[seat] - 30_000) / 1000 + uma[place] + oka * (place == 0)
        for place, seat in enumerate(order)
    }


def gains(chance):
    while len(set(made := [*(some := chance.sample(range(-9000, 9000, 100), 3)), -sum(some)])) < 4:
        pass
    return made


def shown(page):
    rows = page.locator(".ranking").first.locator("tbody tr")
    cells = rows.evaluate_all("rows => rows.map((row) => [...row.cells].map((c) => c.innerText))")
    return [(name, float(total.replace("−", "-"))) for _, name, total, *_ in cells]


def check_standings(page, totals):
    page.get_by_role("link", name="Standings").click()
    expect(page.locator(".ranking").first.locator("tbody tr")).to_have_count(len(totals))
    found = shown(page)
    assert dict(found) == {name: round(total, 1) for name, total in totals.items()}
    assert found == sorted(found, key=lambda row: -row[1])


def fill(page, **values):
    for key, value in values.items():
        control = dialog(page).locator(f"[data-key='{key}']")
        is_select = control.evaluate("(each) => each.tagName") == "SELECT"
        control.select_option(value) if is_select else control.fill(str(value))


def save(page, **values):
    fill(page, **values)
    press(page, "Save")
    expect(page.locator("dialog form")).to_have_count(0)


def found_club(page, members):
    page.get_by_label("Name of the event").fill("Riverside")
    tap(page, "Create")
    page.get_by_role("link", name="Members").click()
    press(page, "Add members")
    save(page, names="\n".join(members))
    expect(page.locator(".rows li")).to_have_count(len(members))


def new_event(page, preset=None, **values):
    before = page.url
    press(page, "New event")
    if preset:
        use_preset(page, preset)
        expect(page.locator(".rules-name")).to_contain_text(preset.upper())
    expect(page.locator(".rules-name")).to_be_visible()
    save(page, **values)
    page.wait_for_url(lambda url: url != before and "event=" in url)


def test_a_league_of_three_evenings(open_page, tmp_path):
    desk, chance, totals = open_page("/games", "tablet"), random.Random(1), Counter()
    found_club(desk, NAMES[:12])
    new_event(desk, name="Spring", type="season", first_day="2026-03-01", last_day="2099-01-01")
    season = desk.url

    def evening(games=3):
        order = chance.sample(NAMES[:12], 12)
        for at in range(0, 4 * games, 4):
            players, scores = order[at : at + 4], [25_000 + gain for gain in gains(chance)]
            totals.update(results(players, scores, (20, 10, -10, -20), oka=20))
            yield players, scores

    rows = (",".join(f"{p},{s}" for p, s in zip(*game, strict=True)) for game in evening())
    (file := tmp_path / "first.csv").write_text(
        "".join(f"2026-03-05,{r}\n" for r in rows).replace("é", "e"), "utf-8"
    )
    desk.get_by_role("link", name="Office").click()
    for counts in ("add: 3. Already here: 0", "add: 0. Already here: 3"):
        desk.locator("input[type=file]").set_input_files(file)
        expect(dialog(desk)).to_contain_text(counts)
        expect(dialog(desk)).to_contain_text("Jose → José")
        press(desk, "Import")
        expect(desk.locator("dialog")).to_have_count(0)

    desk.goto(season)
    for players, scores in evening():
        press(desk, "Paper game")
        expect(desk.locator(".paper .scores input")).to_have_count(4)
        for name in players:
            press(dialog(desk), name)
        save(desk, day="2026-03-12", **{str(at): score for at, score in enumerate(scores)})

    phone = open_page(shared_link(desk, "Tables"), allow=["422"])
    club = phone.url.split("#")[0]
    for players, scores in evening():
        press(phone, "New table")
        for name in players:
            press(dialog(phone), name)
        press(phone, "Start the game")
        press(phone, "More")
        press(phone, "Adjustment")
        for at, score in enumerate(scores):
            phone.locator(f"[data-key='event.changes.{at}']").fill(str(score - 25_000))
        press(phone, "Save")
        expect(phone.locator(".logged")).to_have_count(1)
        desk.get_by_role("listitem").filter(has_text="East 1").get_by_label("Manage").click()
        press(desk, "Finish")
        press(desk, "Finish")
        expect(phone.locator(".results")).to_be_visible()
        phone.goto(club)

    press(desk, "Penalty")
    save(desk, name="Ben", points=20, reason="Late")
    totals["Ben"] -= 20
    for page in (desk, phone):
        check_standings(page, totals)
        assert fits(page)
    expect(phone.get_by_role("link", name="Office")).to_have_count(0)
    phone.get_by_role("link", name="<b>Eve").first.click()
    expect(phone.locator(".chart")).to_have_count(2)
    assert fits(phone)


def test_a_tournament_with_a_late_player_a_correction_and_a_restart(open_page, tmp_path):
    chance, totals = random.Random(2), Counter()

    def current(desk, number):
        return desk.get_by_role("region", name=f"Round {number}")

    def start(number):
        press(current(desk, number), "Start the round")
        expect(tablet.get_by_role("timer")).to_contain_text(f"Round {number} · Table 1")
        return call(f"{site}/v1/clubs/{club}/events/{event}")[1]["tournament"]["rounds"][number - 1]

    def play(table, changes=None):
        url, changes = f"{site}/v1/games/{table['game']}/events", changes or gains(chance)
        for at, each in enumerate([{"kind": "adjust", "changes": changes}, END]):
            assert call(url, {"key": str(at), "revision": at, "event": each}, token)[0] == 200
        return results(table["players"], [30_000 + gain for gain in changes], (15, 5, -5, -15))

    with running_server(tmp_path) as (site, _):
        desk = open_page("/games", "tablet", server=site, allow=[*AWAY, "422"])
        found_club(desk, NAMES)
        new_event(desk, "ema", name="Cup", type="tournament", minutes=75)
        club, event = re.search(r"clubs/(\w+)\?event=(\w+)", rounds := desk.url).groups()
        token = shared_link(desk, "Organiser").split("token=")[1]
        press(desk, "Players")
        for name in NAMES:
            press(dialog(desk), name)
        save(desk)
        press(desk, "Seat rounds")
        save(desk, rounds=4)
        expect(desk.get_by_text("Players: 16. Repeated meetings: 0.")).to_be_visible()

        desk.get_by_role("link", name="Office").click()
        press(desk, "New link")
        save(desk, table=1)
        expect(desk.get_by_alt_text("QR code")).to_be_visible()
        link = desk.get_by_label("Link", exact=True).input_value()
        tablet = open_page(link, "tablet", server=site, allow=[*AWAY, "422"])
        expect(tablet.get_by_text("will open when the round starts")).to_be_visible()
        desk.goto(rounds)

        first = start(1)
        late = first["tables"][2]["players"][0]
        press(current(desk, 1), "Absent")
        press(dialog(desk), late)
        expect(dialog(desk).locator("[aria-pressed=true]")).to_have_count(1)
        press(desk, "Close")
        press(desk, "Extra time")
        save(desk, table=1, minutes=5)
        expect(tablet.get_by_role("timer")).to_contain_text("80:00")
        press(desk, "Run the clock")
        expect(tablet.get_by_role("timer")).to_contain_text("79:")
        for table in first["tables"]:
            totals.update(play(table))
        totals[late] = -30
        expect(current(desk, 1).get_by_text("Finished")).to_have_count(4)
        own, *others = start(2)["tables"]
        fill_in_win(tablet, 1, own["players"][3], 3, 30)
        tap(tablet, "Save")
        expect(tablet.locator(".logged")).to_have_count(1)

    expect(tablet.get_by_text("No connection")).to_be_visible()
    with running_server(tmp_path, "--port", site.rpartition(":")[2]):
        for label in ("More", "End the game", "Save"):
            tap(tablet, label)
        for table in others:
            totals.update(play(table))
        card = current(desk, 2).get_by_role("listitem").first
        expect(card).to_contain_text("Finished")
        card.get_by_label("Manage").click()
        press(desk, "Lock")
        expect(tablet.get_by_text("This game is locked")).to_be_visible()
        expect(tablet.get_by_role("button", name="Undo")).to_have_count(0)
        card.get_by_role("link").click()
        desk.locator('[data-key="hand.0"]').click()
        tap(desk, "Edit")
        press(desk.get_by_role("group", name="Han", exact=True), "4")
        tap(desk, "Review")
        tap(desk, "Save")
        expect(tablet.locator(".seat-score").nth(1)).to_have_text("38,000")
        tied = results(own["players"], [30_000, 38_000, 30_000, 22_000], (15, 0, 0, -15))
        totals.update(tied)

        desk.goto(rounds)
        for number in (3, 4):
            for table in start(number)["tables"]:
                totals.update(play(table))
            expect(current(desk, number).get_by_text("Finished")).to_have_count(4)
        check_standings(desk, totals)
        with desk.expect_download() as file:
            press(desk, "EMA results")
        assert file.value.suggested_filename == "ema-results.xlsx"
        desk.clock.install()
        desk.goto(rounds.replace("=rounds", "=projector"))
        expect(desk.get_by_role("timer")).to_contain_text("Round 4")
        assert dict(shown(desk)).keys() == totals.keys()
        desk.set_viewport_size({"width": 1180, "height": 300})
        desk.clock.fast_forward(12_000)
        assert desk.evaluate("scrollY") > 0
        for page in (desk, tablet):
            page.close()
