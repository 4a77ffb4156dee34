"""Teaching the page a table's own tiles."""

from playwright.sync_api import expect

from tests.browser.screen import answer_first
from tests.browser.sheet import tap
from tests.browser.teaching import SINGAPORE, choose_file, upload
from tests.vision.odd_tiles import HAND, photo_of


def read(page, rows):
    with page.expect_response("**/v1/photo") as answer:
        page.locator(".scorer > input[capture]").set_input_files(upload("a.jpg", photo_of(rows)))
    return answer.value.json()["reading"]["hand"]


def test_a_set_is_taught_kept_exported_forgotten_and_imported(open_page):
    phone = open_page("/", script=SINGAPORE, allow=["422"])
    tap(phone, "Teach it our tiles")
    with phone.expect_response("**/v1/photo") as shown:
        choose_file(phone, "Photograph tiles", upload("set.jpg", photo_of("1a 2a 3a 4a", 0.5)))
    lefts = [min(seen["corners"])[0] for seen in shown.value.json()["reading"]["tiles"]]
    for rank, left in enumerate(sorted(lefts), 1):
        phone.locator(f'[data-key="face.{lefts.index(left)}"]').click()
        phone.locator(f'[data-key="pick.{rank}a"]').click()
    phone.get_by_label("The set's name").fill("<b>Ours")
    tap(phone, "Remember")
    expect(phone.locator(".tile-set")).to_have_text("<b>Ours · 4 faces")
    with phone.expect_download() as exported:
        tap(phone, "Export")
    phone.reload()
    assert read(phone, HAND)["bonus"] == "13a"

    tablet = open_page("/", "tablet", script=SINGAPORE, allow=["422"])
    tap(tablet, "Teach it our tiles")
    choose_file(tablet, "Import", upload("notes.txt", b"Not tiles"))
    expect(tablet.get_by_role("alert")).to_contain_text("not a file of taught tiles")
    choose_file(tablet, "Import", exported.value.path())
    expect(tablet.locator(".tile-set")).to_have_text("<b>Ours · 4 faces")
    tap(tablet, "Forget these tiles")
    tap(tablet, "Remove")
    expect(tablet.locator(".tile-set")).to_have_count(0)
    tap(tablet, "Close")
    assert read(tablet, HAND)["bonus"] != "13a"


def test_a_corrected_face_can_be_remembered(open_page):
    phone = open_page("/", script=SINGAPORE, allow=["422"])
    rows = "1m 2m 3m 4p 5p 6p 7s 8s 9s 1z 1z 3s 2a 5s"
    with phone.expect_response("**/v1/photo") as shown:
        read(phone, rows)
    tiles = shown.value.json()["reading"]["tiles"]
    odd = sorted(range(len(tiles)), key=lambda at: min(tiles[at]["corners"]))[-2]
    answer_first(phone).locator(".photo polygon").nth(odd).click()
    phone.locator('[data-key="pick.4s"]').click()
    tap(phone, "Remember")
    expect(phone.get_by_text("Remembered on this device")).to_be_visible()
    phone.reload()
    assert read(phone, rows)["concealed"] == "123m456p345789s11z"
