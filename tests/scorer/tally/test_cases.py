"""The worked examples, and other programs' results."""

from pathlib import Path

import pytest

from tests.support import disagreements, read_jsonl, shared


def test_the_worked_examples():
    cases = read_jsonl(Path(__file__).parent / "examples-world.jsonl")
    assert len(cases) == 69
    assert disagreements(cases) == {}


@pytest.mark.parametrize("name", ["hong-kong", "singapore", "taiwan", "taiwan-oracle"])
def test_other_scorers(name):
    assert disagreements(read_jsonl(shared(f"cases/{name}.jsonl"))) == {}
