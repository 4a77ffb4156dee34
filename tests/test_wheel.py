import json
import os
import shutil
import subprocess
import sys
import zipfile

from tests.support import ROOT


def test_the_wheel_reads_a_photo_away_from_the_checkout(tmp_path):
    source, site = tmp_path / "source", tmp_path / "site"
    litter = shutil.ignore_patterns(".*", "node_modules", "build", "*.egg-info")
    shutil.copytree(ROOT, source, ignore=litter)
    build = f"from setuptools import build_meta; build_meta.build_wheel({str(tmp_path)!r})"
    subprocess.run([sys.executable, "-c", build], cwd=source, check=True, capture_output=True)
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(site)
    packages = {path.name for path in site.iterdir() if path.suffix != ".dist-info"}
    assert packages == {"tilescore", "tilescore_weights", "scorer", "vision", "service"}
    for package in packages - {"tilescore_weights"}:
        ours = {p.relative_to(ROOT) for p in (ROOT / package).rglob("*.*") if p.suffix != ".pyc"}
        assert {path for path in ours if not (site / path).exists()} == set()

    command = [sys.executable, "-m", "service", "photo", "--json", site / "service/web/sample.jpg"]
    environment = os.environ | {"PYTHONPATH": str(site)}
    printed = subprocess.check_output(command, cwd=tmp_path, env=environment)
    assert json.loads(printed)["score"]["points"] == 7700
