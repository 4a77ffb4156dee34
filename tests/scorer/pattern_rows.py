"""Tables of tests with a row for each pattern: `id | value | a hand that earns it | a near miss`.

A hand is a typed line, then after `;` any of: `draw` for a self-draw, flags, and `field=value`.
A near miss must be complete, unless it starts with `!`, when it must not be.
"""

from scorer import engine
from tests.support import patterns_of, score


def play(text, rules, **more):
    hand, _, words = text.partition(";")
    request = {"flags": []}
    for word in words.split():
        name, _, value = word.partition("=")
        if value:
            request[name] = value
        elif word == "draw":
            request["self_draw"] = True
        else:
            request["flags"].append(word)
    return score(hand.strip(), rules=rules, **request | more)


def rows(text):
    return [tuple(cell.strip() for cell in line.split("|")) for line in text.strip().splitlines()]


def check_row(rules, row):
    name, value, hit, miss = row
    assert patterns_of(play(hit, rules)).get(name) == int(value)
    missed = play(miss.removeprefix("!"), rules)
    assert name not in patterns_of(missed)
    incomplete = missed.reason is not None and missed.reason.code in engine.INCOMPLETE
    assert incomplete == miss.startswith("!")
