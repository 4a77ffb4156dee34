# ruff: noqa: E501
import pytest

from scorer.rules import preset
from tests.scorer.pattern_rows import check_row, rows

PLAIN = "(222m) (777p) 888s 33z 45s +6s"
CLOSED = "222m 777p 456888s 33z"
KONG = "(2222m) 777p 888s 33z 456s"
CHOWS = "(234m) 567p 123678s"
EVERYWHERE = f"""
mahjong | 20 | {PLAIN} | !(222m) (777p) 888s 33z 45s +7s
self_draw | 2 | {PLAIN}; draw | {KONG}; draw after_kan
simple_pung | 8 | {PLAIN} | (111m) (999p) 999s 33z 456s
major_pung | 12 | (111m) 333z 777p 55s 123s | (222m) 33z 777p 555s 123s
simple_kong | 24 | (2222m) [7777p] 888s 33z 456s | (1111m) 777p 888s 33z 456s
major_kong | 48 | (1111m) [3333z] 888s 33p 456s | {KONG}
dragon_pair | 2 | (222m) (777p) 888s 55z 456s | {PLAIN}
seat_wind_pair | 2 | {PLAIN}; seat=west | {PLAIN}
round_wind_pair | 2 | {PLAIN}; round=west | {PLAIN}
bonus_tile | 8 | {PLAIN}; bonus=17f | {PLAIN}
dragon_pung | 2 | (555z) 666z 777p 33z 456s | (333z) 888s 777p 55z 456s
seat_wind | 1 | (222z) 777p 888s 33z 456s | (111z) 777p 888s 33z 456s
round_wind | 1 | (111z) 777p 888s 33z 456s | (222z) 777p 888s 33z 456s
no_chows | 1 | (222m) (777p) 444888s 33z | {PLAIN}
half_flush | 1 | (222s) (777s) 456888s 33z | (222s) (777s) 456888s 33p
fully_concealed | 1 | {CLOSED}; draw | {CLOSED}
after_kong | 1 | {KONG}; draw after_kan | {KONG}; draw
robbing_kong | 1 | {PLAIN}; robbing_kan | {PLAIN}
last_tile | 1 | {PLAIN}; last_tile | {PLAIN}
all_honors | 1000 | (111z) 222555666z 33z | (111z) 222555666z 99m
all_terminals | 1000 | (111m) 999m 111p 999s 11s | (111m) 999m 111p 999s 11z
four_kongs | 1000 | (1111m) (2222p) (5555s) [7777s] 33z | (1111m) (2222p) (5555s) 777s 33z
four_blessings | 1000 | (111z) 222333444z 55m | (111z) 22233344z 555m
heavenly_hand | 1000 | {CLOSED}; seat=east draw first_turn | {CLOSED}; draw first_turn
earthly_hand | 1000 | {CLOSED}; discarder=east first_turn | {CLOSED}; discarder=east
"""
NOT_EUROPEAN = f"""
original_call | 1 | {CLOSED}; double_riichi | {CLOSED}; riichi
all_majors | 1 | (111m) 999m 111p 999s 11z | (123m) 999m 111p 999s 11z
three_great_scholars | 1000 | (555z) 666777z 222m 55p | (555z) 666777z 123m 55p
thirteen_orphans | 1000 | 19m19p19s12345677z | !19m19p18s12345677z
plum_blossom | 1000 | (2222m) 777888s 33z 345p; draw after_kan | (2222m) 777888s 33z 456p; draw after_kan
moon | 1000 | (222m) 777888s 33z 23p +1p; draw last_tile | (222m) 777888s 33z 23p +1p; last_tile
twofold_fortune | 1000 | (2222m) (7777p) 888s 33z 456s; draw after_kan double_kan | (2222m) (7777p) 888s 33z 456s; draw after_kan
"""
NOT_BRITISH = f"""
only_wait | 2 | (222m) (777p) 888s 33z 13s +2s | {PLAIN}
full_flush | 3 | (123m) 345666789m 88m | (123m) 345666789m 11z
buried_treasure | 1000 | 222m 444p 666888s 33z; draw | 222m 444p 666888s 33z
squirming_snake | 1000 | (111p) 234678999p 55p | (111p) 234567999p 55p
"""
TABLES = {
    "classical": f"""{EVERYWHERE.strip()}{NOT_EUROPEAN}{NOT_BRITISH.strip()}
pair_completed | 4 | (222m) (777p) 456888s 33z | {PLAIN}
both_seat_flowers | 1 | {PLAIN}; bonus=26f | {PLAIN}; bonus=27f
flower_set | 1 | {PLAIN}; bonus=1234f | {PLAIN}; bonus=2345f
three_concealed_pungs | 1 | {CLOSED} | 222m 777p 33z 456888s
little_three_dragons | 1 | (555z) 66677z 123555m | (555z) 66611z 123555m
little_four_winds | 1 | (111z) 22233344z 123m | (111z) 22233355z 123m
big_three_dragons | 2 | (555z) 666777z 123m 55p | (555z) 66677z 123555m
no_score_hand | 1 | {CHOWS} 33z | {CHOWS} 22z
imperial_jade | 1000 | (234s) 234666888s 66z | (234s) 234666888s 77z
nine_gates | 1000 | 1112345678999m +1m | 1112345578999m +6m
concealed_full_flush | 1000 | 123345666789m 88m; draw | 123345666789m 88m
carrying_pole | 1000 | (222m) 777p 888s 33z 13s +2s; robbing_kan | (222m) 777p 888s 33z 12s +3s; robbing_kan
""",
    "classical-european": f"""{EVERYWHERE.strip()}{NOT_BRITISH}\
chow_hand | 10 | {CHOWS} 33z | {CHOWS} 55z
seat_flower | 2 | {PLAIN}; bonus=26f | {PLAIN}; bonus=12345678f
all_flowers | 4 | {PLAIN}; bonus=12345678f | {PLAIN}; bonus=1234567f
concealed_hand | 1 | {CLOSED} | {PLAIN}
no_honors | 1 | {CHOWS} 99p | (123m) 345666789m 88m
all_majors | 2 | (111m) 999m 111p 999s 11z | (123m) 999m 111p 999s 11z
riichi | 1 | {CLOSED}; riichi | {CLOSED}
three_great_scholars | 1000 | (555z) 666777z 123m 55p | (555z) 66677z 123555m
four_small_blessings | 1000 | (111z) 22233344z 123m | (111z) 22233355z 123m
imperial_jade | 3600 | (234s) 234666888s 66z | (234s) 234666888s 77z
nine_gates | 1800 | 1112345678999m +1m | 1112345578999m +6m
thirteen_orphans | 1600 | 19m19p19s12345677z | !19m19p18s12345677z
wriggling_snake | 1000 | 1123456789p 1234z | !1234567899p 1234z
seven_pairs | 1000 | 1133m 2255p 7799s 22z | !1111m 2255p 7799s 22z
four_shifted_pungs | 1000 | (222m) 333444555m 88p | (222m) 333444666m 88p
dragon_suit_pungs | 1000 | (777z) 222444888m 99m | (666z) 222444888m 99m
four_blessings_all_honors | 4000 | (111z) 222333444z 55z | (111z) 222333444z 55m
three_dragon_kongs | 5000 | (5555z) (6666z) [7777z] 123m 55p | (5555z) (6666z) 777z 123m 55p
""",
    "british": f"""{EVERYWHERE.strip()}{NOT_EUROPEAN}\
seat_flower | 1 | {PLAIN}; bonus=12346f | {PLAIN}; bonus=1234f
flower_set | 2 | {PLAIN}; bonus=1234f | {PLAIN}; bonus=2345f
purity | 3 | (222m) 444666888m 99m | (234m) 444666888m 99m
buried_treasure | 1000 | 33z 222444666888s | [2222s] 33z 444666888s
imperial_jade | 1000 | (222s) 333666888s 66z | (234s) 333666888s 66z
nine_gates | 1000 | 1112345567899m +9m | 1112345678999m +5m
wriggling_snake | 1000 | 1123456789p 1234z | !1123456789p 1235z
all_pair_honors | 500 | 1111m 99p 11s 225577z | !1111m 88p 11s 225577z
knitting | 500 | 2245679p 2245679s | !2245679p 224567s 9m
triple_knitting | 500 | 24468m 24468p 2446s | !24468m 24469p 2446s
""",
}
ROWS = [(rules, row) for rules, text in TABLES.items() for row in rows(text)]


@pytest.mark.parametrize(("rules", "row"), ROWS, ids=[f"{rules}-{row[0]}" for rules, row in ROWS])
def test_a_pattern_is_earned_and_narrowly_missed(rules, row):
    check_row(rules, row)


@pytest.mark.parametrize("rules", TABLES)
def test_every_pattern_has_a_row(rules):
    # A winner with four wind pungs has a special hand, so that double is tested on a loser.
    patterns = {pattern.id for pattern in preset(rules).variant.patterns} - {"big_four_winds"}
    assert {row[0] for row in rows(TABLES[rules])} == patterns
