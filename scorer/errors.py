"""The one error that bad input raises."""

import difflib
from collections.abc import Iterable


class InvalidRequest(ValueError):
    """Input that cannot be answered. `code` is stable; `field` names the input at fault."""

    def __init__(self, code: str, message: str, field: str | None = None) -> None:
        super().__init__(code, message, field)
        self.code, self.message, self.field = code, message, field

    def __str__(self) -> str:
        return self.message

    def to_dict(self) -> dict[str, str]:
        problem = {"code": self.code, "detail": self.message}
        return problem | {"field": self.field} if self.field else problem


def quoted(value: object) -> str:
    """A user's value, short enough for a message."""
    text = repr(value)
    return text if len(text) <= 60 else text[:57] + "..."


def unknown(what: str, given: object, valid: Iterable[object], field: str) -> InvalidRequest:
    """The error for a name that is not among the valid ones. It names the nearest."""
    choices = [str(choice) for choice in valid]
    nearest = difflib.get_close_matches(str(given)[:60].lower(), choices, n=1, cutoff=0)
    message = f"Unknown {what} {quoted(given)}."
    if nearest:
        message += f" Did you mean {nearest[0]!r}?"
    if 1 < len(choices) <= 8:
        message += f" The choices are {', '.join(choices)}."
    return InvalidRequest(f"unknown_{what.replace(' ', '_')}", message, field)


def wrong_type(expected: str, given: object, field: str) -> InvalidRequest:
    return InvalidRequest("wrong_type", f"{field} must be {expected}, not {quoted(given)}.", field)
