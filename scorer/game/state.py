"""A position as clients see it."""

from typing import Annotated, NotRequired, TypedDict

from scorer.score import Amount
from scorer.tiles import Seat


class State(TypedDict):
    """Lists go by player. What the rules do not have is left out, and so is an empty list."""

    scores: list[Amount]
    round: str
    dealer: int
    honba: int
    riichi_sticks: int
    pot: Annotated[Amount, "The points on the table."]
    seats: Annotated[list[Seat | None], "Each player's wind now; null for a fifth, sitting out."]
    hands_played: int
    finished: bool
    chips: NotRequired[list[Amount]]
    deal_number: NotRequired[Annotated[int, "The 2 of East 2."]]
    dealer_streak: NotRequired[int]
    barred: NotRequired[Annotated[list[int], "Who may not win this hand."]]
    may_stop: NotRequired[Annotated[list[int], "Who may now choose to end the game."]]
    results: NotRequired[Annotated[list[Amount], "Once the game has finished."]]
    places: NotRequired[list[int]]
    leftovers: NotRequired[Annotated[list[Amount], "Who gets what the end left on the table."]]
    unapplied: NotRequired[Annotated[list[int], "Events that an edit made impossible."]]
    rescored: NotRequired[Annotated[list[int], "Events that this release would pay otherwise."]]
