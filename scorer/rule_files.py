"""A club's rules as a TOML file that extends a preset: reading one or a folder, and writing one."""

import codecs
import json
import os
import re
import tomllib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from scorer import limits, options
from scorer.errors import InvalidRequest, quoted, refusal, unknown, wrong_type
from scorer.language import Message
from scorer.rules import OWN_TABLES, PRESETS, Catalog, Rules, merged, preset, preset_ids

_TEXT_KEYS = ("id", "name", "extends", "description")
_KEYS = (*_TEXT_KEYS, "options", *OWN_TABLES)
_ID = re.compile(r"\w[\w.-]{0,63}")
_SUFFIX = re.compile(r"\.toml(\.txt)?$", re.IGNORECASE)  # Notepad adds the second
_CURLY_VALUE = re.compile(r"""^[^#"'\n]*[\u2018\u2019\u201c\u201d\u201e]""", re.MULTILINE)
_BARE_KEY = re.compile(r"[A-Za-z0-9_-]+")


@dataclass(frozen=True)
class _File:
    path: Path
    id: str
    name: str
    extends: str
    description: str
    options: Mapping[str, Any]
    strays: tuple[str, ...]  # top-level keys that do not belong there


def load_rules_file(path: str | os.PathLike[str], catalog: Catalog = PRESETS) -> Rules:
    """The file may extend rules in `catalog`, or another file in its own folder."""
    file = _read(Path(path))
    neighbours = {} if file.extends in catalog.ids() else _neighbours(file.path)
    return _resolve(file, neighbours | {file.id: file}, catalog)


def load_rules_dir(path: str | os.PathLike[str]) -> Catalog:
    """The presets and every `.toml` file in the folder. The files may extend each other."""
    files: dict[str, _File] = {}
    for file in map(_read, _toml_files(Path(path))):
        with _blaming(file.path):
            if file.id in preset_ids():
                raise refusal("conflict.id_of_preset", "id", id=file.id)
            if file.id in files:
                raise refusal(
                    "conflict.id_of_file", "id", id=file.id, file=files[file.id].path.name
                )
        files[file.id] = file
    return Catalog([_resolve(file, files, PRESETS) for file in files.values()])


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    """Put the file and the key in front of any refusal."""
    try:
        yield
    except OSError as error:
        cause = Message("error.bad_rules_file.unreadable", cause=error.strerror)
        raise refusal("bad_rules_file.in_file", "rules", path=path, cause=cause) from None
    except InvalidRequest as error:
        key = error.field or "rules"
        named = key == "rules" or error.message.startswith((key, key.removeprefix("options.")))
        form = "error.bad_rules_file.in_file" if named else "error.bad_rules_file.at_key"
        message = Message(form, path=path, key=key, cause=error.text)
        raise InvalidRequest(error.code, message, key) from None


def _toml_files(folder: Path) -> list[Path]:
    with _blaming(folder):
        paths = sorted(folder.iterdir())
    files = [path for path in paths if _SUFFIX.search(path.name) and path.name[0] != "."]
    return [path for path in files if path.with_suffix("") not in files]  # not a text copy of one


def _neighbours(path: Path) -> dict[str, _File]:
    files = {}
    for other in _toml_files(path.parent):
        try:
            file = _read(other)
        except InvalidRequest:  # the folder may hold TOML that is not rules at all
            continue
        files[file.id] = file
    return files


def _parse(data: bytes) -> dict[str, Any]:
    limits.at_most(limits.JSON_BYTES, len(data), "bytes or more", "rules")
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))  # Notepad's "Unicode"
    try:
        text = re.sub("\r\n?", "\n", data.decode("utf-16" if wide else "utf-8-sig"))
        return tomllib.loads(text)
    except UnicodeDecodeError:
        raise refusal("bad_rules_file.encoding", "rules") from None
    except RecursionError:
        raise refusal("bad_rules_file.depth", "rules") from None
    except ValueError as error:
        if curly := _CURLY_VALUE.search(text):
            line = text.count("\n", 0, curly.end()) + 1
            if f"line {line}," in str(error):
                raise refusal("bad_rules_file.curly_quotes", "rules", line=line) from None
        raise refusal("bad_rules_file.syntax", "rules", cause=error) from None


def rules_from_toml(data: bytes, name: str, catalog: Catalog) -> tuple[str, str, Mapping[str, Any]]:
    """A file that was sent and not opened: its name, what it extends, and its options."""
    file = _from_bytes(Path(Path(name).name), data)
    _resolve(file, {}, catalog)
    return file.name, file.extends, file.options


def _read(path: Path) -> _File:
    with _blaming(path), path.open("rb") as stream:
        data = stream.read(limits.JSON_BYTES + 1)
    return _from_bytes(path, data)


