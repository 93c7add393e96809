"""Lasting areas, as a scene file or a question has them."""

from typing import Any

from elbowroom.formats import values
from elbowroom.formats.values import Reader, choice, listed, optional, record, whole
from elbowroom.model.areas import (
    LONGEST_AREA_FT,
    MOST_AREA_ROUNDS,
    MOST_AREA_SQUARES,
    MOST_AREAS,
    AreaKind,
    LastingArea,
    check_areas,
)
from elbowroom.model.errors import InputError
from elbowroom.model.lengths import SQUARE_FT


def read_areas(value: object) -> tuple[LastingArea, ...]:
    check_areas(areas := listed(read_area, MOST_AREAS)(value))
    return areas


def read_area(value: object) -> LastingArea:
    area = LastingArea(**record(value, _READERS, required=["kind"]))
    if area.kind is AreaKind.WALL:
        if area.squares or not area.edges:
            raise InputError('a wall has edges, such as "C4 north", and no squares', "edges")
    elif area.edges or not area.squares:
        raise InputError(f"an area of {area.kind} has squares, such as C4, and no edges", "squares")
    return area


def area_feet(value: object) -> int:
    """A radius or a length. What is over a whole number of squares reaches no further square."""
    if not SQUARE_FT <= (feet := values.length_on_the_grid(value)) <= LONGEST_AREA_FT:
        raise InputError(f"an area measures from {SQUARE_FT} to {LONGEST_AREA_FT} ft")
    return int(feet)


area_rounds = optional(whole(1, MOST_AREA_ROUNDS))

_READERS: dict[str, Reader[Any]] = {
    "kind": choice(AreaKind),
    "squares": lambda value: frozenset(listed(values.square, MOST_AREA_SQUARES)(value)),
    "edges": lambda value: frozenset(listed(values.edge, MOST_AREA_SQUARES)(value)),
    "rounds": area_rounds,
    "height_ft": area_feet,
    "turn_of": optional(whole(1, 10**9)),
}
