"""The one way in which values cross to the browser and back.

A `StrEnum` is its value and any other enum its name. A length is a fraction in text, a tuple is a list, and a dataclass
is an object whose `type` names its class. `web/build/wire_types.py` gives TypeScript the same shapes.
"""

from contextlib import suppress
from dataclasses import fields
from enum import Enum
from fractions import Fraction
from functools import cache
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints


def to_json(value: Any) -> Any:
    """The value as plain JSON data."""
    if isinstance(value, Enum):
        return value.value if isinstance(value, str) else value.name
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, Fraction):
        return str(value)
    if isinstance(value, list | tuple):
        return [to_json(item) for item in value]
    if isinstance(value, dict):
        return {key: to_json(item) for key, item in value.items()}
    return {"type": type(value).__name__} | {each.name: to_json(getattr(value, each.name)) for each in fields(value)}


def from_json(hint: Any, data: Any) -> Any:
    """The value of that type which `to_json` would write so. Raises `TypeError` or `ValueError` if there is none."""
    origin, parts = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType):
        for member in parts:
            with suppress(TypeError, ValueError):
                return from_json(member, data)
    elif origin is Literal:
        if data in parts:
            return data
    elif origin is list:
        return [from_json(parts[0], item) for item in _checked(list, data)]
    elif origin is dict:
        return {key: from_json(parts[1], item) for key, item in _checked(dict, data).items()}
    else:
        return _instance(hint, data)
    raise TypeError(f"{data!r} is not a {hint}")


def _instance(kind: Any, data: Any) -> Any:
    if kind is Any:
        return data
    if issubclass(kind, Enum):
        return kind(data if issubclass(kind, str) else kind.__members__.get(_checked(str, data)))
    if kind is Fraction:
        return Fraction(_checked(str, data))
    if kind is float:
        return float(_checked(int | float, data))
    if issubclass(kind, tuple):
        return kind(*(from_json(hint, item) for hint, item in zip(hints_of(kind).values(), data, strict=True)))
    if hasattr(kind, "__dataclass_fields__"):
        if _checked(dict, data).get("type") != kind.__name__:
            raise TypeError(f"{data!r} is not a {kind.__name__}")
        return kind(**{name: from_json(hint, data[name]) for name, hint in hints_of(kind).items()})
    return _checked(kind, data)


def _checked(kind: Any, data: Any) -> Any:
    if not isinstance(data, kind):
        raise TypeError(f"{data!r} is not a {kind}")
    return data


@cache
def hints_of(annotated: Any) -> dict[str, Any]:
    """The types of a class's fields or a function's parameters, in order."""
    return {name: hint for name, hint in get_type_hints(annotated).items() if name != "return"}
