"""Each language's file lacks nothing, and its texts fit the English ones."""

from string import Formatter

import pytest

from scorer import describe
from scorer.language import ENGLISH, LANGUAGES, Declared, texts
from scorer.rules import preset, preset_ids

pytestmark = pytest.mark.parametrize("language", LANGUAGES[1:])


def places(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def test_a_language_has_every_keyed_text_with_the_same_places(language):
    english, own = texts(ENGLISH), texts(language)
    shared_by_all = [
        key for key in english if key.startswith("keywords.") or key.endswith(".native")
    ]
    wanted = sorted(key for key in english.keys() - shared_by_all if not key.endswith("_one"))
    assert [key for key in wanted if key not in own] == []
    assert [key for key in wanted if not places(own[key]) <= places(english[key])] == []


def test_a_language_has_the_texts_that_stand_beside_the_code(language, monkeypatch):
    asked = set()
    monkeypatch.setattr(Declared, "worded", lambda self, _=ENGLISH: asked.add(self.key) or "")
    for rules in preset_ids():
        describe.details(preset(rules), language)
    assert asked
    assert sorted(asked - texts(language).keys()) == []
