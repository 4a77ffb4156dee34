"""Ids, which let anyone read, and tokens, which let their holder write."""

import hashlib
import hmac
import json
import re
import secrets
from dataclasses import dataclass, field

_ID = re.compile(r"[0-9a-f]{32}")


def digest(text: str) -> str:
    """A token is random and long, so a slow or salted hash would add nothing."""
    return hashlib.sha256(text.encode("utf-8", "surrogatepass")).hexdigest()


def is_id(text: str) -> bool:
    return bool(_ID.fullmatch(text))


def matches(token: str, token_hash: str) -> bool:
    return hmac.compare_digest(digest(token), token_hash)


def next_id(game_id: str) -> str:
    """The id that the table's next game has, once it is started."""
    return digest(f"next {game_id}")[:32]


@dataclass(frozen=True)
class Credentials:
    id: str = field(default_factory=lambda: secrets.token_hex(16))
    token: str = field(default_factory=lambda: secrets.token_urlsafe(24), repr=False)
    inherited_hash: str | None = None  # of an earlier game's token, in place of one of its own

    @property
    def token_hash(self) -> str:
        return self.inherited_hash or digest(self.token)

    @classmethod
    def for_request(cls, key: str | None, request: object) -> "Credentials":
        """The same key and request give the same again, though only the token's hash is kept."""
        if key is None:
            return cls()
        asked = json.dumps([key, request], sort_keys=True)
        return cls(digest(f"id {asked}")[:32], digest(f"token {asked}")[:32])

    def to_dict(self) -> dict[str, str]:
        return {"id": self.id} if self.inherited_hash else {"id": self.id, "token": self.token}
