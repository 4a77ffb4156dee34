"""Python, numpy and onnxruntime for the browser, from their registries, with their licences."""

import hashlib
import json
import shutil
import subprocess
import sys
from importlib.metadata import distribution
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import get_args
from zipfile import ZipFile

import segno

from vision.native import platform
from vision.see.platform import NetworkName
from vision.weights import weights_file

ROOT = Path(__file__).parent.parent.parent
NODE = ROOT / "node_modules"  # package.json pins their versions
NUMPY = "2.6.0rc1"
_FOR_PYODIDE = ("--python-version", "3.14", "--platform", "pyemscripten_2026_0_wasm32")
# Modules end in .js, since not every host knows .mjs.
_COPIED = {
    "pyodide.js": "pyodide/pyodide.mjs",
    "pyodide.asm.js": "pyodide/pyodide.asm.mjs",
    "pyodide.asm.wasm": "pyodide/pyodide.asm.wasm",
    "pyodide-lock.json": "pyodide/pyodide-lock.json",
    "ort.js": "onnxruntime-web/dist/ort.wasm.bundle.min.mjs",
    "ort.wasm": "onnxruntime-web/dist/ort-wasm-simd-threaded.wasm",
}
_SERVICE = ("__init__", "problem", "qr", "device/__init__", "device/engine", "device/games")
_UNUSED_IN_NUMPY = {"tests", "f2py", "testing", "random", "include", "_pyinstaller"}


def _numpy_wheel() -> ZipFile:
    folder = ROOT / "build" / "wheels"
    if not list(folder.glob(f"numpy-{NUMPY}-*.whl")):
        pip = [sys.executable, "-m", "pip", "download", "--quiet", "--only-binary", ":all:"]
        subprocess.run([*pip, f"numpy=={NUMPY}", *_FOR_PYODIDE, "-d", str(folder)], check=True)
    return ZipFile(next(folder.glob(f"numpy-{NUMPY}-*.whl")))


def _stage(stage: Path) -> None:
    def copy(source: Path, target: Path) -> None:
        shutil.copytree(source, target, ignore=shutil.ignore_patterns("__pycache__"))

    engine, reader = stage / "engine", stage / "reader"
    for package in ("scorer", "service/sheets"):
        copy(ROOT / package, engine / package)
    copy(Path(segno.__file__).parent, engine / "segno")
    (engine / "service/device").mkdir()
    for module in (*_SERVICE, "device/reader"):
        shutil.copy(ROOT / f"service/{module}.py", engine / f"service/{module}.py")
    copy(ROOT / "vision", reader / "vision")
    (reader / "layout.npz").write_bytes(platform().layout)
    (reader / "classes.txt").write_text(" ".join(platform().classes))
    with _numpy_wheel() as wheel:
        for path in map(Path, wheel.namelist()):
            wanted = path.parts[0] == "numpy" and path.suffix in (".py", ".so")
            if wanted and _UNUSED_IN_NUMPY.isdisjoint(path.parts):
                wheel.extract(path.as_posix(), stage / "numpy")


def _compiled(stage: Path) -> Path:
    """The folder with the stage's archives. It is kept until anything that they hold changes."""
    script = Path(__file__).with_name("precompile.mjs")
    staged = sorted(path for path in stage.rglob("*") if path.is_file())
    summary = hashlib.sha256()
    for path in (*staged, script.with_suffix(".py"), NODE / "pyodide/package.json"):
        summary.update(path.name.encode() + path.read_bytes())
    kept = ROOT / "build" / "compiled" / summary.hexdigest()[:16]
    if not kept.is_dir():
        subprocess.run(["node", str(script), str(stage)], check=True)
        shutil.rmtree(kept.parent, ignore_errors=True)
        shutil.copytree(stage / "archives", kept)
    return kept


def runtime_files() -> dict[str, bytes]:
    files = {name: (NODE / source).read_bytes() for name, source in _COPIED.items()}
    files |= {f"{name}.onnx": weights_file(f"{name}.onnx") for name in get_args(NetworkName)}
    with TemporaryDirectory() as folder:
        _stage(Path(folder))
        return files | {path.name: path.read_bytes() for path in _compiled(Path(folder)).iterdir()}


def licences() -> str:
    def standard(name: str) -> str:
        entry = json.loads((NODE / f"spdx-license-list/licenses/{name}.json").read_bytes())
        return str(entry["licenseText"])

    def installed(package: str) -> str:
        files = distribution(package).files or ()
        found = (file for file in files if file.name in ("LICENSE", "ThirdPartyNotices.txt"))
        return "\n\n".join(file.read_text() for file in found)

    with _numpy_wheel() as wheel:
        of_numpy = [wheel.read(name).decode() for name in wheel.namelist() if "/licenses/" in name]
    texts = {
        "tilescore": (ROOT / "LICENSE").read_text("utf-8"),
        "tilescore's trained weights": (ROOT / "models/README.md").read_text("utf-8"),
        "Pyodide (source: github.com/pyodide/pyodide)": standard("MPL-2.0"),
        "Python, copyright the Python Software Foundation": standard("Python-2.0.1"),
        "ONNX Runtime": installed("onnxruntime"),
        "NumPy": "\n\n".join(of_numpy),
        "Segno": installed("segno"),
    }
    return "\n\n\n".join(f"{name}\n{'=' * len(name)}\n\n{text}" for name, text in texts.items())
