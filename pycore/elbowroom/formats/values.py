"""Checked readers for the values in a JSON document or a form. Each error names its field."""

import json
import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import fields, is_dataclass
from enum import StrEnum
from fractions import Fraction
from itertools import accumulate
from typing import Any, TypeVar

from elbowroom.formats.names import choices
from elbowroom.model.errors import InputError, in_field, quoted, unknown
from elbowroom.model.lengths import GRID_METRE, METRE, SQUARE_FT, Feet, feet, say_exactly
from elbowroom.model.numerals import without_exponents
from elbowroom.model.squares import Direction, Edge, Square

Value = TypeVar("Value")
Choice = TypeVar("Choice", bound=StrEnum)
Reader = Callable[[Any], Value]
LONGEST_NAME = 80
LONGEST_TEXT = 10_000
DEEPEST_JSON = 50
MOST_JSON_VALUES = 1_000_000
_QUICKLY_PARSED = 1_000_000
_ALL_BUT_BRACKETS = re.compile(r'(?:"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++)++', re.DOTALL)
_NO_LIMIT = ("", "none", "no limit", "unlimited", "open", "any", "-", "–", "—", "∞")


def parse_json(source: str) -> Any:
    if len(source) > _QUICKLY_PARSED:
        _check_depth(source[:_QUICKLY_PARSED])
        if source[-_QUICKLY_PARSED:].rstrip()[-1:] not in "]}":
            raise InputError("the JSON is cut off before its end")
        _check_count(source)
    _check_depth(source)
    return _loaded(source)


def _check_count(source: str) -> None:
    # Counted a slice at a time, since parsing so many values would freeze the page for a minute.
    slices = (source[at : at + _QUICKLY_PARSED] for at in range(0, len(source), _QUICKLY_PARSED))
    counts = accumulate(sum(part.count(mark) for mark in ",]}" if mark in part) for part in slices)
    if any(count > MOST_JSON_VALUES for count in counts):
        raise InputError(f"the JSON holds too much: the limit is {MOST_JSON_VALUES:,} values")


def _check_depth(source: str) -> None:
    # Under Pyodide deep nesting overflows the browser's stack, which kills Python instead of raising.
    depths = accumulate(1 if bracket in "[{" else -1 for bracket in _ALL_BUT_BRACKETS.sub("", source))
    if any(depth > DEEPEST_JSON for depth in depths):
        raise InputError(f"the JSON is nested too deeply: the limit is {DEEPEST_JSON} levels")


def _loaded(source: str) -> Any:
    try:
        return json.loads(source)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        if error.pos >= len(source.rstrip()) or error.msg.startswith("Unterminated"):
            raise InputError(f"the JSON is cut off at {where}") from None
        raise InputError(f"this is not valid JSON: {error.msg.lower()} at {where}") from None
    except ValueError:
        raise InputError("the JSON holds a number that is far too long") from None


def expected(what: str, value: object) -> InputError:
    kinds: dict[type, str] = {dict: "an object", list: "a list", type(None): "nothing"}
    return InputError(f"expected {what}, but found {kinds.get(type(value)) or quoted(value)}")


def text(value: object, longest: int = LONGEST_TEXT) -> str:
    if not isinstance(value, str):
        raise expected("text", value)
    if len(value) > longest:
        raise InputError(f"the limit is {longest:,} characters")
    if re.search("[\ud800-\udfff]", value):
        raise InputError("the text holds half of a character")
    return value


def name(value: object) -> str:
    if cleaned := " ".join(text(value, LONGEST_NAME).split()):
        return cleaned
    raise InputError("a name cannot be empty")


def flag(value: object) -> bool:
    if isinstance(value, bool):
        return value
    raise expected("true or false", value)


def whole(least: int, most: int) -> Reader[int]:
    def read(value: object) -> int:
        number = value
        if isinstance(value, str) and re.fullmatch(r"[+\-−]?\d{1,9}", digits := without_exponents(value.strip())):
            number = int(digits.replace("−", "-"))
        if isinstance(number, float) and number.is_integer():
            number = int(number)
        if type(number) is int and least <= number <= most:
            return number
        raise expected(f"a whole number from {least:,} to {most:,}", value)

    return read


def length(value: object, signed: bool = False) -> Feet:
    if isinstance(value, bool) or not isinstance(value, int | float | str | Fraction):
        raise expected("a length", value)
    return feet(value, signed=signed)


def length_on_the_grid(value: object) -> Feet:
    """A speed, a space or a reach. Metric books count 1.5 m to a square, so "9 m" is 30 ft."""
    measured = length(value)
    is_metric = isinstance(value, str) and re.search(r"(?i)(?:m|met(?:re|er)s?)\.?$", value.strip())
    half_squares = 2 * measured / METRE * GRID_METRE / SQUARE_FT
    return half_squares * SQUARE_FT / 2 if is_metric and half_squares.denominator == 1 else measured


def limit(value: object) -> Feet | None:
    """A width or a ceiling, or None for no limit."""
    if value is None or (isinstance(value, str) and value.strip().casefold() in _NO_LIMIT):
        return None
    return length(value)


def measurement(value: object) -> Feet:
    if (measured := length(value)) > 0:
        return measured
    raise InputError("must be more than 0")


def choice(kind: type[Choice]) -> Reader[Choice]:
    return lambda value: choices(kind).find(text(value))


def square(value: object) -> Square:
    return Square.named(text(value))


def edge(value: object) -> Edge:
    at, _, side = text(value).strip().partition(" ")
    if not side:
        raise expected('a square and a side, such as "C4 north"', value)
    return square(at).edge(choice(Direction)(side))


def optional(read: Reader[Value]) -> Reader[Value | None]:
    return lambda value: None if value is None or value == "" else read(value)


def listed(read: Reader[Value], most: int) -> Reader[tuple[Value, ...]]:
    def read_all(value: object) -> tuple[Value, ...]:
        if not isinstance(value, list | tuple):
            raise expected("a list", value)
        if len(value) > most:
            raise InputError(f"there are {len(value):,}, and the limit is {most:,}")
        items = []
        try:
            for item in value:
                items.append(read(item))
        except InputError:
            with in_field(str(len(items) + 1)):
                raise
        return tuple(items)

    return read_all


def mapping(value: object) -> Mapping[str, Any]:
    if isinstance(value, Mapping):
        return value
    raise expected("an object", value)


def record(
    value: object, readers: Mapping[str, Reader[Any]], required: Collection[str] = (), lenient: bool = False
) -> dict[str, Any]:
    """Read an object key by key. A key with no reader is a mistake, unless `lenient`."""
    found = {}
    for written, item in mapping(value).items():
        key = re.sub(r"[ -]", "_", written.strip().casefold())
        if key in readers:
            with in_field(key):
                found[key] = readers[key](item)
        elif not lenient:
            raise unknown(written, "a known field", readers)
    for key in required:
        if key not in found:
            raise InputError("this is required", key)
    return found


def written(value: object) -> Any:
    """A model value as JSON that the readers above read back equal. Defaults are left out."""
    if is_dataclass(value):
        pairs = ((field.name, getattr(value, field.name), field.default) for field in fields(value))
        return {key: written(item) for key, item, default in pairs if item != default}
    if isinstance(value, Fraction):
        number = int(value) if value.denominator == 1 else float(value)
        return number if Fraction(repr(number)) == value else say_exactly(value)
    if isinstance(value, Square | Edge | StrEnum):
        return str(value)
    if isinstance(value, tuple | frozenset):
        return [written(item) for item in (value if isinstance(value, tuple) else sorted(value))]
    return value
