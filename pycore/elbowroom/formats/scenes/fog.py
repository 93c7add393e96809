"""The fog of war in a scene file. What the party remembers is drawn as the map is, with `x` for a square seen."""

from functools import lru_cache
from typing import Any

from elbowroom.formats import values
from elbowroom.model.errors import InputError, quoted
from elbowroom.model.fog import LONGEST_SIGHT_FT, USUAL_SIGHT_FT, Fog, Look
from elbowroom.model.grid import LONGEST_SIDE, Grid
from elbowroom.model.lengths import SQUARE_FT
from elbowroom.model.square_sets import NO_SQUARES, SquareSet
from elbowroom.model.squares import Edge

_TO_MARKS, _TO_DIGITS = str.maketrans("01", "-x"), str.maketrans("- xX", "0011")


def write_fog(fog: Fog) -> dict[str, Any]:
    doors = {look.value: values.written(edges) for look in Look if (edges := _looking(fog, look))}
    return {"sight": fog.sight_ft, "remembered": write_remembered(fog.remembered)} | ({"doors": doors} if doors else {})


def write_remembered(squares: SquareSet) -> list[str]:
    masks = (squares.rows.get(row, 0) for row in range(max(squares.rows, default=-1) + 1))
    return list(map(_marks, masks))


@lru_cache(4 * LONGEST_SIDE)
def _marks(mask: int) -> str:
    """Every move is saved, and changes few rows."""
    return f"{mask:b}"[::-1].translate(_TO_MARKS) if mask else ""


def read_fog(value: object) -> Fog | None:
    if value is None or isinstance(value, bool):
        return Fog() if value else None
    found = values.record(value, {"sight": sight_feet, "remembered": read_remembered, "doors": _doors})
    return Fog(found.get("sight", USUAL_SIGHT_FT), found.get("remembered", NO_SQUARES), found.get("doors", frozenset()))


def read_remembered(value: object) -> SquareSet:
    return SquareSet.of_rows(dict(enumerate(values.listed(_mask, LONGEST_SIDE)(value))))


def check_remembered(squares: SquareSet, grid: Grid) -> None:
    for square in squares.without(squares.within(grid.column_count, grid.row_count)):
        raise InputError(f"{square} is off the map", "remembered")


def sight_feet(value: object) -> int:
    """Rounded down to whole squares."""
    feet = values.length(value)
    if not SQUARE_FT <= feet <= LONGEST_SIGHT_FT:
        raise InputError(f"the sight distance is from {SQUARE_FT} to {LONGEST_SIGHT_FT:,} ft")
    return int(feet // SQUARE_FT) * SQUARE_FT


def _looking(fog: Fog, look: Look) -> frozenset[Edge]:
    return frozenset(edge for edge, its_look in fog.doors if its_look is look)


def _doors(value: object) -> frozenset[tuple[Edge, Look]]:
    found = values.record(value, {look.value: values.listed(values.edge, 2 * (LONGEST_SIDE + 1) ** 2) for look in Look})
    return frozenset({edge: Look(look) for look, edges in found.items() for edge in edges}.items())


def _mask(value: object) -> int:
    marks = values.text(value).rstrip()
    if len(marks) > LONGEST_SIDE:
        raise InputError(f"the limit is {LONGEST_SIDE} squares a row")
    if strangers := marks.strip("- xX"):
        raise InputError(f"{quoted(strangers[0])} is not a mark: write x for a square that was seen, and - for another")
    return int("0" + marks[::-1].translate(_TO_DIGITS), 2)
