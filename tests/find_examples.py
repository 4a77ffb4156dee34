"""Adds the examples that the presets lack: `python -m tests.find_examples [REQUESTS.jsonl]`.

It draws on seeded random hands, and on any requests in the file, for the rarer patterns.
"""

import json
import re
import sys
from collections import defaultdict
from pathlib import Path

from scorer import engine
from scorer.errors import InvalidRequest
from scorer.examples import FOLDER, example, stored
from scorer.request import parse_hand
from scorer.rules import preset, preset_ids
from scorer.tiles import CODES, format_tiles, in_order
from tests.hands import random_hands

_USUAL = {"seat": "south", "round": "east"}
_TILES = ("rules", "options", "hand", "concealed", "winning_tile", "melds", "bonus")


def as_typed(request, rules):
    hand = parse_hand(request, rules)
    melds = [
        ("[{}]" if meld.kind == "closed_kan" else "({})").format(format_tiles(in_order(meld.tiles)))
        for meld in hand.melds
    ]
    won = [] if hand.winning_tile is None else [f"+{CODES[hand.winning_tile]}"]
    line = " ".join(filter(None, [format_tiles(in_order(hand.concealed)), *melds, *won]))
    rest = {k: v for k, v in request.items() if k not in _TILES and v and _USUAL.get(k) != v}
    return {"hand": line, **({"bonus": format_tiles(hand.bonus)} if hand.bonus else {}), **rest}


def in_every_suit(requests):
    """For sets that lack the suit in which a request was written."""
    for suits in ("mps", "psm", "smp", "pps", "spp", "ppp", "sss"):
        for request in requests:
            parts = re.split(r"(?<=\d)([mps])", json.dumps(request))
            parts[1::2] = [suits["mps".index(suit)] for suit in parts[1::2]]
            yield json.loads("".join(parts))


def earned(request, rules):
    try:
        score = engine.score({**request, "rules": rules})
    except InvalidRequest:
        return set()
    return {pattern.id for pattern in score.patterns} if score.wins else set()


def plainest(requests, rules, pattern):
    best = min(requests, key=lambda each: (each[0], len(json.dumps(each[1]))))[1]
    for key in list(best)[1:]:
        fewer = {k: v for k, v in best.items() if k != key}
        best = fewer if pattern in earned(fewer, rules) else best
    return best


def fill(name, given):
    rules = preset(name)
    variant = rules.variant
    lacking = [p for p in (*variant.patterns, *variant.optional_patterns) if not example(rules, p)]
    listed = {pattern for pattern, _ in stored(rules.family)}
    lacking = [p for p in lacking if p in variant.patterns or p.id not in listed]
    pool, found = {}, defaultdict(list)
    for request in [*in_every_suit(given), *random_hands(name, 400)] if lacking else ():
        try:
            engine.read_hand(typed := as_typed(request, rules), rules)
        except InvalidRequest:
            continue
        pool[json.dumps(typed)] = typed
    for request in pool.values():
        for pattern in (ids := earned(request, rules)):
            found[pattern].append((len(ids), request))
    for pattern in lacking:
        under = rules
        if pattern in variant.optional_patterns:
            under = rules.with_options(variant.switched_on(pattern))
            for request in pool.values():
                if pattern.id in (ids := earned(request, under)):
                    found[pattern.id].append((len(ids), request))
                    if len(found[pattern.id]) == 8:
                        break
        if found[pattern.id]:
            row = {"pattern": pattern.id, **plainest(found[pattern.id], under, pattern.id)}
            with (FOLDER / f"{rules.family}.jsonl").open("a", encoding="utf-8") as file:
                print(json.dumps(row, ensure_ascii=False), file=file)
            stored.cache_clear()
        else:
            print(name, "has no example of", pattern.id)


if __name__ == "__main__":
    lines = Path(sys.argv[1]).read_text("utf-8").splitlines() if sys.argv[1:] else []
    requests = [json.loads(line) for line in lines]
    for name in sorted(preset_ids(), key=lambda name: name != "tenhou"):
        kin = {"plain": None, "sanma_points": "riichi"}.get(family := preset(name).family, family)
        fill(
            name, [r for r in requests if kin is None or preset(r["rules"]).family in (family, kin)]
        )
