import base64
import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.screen import (
    SAMPLE,
    SAMPLE_PAYS,
    SAMPLE_TILES,
    answer_first,
    choose,
    dialog,
    drawn,
    fits,
    press,
    read_sample,
    says,
    settle,
)

PLAIN_HTTP = "delete Navigator.prototype.mediaDevices; delete Navigator.prototype.clipboard"
NOTE_UPLOADS = """
  const real = fetch;
  window.uploads = [];
  window.fetch = (path, options) => {
    if (path === "/v1/photo") uploads.push(options.body.get("photo"));
    return real(path, options);
  };"""
CAMERA_SEES_SAMPLE = """
  navigator.mediaDevices.getUserMedia = async () => {
    const image = await createImageBitmap(await (await fetch("/static/sample.jpg")).blob());
    const canvas = document.createElement("canvas");
    Object.assign(canvas, { width: image.width, height: image.height });
    setInterval(() => canvas.getContext("2d").drawImage(image, 0, 0), 200);
    return (window.camera = canvas.captureStream());
  };"""


def upload(page, data, name="hand.jpg", button="Pick a photo"):
    with page.expect_file_chooser() as opened:
        press(page, button)
    opened.value.set_files({"name": name, "mimeType": "image/jpeg", "buffer": data})
    return opened.value.element


def encoded(image, kind="JPEG", **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


@pytest.mark.parametrize("size", ["phone", "tablet"])
def test_a_large_turned_photo_is_shrunk_read_and_paid_over_plain_http(open_page, size):
    page = open_page(size=size, script=PLAIN_HTTP + ";" + NOTE_UPLOADS)
    expect(page.get_by_text("Photos are never stored.")).to_be_in_viewport()
    expect(page.get_by_text("Live view")).to_have_count(0)
    exif = Image.Exif()
    exif[0x0112] = 6  # as a phone held upright stores it
    turned = Image.open(SAMPLE).resize((3200, 1500)).rotate(90, expand=True)

    camera = upload(page, encoded(turned, exif=exif), button="Photograph the hand")
    says(settle(answer_first(page)), SAMPLE_PAYS)
    assert camera.get_attribute("capture") == "environment"
    assert page.evaluate("createImageBitmap(uploads[0]).then((i) => [i.width, i.height])") == [
        1600,
        750,
    ]
    expect(page.locator(".amount")).to_be_in_viewport()
    assert drawn(page) == SAMPLE_TILES
    expect(page.locator(".photo polygon:not(.unused)")).to_have_count(14)
    says(page, "West pays South 7,700")
    expect(page.locator(".recap")).to_have_text("West pays South 7,700")
    assert fits(page)


def test_a_photo_can_be_dropped_or_pasted(open_page):
    page = open_page()
    for event in ("drop", "paste"):
        expect(page.locator(".capture")).to_be_visible()
        page.evaluate(
            """([type, data]) => {
              const files = new DataTransfer();
              files.items.add(new File([Uint8Array.from(atob(data), (c) => c.charCodeAt())], "a"));
              document.dispatchEvent(type === "drop"
                ? new DragEvent(type, { dataTransfer: files })
                : new ClipboardEvent(type, { clipboardData: files }));
            }""",
            [event, base64.b64encode(SAMPLE.read_bytes()).decode()],
        )
        says(settle(answer_first(page)), SAMPLE_PAYS)
        expect(page.locator(".photo")).to_be_visible()
        press(page, "New hand")


def test_the_live_view_stops_on_two_sure_frames_and_frees_the_camera(open_page):
    page = open_page(script=CAMERA_SEES_SAMPLE + NOTE_UPLOADS)
    press(page, "Live view")
    says(settle(answer_first(page)), SAMPLE_PAYS)
    assert page.evaluate("uploads.length") >= 2
    assert page.evaluate("camera.getTracks()[0].readyState") == "ended"


def test_a_refused_camera_is_explained(open_page):
    page = open_page(script="navigator.mediaDevices.getUserMedia = () => Promise.reject()")
    press(page, "Live view")
    expect(dialog(page)).to_contain_text("The camera is not available")


def test_what_the_browser_cannot_decode_goes_to_the_server_as_it_is(open_page):
    pillow_heif = pytest.importorskip("pillow_heif")
    pillow_heif.register_heif_opener()
    page = open_page(allow=["415"])
    upload(page, b"not a photo")
    expect(page.get_by_role("alert")).to_be_visible()
    upload(page, encoded(Image.open(SAMPLE), "HEIF", enc_params={"preset": "ultrafast"}), "a.heic")
    says(settle(answer_first(page)), SAMPLE_PAYS)


def test_a_photo_without_tiles_offers_a_retake(open_page):
    page = open_page()
    upload(page, encoded(Image.new("RGB", (640, 480), "green")))
    expect(page.locator(".notice")).to_contain_text("No tiles were found")
    upload(page, SAMPLE.read_bytes(), button="Retake")
    says(settle(answer_first(page)), SAMPLE_PAYS)


def test_a_lost_connection_keeps_the_photo_and_the_hand(open_page):
    page = open_page(allow=["ERR_INTERNET_DISCONNECTED"])
    expect(page.locator(".capture")).to_be_visible()
    page.context.set_offline(True)
    upload(page, SAMPLE.read_bytes())
    expect(page.get_by_role("alert")).to_contain_text("Cannot reach the server")
    page.context.set_offline(False)
    press(page, "Try again")
    says(settle(answer_first(page)), SAMPLE_PAYS)

    page.context.set_offline(True)
    press(page, "Riichi")
    says(page, "Cannot reach the server")
    assert "7,700" not in page.locator("main").inner_text()
    page.context.set_offline(False)
    says(page, "pays South 8,000")  # unasked
    page.reload()
    says(page, "pays South 8,000")
    assert drawn(page) == SAMPLE_TILES


def test_a_new_hand_inherits_nothing_and_can_be_taken_back(open_page):
    page = read_sample(open_page())
    choose(page, "Winner", "East")
    press(page, "Riichi")
    says(page, "pays East 12,000")
    press(page, "New hand")
    press(page, "Back to the last hand")
    says(page, "pays East 12,000")
    press(page, "New hand")
    says(read_sample(page), SAMPLE_PAYS)
