"""A typed hand as tiles, so that no client needs a parser of its own."""

from apiflask import APIBlueprint
from flask import Response
from pydantic import BaseModel, Field

from scorer import engine
from scorer.hand import Hand
from scorer.tiles import CODES, format_tiles
from service import schemas
from service.exchange import catalog, json_body, json_response
from service.openapi import content, documented

routes = APIBlueprint("notation", __name__, url_prefix="/v1")


class ParsedHand(BaseModel):
    concealed: str = Field(examples=["88m23p"])
    winning_tile: str | None = Field(description="The last loose tile, or the one after `+`.")
    melds: list[schemas.Meld]
    bonus: str


@routes.post("/parse")
@documented({200: content(ParsedHand)}, content(schemas.HandRequest))
def parse() -> Response:
    """Turn a typed `hand` into the fields of a request.

    Only the notation is checked: the hand may have any number of tiles, and need not be legal.
    """
    request = json_body()
    hand = Hand(**engine.read_fields(request, catalog().for_request(request)))
    return json_response(
        {
            "concealed": format_tiles(hand.concealed),
            "winning_tile": None if hand.winning_tile is None else CODES[hand.winning_tile],
            "melds": [{"kind": m.kind, "tiles": format_tiles(m.tiles)} for m in hand.melds],
            "bonus": format_tiles(hand.bonus),
        }
    )
