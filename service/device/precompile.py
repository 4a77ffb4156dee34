"""Runs in Pyodide when the site is built. Compiling source is most of a start, so it is done here.

It reads /stage/{engine,reader} and Pyodide's standard library, and writes an archive of each.
"""

import sys
from collections.abc import Iterable
from importlib import import_module, util
from marshal import dumps
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

STAGE = Path("/stage")
_UNCHECKED = util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)  # the header of PEP 552


def _write(name: str, files: Iterable[tuple[str, bytes]], used: set[str]) -> None:
    """With no dates, so that the same files give the same bytes, and an update can skip them."""
    with ZipFile(STAGE / f"archives/{name}.zip", "w") as archive:
        for path, data in sorted(files):
            if path.removesuffix(".py").removesuffix("/__init__").replace("/", ".") in used:
                path, data = f"{path}c", _UNCHECKED + dumps(compile(data, path, "exec", 0, True))
            archive.writestr(ZipInfo(path), data, ZIP_DEFLATED)


def main() -> None:
    sys.dont_write_bytecode = True
    folders = [STAGE / name for name in ("engine", "numpy", "reader")]
    sys.path += map(str, folders)
    for name in ("engine", "games", "reader"):
        import_module(f"service.device.{name}")
    for path in (STAGE / "engine/scorer").rglob("*.py"):  # families are imported when first used
        import_module(
            ".".join(path.relative_to(folders[0]).with_suffix("").parts).removesuffix(".__init__")
        )
    for name in ("service.qr", "numpy.ma", "shutil", "zipfile"):
        import_module(name)
    used = set(sys.modules)
    (STAGE / "archives").mkdir()
    for folder in folders:
        paths = (path for path in folder.rglob("*") if path.is_file())
        _write(folder.name, ((str(p.relative_to(folder)), p.read_bytes()) for p in paths), used)
    with ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as library:
        names = (name for name in library.namelist() if not name.endswith("/"))
        _write("python_stdlib", ((name, library.read(name)) for name in names), used)


if __name__ == "__main__":
    main()
