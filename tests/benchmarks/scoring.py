"""Real records, JSON in to JSON out, each seen once, beside other scorers.

All use the same JSON reader and writer.
"""

import json
import time

import riichienv
from mahjong.hand_calculating.hand import HandCalculator
from mahjong.hand_calculating.hand_config import HandConfig, OptionalRules
from mahjong.meld import Meld
from MahjongGB import MahjongFanCalculator

import tilescore
from scorer.json_text import parse_json
from service.json_text import dump_json
from tests.support import read_jsonl

WINDS = {"east": 0, "south": 1, "west": 2, "north": 3}
TENHOU = OptionalRules(has_open_tanyao=True, has_aka_dora=True, has_double_yakuman=False)
KINDS = riichienv.MeldType
NATIVE_MELDS = {"chi": KINDS.Chi, "pon": KINDS.Pon, "open_kan": KINDS.Daiminkan}
NATIVE_MELDS |= {"added_kan": KINDS.Kakan, "closed_kan": KINDS.Ankan}


def codes(text):
    digits = ""
    for char in text:
        if char.isdigit():
            digits += char
        else:
            yield from (digit + char for digit in digits)
            digits = ""


def numbered(request):
    """The tiles as the peers number them, 0 to 135, with each suit's first five red."""
    left = {}

    def tiles(text):
        found = []
        for rank, suit in codes(text):
            kind = "mpsz".index(suit) * 9 + (int(rank) or 5) - 1
            left[kind] = left.get(kind, 4) - (rank != "0")
            found.append(kind * 4 + (0 if rank == "0" else left[kind]))
        return found

    melds = [(meld["kind"], sorted(tiles(meld["tiles"]))) for meld in request.get("melds", ())]
    keys = ("concealed", "winning_tile", "dora_indicators", "ura_indicators")
    return melds, *(tiles(request.get(key, "")) for key in keys)


def with_tilescore(line):
    return dump_json(tilescore.score(parse_json(line)).to_dict())


def with_mahjong(line):
    request = parse_json(line)
    melds, concealed, (winner,), dora, ura = numbered(request)
    flags, tsumo = request.get("flags", ()), request.get("self_draw", False)
    first, last, dealer = "first_turn" in flags, "last_tile" in flags, request["seat"] == "east"
    config = HandConfig(
        is_tsumo=tsumo,
        is_riichi="riichi" in flags or "double_riichi" in flags,
        is_daburu_riichi="double_riichi" in flags,
        is_ippatsu="ippatsu" in flags,
        is_rinshan="after_kan" in flags,
        is_chankan="robbing_kan" in flags,
        is_haitei=last and tsumo,
        is_houtei=last and not tsumo,
        is_tenhou=first and dealer,
        is_chiihou=first and not dealer,
        player_wind=27 + WINDS[request["seat"]],
        round_wind=27 + WINDS[request["round"]],
        tsumi_number=request.get("honba", 0),
        kyoutaku_number=request.get("riichi_sticks", 0),
        options=TENHOU,
    )
    tiles = [*concealed, winner, *(tile for _, meld in melds for tile in meld)]
    melds = [Meld(kind[-3:], meld, kind != "closed_kan") for kind, meld in melds]
    result = HandCalculator.estimate_hand_value(tiles, winner, melds, dora + ura, config)
    yaku = [[item.name, item.han_closed, item.han_open] for item in result.yaku or ()]
    answer = {"totals": {"han": result.han, "fu": result.fu}, "cost": result.cost}
    return dump_json(answer | {"yaku": yaku, "fu_items": result.fu_details})


def with_riichienv(line):
    request = parse_json(line)
    melds, concealed, (winner,), dora, ura = numbered(request)
    flags, tsumo = request.get("flags", ()), request.get("self_draw", False)
    conditions = riichienv.Conditions(
        tsumo=tsumo,
        riichi="riichi" in flags,
        double_riichi="double_riichi" in flags,
        ippatsu="ippatsu" in flags,
        rinshan="after_kan" in flags,
        chankan="robbing_kan" in flags,
        haitei="last_tile" in flags and tsumo,
        houtei="last_tile" in flags and not tsumo,
        tsumo_first_turn="first_turn" in flags,
        player_wind=WINDS[request["seat"]],
        round_wind=WINDS[request["round"]],
        honba=request.get("honba", 0),
    )
    melds = [riichienv.Meld(NATIVE_MELDS[k], tiles, k != "closed_kan") for k, tiles in melds]
    result = riichienv.HandEvaluator(sorted(concealed), melds).calc(winner, dora, conditions, ura)
    answer = {"totals": {"han": result.han, "fu": result.fu}, "ron": result.ron_agari}
    return dump_json(answer | {"yaku": list(result.yaku)})


def with_pymahjonggb(line):
    def names(text):
        honours = ["F1", "F2", "F3", "F4", "J3", "J2", "J1"]
        return [
            honours[int(n) - 1] if s == "z" else "WBT"["mps".index(s)] + n for n, s in codes(text)
        ]

    request = parse_json(line)
    flags, calls = request.get("flags", ()), {"chi": "CHI", "pon": "PENG"}
    packs = [
        (calls.get(m["kind"], "GANG"), names(m["tiles"])[1], int(m["kind"] != "closed_kan"))
        for m in request.get("melds", ())
    ]
    fans = MahjongFanCalculator(
        tuple(packs),
        tuple(names(request["concealed"])),
        names(request["winning_tile"])[0],
        len(list(codes(request.get("bonus", "")))),
        request.get("self_draw", False),
        "last_of_kind" in flags,
        "after_kan" in flags or "robbing_kan" in flags,
        "last_tile" in flags,
        WINDS[request["seat"]],
        WINDS[request["round"]],
    )
    return dump_json({"totals": {"fan": sum(value for value, _ in fans)}, "fans": fans})


def race(cases, unit, scorers):
    """They take turns of 100 hands, so that a noisy moment slows all alike."""
    cases = [case for case in cases if unit in case["expect"]]
    lines = [json.dumps(case["request"]) for case in cases]
    seconds, answers = dict.fromkeys(scorers, 0), {name: [] for name in scorers}
    for scorer in scorers.values():
        scorer(lines[0])  # loads its tables
    for start in range(0, len(lines), 100):
        for name, scorer in scorers.items():
            began = time.process_time()
            answers[name] += map(scorer, lines[start : start + 100])
            seconds[name] += time.process_time() - began
    for name in scorers:
        found = (json.loads(answer)["totals"].get(unit) for answer in answers[name])
        agreeing = sum(a == case["expect"][unit] for a, case in zip(found, cases, strict=True))
        print(
            f"{name:12} {seconds[name] / len(lines) * 1e6:5.0f} us a hand;"
            f" tilescore is {seconds[name] / seconds['tilescore']:.2f}x as fast;"
            f" {unit} agrees in {agreeing} of {len(lines)}"
        )


def main(args):
    riichi = {"tilescore": with_tilescore, "mahjong": with_mahjong, "riichienv": with_riichienv}
    race(read_jsonl(args.data / "cases/tenhou4.jsonl.gz"), "han", riichi)
    mcr = {"tilescore": with_tilescore, "PyMahjongGB": with_pymahjonggb}
    race(read_jsonl(args.data / "cases/mcr-oracle.jsonl.gz"), "fan", mcr)
