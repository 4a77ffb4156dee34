"""Real Chromium against a real server. A console error or a request elsewhere fails the test."""

import pytest

from tests.support import PATIENCE_MS, SIZES


@pytest.fixture
def open_page(browser, site):
    """`open_page(path, size)` is a new device. Other keywords go to Playwright's context.

    Chromium logs each refused or failed request as an error: a test that causes one on purpose
    names a part of the message in `allow`, such as "422".
    """
    contexts, faults = [], []

    def open_(path="/", size="phone", allow=(), server=site, script=None, **options):
        def logged(message):
            if message.type == "error" and not any(part in message.text for part in allow):
                faults.append(f"{message.text} at {message.location['url']}")

        def requested(request):
            if not request.url.startswith((f"{server}/", "blob:", "data:")):
                faults.append(f"request to {request.url}")

        usual = {"locale": "en-GB", "has_touch": True, "reduced_motion": "reduce"}
        context = browser.new_context(base_url=server, viewport=SIZES[size], **usual | options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", logged)
        context.on("request", requested)
        context.on("weberror", lambda error: faults.append(error.error.stack))
        if script:  # it would also run in the blank page that a tab starts on
            context.add_init_script(f"if (location.host) {{ {script} }}")
        page = context.new_page()
        page.goto(path)
        return page

    yield open_
    for context in contexts:
        context.close()
    assert not faults
