"""Fu, item by item. The items add up to the rounded total."""

from scorer.outcome import FuItem
from scorer.reading import EDGE, MIDDLE, PAIR, Reading
from scorer.tiles import DRAGONS

BASE, CLOSED_RON, TSUMO = FuItem("base", 20), FuItem("closed_ron", 10), FuItem("tsumo", 2)


def fu_items(hand: Reading, pinfu: bool) -> list[FuItem]:
    if hand.shape == "seven_pairs":
        return [FuItem("seven_pairs", 25)]
    items = [BASE]
    if hand.self_draw and not pinfu:
        items.append(TSUMO)
    elif not hand.self_draw and hand.closed:
        items.append(CLOSED_RON)
    for part in hand.triplets:
        concealed = part in hand.concealed_triplets
        name = f"{'concealed' if concealed else 'open'}_{'major' if part.has_orphan else 'simple'}"
        fu = 2 << (concealed + part.has_orphan + 2 * (part.kind == "kan"))
        items.append(FuItem(f"{name}_{part.kind}", fu, part))
    pair = hand.pair
    if worth := (pair in DRAGONS) + (pair == hand.seat_wind) + (pair == hand.round_wind):
        items.append(FuItem("value_pair", 2 * worth, hand.holding(pair)[0]))
    if hand.wait in (EDGE, MIDDLE, PAIR) and hand.won is not None:
        items.append(FuItem(f"{hand.wait}_wait", 2, hand.groups[hand.won]))
    if len(items) == 1 and not hand.closed:
        items.append(FuItem("open_pinfu", 10))
    if rounding := -sum(item.value for item in items) % 10:
        items.append(FuItem("rounding", rounding))
    return items
