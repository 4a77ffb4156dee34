"""Steps of the teaching screens."""

import json

from tests.browser.sheet import tap

SINGAPORE = f"localStorage.setItem('tilescore.rules', '{json.dumps({'id': 'singapore'})}')"


def upload(name, data):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": data}


def choose_file(page, button, file):
    with page.expect_file_chooser() as chooser:
        tap(page, button)
    chooser.value.set_files(file)