def _from_bytes(path: Path, data: bytes) -> _File:
    with _blaming(path):
        table = _parse(data)
        for key in _TEXT_KEYS:
            if not isinstance(text := table.get(key, ""), str):
                raise wrong_type(Message("expected.quoted_text"), text, key)
            limits.at_most(limits.TEXT_LENGTH, len(text), "characters", key)
        strays = tuple(key for key in table if key not in _KEYS)
        if "extends" not in table:
            if strays:
                raise unknown("key", strays[0], _KEYS, strays[0][:60])
            raise refusal("missing_field.extends", "extends")
        if not isinstance(given := table.get("options", {}), Mapping):
            raise wrong_type(Message("expected.options_table"), given, "options")
        for key in table.keys() & given.keys() & set(OWN_TABLES):
            raise refusal("conflict.table_twice", key)
        given = {**given, **{key: table[key] for key in OWN_TABLES if key in table}}
        stem = Path(_SUFFIX.sub(".toml", path.name)).stem
        name = table.get("id", re.sub(r"[^\w.-]+", "-", stem)).strip().lower()
        if not _ID.fullmatch(name):
            raise wrong_type(Message("expected.id"), name, "id")
    extends, about = table["extends"].strip().lower(), table.get("description", "")
    return _File(path, name, table.get("name") or name, extends, about, given, strays)


def _resolve(file: _File, files: Mapping[str, _File], catalog: Catalog) -> Rules:
    chain = [file]
    while (parent := chain[-1].extends) not in catalog.ids():
        with _blaming(chain[-1].path):
            if parent not in files:
                others = [name for name in files if name != chain[-1].id]
                raise unknown("rules", parent, [*others, *catalog.ids()], "extends")
            if parent in (ids := [link.id for link in chain]):
                circle = " -> ".join([*ids, parent])
                raise refusal("circular_extends.chain", "extends", chain=circle)
        chain.append(files[parent])
    rules = catalog.get(parent)
    for link in reversed(chain):
        with _blaming(link.path):
            rules = _extended(rules, link)
    return rules


def _extended(parent: Rules, file: _File) -> Rules:
    for key in file.strays:
        if key in vars(parent.variant.options):
            raise refusal("unknown_key.option", key, key=quoted(key))
        raise unknown("key", key, _KEYS, key[:60])
    return replace(
        parent,
        id=file.id,
        name=file.name,
        sourcing="club",
        description=file.description or f"House rules based on {parent.name}.",
        settings=merged(parent.settings, file.options),
    )


def rules_to_toml(rules: Rules) -> str:
    """A file that gives the same rules, with every option spelt out and explained."""
    base = rules.base or next(name for name in preset_ids() if preset(name).family == rules.family)
    head = {
        "id": f"my-{rules.id}" if rules.id in preset_ids() else rules.id,
        "name": rules.name,
        "description": rules.description,
        "extends": base,
    }
    lines = [f"{key} = {toml_value(text)}" for key, text in head.items()]
    lines += ["", f"# An option that you delete keeps the value it has in {base}.", "[options]"]
    groups: dict[str, list[str]] = {}
    for entry in options.describe(rules.variant.options):
        setting = f"{entry['id']} = {toml_value(entry['value'])}"
        groups.setdefault(entry["group"], []).extend((f"# {entry['description']}", setting))
    for group, settings in groups.items():
        lines += ["", f"# --- {group} ---", *settings]
    return "\n".join(lines) + "\n"


def changes_to_toml(name: str, extends: str, changes: Mapping[str, Any]) -> str:
    """A file with only what differs."""
    lines = [f"name = {toml_value(name)}", f"extends = {toml_value(extends)}"]
    plain = {key: value for key, value in changes.items() if key not in OWN_TABLES}
    for heading, table in {
        "options": plain,
        **{key: changes.get(key) for key in OWN_TABLES},
    }.items():
        if table:
            lines += ["", f"[{heading}]", *(_pair(*entry) for entry in table.items())]
    return "\n".join(lines) + "\n"


def _pair(key: str, value: Any) -> str:
    return f"{key if _BARE_KEY.fullmatch(key) else toml_value(key)} = {toml_value(value)}"


def toml_value(value: Any) -> str:
    """A JSON value on one line of TOML, which writes null as false."""
    if isinstance(value, list):
        return f"[{', '.join(map(toml_value, value))}]"
    if isinstance(value, dict):
        pairs = [_pair(*entry) for entry in value.items()]
        return f"{{ {', '.join(pairs)} }}" if pairs else "{}"
    text = json.dumps(False if value is None else value, ensure_ascii=False)
    return text.replace("\x7f", "\\u007f")
