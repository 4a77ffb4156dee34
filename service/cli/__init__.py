"""The `tilescore` command. Heavy libraries are imported only by the commands that use them."""

import io
import sys

from service.cli.commands import app


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a console that has no kanji still gets a table
    app()
