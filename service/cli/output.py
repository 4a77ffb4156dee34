"""How a command answers or refuses."""

import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from click import option

from scorer.errors import InvalidRequest
from service.json_text import dump_json

JSON = option("--json", "as_json", is_flag=True, help="Print JSON in place of tables.")


def print_json(value: object, flush: bool = True) -> None:
    sys.stdout.buffer.write(dump_json(value) + b"\n")
    if flush:
        sys.stdout.buffer.flush()


def show(answer: Mapping[str, Any], as_json: bool, table: str) -> None:
    if as_json:
        print_json(answer)
    else:
        from service.cli import tables

        draw: Callable[[Mapping[str, Any]], None] = getattr(tables, table)
        draw(answer)


def report(error: InvalidRequest, as_json: bool, **about: Any) -> None:
    if as_json:
        print_json({**about, "error": error.to_dict()})
    else:
        print(*(f"{value}:" for value in about.values()), f"Error: {error}", file=sys.stderr)


@contextmanager
def refusals(as_json: bool) -> Iterator[None]:
    try:
        yield
    except InvalidRequest as error:
        report(error, as_json)
        raise SystemExit(1) from None
