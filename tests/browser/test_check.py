from playwright.sync_api import expect

from tests.browser.screen import (
    SAMPLE_PAYS,
    SAMPLE_TILES,
    answer_first,
    dialog,
    drawn,
    fits,
    pick,
    press,
    read_sample,
    says,
    settle,
    tap,
    type_hand,
)


def sample_read_with(page, alter):
    """The real reader's answer, altered: the sample itself leaves no doubt."""

    def respond(route):
        answer = route.fetch().json()
        at = {seen["tile"]: index for index, seen in enumerate(answer["reading"]["tiles"])}
        alter(
            answer,
            lambda code, *tiles: {"code": code, "message": "", "tiles": [at[t] for t in tiles]},
        )
        route.fulfill(json=answer)

    page.route("**/v1/photo", respond)
    press(page, "Try the sample")
    return settle(answer_first(page))


def test_a_doubtful_tile_stands_out_and_is_mended_from_its_crop(open_page):
    def misread(answer, note):
        answer["reading"]["doubts"] = [doubt := note("uncertain_tile", "3m")]
        seen = answer["reading"]["tiles"][doubt["tiles"][0]]
        seen |= {"tile": "2m", "alternatives": [{"tile": "3m", "confidence": 0.4}]}
        answer["request"]["concealed"] = answer["request"]["concealed"].replace("234m", "224m")

    page = sample_read_with(open_page(), misread)
    says(page, "Not a win")
    says(page, "Not settled")
    expect(page.locator(".photo polygon.doubtful")).to_have_count(1)
    press(page, "2 of characters, to be checked")
    expect(dialog(page).get_by_role("img", name="This tile in the photo")).to_be_visible()
    assert fits(page)
    press(dialog(page).get_by_role("group", name="Which is it?"), "3 of characters")
    says(page, SAMPLE_PAYS)
    expect(page.locator(".doubtful, .notice, .unsure")).to_have_count(0)
    press(page, "Undo")
    expect(page.locator(".tile.doubtful")).to_have_count(1)


def test_each_question_is_answered_in_two_taps(open_page):
    def ask(answer, note):
        answer["questions"] = [
            note("winning_tile", "8s"),
            note("called_group", "2m", "3m", "4m"),
            note("indicator", "1m"),
        ]

    page = sample_read_with(open_page(), ask)
    press(page.locator(".notice", has_text="Which tile won?"), "Choose")
    press(dialog(page), "7 of bamboo")
    says(page, "3 han · 40 fu")
    press(page.locator(".notice", has_text="called"), "Choose")
    press(page, "Called")
    says(page, "3 han · 30 fu")
    assert drawn(page, ".called") == "2m 3m 4m"
    press(page.locator(".notice", has_text="indicator"), "Check")
    pick(page, "7p")
    says(page, "4 han · 30 fu")
    expect(page.locator(".notice")).to_have_count(0)


def test_melds_the_winning_tile_removal_and_undo(open_page):
    page = read_sample(open_page(size="tablet"))
    tap(page, "6p")
    dialog(page).locator(".offer").click()
    says(page, "pays South 3,900")
    assert drawn(page, ".called") == "4p 0p 6p"
    expect(page.locator(".check .sideways")).to_have_count(1)
    tap(page, "0p")
    press(page, "Break the meld")
    says(page, SAMPLE_PAYS)
    tap(page, "8p")
    press(dialog(page), "Winning tile")
    says(page, "pays South 5,200")
    tap(page, "2m")
    press(page, "Remove")
    says(page, "One tile short")

    page.locator(".photo polygon").first.click()  # the tile that was removed
    press(page, "Add to the hand")
    says(page, "pays South 5,200")
    for _ in range(5):
        press(page, "Undo")
    says(page, SAMPLE_PAYS)
    assert drawn(page) == SAMPLE_TILES


def test_a_hand_entered_by_taps(open_page):
    page = open_page()
    press(page, "Enter tiles")
    for kind, code in (("Closed kan", "1z"), ("Chi", "0s"), ("Pon", "7z")):
        press(page, kind)
        pick(page, code)
    expect(dialog(page).locator(".picker [data-tile='1z']")).to_be_disabled()
    pick(page, "9m 1p")
    press(page, "Remove 1 of dots")
    pick(page, "9m 3p 4p 2p")
    expect(dialog(page).locator(".tally")).to_have_text("14 / 14")
    assert fits(page)
    press(page, "Done")
    says(answer_first(page), "3 han · 60 fu")
    assert drawn(page) == "9m 9m 3p 4p 2p 1z 1z 1z 1z 0s 6s 7s 7z 7z 7z"
    expect(page.locator(".check .face-down")).to_have_count(2)


def test_typing_goes_through_the_servers_parser(open_page):
    page = type_hand(open_page(allow=["422"]), "二三四 ④⑤⑥⑧⑧ 67 (234) +8")
    says(page, "pays South 1,000")
    press(page, "Type the hand")
    field = dialog(page).get_by_role("textbox")
    expect(field).to_have_value("234m 45688p 67s (234s) +8s")
    field.fill("123m <b>")
    field.press("Enter")
    expect(dialog(page).get_by_role("alert")).to_contain_text("position 6 ('<')")


def test_impossible_hands_are_explained_in_tiles_names(open_page):
    page = type_hand(open_page(), "11111m234567p999s")
    says(page, "1 of characters: the set has only 4.")
    expect(page.locator(".tile.doubtful")).to_have_count(5)
    says(type_hand(page, "123m"), "11 more tiles needed")
    says(type_hand(page, "123456789m123456p"), "1 tile too many")


def test_a_red_five_is_marked_by_shape_and_by_name(open_page):
    page = type_hand(open_page(), "05p")
    corner = "(tile) => getComputedStyle(tile, '::before').clipPath"
    red, plain = (
        page.get_by_role("button", name=f"{name}5 of dots", exact=True) for name in ("Red ", "")
    )
    assert red.evaluate(corner).startswith("polygon")
    assert plain.evaluate(corner) == "none"
