from playwright.sync_api import expect

from tests.browser.screen import answer_first, drawn, pick, press, says, switch, tap, type_hand

CLOSED = "234m 406p 88p 111s 67s +8s"


def test_the_situation_offers_only_what_the_hand_allows(open_page):
    page = type_hand(open_page(), CLOSED)
    says(page, "has no yaku")
    situation = page.locator(".situation")
    for absent in ("Ippatsu", "Ura indicators", "After a kan", "Dice"):
        expect(situation).not_to_contain_text(absent)
    expect(situation.get_by_text("Robbing a kan")).to_be_hidden()

    press(page, "Riichi")
    press(page, "Ippatsu")
    press(page, "Add: Ura indicators")
    pick(page, "9s")
    says(page, "Haneman 6 han")
    switch(page, "Double riichi")  # takes riichi's place
    says(page, "7 han")
    press(page, "Honba: one more")
    press(page, "Riichi sticks: one more")
    says(page, "West pays South 12,300")
    says(page, "takes 1,000 from the table")
    press(page, "Self-drawn")
    says(page, "East pays South 8,100")
    says(page, "West, North pay South 4,100 each")
    expect(situation).not_to_contain_text("Discarder")

    tap(page, "2m")
    page.locator(".offer").click()
    says(page, "has no yaku")
    expect(situation.get_by_role("button", name="Riichi", exact=True)).to_have_count(0)


def test_patterns_and_fu_are_explained_and_light_their_tiles(open_page):
    page = type_hand(open_page(size="tablet"), "234m 406p 88p 777z 67s +8s")
    dragon = page.locator(".patterns button", has_text="Red dragon")
    for part in ("中", "1 han"):
        expect(dragon).to_contain_text(part)
    expect(dragon.locator("small")).not_to_be_empty()
    lit = page.locator(".groups .lit .tile")
    dragon.click()
    assert [tile.get_attribute("data-tile") for tile in lit.all()] == ["7z"] * 3
    page.locator(".patterns button", has_text="Red five").click()
    assert [tile.get_attribute("data-tile") for tile in lit.all()] == ["4p", "0p", "6p"]
    expect(page.locator(".fu li")).to_have_text(
        [
            "Every win 20",
            "Closed hand, won on a discard 10",
            "Concealed triplet of terminals or honours 8",
            "Rounded up 2",
        ]
    )


def test_a_hand_one_short_shows_what_each_wait_is_worth(open_page):
    page = type_hand(open_page(), "23m 456p 88p 678s (234s)")
    expect(page.locator(".wait")).to_have_text(["1Not a win No yaku", "41,000 1 han · 30 fu"])
    page.locator(".wait").last.click()
    says(answer_first(page), "pays South 1,000")
    assert drawn(page, ".winning") == "4m"
    says(type_hand(page, "1111m 456789p 123s"), "No tile would complete this hand")


def test_the_keyboard_keeps_its_place_and_every_control_has_a_name(open_page):
    page = type_hand(open_page(size="tablet"), CLOSED)
    riichi = page.get_by_role("button", name="Riichi", exact=True)
    riichi.press("Space")
    says(page, "pays South 2,600")
    expect(riichi).to_be_focused()
    page.keyboard.press("Tab")
    expect(page.get_by_role("button", name="Ippatsu")).to_be_focused()

    red = page.locator(".check").get_by_role("button", name="Red 5 of dots")
    red.press("Enter")
    page.get_by_role("dialog", name="Red 5 of dots").get_by_role(
        "button", name="5 of dots", exact=True
    ).press("Enter")
    says(page, "pays South 1,300")
    expect(page.locator(".check [data-tile='5p']")).to_be_focused()

    page.locator(".situation summary").click()
    tree = page.context.new_cdp_session(page).send("Accessibility.getFullAXTree")["nodes"]
    roles = ("button", "switch", "link", "image", "combobox", "textbox")
    controls = [node for node in tree if not node["ignored"] and node["role"]["value"] in roles]
    assert len(controls) > 40
    assert all(node["name"]["value"] for node in controls)
