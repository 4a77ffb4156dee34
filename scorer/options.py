"""Options are fields of frozen dataclasses. Their annotations drive checking and description.

Supported: bool, int, Fraction, str, TileCode, Literal, tuple[X, ...], Mapping[K, V], a nested
dataclass (an object, usually with a `kind`), None, and unions of these.
"""

import dataclasses
import math
from collections.abc import Mapping
from dataclasses import MISSING, dataclass
from fractions import Fraction
from types import MappingProxyType, NoneType, UnionType
from typing import Any, Literal, NewType, TypeVar, Union, get_args, get_origin

from scorer import limits
from scorer.errors import InvalidRequest, unknown, wrong_type
from scorer.notation import parse_tiles
from scorer.tiles import CODES

TileCode = NewType("TileCode", str)
Number = int | Fraction
T = TypeVar("T")
_Bounds = tuple[int, int]
_USUAL_BOUNDS = (0, limits.OPTION_NUMBER)
_JSON_TYPES = {bool: "boolean", int: "integer", Fraction: "number", str: "string", NoneType: "null"}


def option(
    default: Any, about: str, group: str = "Scoring", low: int = 0, high: int = limits.OPTION_NUMBER
) -> Any:
    """Declare an option. `low` and `high` bound every number in it."""
    metadata = {"about": about, "group": group, "bounds": (low, high)}
    value = MappingProxyType(default) if isinstance(default, dict) else default
    return dataclasses.field(default_factory=lambda: value, metadata=metadata)


@dataclass(frozen=True, kw_only=True)
class Options:
    """Subclasses refuse contradictions in `__post_init__`, with `contradiction`."""


def contradiction(name: str, cause: str) -> InvalidRequest:
    return InvalidRequest("contradictory_options", f"{name}: {cause}.", f"options.{name}")


def build(kind: type[T], given: object, path: str = "options", bounds: _Bounds | None = None) -> T:
    """A dataclass from JSON or TOML values, or an error that names the key and the cause."""
    if not isinstance(given, Mapping):
        raise wrong_type("an object", given, path)
    limits.at_most(limits.OPTIONS, len(given), "entries", path)
    fields = {field.name: field for field in dataclasses.fields(kind)}  # type: ignore[arg-type]
    values = {}
    for name, value in given.items():
        if name not in fields:
            raise unknown("option", name, fields, f"{path}.{name}"[:100])
        within = fields[name].metadata.get("bounds", bounds or _USUAL_BOUNDS)
        values[name] = _coerce(fields[name].type, value, f"{path}.{name}", within)
    for name, field in fields.items():
        if name not in values and _is_required(field):
            raise InvalidRequest("missing_field", f"{path} needs {name}.", f"{path}.{name}")
    return kind(**values)


def _is_required(field: "dataclasses.Field[Any]") -> bool:
    return field.default is MISSING and field.default_factory is MISSING


def _coerce(kind: Any, value: Any, path: str, bounds: _Bounds) -> Any:
    origin, arguments = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return _coerce_union(arguments, value, path, bounds)
    if origin is Literal:
        for choice in arguments:
            if value == choice and isinstance(value, bool) == isinstance(choice, bool):
                return choice
        raise unknown("value", value, [str(choice).lower() for choice in arguments], path)
    if origin is tuple and isinstance(value, list | tuple):
        limits.at_most(limits.OPTION_ITEMS, len(value), "entries", path)
        return tuple(_coerce(arguments[0], item, path, bounds) for item in value)
    if origin is Mapping and isinstance(value, Mapping):
        limits.at_most(limits.OPTION_ITEMS, len(value), "entries", path)
        keys, items = arguments
        return MappingProxyType(
            {
                _coerce(keys, key, path, bounds): _coerce(items, item, f"{path}.{key}", bounds)
                for key, item in value.items()
            }
        )
    if isinstance(kind, type) and dataclasses.is_dataclass(kind):
        return build(kind, {"kind": value} if isinstance(value, str) else value, path, bounds)
    if kind in (int, Fraction) and type(value) in (int, float, Fraction):
        if bounds[0] <= value <= bounds[1] and (kind is Fraction or value == math.floor(value)):
            return int(value) if value == int(value) else Fraction(str(value))
    elif kind is TileCode and len(tiles := parse_tiles(value, path)) == 1:
        return CODES[tiles[0]]
    elif kind is str and isinstance(value, str):
        limits.at_most(limits.OPTION_TEXT, len(value), "characters", path)
        return value
    elif kind is bool and isinstance(value, bool):
        return value
    elif kind is NoneType and (value is None or value is False):  # TOML has no null
        return None
    raise wrong_type(_expected(kind, bounds), value, path)


def _coerce_union(kinds: tuple[Any, ...], value: Any, path: str, bounds: _Bounds) -> Any:
    errors = []
    for kind in sorted(kinds, key=lambda kind: kind is NoneType):
        try:
            return _coerce(kind, value, path, bounds)
        except InvalidRequest as error:
            errors.append(error)
    # A near miss inside one alternative says more than the list of alternatives.
    for failure in errors:
        if failure.field != path or (
            failure.code != "wrong_type" and isinstance(value, str | list)
        ):
            raise failure
    expected = dict.fromkeys(_expected(kind, bounds) for kind in kinds)
    raise wrong_type(" or ".join(expected), value, path)


def _expected(kind: Any, bounds: _Bounds) -> str:
    if kind in (int, Fraction):
        return f"a {'whole ' * (kind is int)}number from {bounds[0]:,} to {bounds[1]:,}"
    if get_origin(kind) is Literal:
        return " or ".join(str(choice).lower() for choice in get_args(kind))
    names = {bool: "true or false", str: "text", NoneType: "false", TileCode: "one tile"}
    return names.get(kind, "a list" if get_origin(kind) is tuple else "an object")


def to_json(value: Any) -> Any:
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


def schema_of(kind: Any, bounds: _Bounds = _USUAL_BOUNDS) -> dict[str, Any]:
    """The JSON Schema of an option's type."""
    origin, arguments = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        kinds = [item for item in arguments if item is not int or Fraction not in arguments]
        schemas = [schema_of(item, bounds) for item in kinds]
        return {"anyOf": schemas} if len(schemas) > 1 else schemas[0]
    if origin is Literal:
        return {"enum": list(arguments)}
    if origin is tuple:
        return {"type": "array", "items": schema_of(arguments[0], bounds)}
    if origin is Mapping:
        keys, items = (schema_of(item, bounds) for item in arguments)
        return {"type": "object", "propertyNames": keys, "additionalProperties": items}
    if dataclasses.is_dataclass(kind):
        fields = dataclasses.fields(kind)
        properties = {f.name: schema_of(f.type, f.metadata.get("bounds", bounds)) for f in fields}
        required = [field.name for field in fields if _is_required(field)]
        return {"type": "object", "properties": properties, "required": required}
    if kind is TileCode:
        return {"type": "string", "format": "tile"}
    limited = {"minimum": bounds[0], "maximum": bounds[1]} if kind in (int, Fraction) else {}
    return {"type": _JSON_TYPES[kind], **limited}


def describe(options: Options) -> list[dict[str, Any]]:
    return [
        {
            "id": field.name,
            "description": field.metadata["about"],
            "group": field.metadata["group"],
            "schema": schema_of(field.type, field.metadata["bounds"]),
            "value": to_json(getattr(options, field.name)),
        }
        for field in dataclasses.fields(options)
    ]
