"""Options are fields of frozen dataclasses. Their annotations drive checking and description.

`json_reader` lists the types that they may have.
"""

import dataclasses
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from types import MappingProxyType, NoneType, UnionType
from typing import Annotated, Any, Literal, TypedDict, TypeVar, Union, get_args, get_origin

from scorer import json_reader, limits
from scorer.errors import InvalidRequest, refusal, wrong_type
from scorer.json_reader import USUAL_LIMITS, ReadBy, Within, record_fields, unwrapped
from scorer.language import ENGLISH, Declared, Message, label, texts
from scorer.notation import parse_tiles
from scorer.tiles import CODES

Number = int | Fraction
T = TypeVar("T")
JsonSchema = dict[str, Any]
_JSON_TYPES = {bool: "boolean", int: "integer", Fraction: "number", str: "string", NoneType: "null"}


# Of these, no family has more than a dozen.
_COMMON = {"red_tiles", "kuitan", "atozuke", "kiriage", "kazoe", "double_yakuman", "local_yaku"}
_COMMON |= {"rounds", "uma", "tobi", "double_ron", "start_points", "table_rules", "minimum"}
_COMMON |= {"limit", "ladder", "payment", "unit", "base", "per_tai", "self_draw_extra", "card"}
_COMMON |= {"shooter_shares", "winners_play_on", "goulash", "max_chows", "jokers", "sum_limit"}
_COMMON |= {"fifth_player", "joker_sets", "jokerless_double", "hands"}


def _tile_code(value: object, path: str) -> str:
    if len(tiles := parse_tiles(value, path)) != 1:
        raise wrong_type(Message("expected.tile"), value, path)
    return CODES[tiles[0]]


TileCode = Annotated[str, ReadBy(_tile_code, "tile")]


def option(
    default: Any, about: str, group: str = "Scoring", low: int = 0, high: int = limits.OPTION_NUMBER
) -> Any:
    """Declare an option. `low` and `high` bound every number in it."""
    metadata = {"about": about, "group": group, Within: Within(low, high)}
    value = MappingProxyType(default) if isinstance(default, dict) else default
    return dataclasses.field(default_factory=lambda: value, metadata=metadata)


@dataclass(frozen=True, kw_only=True)
class Options:
    def __post_init__(self) -> None:
        """Subclasses refuse contradictions here, with `contradiction`."""


def contradiction(name: str, case: str, /, **values: object) -> InvalidRequest:
    cause = Message(f"contradiction.{case}", **values)
    return refusal("contradictory_options.option", f"options.{name}", option=name, cause=cause)


class _OptionReader(json_reader.Reader):
    member = "option"

    def at(self, path: str, index: int, kind: object) -> str:
        return path

    def choice_is_called(self, path: str) -> str:
        return "value"

    def nothing(self, value: object, path: str) -> None:
        super().nothing(None if value is False else value, path)  # TOML has no null

    def record(self, kind: Any, value: object, path: str, within: Within) -> Any:
        by_kind = isinstance(value, str) and "kind" in record_fields(kind)
        given = json_reader.members({"kind": value} if by_kind else value, path)
        limits.at_most(limits.OPTIONS, len(given), "entries", path)
        return super().record(kind, given, path, within)


def build(kind: type[T], given: Mapping[str, object]) -> T:
    """Options from JSON or TOML values, or an error that names the key and the cause."""
    built: T = _OptionReader().read(kind, given, "options")
    return built


def to_json(value: object) -> Any:
    """Exact numbers, tuples and option objects as plain JSON values."""
    if isinstance(value, Fraction):
        return int(value) if value.denominator == 1 else float(value)
    if isinstance(value, tuple | list):
        return [to_json(item) for item in value]
    if isinstance(value, Mapping):
        return {key: to_json(item) for key, item in value.items()}
    if dataclasses.is_dataclass(value):
        return {
            field.name: to_json(getattr(value, field.name)) for field in dataclasses.fields(value)
        }
    return value


def schema_of(kind: Any, within: Within = USUAL_LIMITS) -> JsonSchema:
    """The JSON Schema of an option's type."""
    kind, within, read_by = unwrapped(kind, within)
    origin, arguments = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        schemas = [schema_of(item, within) for item in json_reader.alternatives(arguments)]
        return {"anyOf": schemas} if len(schemas) > 1 else schemas[0]
    if origin is Literal:
        return {"enum": list(arguments)}
    if origin is tuple:
        return {"type": "array", "items": schema_of(arguments[0], within)}
    if origin is Mapping:
        keys, items = (schema_of(item, within) for item in arguments)
        return {"type": "object", "propertyNames": keys, "additionalProperties": items}
    if json_reader.is_record(kind):
        fields = record_fields(kind).items()
        properties = {name: schema_of(inner, within) for name, (inner, _) in fields}
        required = [name for name, (_, needed) in fields if needed]
        return {"type": "object", "properties": properties, "required": required}
    if read_by:
        return {"type": "string", "format": read_by.format}
    limited = {"minimum": within.low, "maximum": within.high} if kind in (int, Fraction) else {}
    return {"type": _JSON_TYPES[kind], **limited}


def words_in(kind: Any) -> Iterator[str]:
    """The choices and keys inside an option's type, which a client shows."""
    if isinstance(kind, str):
        yield kind
    elif isinstance(kind, type) and json_reader.is_record(kind):
        for name, (inner, _) in record_fields(kind).items():
            yield from (name, *words_in(inner))
    for inner in get_args(kind):
        yield from words_in(inner)


class OptionJson(TypedDict):
    id: str
    name: str
    description: str
    group: Annotated[str, "The same in every language."]
    group_name: str
    common: Annotated[bool, "One of the few that tables really change."]
    keywords: Annotated[str, "Native words for it, to search by."]
    schema: Annotated[JsonSchema, "The option's JSON Schema."]
    value: Any


def _description(options: Options, name: str, english: str) -> Declared:
    """Families describe one id differently, so the key names the class that declares it."""
    owner = next(kind for kind in type(options).__mro__ if name in kind.__annotations__)
    return Declared(f"option_description.{owner.__name__.strip('_')}.{name}", english)


def describe(options: Options, language: str = ENGLISH) -> list[OptionJson]:
    return [
        {
            "id": field.name,
            "name": label(f"option.{field.name}").worded(language),
            "description": _description(options, field.name, about["about"]).worded(language),
            "group": about["group"],
            "group_name": Declared(f"group.{about['group']}", about["group"]).worded(language),
            "common": field.name in _COMMON,
            "keywords": texts(ENGLISH).get(f"keywords.{field.name}", ""),
            "schema": schema_of(field.type, about[Within]),
            "value": to_json(getattr(options, field.name)),
        }
        for field in dataclasses.fields(options)
        for about in [field.metadata]
    ]
