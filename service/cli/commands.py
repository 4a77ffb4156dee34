"""The commands. Exit status: 0 answered, 1 some input was refused, 2 wrong usage."""

import json
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from click import Choice, UsageError, argument, echo, group, option, version_option

import tilescore
from scorer import describe, engine
from scorer.errors import InvalidRequest
from scorer.json_text import parse_json
from scorer.naming import LANGUAGES
from scorer.rules import PRESETS, Catalog
from service.cli import clubs, keeping
from service.cli.output import JSON, print_json, refusals, report, show
from service.cli.serve import serve
from service.cli.situation import situation_flags, to_request
from service.cli.text_files import numbered_lines, open_text

_LANGUAGE = option("--language", type=Choice(LANGUAGES), default="en", help="Of pattern names.")


@group(
    commands=[
        serve,
        clubs.seating,
        clubs.standings,
        keeping.backup,
        keeping.restore,
        keeping.organiser_link,
    ]
)
@version_option(package_name="tilescore")
def app() -> None:
    """Score mahjong hands, typed or photographed."""


def _score_batch(name: str, defaults: dict[str, Any], language: str) -> None:
    rules = defaults.get("rules")
    catalog = Catalog([rules]) if isinstance(rules, tilescore.Rules) else PRESETS
    refused = False
    with open_text(name, "batch") as file:
        live = not file.seekable()  # a program may wait for each answer before it sends more
        for number, line in numbered_lines(file):
            try:
                request = parse_json(line)
                request = defaults | request if isinstance(request, dict) else request
                print_json(engine.score(request, catalog, language).to_dict(), live)
            except InvalidRequest as error:
                refused = True
                print_json({"error": error.to_dict() | {"line": number}}, live)
    raise SystemExit(int(refused))


@app.command()
@argument("hand", nargs=-1)
@option("--batch", metavar="FILE", help="A JSON request a line. - is standard input.")
@situation_flags
@JSON
@_LANGUAGE
def score(
    hand: Sequence[str], batch: str | None, as_json: bool, language: str, **situation: Any
) -> None:
    """Score a typed hand, such as '88m23p (067s) [1111z] (555p) +4p', or a file of requests."""
    if bool(hand) == (batch is not None):
        raise UsageError("give either a hand or --batch FILE")
    with refusals(as_json):
        request = to_request(situation)
        if batch is not None:
            _score_batch(batch, request, language)
        result = tilescore.score(request | {"hand": " ".join(hand)}, language=language)
        show(result.to_dict(), as_json, "show_score")


@app.command()
@argument("hand", nargs=-1, required=True)
@situation_flags
@JSON
@_LANGUAGE
def waits(hand: Sequence[str], as_json: bool, language: str, **situation: Any) -> None:
    """List the tiles that would complete a hand, and what each is worth."""
    with refusals(as_json):
        request = to_request(situation) | {"hand": " ".join(hand)}
        show(tilescore.waits(request, language=language).to_dict(), as_json, "show_waits")


@app.command()
@argument("hand", nargs=-1, required=True)
@situation_flags
@JSON
@_LANGUAGE
def explain(hand: Sequence[str], as_json: bool, language: str, **situation: Any) -> None:
    """Say why a hand scores what it does, or how far it is from winning."""
    with refusals(as_json):
        request = to_request(situation) | {"hand": " ".join(hand)}
        show(tilescore.explain(request, language=language).to_dict(), as_json, "show_explanation")


@app.command()
@argument("files", nargs=-1, required=True)
@option("--annotate", type=Path, metavar="DIR", help="Draw what was read, into this folder.")
@option("--tile-set", type=Path, metavar="FILE", help="A table's own tiles, from `teach`.")
@situation_flags
@JSON
@_LANGUAGE
def photo(
    files: Sequence[str],
    annotate: Path | None,
    tile_set: Path | None,
    as_json: bool,
    language: str,
    **situation: Any,
) -> None:
    """Read photos of hands, and score them."""
    with refusals(as_json):
        request = to_request(situation)
    refused = False
    for name in files:
        try:
            answer = tilescore.read_photo(name, request, language=language, tile_set=tile_set)
            if annotate:
                from vision.annotate import save_annotated

                save_annotated(Path(name), answer.reading, annotate)
            show({"file": name, **answer.to_dict()}, as_json, "show_photo")
        except InvalidRequest as error:
            refused = True
            report(error, as_json, file=name)
    raise SystemExit(int(refused))


@app.command()
@argument("file", metavar="PHOTO")
@option("--tiles", required=True, help="The photo's tiles, left to right, with / between rows.")
@option("--into", type=Path, required=True, metavar="FILE", help="It is made, or added to.")
@option("--name", help="What to call this set of tiles.")
def teach(file: str, tiles: str, into: Path, name: str | None) -> None:
    """Teach the reader a table's own tiles, from a photo of them."""
    with refusals(as_json=False):
        faces = json.loads(tilescore.teach(file, tiles, into=into, name=name))["faces"]
    echo(f"{into} now holds {len(faces)} faces.")


@app.command()
@argument("name", metavar="[ID]", required=False)
@option("--toml", is_flag=True, help="Print the rules as a club's file.")
@JSON
@_LANGUAGE
def rules(name: str | None, toml: bool, as_json: bool, language: str) -> None:
    """List the presets, or describe one."""
    if toml and (name is None or as_json):
        raise UsageError("--toml needs an ID, and cannot go with --json")
    with refusals(as_json):
        if name is None:
            listed = [describe.summary(PRESETS.get(preset)) for preset in PRESETS.ids()]
            show({"rules": listed}, as_json, "show_rules_list")
        elif toml:
            from scorer.rule_files import rules_to_toml

            sys.stdout.buffer.write(rules_to_toml(tilescore.load_rules(name)).encode())
        else:
            show(describe.details(tilescore.load_rules(name), language), as_json, "show_rules")
