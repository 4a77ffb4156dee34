"""Works out whether a file's figures are table scores or results, and gives each game's outcome."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from scorer.errors import InvalidRequest, quoted
from scorer.rules import Rules
from service.clubs.results import (
    Outcome,
    exact,
    outcome_of_results,
    outcome_of_scores,
    result_unit,
    start_total,
    total,
)
from service.clubs.spreadsheets.games import Written
from service.clubs.spreadsheets.headings import role_of
from service.clubs.spreadsheets.hints import Decimal, Figures, Hints, bad_row, unclear
from service.clubs.spreadsheets.values import number


@dataclass(frozen=True)
class Reading:
    """How one kind of figure is to be read."""

    kind: str
    decimal: Decimal
    meaning: Figures
    scale: float = 1

    def values(self, game: Written) -> list[float]:
        values = []
        for entry in game.entries:
            cell = entry.figures.get(self.kind, "")
            if (value := number(cell, self.decimal)) is None:
                cause = f"is {quoted(cell)}, which is not a number" if cell != "" else "is missing"
                raise bad_row(entry.row, f"the score of {quoted(entry.name)} {cause}.")
            values.append(exact(value * self.scale))
        return values


class Readings(NamedTuple):
    """A file may have both. Its own results stand, since they are what the club announced."""

    scores: Reading | None
    results: Reading | None

    def scores_of(self, game: Written, rules: Rules) -> list[float] | None:
        if self.scores is None:
            return None
        start = start_total(rules) / len(game.entries) if self.scores.meaning == "gains" else 0
        return [exact(start + value) for value in self.scores.values(game)]

    def outcome(self, game: Written, rules: Rules) -> Outcome:
        scores = self.scores_of(game, rules)
        if self.results is None:
            return outcome_of_scores(rules, scores or ())
        written = outcome_of_results(rules, self.results.values(game))
        if scores is None or len(set(scores)) < len(scores):
            return written
        return outcome_of_scores(rules, scores)._replace(results=written.results)


def is_balanced(values: Sequence[float]) -> bool:
    """Results add up to about nothing, and scores to about their own size."""
    return abs(sum(values)) <= sum(map(abs, values)) / 2


def choose_readings(games: Sequence[Written], rules: Rules, hints: Hints) -> Readings:
    kinds = list(dict.fromkeys(kind for entry in games[0].entries for kind in entry.figures))
    kinds = [kind for kind in kinds if role_of(kind) != "money"] or kinds
    found, refusals = [], []
    for kind in kinds:
        try:
            found.append(_reading(kind, games, rules, hints))
        except InvalidRequest as refusal:
            refusals.append(refusal)
    if not found:
        raise refusals[0]
    scores = [reading for reading in found if reading.meaning != "results"]
    results = [reading for reading in found if reading.meaning == "results"]
    if results and not start_total(rules):
        scores = []  # they are table points, or a running total
    return Readings(_only(scores, games, start_total(rules)), _only(results, games, 0))


def _only(readings: list[Reading], games: Sequence[Written], due: float) -> Reading | None:
    """Of several columns, one that adds up beats a running total, and a sum beats its parts."""
    if len(readings) > 1:
        right = [sum(total(each.values(game)) == due for game in games) for each in readings]
        readings = [r for r, count in zip(readings, right, strict=True) if count >= max(right) / 2]
        words = ("result", "total", "final")
        readings = [r for r in readings if any(w in r.kind.lower() for w in words)] or readings
    if len({str([reading.values(game) for game in games]) for reading in readings}) > 1:
        listed = " and ".join(quoted(reading.kind) for reading in readings)
        raise unclear("ignore", f"Either of {listed} may be what counts. Say which to ignore.")
    return readings[0] if readings else None


def _reading(kind: str, games: Sequence[Written], rules: Rules, hints: Hints) -> Reading:
    """41.200 has two readings. It is ambiguous only if both make sense, and they differ."""
    cells = [entry.figures.get(kind, "") for game in games for entry in game.entries]
    marks: list[Decimal] = [hints.decimal] if hints.decimal else ["point", "comma"]
    unread = {mark: sum(number(cell, mark) is None for cell in cells) for mark in marks}
    found, refusals = [], []
    for mark in (mark for mark in marks if unread[mark] == min(unread.values())):
        try:
            found.append(_meaning(Reading(kind, mark, "scores"), games, rules, hints.figures))
        except InvalidRequest as refusal:
            refusals.append(refusal)
    if not found:
        raise refusals[0]
    due = {"scores": start_total(rules), "gains": 0, "results": 0}
    right = [sum(total(r.values(game)) == due[r.meaning] for game in games) for r in found]
    for game in games if len(found) > 1 and right[0] == right[1] else ():
        for entry, one, other in zip(game.entries, *(r.values(game) for r in found), strict=True):
            if one != other:
                cause = f"Row {entry.row}: {quoted(entry.figures[kind])} can be read in two ways."
                raise unclear("decimal", f"{cause} Say whether the decimal mark is point or comma.")
    return found[right.index(max(right))]


def _meaning(
    plain: Reading, games: Sequence[Written], rules: Rules, told: Figures | None
) -> Reading:
    whole = [g for g in games if all(e.figures.get(plain.kind, "") != "" for e in g.entries)]
    rows = [plain.values(game) for game in whole or games]
    unit, due = result_unit(rules), start_total(rules)
    in_points = unit > 1 and median(max(map(abs, row)) for row in rows) >= unit
    balanced = sum(map(is_balanced, rows)) * 2 > len(rows)
    if told == "gains":
        return Reading(plain.kind, plain.decimal, "gains")
    if told == "results" or (balanced and not told):
        if in_points and not told and not _include_uma(rows, rules):
            raise unclear(
                "figures",
                f"Row {games[0].row}: the figures are points that add up to about 0. Say whether"
                " they are gains, before uma, or results, after it.",
            )
        return Reading(plain.kind, plain.decimal, "results", 1 / unit if in_points else 1)
    usual = median(map(sum, rows))
    for scale in (1, 100, 1000):  # 41,200 is also written 412 and 41.2
        if not due or 0.7 < usual * scale / due < 1.5:
            return Reading(plain.kind, plain.decimal, "scores", scale)
    if told:
        return plain
    raise unclear(
        "figures",
        f"Row {games[0].row}: games add up to about {usual:,g}, but under {rules.name} scores add"
        f" up to {due:,.0f} and results to 0. Check the rules, or say what the figures are.",
    )


def _include_uma(rows: Sequence[Sequence[float]], rules: Rules) -> bool:
    """Uma keeps places far apart. Without it, a few games are sure to have a close finish."""
    size = rules.variant.players
    close = [start_total(rules) / size - place for place in range(size)]
    least = min(a - b for a, b in pairwise(outcome_of_scores(rules, close).results))
    gaps = [b - a for row in rows for a, b in pairwise(sorted(row)) if a != b]
    narrow = sum(gap < 0.99 * least * result_unit(rules) for gap in gaps)
    return len(rows) >= 5 and narrow <= len(gaps) / 50
