import shutil

import pytest

from service.device import runtimes
from service.device.site import site_files
from tests.device.hosting import Chromium, Host
from tests.support import SIZES, require


@pytest.fixture(scope="session")
def files():
    require(shutil.which("node") and (runtimes.NODE / "pyodide").is_dir(), "`make site` run once")
    return site_files()


@pytest.fixture
def host(tmp_path, files):
    yield (made := Host(tmp_path, files))
    made.stop()


@pytest.fixture
def phone(browser, host):
    """A request to anywhere but the site's own folder fails the test, as an uncaught error does."""
    faults = []
    with browser.new_context(viewport=SIZES["phone"], locale="en-GB") as context:
        own = (host.url, "blob:", "data:")
        context.on("request", lambda sent: sent.url.startswith(own) or faults.append(sent.url))
        context.on("weberror", lambda error: faults.append(error.error.stack))
        context.set_default_timeout(90_000)
        yield Chromium(context.new_page())
    assert not faults
