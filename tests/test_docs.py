"""Runs the manual's examples: every `python`, `sh` and `js` block, and every example request."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import tilescore
from scorer import limits
from tests.support import ROOT, require, running_server
from vision import decode

PAGES = ["api.md", "python.md", "requests.md", "architecture.md", "score-sheet.md"]
RUNNERS = {
    "python": [sys.executable, "-c"],
    "sh": ["bash", "-eo", "pipefail", "-c"],
    "js": ["node", "--input-type=module", "-e"],
}
EXAMPLES = [
    pytest.param(language, code, id=f"{page}-{language}")
    for page in PAGES
    for language, code in re.findall(
        r"```(python|sh|js|json)\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"), re.DOTALL
    )
]


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    with running_server(tmp_path_factory.mktemp("docs")) as (address, _):
        yield address


@pytest.mark.parametrize(("language", "code"), EXAMPLES)
def test_the_example_runs(language, code, url):
    if language == "json":
        assert tilescore.score(json.loads(code)).wins
        return
    for program in (RUNNERS[language][0], *["curl"] * ("curl" in code)):
        require(shutil.which(program), program)
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    run = subprocess.run(
        [*RUNNERS[language], code.replace("http://localhost:8000", url)],
        cwd=ROOT,
        env=os.environ | {"PATH": path},
        capture_output=True,
    )
    assert run.returncode == 0, run.stderr.decode()


def test_the_manuals_own_table_pays_what_it_says(tmp_path):
    page = (ROOT / "docs/club-rules.md").read_text("utf-8").partition("## Your own patterns")[2]
    (file := tmp_path / "ours.toml").write_text(page.split("```")[1].removeprefix("toml"), "utf-8")
    request = {"hand": "888m888p234s777z55s", "discarder": "west", "extras": {"double_dice": 1}}
    score = tilescore.score(request | {"rules": tilescore.load_rules(file)})
    assert (score.totals, [paid.amount for paid in score.payments]) == ({"faan": 5}, [96, 48, 48])


def test_links_lead_somewhere():
    for page in (ROOT / "README.md", ROOT / "models/README.md", *(ROOT / "docs").rglob("*.md")):
        if page.parent.name != "intro":  # their links are for the pages that include them
            for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8")):
                assert (page.parent / target).exists(), (page, target)


def test_every_limit_is_documented_with_its_own_value():
    """In the manual, a comment after each figure names its constant."""
    table = (ROOT / "docs/api.md").read_text("utf-8").partition("## Limits")[2]
    stated = {name: figure for figure, name in re.findall(r"([\d,]+)<!--(\w+)-->", table)}
    real = {name: value for name, value in vars(limits).items() if name.isupper()}
    for name in ("MAX_BYTES", "MAX_PIXELS", "CAMERA_BYTES"):
        real[name] = getattr(decode, name) // 2**20
    real["CAMERA_PIXELS"] = decode.CAMERA_PIXELS // 10**6
    assert stated == {name: f"{value:,}" for name, value in real.items()}
