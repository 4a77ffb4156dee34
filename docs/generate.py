"""Writes the rules reference, docs/rules/, from the presets.

    python docs/generate.py [FAMILY...]

A family's page opens with docs/rules/intro/FAMILY.md, whose first line is its title.
"""

import sys
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from scorer import describe
from scorer.rule_files import toml_value
from scorer.rules import OWN_TABLES, preset, preset_ids

FOLDER = Path(__file__).parent / "rules"
NOTICE = "<!-- Written by docs/generate.py. Edit the presets or docs/rules/intro/, then run it. -->"
SOURCING = {
    "confirmed": "agrees with game records or with another scorer",
    "partly": "the main table has sources, and some details are assumed",
    "reconstructed": "rests on one thin source, filled in by assumption",
}
_OWN_RULES = "[a table](../club-rules.md#your-own-patterns-payout-and-extras)"
_LONGEST_VALUE = 300
Json = Mapping[str, Any]


def _table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    cells = ([str(cell).replace("|", "\\|") for cell in line] for line in lines)
    return "\n".join(f"| {' | '.join(line)} |" for line in cells)


def _codes(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def _by_preset(values: Mapping[str, str]) -> str:
    """The commonest value alone, then each other one with the presets that have it."""
    users: dict[str, list[str]] = {}
    for name, value in values.items():
        users.setdefault(value, []).append(name)
    usual, *others = sorted(users, key=lambda value: -len(users[value]))
    return "<br>".join([usual, *(f"{value} in {', '.join(users[value])}" for value in others)])


def _worth(pattern: Json) -> str:
    worth = f"{pattern['value']} {pattern['unit']}"
    if pattern["closed_only"]:
        return f"{worth}, closed only"
    differs = pattern["open_value"] not in (None, pattern["value"])
    return f"{worth}, {pattern['open_value']} open" if differs else worth


def _patterns(presets: Sequence[Json], key: str) -> str:
    found: dict[str, dict[str, Json]] = {}
    for rules in presets:
        for pattern in rules[key]:
            found.setdefault(pattern["id"], {})[rules["id"]] = pattern
    rows = []
    for name, uses in found.items():
        first = next(iter(uses.values()))
        worth = {user: _worth(pattern) for user, pattern in uses.items()}
        if key == "patterns":
            worth = {rules["id"]: worth.get(rules["id"], "not scored") for rules in presets}
        title = " ".join(dict.fromkeys((first["name"], first["native_name"])))
        replaces = f" Replaces {_codes(first['replaces'])}." if first["replaces"] else ""
        rows.append((f"`{name}`", title, first["meaning"] + replaces, _by_preset(worth)))
    return _table(("Id", "Name", "Meaning", "Value"), rows) if rows else ""


def _accepts(schema: Json) -> str:
    if "anyOf" in schema:
        return "; or ".join(map(_accepts, schema["anyOf"]))
    if "enum" in schema:
        choices = [toml_value(choice).strip('"') for choice in schema["enum"]]
        return _codes(choices) if len(choices) <= 40 else "the ids above"
    if schema["type"] == "array":
        return f"list of: {_accepts(schema['items'])}"
    if "properties" in schema:
        parts = (f"`{name}` ({_accepts(part)})" for name, part in schema["properties"].items())
        return f"table with {', '.join(parts)}"
    if schema["type"] == "object":
        keys, items = schema["propertyNames"], schema["additionalProperties"]
        return f"table from {_accepts(keys)} to {_accepts(items)}"
    words = {"boolean": "`true`, `false`", "null": "`false`", "string": "text"}
    return str(schema.get("format") or words.get(schema["type"], schema["type"]))


def _setting(value: object) -> str:
    text = toml_value(value)
    return f"`{text}`" if len(text) <= _LONGEST_VALUE else "a long value (see `--toml`)"


def _options(presets: Sequence[Json]) -> list[str]:
    groups: dict[str, list[Sequence[str]]] = {}
    for index, option in enumerate(presets[0]["options"]):
        values = {rules["id"]: _setting(rules["options"][index]["value"]) for rules in presets}
        accepts = _OWN_RULES if option["id"] in OWN_TABLES else _accepts(option["schema"])
        row = (f"`{option['id']}`", option["description"], accepts)
        groups.setdefault(option["group"], []).append((*row, _by_preset(values)))
    header = ("Option", "Effect", "Accepts", "Value")
    return [f"### {group}\n\n{_table(header, rows)}" for group, rows in groups.items()]


def _presets(presets: Sequence[Json]) -> str:
    keys = ("name", "players", "sourcing", "description")
    rows = ([f"`{rules['id']}`", *(rules[key] for key in keys)] for rules in presets)
    return _table(("Id", "Name", "Players", "Sourcing", "Description"), rows)


def _intro(family: str) -> tuple[str, str]:
    path = FOLDER / "intro" / f"{family}.md"
    text = path.read_text("utf-8") if path.exists() else ""
    if not text.startswith("# "):
        return family.replace("_", " ").title(), text.strip()
    title, _, body = text.partition("\n")
    return title[2:], body.strip()


def _families() -> dict[str, list[str]]:
    families: dict[str, list[str]] = {}
    for name in preset_ids():
        families.setdefault(preset(name).family, []).append(name)
    return dict(sorted(families.items()))


def _page(*blocks: str) -> str:
    return "\n\n".join(filter(None, (NOTICE, *blocks))) + "\n"


def _family_page(family: str, names: Sequence[str]) -> str:
    presets = [describe.details(preset(name)) for name in names]
    title, intro = _intro(family)
    optional = _patterns(presets, "optional_patterns")
    key = "A value that names no preset holds for every preset not named below it."
    return _page(
        *(f"# {title}", intro, "## Presets", _presets(presets), key if len(names) > 1 else ""),
        *("## Patterns", _patterns(presets, "patterns")),
        optional and f"## Optional patterns\n\nEach is off until switched on.\n\n{optional}",
        "## Options",
        "Set them in a request's `options` or in [a club's rules file](../club-rules.md).",
        *_options(presets),
    )


def _index() -> str:
    blocks = ["# Rules", "Each preset says how well it is sourced:"]
    blocks.append("\n".join(f"- **{word}**: {meaning}." for word, meaning in SOURCING.items()))
    for family, names in _families().items():
        blocks.append(f"## [{_intro(family)[0]}]({family}.md)")
        blocks.append(_presets([describe.summary(preset(name)) for name in names]))
    return _page(*blocks)


def pages() -> dict[str, str]:
    """Every page's text, by file name."""
    written = {f"{family}.md": _family_page(family, names) for family, names in _families().items()}
    return {"README.md": _index(), **written}


def main(families: Sequence[str]) -> None:
    written = pages()
    wanted = ["README.md", *(f"{family}.md" for family in families)] if families else list(written)
    if missing := [name for name in wanted if name not in written]:
        sys.exit(f"There is no page {missing[0]}. The families are {', '.join(_families())}.")
    for name in wanted:
        (FOLDER / name).write_text(written[name], "utf-8", newline="\n")


if __name__ == "__main__":
    main(sys.argv[1:])
