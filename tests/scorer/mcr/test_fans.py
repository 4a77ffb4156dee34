# ruff: noqa: E501
import pytest

from scorer.rules import preset
from tests.scorer.pattern_rows import check_row, rows

PLAIN = "(234m) (567p) 888s 33z 45s +6s"
FANS = rows(f"""
big_four_winds | 88 | (111z) 222333444z 55m | (111z) 22233344z 555m
big_three_dragons | 88 | (555z) 666777z 12355m | (555z) 66677z 123555m
all_green | 88 | 234234666888s 66z | 234234666888s 77z
nine_gates | 88 | 1112345678999m +5m | 1112345578999m +6m
four_kongs | 88 | (1111m) (2222p) (5555s) [7777s] 33z | (1111m) (2222p) (5555s) 777s 33z
seven_shifted_pairs | 88 | 22334455667788p | 11334455667788p
thirteen_orphans | 88 | 19m19p19s12345677z | !19m19p18s12345677z
all_terminals | 64 | (111m) 999m 111p 999s 11s | (111m) 999m 111p 999s 11z
little_four_winds | 64 | (111z) 22233344z 123m | (111z) 22233355z 123m
little_three_dragons | 64 | (555z) 66677z 123555m | (555z) 66611z 123555m
all_honors | 64 | (111z) 222555666z 33z | (111z) 222555666z 99m
four_concealed_pungs | 64 | 222m 444p 666888s 33z | 222m 444p 66688s 33z +8s
pure_terminal_chows | 64 | 112233778899p 55p | 112233778899p 44p
quadruple_chow | 48 | (234m) 222333444m 55p | (345m) 222333444m 55p
four_pure_shifted_pungs | 48 | (222m) 333444555m 88p | (222m) 333444666m 88p
four_pure_shifted_chows | 32 | (123m) 345567789m 88p | (123m) 345567678m 88p
three_kongs | 32 | (1111m) (2222p) (5555s) 789s 33z | (1111m) (2222p) (555s) 789s 33z
all_terminals_and_honors | 32 | (111m) 999m 111p 999s 11z | (123m) 999m 111p 999s 11z
seven_pairs | 24 | 1111m 3355p 7799s 22z | !1112m 3355p 7799s 22z
greater_honors_and_knitted_tiles | 24 | 147m 25p 36s 1234567z | 147m 258p 36s 123456z
all_even_pungs | 24 | (222m) 444p 666888s 88m | (222m) 444p 666888s 77m
full_flush | 24 | (123m) 345666789m 88m | (123m) 345666789m 11z
pure_triple_chow | 24 | (234m) 223344m 789p 11z | (345m) 223344m 789p 11z
pure_shifted_pungs | 24 | (222m) 333444m 789p 11z | (888m) 999m 111p 789p 11z
upper_tiles | 24 | (789m) 777p 789888s 99p | (678m) 777p 789888s 99p
middle_tiles | 24 | (456m) 444p 456555s 66p | (456m) 444p 456555s 77p
lower_tiles | 24 | (123m) 111p 123222s 33p | (123m) 111p 123222s 44p
pure_straight | 16 | (123m) 456789m 222p 11z | (123m) 456678m 222p 11z
three_suited_terminal_chows | 16 | 123789m 123789p 55s | 123789m 123789p 55p
pure_shifted_chows | 16 | (123m) 345567m 222p 11z | (123m) 234456m 222p 11z
all_fives | 16 | (345m) 567m 456p 555s 55p | (345m) 567m 456p 555s 66p
triple_pung | 16 | (222m) 222p 222s 789m 11z | (222m) 222p 333s 789m 11z
three_concealed_pungs | 16 | (789m) 222m 444p 666s 11z | (789m) 222m 444p 66s 11z +6s
lesser_honors_and_knitted_tiles | 12 | 147m 258p 36s 123456z | !147m 147p 36s 123456z
knitted_straight | 12 | 147m 258p 369s (111z) 55z | 147m 258p 36s 123456z
upper_four | 12 | (678m) 777p 789888s 99p | (567m) 777p 789888s 99p
lower_four | 12 | (123m) 111p 123222s 44p | (123m) 111p 123222s 55p
big_three_winds | 12 | (111z) 222333z 123m 55p | (111z) 22233z 123m 555p
mixed_straight | 8 | (123m) 456p 789s 222p 11z | (123m) 456p 789p 222p 11z
reversible_tiles | 8 | (123p) 345p 456888s 55z | (123p) 345p 456888s 66z
mixed_triple_chow | 8 | (234m) 234p 234s 888s 11z | (234m) 234p 345s 888s 11z
mixed_shifted_pungs | 8 | (222m) 333p 444s 789s 11z | (222m) 333p 444p 789s 11z
chicken_hand | 8 | {PLAIN}; bonus=1f | {PLAIN}; draw
last_tile_draw | 8 | {PLAIN}; draw last_tile | {PLAIN}; last_tile
last_tile_claim | 8 | {PLAIN}; last_tile | {PLAIN}; draw last_tile
out_with_replacement_tile | 8 | (2222m) 567p 456888s 33z; draw after_kan | (2222m) 567p 456888s 33z; draw
robbing_the_kong | 8 | {PLAIN}; robbing_kan | {PLAIN}
two_concealed_kongs | 6 | [2222m] [4444p] 123678s 33z | [2222m] (4444p) 123678s 33z
all_pungs | 6 | (222m) 444p 666888s 33z | (234m) 444p 666888s 33z
half_flush | 6 | (123m) 345666789m 11z | (123m) 345666789m 88m
mixed_shifted_chows | 6 | (234m) 345p 456s 888s 11z | (234m) 456p 678s 888s 11z
all_types | 6 | (234m) 567p 888s 555z 11z | (234m) 567p 888s 555z 66z
melded_hand | 6 | (234m) (567p) (888s) (456s) 33z | (234m) (567p) [8888s] (456s) 33z
two_dragon_pungs | 6 | (555z) 666z 123m 456p 88s | (555z) 66z 123m 456p 888s
concealed_kong_and_melded_kong | 5 | [2222m] (4444p) 123678s 33z | (2222m) (4444p) 123678s 33z
outside_hand | 4 | (123m) 789p 111s 999m 33z | (234m) 789p 111s 999m 33z
fully_concealed_hand | 4 | 234m 567p 456888s 33z; draw | {PLAIN}; draw
two_melded_kongs | 4 | (2222m) (4444p) 123678s 33z | (2222m) (444p) 123678s 33z
last_tile | 4 | {PLAIN}; last_of_kind | {PLAIN}; last_of_kind robbing_kan
dragon_pung | 2 | (555z) 123m 456p 88999s | (333z) 123m 456p 88999s
prevalent_wind | 2 | (111z) 123m 456p 88999s | (111z) 123m 456p 88999s; round=west
seat_wind | 2 | (222z) 123m 456p 88999s | (222z) 123m 456p 88999s; seat=west
concealed_hand | 2 | [2222m] 567p 456888s 33z | (2222m) 567p 456888s 33z
all_chows | 2 | (234m) 567p 123678s 99p | (234m) 567p 123678s 33z
tile_hog | 4 | (222m) 234444m 567p 33z | (2222m) 345m 444s 567p 33z
double_pung | 4 | (222m) 222p 555p 555s 33z | (222m) 333p 555p 666s 33z
two_concealed_pungs | 2 | (234m) 555p 888s 33z 456s | (234m) 555p 456s 33z 888s
concealed_kong | 2 | [2222m] 567p 456888s 33z | (2222m) 567p 456888s 33z
all_simples | 2 | (234m) 567p 456888s 22p | (234m) 567p 456888s 11p
pure_double_chow | 1 | (234m) 234m 567p 888s 33z | (234m) 345m 567p 888s 33z
mixed_double_chow | 1 | (234m) 234p 567m 888s 33z | (234m) 345p 567m 888s 33z
short_straight | 1 | (234m) 567m 345p 888s 33z | (234m) 678m 345p 888s 33z
two_terminal_chows | 1 | (123m) 789m 345p 888s 33z | (123m) 789p 345p 888s 33z
pung_of_terminals_or_honors | 2 | (999m) 333z 345p 678s 55s | (888m) 222z 345p 678s 55s
melded_kong | 1 | (2222m) 567p 456888s 33z | [2222m] 567p 456888s 33z
one_voided_suit | 1 | (234p) 567p 456888s 33z | {PLAIN}
no_honors | 1 | (234m) 567p 456888s 11p | {PLAIN}
edge_wait | 1 | (234m) 567p 888s 33z 12s +3s | (234m) 567p 33z 12345s +3s
closed_wait | 1 | (234m) 567p 888s 33z 13s +2s | (234m) 567p 888p 1333s +2s
single_wait | 1 | (234m) 567p 456888s 3z +3z | (234m) 567p 888p 3456s +3s
self_drawn | 1 | {PLAIN}; draw | {PLAIN}; draw last_tile
flower_tiles | 3 | {PLAIN}; bonus=158f | {PLAIN}
""")


@pytest.mark.parametrize("row", FANS, ids=lambda row: row[0])
def test_a_fan_is_earned_and_narrowly_missed(row):
    check_row("mcr", row)


def test_every_fan_has_a_row():
    assert [row[0] for row in FANS] == [fan.id for fan in preset("mcr").variant.patterns]
