"""Short ways to write events and fold them."""

import pytest

from scorer.errors import InvalidRequest
from scorer.game import replay
from scorer.rules import Rules, preset

PLAIN = Rules("plain", "Plain", "riichi", "club", "Every option at its default.", {})
END = {"kind": "end"}


def claim(winner, discarder=None, worth=1, **more):
    """`worth` is han at 30 fu, a typed hand, or totals."""
    if isinstance(worth, str):
        more["hand"] = {"hand": worth, **more.get("hand", {})}
    else:
        more["totals"] = worth if isinstance(worth, dict) else {"han": worth, "fu": 30}
    return {"winner": winner, "discarder": discarder, **more}


def wins(*claims, **keys):
    return {"kind": "win", "wins": list(claims), **keys}


def win(winner, discarder=None, worth=1, **keys):
    more = {key: keys.pop(key) for key in ("hand", "liable") if key in keys}
    return wins(claim(winner, discarder, worth, **more), **keys)


def draw(*ready, **keys):
    return {"kind": "draw", "ready": list(ready), **keys}


def abort(reason, **keys):
    return {"kind": "abort", "reason": reason, **keys}


def chombo(player, **keys):
    return {"kind": "chombo", "player": player, **keys}


def payment(reason, player, payer=None):
    return {"kind": "payment", "reason": reason, "player": player, "from": payer}


def adjust(*changes, **keys):
    return {"kind": "adjust", "changes": list(changes), **keys}


def play(*events, rules=PLAIN, **options):
    return replay(
        (preset(rules) if isinstance(rules, str) else rules).with_options(options), events
    )


def refused(*events, **rules):
    with pytest.raises(InvalidRequest) as caught:
        play(*events, **rules)
    return caught.value


def seen(game, keys):
    """The parts of the state that `keys` names, and the last step's `changes`."""
    state = game.state | {"changes": game.steps[-1].changes}
    return {key: state.get(key) for key in keys}
