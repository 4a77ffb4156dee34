"""A table's own tiles: from Python, the command line and HTTP."""

import io
import json
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from click.testing import CliRunner

import tilescore
from service.app import create_app
from service.cli.commands import app
from service.settings import Settings
from tests.support import ROOT
from tests.vision.odd_tiles import HAND, LESSON, photo_of
from vision.outline import from_box, size_of
from vision.teach.lesson import _rows

SINGAPORE = {"rules": "singapore"}


@pytest.fixture(scope="module")
def lesson():
    return photo_of(LESSON, fill=0.5)


@pytest.fixture(scope="module")
def hand():
    return photo_of(HAND)


def test_animals_are_doubted_until_they_are_taught(lesson, hand):
    assert not tilescore.read_photo(hand, SINGAPORE).reading.sure
    reading = tilescore.read_photo(
        hand, SINGAPORE, tile_set=tilescore.teach(lesson, LESSON)
    ).reading
    assert (reading.hand["concealed"], reading.hand["bonus"]) == ("123m456p345789s11z", "13a")


def test_a_taught_set_leaves_other_tiles_as_they_were(lesson):
    sample, taught = ROOT / "service/web/sample.jpg", tilescore.teach(lesson, LESSON)
    before, after = (tilescore.read_photo(sample, tile_set=own).reading for own in (None, taught))
    assert (after.hand, after.sure) == (before.hand, before.sure)


def test_the_first_formats_file_still_teaches(hand):
    file = Path(__file__).with_name("format-1.tiles")
    assert tilescore.read_photo(hand, SINGAPORE, tile_set=file).reading.hand["bonus"] == "13a"


@pytest.mark.parametrize(
    ("tiles", "cause"),
    [("1234a / 123m", "Row 2 has 4 tiles in the photo, but 3"), ("1234a", "2 rows, of 4, 4 tiles")],
)
def test_names_that_do_not_fit_the_photo_are_refused(lesson, tmp_path, tiles, cause):
    with pytest.raises(tilescore.InvalidRequest, match=cause):
        tilescore.teach(lesson, tiles, into=tmp_path / "ours.tiles")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (b"{}", "damaged"),
        (b"\xff\xd8", "damaged"),
        (b'{"format": "tilescore-tiles", "version": 9}', "newer"),
    ],
)
def test_another_file_is_refused_and_not_overwritten(lesson, tmp_path, file, cause):
    (path := tmp_path / "ours.tiles").write_bytes(file)
    with pytest.raises(tilescore.InvalidRequest, match=cause):
        tilescore.teach(lesson, LESSON, into=path)
    assert path.read_bytes() == file


def test_the_command_line_makes_the_file_and_adds_to_it(lesson, hand, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, photo in {"a": lesson, "b": photo_of("1z 2z 3z", 0.4), "win": hand}.items():
        Path(name).write_bytes(photo)
    for photo, tiles, count in (("a", LESSON, 8), ("b", "123z", 11)):
        said = CliRunner().invoke(app, ["teach", photo, "--tiles", tiles, "--into", "ours.tiles"])
        assert f"{count} faces" in said.output
    read = CliRunner().invoke(app, "photo win --tile-set ours.tiles --rules singapore --json")
    assert json.loads(read.output)["request"]["bonus"] == "13a"


def test_over_http_the_caller_keeps_the_file(lesson, hand):
    client = create_app(Settings(database="sqlite://")).test_client()
    form = {"photo": (io.BytesIO(lesson), "set.jpg"), "tiles": LESSON, "name": "陈家"}
    taught = client.post("/v1/teach", data=form)
    assert taught.json["name"] == "陈家"
    form = {"photo": (io.BytesIO(hand), "win.jpg"), "tile_set": (io.BytesIO(taught.data), "x")}
    assert client.post("/v1/photo?rules=singapore", data=form).json["request"]["bonus"] == "13a"


def test_a_far_stray_outline_takes_no_tile_from_its_row():
    places = [(0, 400), (400, 0), (440, 0), (480, 0)]
    outlines = np.stack([from_box(x, y, x + 40, y + 54) for x, y in places])
    outlines[0, 1, 0] = 20 * -400 / 480  # it points at the row's last tile
    seen = SimpleNamespace(outlines=outlines, centres=outlines[:, :, 2], sizes=size_of(outlines))
    assert _rows(seen, [0, 1, 2, 3]) == [[1, 2, 3], [0]]
