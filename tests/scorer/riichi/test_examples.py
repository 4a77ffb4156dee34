from pathlib import Path

from tests.support import disagreements, read_jsonl


def test_every_model_labelled_example_agrees():
    cases = read_jsonl(Path(__file__).parent / "examples-japanese.jsonl")
    assert len(cases) == 104
    assert disagreements(cases) == {}
