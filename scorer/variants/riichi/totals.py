"""Checks a win that is entered as its totals, in place of its tiles."""

from collections.abc import Mapping

from scorer.errors import InvalidRequest, unknown, wrong_type
from scorer.options import Number


def check_totals(totals: Mapping[str, Number], most: Mapping[str, int]) -> None:
    """`most` gives the measures that these rules have, each with its largest value."""
    for name, value in totals.items():
        if name not in most:
            raise unknown("total", name, most, "totals")
        least = int(name in ("yakuman", "points"))
        halves = name == "yakuman" and value * 2 % 1 == 0
        if not least <= value <= most[name] or (value % 1 and not halves):
            raise wrong_type(
                f"a whole number from {least} to {most[name]:,}", value, f"totals.{name}"
            )
    if len(totals.keys() - {"fu"}) != 1 or ("fu" in totals and "han" not in totals):
        ways = ", or ".join(
            "han and fu" if name == "han" else name for name in most if name != "fu"
        )
        raise InvalidRequest("conflict", f"Give the win as one of: {ways}.", "totals")
