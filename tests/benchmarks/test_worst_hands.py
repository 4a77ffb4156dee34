from scorer.rules import preset, preset_ids
from tests.benchmarks import worst_hands
from tests.hands import is_complete


def test_the_awkward_hands_are_still_legal_and_take_the_long_path():
    timed = [request for request in worst_hands.AWKWARD if "card" not in request.get("options", {})]
    assert [request for request in timed if not is_complete(request)] == []


def test_every_reason_is_for_a_family():
    assert worst_hands.REASONS.keys() <= {preset(rules).family for rules in preset_ids()}
