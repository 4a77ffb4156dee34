"""The commands. Exit status: 0 answered, 1 some input was refused, 2 wrong usage."""

import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option

import tilescore
from scorer import describe, engine
from scorer.errors import InvalidRequest
from scorer.rules import PRESETS, Catalog
from service.cli.serve import serve
from service.cli.situation import Situation, with_situation
from service.cli.text_files import numbered_lines, open_text
from service.json_text import dump_json, parse_json

app = typer.Typer(
    help="Score mahjong hands, typed or photographed.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(serve)
AsJson = Annotated[bool, Option("--json", help="Print JSON in place of tables.")]
Language = Annotated[str, Option(help="For pattern names: en, ja, zh-Hans or zh-Hant.")]
_HAND_HELP = "Such as '88m23p (067s) [1111z] (555p) +4p'."


def _print_json(value: object) -> None:
    sys.stdout.buffer.write(dump_json(value) + b"\n")
    sys.stdout.buffer.flush()  # a program may be waiting for this line before it sends the next


def _show(answer: Mapping[str, Any], as_json: bool, table: str) -> None:
    if as_json:
        _print_json(answer)
    else:
        from service.cli import tables

        show: Callable[[Mapping[str, Any]], None] = getattr(tables, table)
        show(answer)


def _report(error: InvalidRequest, as_json: bool, **about: Any) -> None:
    if as_json:
        _print_json({**about, "error": error.to_dict()})
    else:
        print(*(f"{value}:" for value in about.values()), f"Error: {error}", file=sys.stderr)


@contextmanager
def _refusals(as_json: bool) -> Iterator[None]:
    try:
        yield
    except InvalidRequest as error:
        _report(error, as_json)
        raise typer.Exit(1) from None


def _score_batch(name: str, defaults: dict[str, Any], language: str) -> None:
    rules = defaults.get("rules")
    catalog = Catalog([rules]) if isinstance(rules, tilescore.Rules) else PRESETS
    refused = False
    with open_text(name, "batch") as file:
        for number, line in numbered_lines(file):
            try:
                request = parse_json(line)
                request = defaults | request if isinstance(request, dict) else request
                _print_json(engine.score(request, catalog, language).to_dict())
            except InvalidRequest as error:
                refused = True
                _print_json({"error": error.to_dict() | {"line": number}})
    raise typer.Exit(int(refused))


@app.command()
@with_situation
def score(
    situation: Situation,
    hand: Annotated[list[str] | None, Argument(help=_HAND_HELP)] = None,
    batch: Annotated[str | None, Option(help="A file with a JSON request a line, or -.")] = None,
    as_json: AsJson = False,
    language: Language = "en",
) -> None:
    """Score a typed hand, or a file of requests."""
    if bool(hand) == (batch is not None):
        raise typer.BadParameter("give either a hand or --batch FILE")
    with _refusals(as_json):
        request = situation.to_request()
        if batch is not None:
            _score_batch(batch, request, language)
        result = tilescore.score(request | {"hand": " ".join(hand or ())}, language=language)
        _show(result.to_dict(), as_json, "show_score")


@app.command()
@with_situation
def waits(
    situation: Situation,
    hand: Annotated[list[str], Argument(help="A hand one tile short.")],
    as_json: AsJson = False,
    language: Language = "en",
) -> None:
    """List the tiles that would complete a hand, and what each is worth."""
    with _refusals(as_json):
        request = situation.to_request() | {"hand": " ".join(hand)}
        _show(tilescore.waits(request, language=language).to_dict(), as_json, "show_waits")


@app.command()
@with_situation
def photo(
    situation: Situation,
    files: Annotated[list[str], Argument(help="JPEG, PNG, WebP or HEIC photos.")],
    annotate: Annotated[
        Path | None, Option(file_okay=False, help="Draw what was read, into this folder.")
    ] = None,
    as_json: AsJson = False,
    language: Language = "en",
) -> None:
    """Read photos of hands, and score them."""
    with _refusals(as_json):
        request = situation.to_request()
    refused = False
    for name in files:
        try:
            answer = tilescore.read_photo(name, request, language=language)
            if annotate:
                from vision.annotate import save_annotated

                save_annotated(Path(name), answer.reading, annotate)
            _show({"file": name, **answer.to_dict()}, as_json, "show_photo")
        except InvalidRequest as error:
            refused = True
            _report(error, as_json, file=name)
    raise typer.Exit(int(refused))


@app.command()
def rules(
    name: Annotated[str | None, Argument(metavar="[ID]", help="A preset or a TOML file.")] = None,
    toml: Annotated[bool, Option("--toml", help="Print the rules as a club's file.")] = False,
    as_json: AsJson = False,
    language: Language = "en",
) -> None:
    """List the presets, or describe one."""
    if toml and (name is None or as_json):
        raise typer.BadParameter("--toml needs an ID, and cannot go with --json")
    with _refusals(as_json):
        if name is None:
            listed = [describe.summary(PRESETS.get(preset)) for preset in PRESETS.ids()]
            _show({"rules": listed}, as_json, "show_rules_list")
        elif toml:
            from scorer.rule_files import rules_to_toml

            sys.stdout.buffer.write(rules_to_toml(tilescore.load_rules(name)).encode())
        else:
            _show(describe.details(tilescore.load_rules(name), language), as_json, "show_rules")
