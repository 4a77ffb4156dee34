"""What holds for any hand under any options."""

import random
from contextlib import suppress
from dataclasses import fields

import pytest

from scorer import describe, engine
from scorer.errors import InvalidRequest
from scorer.house.rules import PatternOptions
from scorer.naming import LANGUAGES, pattern_names
from scorer.rules import preset, preset_ids
from scorer.tiles import CODES, DRAGONS, PLAYING, SEATS, WINDS, format_tiles
from scorer.variants.riichi.game_options import GameOptions
from scorer.variants.riichi.local import LOCAL_YAKU
from scorer.variants.riichi.variant import Riichi
from tests.scorer.riichi import test_hand_options, test_payment_options, test_point_games

JAPANESE = [name for name in preset_ids() if isinstance(preset(name).variant, Riichi)]
EFFECTS = test_hand_options.EFFECTS + test_payment_options.EFFECTS + test_point_games.EFFECTS
SETTINGS = [(option, value) for option, value, *_ in EFFECTS]
SETTINGS += [("local_yaku", list(LOCAL_YAKU)), ("flowers", "both"), ("pocchi_count", 2)] * 8
SETTINGS += [("pao", ["any_yakuman", "toitoi", "mangan", "fourth_meld"]), ("min_han", 0)] * 8


def test_every_option_has_a_test_in_which_it_changes_the_outcome():
    declared = {field.name for name in JAPANESE for field in fields(preset(name).variant.options)}
    elsewhere = {field.name for field in (*fields(GameOptions), *fields(PatternOptions))}
    assert declared - elsewhere == {row[0] for row in EFFECTS}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_pattern_has_a_name(language):
    variant = preset("tenhou").variant
    known = {name for each in JAPANESE for name in preset(each).variant.card.known_ids}
    assert known <= pattern_names(variant.names, language).keys()


def random_rules(chance):
    rules = preset(chance.choice(JAPANESE))
    known = vars(rules.variant.options)
    for _ in range(3):
        with suppress(InvalidRequest):
            chosen = chance.sample(SETTINGS, 8)
            rules = rules.with_options({name: value for name, value in chosen if name in known})
    return rules


def random_request(chance, rules):
    variant = rules.variant
    kinds = sorted(PLAYING.intersection(variant.copies))
    favoured = chance.choice([kinds, kinds[-16:], sorted((DRAGONS | WINDS) & {*kinds}) or kinds])
    line, seats = "", list(SEATS[: variant.players])
    for low in (
        chance.sample(favoured, min(4, len(favoured)))
        + chance.sample(kinds, 1)[: len(favoured) < 4]
    ):
        run = low < 27 and low % 9 < 7 and {low + 1, low + 2} <= {*kinds} and chance.random() < 0.6
        tiles = format_tiles(range(low, low + 3) if run else [low] * 3)
        line += f" ({tiles})" if not run and chance.random() < 0.4 else f" {tiles}"
    chance.shuffle(seats)
    request = {
        "rules": rules,
        "hand": f"{line} {format_tiles([chance.choice(kinds)] * 2)}",
        "seat": seats[0],
        "flags": ["riichi", "ippatsu"][: chance.randrange(3)] * ("(" not in line),
        "bonus": "".join(
            CODES[tile] for tile in sorted(variant.bonus_tiles) if chance.random() < 0.3
        ),
        "honba": chance.randrange(3),
        "riichi_sticks": chance.randrange(3),
        "liable": chance.choice([None, seats[-1], {"daisangen": seats[1], "tsuuiisou": seats[2]}]),
        "wall_break": chance.choice(seats),
        "dice": [chance.randint(1, 6), chance.randint(1, 6)],
    }
    for name in ("dora_indicators", "ura_indicators", "alice_tiles"):
        request[name] = CODES[chance.choice(kinds)]
    return request | chance.choice([{"self_draw": True}, {"discarder": seats[1]}])


def answer(request):
    try:
        return engine.score(request)
    except InvalidRequest:
        return None


@pytest.mark.parametrize("seed", range(4))
def test_payments_balance_under_random_options(seed):
    chance, wins = random.Random(seed), 0
    for _ in range(40):
        rules = random_rules(chance)
        for request in (random_request(chance, rules) for _ in range(12)):
            if not (result := answer(request)) or not result.wins:
                continue
            wins += 1
            assert sum(result.changes.values()) == result.deposits
            for payment in result.payments:
                assert payment.payer != payment.payee == request["seat"]
                assert isinstance(payment.amount, int) and payment.amount > 0
            if result.chips:
                assert sum(result.chips.values()) == 0
                assert all(
                    gain <= 0 for seat, gain in result.chips.items() if seat != request["seat"]
                )
    assert wins > 100


@pytest.mark.parametrize("seed", range(2))
def test_an_input_that_the_description_hides_changes_nothing(seed):
    chance, compared = random.Random(seed), 0
    for _ in range(30):
        rules = random_rules(chance)
        shown = describe.details(rules)
        offered = {each["id"] for each in shown["fields"] + shown["flags"]} | {"rules", "hand"}
        for request in (random_request(chance, rules) for _ in range(6)):
            if result := answer(request):
                lean = {name: value for name, value in request.items() if name in offered}
                lean["flags"] = [flag for flag in request["flags"] if flag in offered]
                assert engine.score(lean) == result
                compared += 1
    assert compared > 50
