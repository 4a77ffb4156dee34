import pytest

from scorer import engine
from scorer.patterns import match
from scorer.rules import preset
from scorer.variants.riichi.shortlist import Shortlist
from scorer.variants.riichi.yaku import yaku
from tests.hands import random_hands


@pytest.mark.parametrize("name", ["tenhou", "tenhou-sanma", "kansai"])
def test_the_shortlist_never_drops_a_yaku_that_is_earned(name):
    rules, shortlist, earned = preset(name), Shortlist(list(yaku)), set()
    for request in random_hands(name, 600):
        for reading in rules.variant.readings(engine.read_hand(request, rules)):
            awards = match(yaku, reading)
            assert match(shortlist.for_reading(reading), reading) == awards, request
            earned |= {award.id for award in awards}
    assert len(earned) >= 25
