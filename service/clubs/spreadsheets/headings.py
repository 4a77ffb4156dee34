"""What a column's heading says that it holds."""

import re
from functools import lru_cache
from typing import Literal

from service.clubs.names import spelling, without_accents

Role = Literal[
    "table_points",
    "penalty",
    "games",
    "other",
    "money",
    "rank",
    "date",
    "figure",
    "player",
    "seat",
    "game",
    "total",
]

# The first role with a word in the heading wins. Words of Chinese, Japanese and Korean match
# anywhere in it.
_WORDS: dict[Role, str] = {
    "table_points": "tablepoints tablepoint tp 标准分 標準分",
    "penalty": "penalty penalties chombo strafe penalite ペナルティ 罰符 罚分",
    "games": "games played 試合数 対局数 半荘数",
    "other": "uma oka rate stake stakes chips team club note notes comment comments remarks mode "
    "rules venue location season rating average avg cumulative running check checksum sticks "
    "playerid userid memberid players ウマ オカ レート 三麻 チップ チーム 備考 メモ 順位点 累計 "
    "供託 人数 备注",
    "money": "money cash yen payout 収支 金額",
    "rank": "rank place placement position pos platz rang 順位 着順 名次 顺位 순위",
    "date": "date day time timestamp datetime datum fecha data 日付 日時 年月日 対局日 日期 时间 "
    "時間 날짜",
    "figure": "score scores points point pts pt result results raw net punkte ergebnis puntos "
    "resultat 持ち点 持点 素点 点数 点棒 得点 スコア ポイント 成績 分数 分數 得分 比赛分 점수",
    "player": "player name names surname firstname lastname nickname member spieler joueur jugador "
    "nom nombre 名前 氏名 選手 プレイヤー プレーヤー 対局者 姓名 玩家 选手 이름 선수",
    "seat": "seat wind 席 座位 자리",
    "game": "game gameid id no nr hanchan match round session table spiel runde tisch partie "
    "半荘 試合 回戦 対局 卓 節 局 轮 桌 场 경기",
    "total": "total totals sum summe gesamt 合計 総計 合计 总计 總計 합계",
}
_POSITIONS = (
    "1 1st first east e a 東 东 東家 东家 起家 동",
    "2 2nd second south s b 南 南家 남",
    "3 3rd third west w c 西 西家 서",
    "4 4th fourth north n d 北 北家 북",
    "5 5th fifth",
)
_TOKEN = re.compile(r"\d+(?:st|nd|rd|th)?|[a-z]+|[^\W\da-z_]+")


def _tokens(heading: str) -> list[str]:
    parted = re.sub("(?<=[a-z])(?=[A-Z])", " ", heading)
    return _TOKEN.findall(without_accents(spelling(parted)))


@lru_cache(maxsize=4096)
def role_of(heading: str, exactly: bool = False) -> Role | None:
    """`exactly` is for a heading that may be a name: Ben Day is no date."""
    tokens = _tokens(heading)
    joined = "".join(tokens)
    words = {joined} if exactly else {*tokens, joined}
    for role, listed in _WORDS.items():
        for word in listed.split():
            if word in words or (
                not word.isascii() and word in joined and _is_telling(word, exactly)
            ):
                return role
    return "game" if heading in ("#", "№") else None


def _is_telling(word: str, exactly: bool) -> bool:
    return len(word) > 1 or not exactly  # one character may be part of a name


def position_of(heading: str) -> int | None:
    """The seat or place that a heading or a cell names, from 0."""
    tokens = set(_tokens(heading))
    return next((n for n, words in enumerate(_POSITIONS) if tokens & set(words.split())), None)


def without_position(heading: str) -> str:
    positions = " ".join(_POSITIONS).split()
    return " ".join(token for token in _tokens(heading) if token not in positions)
