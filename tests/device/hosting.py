"""A plain static host on loopback, and the two browsers, driven by scripts that suit both."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

from service.device.site import write_site
from tests.support import require

UNDER = "some/where"
# What a script may use. `tap` and `text` wait for their element.
HELPERS = """
  const until = async (look) => {
    const pause = () => new Promise((go) => setTimeout(go, 40));
    for (const end = Date.now() + 90000; Date.now() < end; await pause())
      if (look()) return look();
    throw new Error(`${look} in: ${document.body.innerText}`);
  };
  const find = (selector, words = "") => until(() => [...document.querySelectorAll(selector)]
    .filter((each) => each.getClientRects().length && !each.disabled)
    .findLast((each) => each.textContent.includes(words)));
  const tap = async (...what) => (await find(...what)).click();
  const text = async (...what) => (await find(...what)).textContent;
  const key = (name) => `[data-key="${name}"]`;
  const blob = (base64, text = atob(base64)) =>
    new Blob([new Uint8Array(text.length).map((_, at) => text.charCodeAt(at))]);
  const engine = () => import(new URL("tilescore.js", location.href));
"""


class Host:
    """`asked` lists what was fetched, and a file in `cut` breaks off half way."""

    def __init__(self, folder, files):
        self.folder, self.asked, self.cut = folder / UNDER, [], set()
        self.publish(files)
        host = self

        class Handler(SimpleHTTPRequestHandler):
            def log_message(self, *_):
                pass

            def copyfile(self, source, output):
                host.asked.append(name := self.path.split("?")[0].removeprefix(f"/{UNDER}/"))
                data = source.read()
                output.write(data[: len(data) // 2] if name in host.cut else data)

            def send_head(self):
                del self.headers["If-Modified-Since"]  # two versions may share a second
                return super().send_head()

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder))
        self._server.handle_error = lambda *_: None  # a page that closes drops its requests
        self.origin = f"http://127.0.0.1:{self._server.server_port}"
        self.url = f"{self.origin}/{UNDER}/"
        Thread(target=self._server.serve_forever, daemon=True).start()

    def publish(self, files):
        write_site(self.folder, files)

    def stop(self):
        self._server.shutdown()
        self._server.server_close()


class Chromium:
    def __init__(self, page):
        self.page, self.go, self.reload = page, page.goto, page.reload

    def run(self, script, given=None):
        return self.page.evaluate(f"async (given) => {{ {HELPERS} {script} }}", given)

    def address(self):
        self.page.wait_for_timeout(50)
        return self.page.url


class WebKit:
    def __init__(self, driver):
        self.driver, self.go, self.reload = driver, driver.get, driver.refresh
        driver.set_script_timeout(300)

    def run(self, script, given=None):
        whole = f"return (async (given) => {{ {HELPERS} {script} }})(arguments[0])"
        return self.driver.execute_script(whole, given)

    def address(self):
        return self.driver.current_url


@contextmanager
def webkit():
    from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService

    browser = next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"), None)
    driver = shutil.which("WebKitWebDriver")
    require(browser and driver and shutil.which("Xvfb"), "webkit2gtk-driver and xvfb")
    options = WebKitGTKOptions()
    options.binary_location = str(browser)
    options.add_argument("--automation")
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
    with subprocess.Popen(["Xvfb", "-displayfd", "1", "-nolisten", "tcp"], **pipes) as screen:
        try:
            display = {"DISPLAY": f":{screen.stdout.readline().strip()}", "LANG": "en_GB.UTF-8"}
            # With no GPU, drawing a spinner would take the cores that the engine needs.
            display["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"
            with WebKitGTK(options, WebKitGTKService(driver, env=os.environ | display)) as running:
                yield WebKit(running)
        finally:
            screen.terminate()
