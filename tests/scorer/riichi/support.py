"""Hands and a way to state an outcome, shared by the Japanese tests."""

import pytest

from scorer import engine
from scorer.errors import InvalidRequest
from tests.support import patterns_of

PINFU = "234m123678p78s99m+6s"  # 1 han 30 fu by ron
MANGAN = "2234455m234p234s+3m"  # 4 han 40 fu by ron
DRAGONS = "23m44p(555z)(666z)(777z)+4m"
TWO_YAKUMAN = "3344z(555z)(666z)(777z)+3z"
SANMA_PINFU = "123678p23478s99m+6s"


def ron(hand, *flags, rules="tenhou", options=None, **more):
    """South wins from West, unless `more` says otherwise."""
    request = {"rules": rules, "hand": hand, "flags": flags, "options": options or {}}
    return request | {"discarder": "west"} | more


def tsumo(hand, *flags, **more):
    return ron(hand, *flags, **more, discarder=None, self_draw=True)


def under(request, **options):
    return request | {"options": request["options"] | options}


def outcome(request, like):
    """The part of the score that `like` is: points (a number), patterns (a dict), changes from
    East (a tuple) or chips (a list). For a refusal or no win, it is the code.
    """
    try:
        result = engine.score(request)
    except InvalidRequest as error:
        return error.code
    if result.reason:
        return result.reason.code
    if isinstance(like, dict):
        return patterns_of(result)
    if isinstance(like, tuple):
        return tuple(result.changes.values())
    return list((result.chips or {}).values()) if isinstance(like, list) else result.points


def check(request, expected):
    found = outcome(request, expected)
    assert found == expected, found


def each_effect(effects):
    """Rows of an option, its value, a request, and the outcome without and with it."""
    names = ("option", "value", "given", "before", "after")
    return pytest.mark.parametrize(names, effects, ids=[row[0] for row in effects])


def check_effect(option, value, given, before, after):
    assert before != after
    check(given, before)
    check(under(given, **{option: value}), after)
