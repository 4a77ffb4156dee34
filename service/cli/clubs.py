"""`tilescore seating` and `tilescore standings`, which need no server."""

import sys
from pathlib import Path
from typing import Any

from click import Choice, IntRange, argument, command, option

import tilescore
from scorer.errors import InvalidRequest, wrong_type
from service.cli.output import JSON, refusals, show
from service.cli.situation import read_setting


def _together(text: str, players: int) -> set[int]:
    numbers = text.replace(",", " ").split()
    if not all(len(n) < 9 and n.isdecimal() and 1 <= int(n) <= players for n in numbers):
        raise wrong_type(f"1,2,3 (1-{players})", text, "--apart")
    return {int(number) - 1 for number in numbers}


@command()
@option("--players", type=IntRange(1), required=True)
@option("--rounds", type=IntRange(1), required=True)
@option("--seats", type=IntRange(3, 4), default=4, help="At a table. Four by default.")
@option("--apart", multiple=True, help="Clubmates to keep apart, as 1,2,3. Repeatable.")
@option("--seed", type=int, default=0, help="Another number gives another draw.")
@JSON
def seating(
    players: int, rounds: int, seats: int, apart: tuple[str, ...], seed: int, as_json: bool
) -> None:
    """Seat a tournament, with as few repeated opponents as can be found."""
    from dataclasses import replace

    from service.clubs.seating import Field, plan, repeats

    with refusals(as_json):
        field, clubs = Field(players, seats), [_together(text, players) for text in apart]
        groups = [[n for n, club in enumerate(clubs) if p in club] for p in range(players)]
        planned = plan(replace(field, groups=groups), rounds, seed)
    numbered = [[[player + 1 for player in table] for table in tables] for tables in planned]
    everyone = set(range(1, players + 1))
    byes = [sorted(everyone.difference(*tables)) for tables in numbered]
    show({"rounds": numbered, "byes": byes, "repeats": repeats(planned)}, as_json, "show_seating")


@command()
@argument("file", type=Path)
@option("--rules", default="tenhou", help="A preset's id, or a club's TOML file.")
@option("--option", "options", multiple=True, help="A house rule, as ties=split. Repeatable.")
@option("--by", type=Choice(["sum", "average", "best_run", "best_run_places"]), default="sum")
@option("--minimum-games", type=IntRange(0), default=0, help="With fewer, a player has no rank.")
@option("--run", type=IntRange(1), default=4, help="The games in a best run.")
@option("--ties", type=Choice(["average_place", "shared"]), help="The family's own by default.")
@option("--sheet", help="Of a workbook that has several with games.")
@option("--encoding", help="Of a CSV file that is not UTF-8, such as cp1252 or cp932.")
@option("--dates", type=Choice(["day-first", "month-first"]))
@option("--decimal", type=Choice(["point", "comma"]))
@option("--figures", type=Choice(["scores", "gains", "results"]), help="If the file leaves doubt.")
@option("--ignore", multiple=True, help="A column's heading or letter. Repeatable.")
@JSON
def standings(
    file: Path, rules: str, options: tuple[str, ...], as_json: bool, **flags: Any
) -> None:
    """Rank the players in a spreadsheet of results: CSV or .xlsx, or - for standard input."""
    from service.clubs.spreadsheets import FILE_BYTES, Hints, read_results
    from service.clubs.spreadsheets.ranked import ranked
    from service.clubs.standings import Method

    method = Method(*(flags.pop(name) for name in Method._fields))
    with refusals(as_json):
        played = tilescore.load_rules(rules).with_options(dict(map(read_setting, options)))
        try:
            with sys.stdin.buffer if file == Path("-") else file.open("rb") as opened:
                data = opened.read(FILE_BYTES + 1)
        except OSError as error:
            raise InvalidRequest("unreadable_file", f"{file}: {error.strerror}.", "file") from None
        try:
            imported = read_results(data, played, Hints(**flags))
        except InvalidRequest as error:
            hint = f" (--{error.field})" if error.field in flags else ""
            raise InvalidRequest(error.code, error.message + hint, error.field) from None
    show(ranked(imported, played, method), as_json, "show_standings")
