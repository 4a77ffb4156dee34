"""A refusal that is about who asks, or when, and not about what was sent."""

from collections.abc import Mapping

from scorer.errors import InvalidRequest
from scorer.language import Message

_STATUS_OF = {"bad_json": 400, "too_large": 413, "not_an_image": 415, "heic_not_installed": 415}


class Problem(Exception):
    """It has an HTTP status. Bad input raises `InvalidRequest` instead."""

    def __init__(
        self, status: int, key: str, headers: Mapping[str, str] | None = None, **values: object
    ) -> None:
        """`key` is `<code>` or `<code>.<case>`, under `[http]` in a language's file."""
        self.status, self.code, self.headers = status, key.partition(".")[0], headers
        self.detail = Message(f"http.{key}", **values)
        super().__init__(self.detail)

    def to_dict(self, language: str) -> dict[str, str]:
        return {"code": self.code, "detail": self.detail.worded(language)}


def status_of(error: Problem | InvalidRequest) -> int:
    return error.status if isinstance(error, Problem) else _STATUS_OF.get(error.code, 422)
