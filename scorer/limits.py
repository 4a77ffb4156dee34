"""The sizes past which a request is refused at once. All are far above real use."""

from scorer.errors import noun, refusal

TEXT_LENGTH = 500  # characters in one field of tiles
TILES = 64  # in one field
MELDS = 8
FLAGS = 32
COUNTER = 1000  # honba, sticks, streaks
OPTIONS = 300
OPTION_ITEMS = 500  # entries of one list or table
OPTION_TEXT = 50_000  # characters
OPTION_NUMBER = 10_000_000
OWN_PATTERNS = 100  # that a table adds or changes
OWN_EXTRAS = 20
PAYOUT_ROWS = 100
NAME_LENGTH = 80
EXTRA_COUNT = 64  # of one extra, in one hand
MULTIPLIER = 1_000_000  # what patterns and extras may multiply a payment by, in all
DOUBLINGS = 32  # where no limit stops them sooner
JOKERS_TRIED = 5  # loose ones, where a table's own patterns make every use of them count
CARD_LINES = 300  # hands on an American card
CARD_LINE_LENGTH = 500
CARD_BINDINGS = 20_000  # choices of suits and numbers, over the whole card
JSON_BYTES = 1_000_000
JSON_DEPTH = 24
EVENTS = 2000  # in one game
EVENT_VALUES = 1000  # JSON values in one event
TOTAL = 100_000  # han, points or the like, given in place of a hand


def at_most(limit: int, count: int, what: str, field: str) -> None:
    if count > limit:
        raise refusal("limit_exceeded.count", field, count=count, what=noun(what), limit=limit)
