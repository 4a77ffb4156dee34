"""The site in Chromium, beside the server's reader and a bare Pyodide."""

import base64
import gzip
import io
import sys
import tempfile
from pathlib import Path
from statistics import mean, median

from PIL import Image
from playwright.sync_api import sync_playwright

from service.device.runtimes import NODE
from service.device.site import site_files
from tests.benchmarks import photos
from tests.device.hosting import Chromium, Host
from tests.support import chromium

BARE = b"""
import { loadPyodide } from "./pyodide.mjs";
postMessage((await loadPyodide()).runPython("1"));"""
TIMED = "const began = performance.now(); {}; return performance.now() - began"
START_BARE = """const worker = new Worker("bare/worker.js", { type: "module" });
  await new Promise((done) => { worker.onmessage = done })"""
START = 'await (await engine()).score({ hand: "234m406p88p234678s" })'
READ = "const [calls, photo] = [await engine(), blob(given)];" + TIMED.format(
    "await calls.readPhoto(photo)"
)


def tab_peak_megabytes(browser):
    """The most that any tab's process has held, its worker included. Linux only."""
    listed = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    states = (
        Path(f"/proc/{p['id']}/status").read_text() for p in listed if p["type"] == "renderer"
    )
    return max(int(state.split("VmHWM:")[1].split()[0]) for state in states) / 1000


def main(args):
    files = site_files()
    wire = sum(len(gzip.compress(data, 6)) for data in files.values())
    print(f"{sum(map(len, files.values())) / 1e6:.1f} MB, and {wire / 1e6:.1f} MB with gzip")
    bare = {f"bare/{path.name}": path.read_bytes() for path in (NODE / "pyodide").iterdir()}
    files |= bare | {"bare/worker.js": BARE, "blank.html": b"<!doctype html>"}
    paths = sorted((args.data / "hands/images").iterdir())
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        host = Host(Path(folder), files)
        browser = playwright.chromium.launch(executable_path=chromium())
        context = browser.new_context(locale="en-GB")

        def tab(name):
            for page in context.pages:
                page.close()
            (opened := Chromium(context.new_page())).go(host.url + name)
            return opened

        tab("").run('await find(".offline-state", "Ready offline")')
        host.stop()
        starts = [
            [tab("blank.html").run(TIMED.format(script)) for script in (START, START_BARE)]
            for _ in range(5)
        ]
        ours, theirs = map(median, zip(*starts, strict=True))
        print(f"start: {ours:.0f} ms, a bare Pyodide {theirs:.0f} ms: {ours / theirs:.2f}x")

        phone = tab("")
        Image.open(paths[0]).resize((4000, 3000)).save(large := io.BytesIO(), "JPEG", quality=92)
        phone.run(READ, base64.b64encode(large.getvalue()).decode())
        print(f"peak memory of the tab, on a 12 MP photo: {tab_peak_megabytes(browser):.0f} MB")

        def both(path):
            sent = base64.b64encode(path.read_bytes()).decode()
            rounds = [(phone.run(READ, sent), photos.time_one(server, path)) for _ in range(2)]
            return map(min, zip(*rounds, strict=True))

        with photos.worker(sys.executable, photos.OURS) as server:
            ours, theirs = map(mean, zip(*map(both, paths), strict=True))
        print(f"a warm photo: {ours:.0f} ms, the server {theirs:.0f} ms: {ours / theirs:.1f}x")
