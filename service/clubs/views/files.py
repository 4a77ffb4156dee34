"""Standings as spreadsheets: our own columns, and those of the European Mahjong Association."""

import io
from collections.abc import Sequence
from datetime import date

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE

from service.clubs.book import impossible
from service.clubs.ledger import Ledger
from service.clubs.rankings import Ranking, rankings
from service.clubs.records import Particulars
from service.clubs.results import exact, result_unit
from service.sheets.spreadsheet import encoded

_EMA_COLUMNS = (
    "Tournament name,Number of participants,Place,Player's first name,Player's last name,"
    "EMA number,Table points,Score,EMA member,Country,Date,Countrycourt,city,mers,shortname,"
    "rules,period,NbDays,Extra"
)
_EMA_RULES = {"riichi": "Riichi", "mcr": "Chinese official"}


def standings_csv(tables: Sequence[Ranking]) -> bytes:
    """Later columns are there only where they say something."""
    rows = [(table["rules"]["name"], row) for table in tables for row in table["standings"]]
    size = max((len(row["places"]) for _, row in rows), default=0)
    more = {"table_points": "Table points", "best_run": "Best run", "penalties": "Penalties"}
    more = {key: heading for key, heading in more.items() if any(row.get(key) for _, row in rows)}
    lines: list[list[object]] = [["Rank", "Player", "Games", "Total", "Chips"]]
    lines[0] += [*(f"Place {n + 1}" for n in range(size)), *more.values()]
    lines[0] += ["Rules"] * (len(tables) > 1)
    for rules, row in rows:
        places = [*row["places"], *[0] * size][:size]
        lines.append([row["rank"] or "", row["name"], row["games"], row["total"], row["chips"]])
        lines[-1] += [*places, *(row.get(key, "") for key in more), *[rules] * (len(tables) > 1)]
    return encoded(lines)


def _period(first: date, last: date) -> str:
    if first == last:
        return f"{last.day} {last:%b. %Y}"
    start = f"{first.day}" if first.month == last.month else f"{first.day} {first:%b.}"
    return f"{start}-{last.day} {last:%b. %Y}"


def ema_rows(ledger: Ledger, key: str) -> list[list[object]]:
    book, event = ledger.book, ledger.book.one("events", key)
    rules = book.rules_of(event["rules"]) if "rules" in event else None
    if rules is None or rules.family not in _EMA_RULES:
        raise impossible("not_ema_rules", "event")
    ranked = [row for row in rankings(ledger, key)[0]["standings"] if row["rank"]]
    people: list[Particulars] = [book.members.get(row["player"], Particulars()) for row in ranked]
    first, last = (date.fromisoformat(event[day]) for day in ("first_day", "last_day"))
    days, countries = (
        (last - first).days + 1,
        len({p["country"].upper() for p in people if "country" in p}),
    )
    weight = (
        min(days, 3) + sum((len(ranked) > 40, len(ranked) > 80, countries > 5, countries > 9)) / 2
    )
    place = [f"{last:%d/%m/%Y}", event.get("country", "").upper(), event.get("city", "")]
    facts = [
        *place,
        weight,
        event["name"],
        _EMA_RULES[rules.family],
        _period(first, last),
        days,
        "NO",
    ]
    rows: list[list[object]] = [[*_EMA_COLUMNS.split(",")]]
    for row, person in zip(ranked, people, strict=True):
        given, _, family = row["name"].rpartition(" ")
        names = person.get("first_name", given), person.get("last_name", family).upper()
        number = person["ema_number"].zfill(8) if "ema_number" in person else ""
        figures = row.get("table_points", 1), exact(row["total"] * result_unit(rules))
        origin = "YES" if number else "NO", person.get("country", "").upper()
        rows.append(
            [event["name"], len(ranked), row["rank"], *names, number, *figures, *origin, *facts]
        )
    return rows


def workbook(rows: Sequence[Sequence[object]]) -> bytes:
    sheet = (book := Workbook(write_only=True)).create_sheet("Results")

    def cell(value: object) -> object:
        if not isinstance(value, str):
            return value
        text = WriteOnlyCell(sheet, ILLEGAL_CHARACTERS_RE.sub("", value))
        text.data_type = "s"  # never a formula, and a number keeps its leading zeros
        return text

    for row in rows:
        sheet.append([cell(value) for value in row])
    book.save(file := io.BytesIO())
    return file.getvalue()
