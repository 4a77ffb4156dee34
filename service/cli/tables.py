"""Answers as tables for the terminal."""

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table

Json = Mapping[str, Any]
console = Console(markup=False, emoji=False, highlight=False)  # users' text stays text


def _table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    table = Table(*headings, box=box.SIMPLE_HEAD, show_edge=False)
    for row in rows:
        table.add_row(*map(str, row))
    if table.rows:
        console.print(table, "")


def _worth(score: Json) -> str:
    parts = [f"{value:,} {unit.replace('_', ' ')}" for unit, value in score["totals"].items()]
    parts += [score["limit"]] if score["limit"] and score["limit"] not in score["totals"] else []
    return f"{', '.join(parts)}: " * bool(parts) + f"{score['points']:,} points"


def _signed(amounts: Json) -> str:
    return "  ".join(f"{seat.title()} {gain:+,}" for seat, gain in amounts.items())


def show_score(score: Json) -> None:
    groups = [f"({g['tiles']})" if g["open"] else g["tiles"] for g in score["groups"]]
    if groups:
        console.print(" ".join(groups), "\n", style="bold")

    def earned_by(indexes: Sequence[int]) -> str:
        return "whole hand" if len(indexes) == len(groups) else " ".join(groups[i] for i in indexes)

    _table(
        ("Pattern", "", "Value", "Tiles"),
        (
            (p["name"], p["native_name"], f"{p['value']} {p['unit']}", earned_by(p["groups"]))
            for p in score["patterns"]
        ),
    )
    _table(
        ("Fu for", "Fu", "Tiles"),
        (
            (
                fu["id"].replace("_", " "),
                fu["value"],
                "" if fu["group"] is None else groups[fu["group"]],
            )
            for fu in score["fu_items"]
        ),
    )
    for note in score.get("notes", ()):
        console.print(f"Note: {note['message']}", style="yellow")
    if not score["wins"]:
        console.print(f"No win. {score['reason']['message']}", style="bold yellow")
        return
    console.print(_worth(score), style="bold green")
    for payment in score["payments"]:
        payer, payee = payment["from"].title(), payment["to"].title()
        console.print(f"{payer} pays {payee} {payment['amount']:,}", style="bold")
    if score["deposits"]:
        console.print(f"The winner also takes {score['deposits']:,} from the table")
    for ledger in ("changes", "chips"):
        if score.get(ledger):
            console.print(f"{ledger.title()}: {_signed(score[ledger])}")


def show_waits(answer: Json) -> None:
    def row(tile: str, score: Json) -> tuple[str, str, str]:
        worth = _worth(score) if score["wins"] else score["reason"]["message"]
        return tile, worth, ", ".join(pattern["name"] for pattern in score["patterns"])

    _table(("Wait", "Worth", "Patterns"), (row(w["tile"], w["score"]) for w in answer["waits"]))
    if not answer["waits"]:
        console.print("No single tile completes this hand.")


def show_explanation(answer: Json) -> None:
    if (shanten := answer["shanten"]) is not None:
        states = {-1: "The shape is complete.", 0: "The hand is ready."}
        console.print(states.get(shanten, f"The hand is {shanten} from ready."), style="bold")
    if answer["useful"] and not answer["discards"]:
        console.print(f"Tiles that help: {' '.join(answer['useful'])}")
    _table(
        ("Discard", "From ready", "Left", "Tiles that help"),
        ((d["tile"], d["shanten"], d["left"], " ".join(d["useful"])) for d in answer["discards"]),
    )
    for line in answer["workings"]:
        console.print(line)
    for payment in answer["payments"]:
        _table(
            (f"{payment['from'].title()} pays {payment['to'].title()}", "", "So far"),
            (
                (
                    s["message"],
                    f"x {s['times']}" if s["times"] else f"{s['adds']:+,}",
                    f"{s['amount']:,}",
                )
                for s in payment["steps"]
            ),
        )
    for hint in answer["hints"]:
        console.print(hint["message"], style="cyan")


def show_photo(answer: Json) -> None:
    reading = answer["reading"]
    hand = reading["hand"]
    parts = [hand["concealed"]]
    parts += [
        f"[{meld['tiles']}]" if meld["kind"] == "closed_kan" else f"({meld['tiles']})"
        for meld in hand["melds"]
    ]
    for mark, key in (
        ("+", "winning_tile"),
        ("bonus ", "bonus"),
        ("indicators ", "dora_indicators"),
    ):
        parts += [mark + hand[key]] if hand.get(key) else []
    console.print(answer["file"], style="bold underline", soft_wrap=True)
    console.print(
        f"Read {' '.join(parts) or 'nothing'} ({'sure' if reading['sure'] else 'not sure'})"
    )
    for heading, notes in (("Check", reading["doubts"]), ("Question", answer["questions"])):
        for note in notes:
            console.print(f"{heading}: {note['message']}", style="yellow")
    console.print()
    if answer["score"]:
        show_score(answer["score"])
    else:
        console.print(f"Not scored. {answer['score_error']['detail']}", style="bold yellow")
    console.print()


def show_rules_list(answer: Json) -> None:
    keys = ("id", "name", "players", "hand_size", "sourcing")
    rows = ([rules[key] for key in keys] for rules in answer["rules"])
    _table(("Id", "Name", "Players", "Tiles", "Sourcing"), rows)


def show_rules(rules: Json) -> None:
    console.print(f"{rules['name']} ({rules['id']}; sourcing: {rules['sourcing']})", style="bold")
    console.print(rules["description"], "\n")
    _table(
        ("Pattern", "Name", "Value"),
        ((p["id"], p["name"], f"{p['value']} {p['unit']}") for p in rules["patterns"]),
    )
    _table(
        ("Option", "Value", "Meaning"),
        ((o["id"], json.dumps(o["value"])[:80], o["description"]) for o in rules["options"]),
    )


def show_seating(seating: Json) -> None:
    for number, (tables, byes) in enumerate(
        zip(seating["rounds"], seating["byes"], strict=True), 1
    ):
        console.print(f"Round {number}", style="bold")
        winds = ["East", "South", "West", "North"][: len(tables[0])]
        _table(["Table", *winds], ([n, *table] for n, table in enumerate(tables, 1)))
        if byes:
            console.print(f"Sitting out: {', '.join(map(str, byes))}\n")
    console.print(f"Repeated meetings: {seating['repeats']}")


def show_standings(answer: Json) -> None:
    for ranking in (answer, *answer["apart"]):
        rows = ranking["standings"]
        console.print(f"{ranking['rules']}: {ranking['games']} games", style="bold")
        wanted = ("rank", "player", "games", "table_points", "best_run", "total", "average")
        keys = [key for key in (*wanted, "average_place", "rating") if rows and key in rows[0]]
        cells = ([row[key] for key in keys] for row in rows)
        _table(
            [key.replace("_", " ").capitalize() for key in keys],
            (
                [round(c, 2) if isinstance(c, float) else "" if c is None else c for c in r]
                for r in cells
            ),
        )
    for warning in answer["warnings"]:
        console.print(f"Check: {warning['message']}")
