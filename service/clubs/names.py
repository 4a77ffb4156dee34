"""When two spellings are one person's name."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from scorer.errors import quoted, refusal

_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")
_WIDE = "\u3040-\u30ff\u3400-\u9fff\uac00-\ud7a3"
_GAP_IN_WIDE_TEXT = re.compile(f"(?<=[{_WIDE}]) (?=[{_WIDE}])")
_LATIN_ACCENTS = re.compile("(?<=[a-z])[\u0300-\u036f]+")


def tidy_name(name: str) -> str:
    return " ".join(_INVISIBLE.sub("", unicodedata.normalize("NFC", name)).split())


@lru_cache(maxsize=8192)
def spelling(name: str) -> str:
    """Tablets differ in case, spacing and character width; the person is the same."""
    folded = tidy_name(unicodedata.normalize("NFKC", name).casefold())
    return _GAP_IN_WIDE_TEXT.sub("", folded).replace("’", "'")


def check_distinct(names: Sequence[str], who: Callable[[str], str] = spelling) -> None:
    people = [who(name) for name in names]
    for index, person in enumerate(people):
        if person in people[:index]:
            raise refusal("duplicate_name.two", f"players[{index}]", name=quoted(names[index]))


@lru_cache(maxsize=8192)
def without_accents(spelt: str) -> str:
    return unicodedata.normalize("NFC", _LATIN_ACCENTS.sub("", unicodedata.normalize("NFD", spelt)))


def accent_twins(tables: Sequence[Sequence[str]], members: Iterable[str] = ()) -> dict[str, str]:
    """Maps a spelling to the one that it stands for, as `jose` to `josé`.

    Hà and Hạ are two people. So a bare spelling joins an accented one only if there is just one,
    the two never shared a table, and they are not both `members`' spellings.
    """
    listed = set(members)
    alike = defaultdict(set)
    for spelt in listed.union(map(spelling, {name for names in tables for name in names})):
        alike[without_accents(spelt)].add(spelt)
    twins: dict[str, str] = {}
    for bare, pair in alike.items():
        if len(pair) != 2 or bare not in pair or pair <= listed:
            continue
        if not any(pair <= set(map(spelling, names)) for names in tables):
            (accented,) = pair - {bare}
            twins |= {accented: bare} if bare in listed else {bare: accented}
    return twins
