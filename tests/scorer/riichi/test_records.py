import pytest

from tests.support import disagreements, read_jsonl, shared


@pytest.mark.parametrize(
    ("file", "count"),
    [
        ("tenhou4.jsonl.gz", 8249),
        ("tenhou4-majiang.jsonl", 747),
        ("tenhou3.jsonl", 1671),
        ("mahjong-soul.jsonl", 10),
        ("riichi-yakuman-oracle.jsonl", 60),
    ],
)
def test_every_recorded_hand_agrees(file, count):
    cases = read_jsonl(shared(f"cases/{file}"))
    assert len(cases) == count
    assert disagreements(cases) == {}
