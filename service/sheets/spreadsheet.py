"""The CSV exports, written for Excel."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Sequence

from scorer.game import Step
from scorer.game.step import ScoredWinJson
from service.sheets.sheet import Sheet

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}"
_FIGURE = rf"(?:[\s.,:/%()+\-$£€¥₩₹年月日時分]|{_MONTH}|[ap]m?\b|e(?=[+\-]?\d)|\d)"
# What a spreadsheet would run as a formula, or turn into a number, a sum, a date or a truth value.
_NOT_TEXT = re.compile(
    rf"\s*[=+\-@#]|[\t\r\n]|(?=.*\d){_FIGURE}++$|\s*(?:true|false)\s*$", re.IGNORECASE | re.DOTALL
)


def _cell(value: object) -> object:
    risky = isinstance(value, str) and _NOT_TEXT.match(unicodedata.normalize("NFKC", value))
    return f"'{value}" if risky else value


def encoded(rows: Iterable[Sequence[object]]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_cell(value) for value in row] for row in rows)
    return text.getvalue().encode("utf-8-sig", "backslashreplace")  # Excel needs the mark


def game_csv(sheet: Sheet) -> bytes:
    """A row for each event, then the final results."""
    names, state = sheet.players, sheet.game.state
    about = ["Entry", "Round", "Dealer", "Honba", "Event", "Winner", "Discarder", "Value", "Note"]
    groups = ("change", "score", "chips") if "chips" in state else ("change", "score")
    rows: list[list[object]] = [[*about, *(f"{n} {group}" for group in groups for n in names)]]
    rows[0] += ["Riichi", "Ready"]
    for number, step in enumerate(sheet.game.steps, 1):
        figures = [*step.changes, *step.after["scores"], *step.after.get("chips", ())]
        listed = (_named(step, key, names) for key in ("riichi", "ready"))
        rows.append([number, *_described(step, names), *figures, *listed])
    final: dict[str, Sequence[object]] = {}
    if state["finished"]:
        final = {"result": state["results"], "place": state["places"]}
    for label, values in final.items():
        row = [*(label if column == "Event" else "" for column in about), *[""] * len(names)]
        rows.append([*row, *values, *[""] * len(state.get("chips", ())), "", ""])
    return encoded(rows)


def _named(step: Step, key: str, names: Sequence[str]) -> str:
    players = None if step.problem else step.event.get(key)
    return " / ".join(names[player] for player in players) if isinstance(players, list) else ""


def _described(step: Step, names: Sequence[str]) -> list[object]:
    wins = [win for win in step.to_dict()["wins"] if win["counted"]]
    discarders = {names[win["discarder"]] for win in wins if win["discarder"] is not None}
    problem = step.problem and f"Not counted: {step.problem.message}"
    kept = step.rescored and "Kept as it was paid."
    return [
        *(step.before["round"], names[step.before["dealer"]], step.before["honba"]),
        ": ".join(str(step.event[key]) for key in ("kind", "reason") if step.event.get(key)),
        " / ".join(names[win["winner"]] for win in wins),
        " / ".join(discarders),
        " / ".join(_value(win) for win in wins),
        " ".join(str(remark) for remark in (problem, kept, step.event.get("note")) if remark),
    ]


def _value(win: ScoredWinJson) -> str:
    score = win["score"]
    totals = " ".join(f"{value} {unit}" for unit, value in score["totals"].items() if value)
    patterns = ", ".join(pattern["name"] for pattern in score["patterns"])
    return f"{totals} ({patterns})" if patterns else totals
