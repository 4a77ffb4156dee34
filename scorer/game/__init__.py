"""A game is its rules and a list of events. Its state is a pure fold over them.

    stored = freeze_rules(rules)             # JSON; keep it with the game
    game = replay(thaw_rules(stored), events, strict=False)
    game = game.then(event)                  # one more, without refolding
    new = game.edited(3, event)              # or game.without(3)
    compare(game, new, 3)                    # what that changes

Players are numbers from 0, the first dealer. A `Replay` never changes, so it may be cached and
shared between threads. A bad event raises `InvalidEvent`, an `InvalidRequest` with `position`, a
`field` such as `events[3].wins[0].hand.melds`, and `cause`, the same error without the position.
After the end its code is `game_over`. A position that is not in the list is `no_such_event`.

**`game.state`** has `scores`, `round`, `dealer`, `honba`, `riichi_sticks`, `pot` (the points on the
table), `seats`, `hands_played` and `finished`. Where the rules have them: `chips`, `out`,
`dealer_streak`, `yakitori`, `deal_number` (the 2 of East 2). Only when not empty: `barred` (may not
win this hand), `may_stop` (may now choose to `end` the game), `unapplied` (below). When finished:
`results` and `places`, and by the rules `result_items` (`id`, `changes`: the parts of the results),
`table_points`, `onlookers`.

**`game.steps`** has a `Step` for each event, with `to_dict()`: `event`; the states `before` and
`after`; `changes` and `chip_changes` by player; `payments` (`from`, `to`, `amount`, `reason`,
`ledger`; a null player is the table); `wins` (`winner`, `discarder`, `score` as from the scorer,
and `counted`, false for a claim that another bumped); `notes` (`code`, `message`), which the table
should see; and `problem`.

**Edits lose nothing.** The edited event must apply, but it may leave a later one impossible: a seat
wind that is no longer a yaku, or a hand after a bust. Such an event stays in the list and counts
for nothing: its step has `problem` (`code`, `detail`, `field`) and the state lists it in
`unapplied`. It comes back if the cause goes. So load a stored game with `strict=False`.

**`compare`** gives the states `before` and `after`; the `changes` to the scores; the later events
that are `moved` (another dealer, round or seats), `stranded` (no longer apply) and `restored`, as
positions in the new list; and in `later`, each changed one's `position`, `changed` (those words, or
`repaid`) and its round, dealer, seats, honba, changes and problem `before` and `after`.

**`describe_game`** lists `events`, each a `kind` with its `fields` (`id`, `type`, `description`,
`required`). The types are `player`; `players`; `liable` (a player, or an object of pattern to
player); `amounts` (a number for each player); `count`; `boolean`; `text`; `choice` (one of
`choices`); `totals` (numbers under the ids in `choices`); `hand` (a request without the
`derived_fields`); and `entries` (a list of at `most` so many objects, with their own `fields`).
It also has `players`, the `start` state, `totals`, `abort_reasons` and `payment_reasons`, whose
`payers` is `each`, `one` (needs `from`), `each_or_one`, or `table` (`player` pays a fine).
"""

from scorer.game.compare import compare
from scorer.game.describe import describe_game
from scorer.game.frozen import freeze_rules, thaw_rules
from scorer.game.replay import InvalidEvent, Replay, Step, replay

__all__ = [
    "InvalidEvent",
    "Replay",
    "Step",
    "compare",
    "describe_game",
    "freeze_rules",
    "replay",
    "thaw_rules",
]
