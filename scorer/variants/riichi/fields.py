"""The fields and flags of a Japanese request."""

from scorer.bases.fields import DICE, RIICHI_STICKS, WALL_BREAK
from scorer.bases.flags import RIICHI, flags_named
from scorer.flags import Flag
from scorer.hand import Field
from scorer.request import BONUS, COUNT, LIABLE, TILES

DORA_INDICATORS = Field("dora_indicators", TILES, "The face-up indicators, in the order turned.")
URA_INDICATORS = Field("ura_indicators", TILES, "The tiles under them, for a riichi winner.")
HONBA = Field("honba", COUNT, "The repeat counters that this winner is paid for.")
POCCHI = Field("pocchi", COUNT, "How many marked white dragons the hand holds.")
ALICE_TILES = Field("alice_tiles", TILES, "The tiles turned for Alice, in order.")
DISCARDS = Field("discards", TILES, "The winner's own discards, to check for furiten.")
FIELDS = (
    *(BONUS, LIABLE, DORA_INDICATORS, URA_INDICATORS, HONBA, RIICHI_STICKS),
    *(WALL_BREAK, DICE, POCCHI, ALICE_TILES, DISCARDS),
)

# In the order in which a client offers them.
FLAGS = {
    **flags_named(*RIICHI),
    "ippatsu": Flag(
        "Won within a turn of declaring.", common=True, needs_any=RIICHI, excludes=("after_kan",)
    ),
    **flags_named("last_tile", "after_kan", "robbing_kan", "first_turn", "open_riichi"),
    "discarder_in_riichi": Flag("The discarder had declared riichi.", win="discard"),
    "riichi_discard": Flag("Won on a discard that declared riichi.", win="discard"),
    **flags_named("kan_discard", "double_kan"),
    "first_turn_kan": Flag("The kan was made on the first draw.", needs_any=("after_kan",)),
    "eighth_win": Flag("The winner's eighth win in a row."),
    "breaks_streak": Flag("Another player had seven wins in a row.", excludes=("eighth_win",)),
    "pocchi_win": Flag("The winning tile is a marked white dragon, used as a wildcard."),
    "late_yaku": Flag("The first call was no part of a yaku, and none was complete before it."),
    "wall_boundary": Flag("The break fell at the very end of that seat's wall."),
    "robbing_closed_kan": Flag(
        "Thirteen orphans won on a closed kan.", win="discard", excludes=("robbing_kan",)
    ),
    "robbing_north": Flag(
        "Won on a North being set aside.", win="discard", excludes=("robbing_kan", "last_tile")
    ),
}
