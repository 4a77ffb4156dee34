"""JSON for outsiders, from the API and the command line alike."""

import json

import orjson


def dump_json(value: object) -> bytes:
    try:
        return orjson.dumps(value)
    except TypeError:  # a lone surrogate in a user's text, or an enormous number
        return json.dumps(value).encode()
