"""Local yaku earned by how the hand was won."""

from functools import partial

from scorer import predicates as has
from scorer.patterns import PatternTable, Test
from scorer.reading import Reading
from scorer.tiles import TILE

yaku = PatternTable("han")
_add = partial(yaku.add, situational=True)


def _flagged(*flags: str) -> Test:
    return lambda hand: hand.flags.issuperset(flags)


def _won_on(code: str, how: Test) -> Test:
    return lambda hand: hand.winning_kind == TILE[code] and how(hand)


def _last_draw(hand: Reading) -> bool:
    return hand.self_draw and "last_tile" in hand.flags and "after_kan" not in hand.flags


def _dealt_into_a_shown_wait(hand: Reading) -> bool:
    forced = "discarder_in_riichi" in hand.flags
    return "open_riichi" in hand.flags and not hand.self_draw and not forced


def _dealt_thirteen_orphans(hand: Reading) -> bool:
    return hand.shape == "thirteen_orphans" and has.dealt_a_win(hand)


_before_first_draw = has.flagged("first_turn", self_draw=False)
_add("renhou", 1, _before_first_draw, unit="yakuman", closed_only=True)
_add("renhou_mangan", 5, _before_first_draw, unit="fixed", closed_only=True)
_add("open_riichi", 2, _flagged("open_riichi", "riichi"), closed_only=True, replaces=["riichi"])
_add(
    "double_open_riichi",
    3,
    _flagged("open_riichi", "double_riichi"),
    closed_only=True,
    replaces=["double_riichi", "open_riichi"],
)
_add("open_riichi_deal_in", 1, _dealt_into_a_shown_wait, unit="yakuman", closed_only=True)
_add("kanburi", 1, _flagged("kan_discard"))
_add("tsubame_gaeshi", 1, _flagged("riichi_discard"))
_add("toukanhou", 1, _flagged("first_turn_kan"), unit="yakuman", closed_only=True)
_add("renkaihou", 1, _flagged("double_kan"))
_add("uupin_kaihou", 5, _won_on("5p", _flagged("after_kan")), unit="fixed")
_add("ryanzou_chankan", 5, _won_on("2s", _flagged("robbing_kan")), unit="fixed")
_add("iipin_mouyue", 5, _won_on("1p", _last_draw), unit="fixed")
_add("chuupin_raoyui", 5, _won_on("9p", has.flagged("last_tile", self_draw=False)), unit="fixed")
_add("dora_hou", 2)  # its test needs the table's dora rules, so `house_yaku` supplies it
yaku.add(
    "kokushi_tenhou",
    3,
    _dealt_thirteen_orphans,
    unit="yakuman",
    closed_only=True,
    replaces=["tenhou", "kokushi_musou", "kokushi_musou_13"],
)
_add("paarenchan", 1, _flagged("eighth_win"), unit="yakuman")
_add("pohoi_paarenchan", 1, _flagged("breaks_streak"), unit="yakuman")
