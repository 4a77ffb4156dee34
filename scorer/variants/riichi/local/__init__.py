"""Local yaku. Each is off until `local_yaku` names it."""

from scorer.variants.riichi.local import circumstances, sequences, shapes, tiles, triplets

LOCAL_YAKU = {
    pattern.id: pattern
    for module in (sequences, triplets, tiles, shapes, circumstances)
    for pattern in module.yaku
}
