"""`make site`: the page and its engine, as a folder for any static host."""

import hashlib
import io
import json
import shutil
import sys
from pathlib import Path

from PIL import Image, ImageDraw

from scorer.language import LANGUAGES
from scorer.rules import DEFAULT_RULES
from service.device.engine import call
from service.device.runtimes import licences, runtime_files
from service.routes.pages import WEB

_POLICY = "default-src 'self'; img-src 'self' blob: data:; media-src 'self' blob:; base-uri 'none'"
_HEAD = f"""<meta http-equiv="Content-Security-Policy" content="{_POLICY}">
    <link rel="manifest" href="manifest.webmanifest">
    <link rel="apple-touch-icon" href="icon-192.png">
  </head>"""
_AT_THE_TOP = {"tilescore.js": "device/tilescore.js", "sw.js": "device/workers/sw.js"}
_SERVER_ONLY = ("docs/", "types/", "club/", "lib/server.js", "lib/key-prompt.js")
_ICON_SIDES = (192, 512)


def _page(name: str) -> bytes:
    lines = (WEB / name).read_text("utf-8").splitlines(keepends=True)
    html = "".join(line for line in lines if 'rel="manifest"' not in line)
    return html.replace('"/static/', '"static/').replace("</head>", f"  {_HEAD}").encode()


def _icon(side: int) -> bytes:
    """icon.svg, out to the edges: a phone cuts its own shape."""
    draw = ImageDraw.Draw(image := Image.new("RGB", (1024, 1024), "#14684c"))
    draw.rounded_rectangle((288, 204, 736, 820), 84, "#fffefa")
    box = [(386, 428), (638, 428), (617, 568), (407, 568)]
    draw.line(box + box[:2], "#c62828", 49, "curve")
    draw.rounded_rectangle((488, 278, 536, 746), 24, "#c62828")
    image.resize((side, side), Image.Resampling.LANCZOS).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def _manifest() -> bytes:
    icons = [
        {"src": f"icon-{n}.png", "sizes": f"{n}x{n}", "type": "image/png", "purpose": purpose}
        for n in _ICON_SIDES
        for purpose in ("any", "maskable")
    ]
    usual = json.loads((WEB / "manifest.webmanifest").read_bytes())
    return json.dumps(usual | {"start_url": "./", "scope": "./", "icons": icons}).encode()


def _first_answers(language: str) -> bytes:
    """What the first screen needs, so that it need not wait for the engine."""
    asked = {"presets": ("list_rules", None), "rules": ("rules", {"rules": DEFAULT_RULES})}
    answers = {
        key: json.loads(call(name, json.dumps(body), language))["value"]
        for key, (name, body) in asked.items()
    }
    return json.dumps(answers, ensure_ascii=False).encode()


def site_files() -> dict[str, bytes]:
    web = {p.relative_to(WEB).as_posix(): p for p in WEB.rglob("*") if p.is_file()}
    files = {
        f"static/{name}": path.read_bytes()
        for name, path in web.items()
        if path.suffix in (".js", ".css", ".svg", ".jpg")
        if not name.startswith(_SERVER_ONLY) and name not in _AT_THE_TOP.values()
    }
    files["static/lib/host.js"] = b'export { host } from "../device/host.js";\n'
    files |= {name: web[source].read_bytes() for name, source in _AT_THE_TOP.items()}
    files["tilescore.js"] = files["tilescore.js"].replace(b'from "./', b'from "./static/device/')
    files |= {"index.html": _page("index.html"), "games.html": _page("sheet/index.html")}
    files |= {"manifest.webmanifest": _manifest(), "licences.txt": licences().encode()}
    files |= {f"icon-{side}.png": _icon(side) for side in _ICON_SIDES}
    files |= {f"answers/{language}.json": _first_answers(language) for language in LANGUAGES}
    return files | {f"runtime/{name}": data for name, data in runtime_files().items()}


def stamped(files: dict[str, bytes]) -> dict[str, bytes]:
    """The service worker lists each file's hash, so a change to any file is a change to it."""

    def listing(files: dict[str, bytes]) -> bytes:
        facts = {n: [hashlib.sha256(data).hexdigest(), len(data)] for n, data in files.items()}
        del facts["sw.js"]
        return json.dumps(facts, sort_keys=True).encode()

    version = hashlib.sha256(listing(files)).hexdigest()[:12].encode()
    files = {name: data.replace(b"%VERSION%", version) for name, data in files.items()}
    return files | {"sw.js": files["sw.js"].replace(b"%FILES%", listing(files))}


def write_site(folder: Path, files: dict[str, bytes]) -> None:
    if folder.exists() and any(folder.iterdir()) and not (folder / "sw.js").exists():
        raise SystemExit(f"{folder} holds something else, so it was left alone.")
    shutil.rmtree(folder, ignore_errors=True)
    for name, data in stamped(files).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


if __name__ == "__main__":
    write_site(Path(sys.argv[1]), site_files())
    print(f"{sys.argv[1]}/ is ready. To try it: python -m http.server --directory {sys.argv[1]}")
