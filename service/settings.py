"""How one server is set up. Each setting is a flag of `tilescore serve` and a variable."""

import os
from dataclasses import dataclass, field
from pathlib import Path


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _listed(name: str) -> tuple[str, ...]:
    return tuple(os.environ.get(name, "").replace(",", " ").split())


def _number(name: str, default: int, least: int) -> int:
    text = os.environ.get(name, "").strip() or str(default)
    if not text.isdecimal() or int(text) < least:
        raise ValueError(f"{name} must be a whole number of at least {least}, not {text!r}.")
    return int(text)


@dataclass(frozen=True)
class Settings:
    database: str | None = None  # an SQLAlchemy URL; by default, SQLite in the user's data folder
    rules_dir: Path | None = None
    api_keys: tuple[str, ...] = field(default=(), repr=False)
    cors_origins: tuple[str, ...] = ()
    photo_workers: int = field(default_factory=usable_cores)
    photo_queue: int = 16

    @classmethod
    def from_environment(cls) -> "Settings":
        folder = os.environ.get("TILESCORE_RULES_DIR")
        return cls(
            database=os.environ.get("TILESCORE_DATABASE") or None,
            rules_dir=Path(folder) if folder else None,
            api_keys=_listed("TILESCORE_API_KEYS"),
            cors_origins=_listed("TILESCORE_CORS_ORIGINS"),
            photo_workers=_number("TILESCORE_PHOTO_WORKERS", usable_cores(), least=1),
            photo_queue=_number("TILESCORE_PHOTO_QUEUE", cls.photo_queue, least=0),
        )
