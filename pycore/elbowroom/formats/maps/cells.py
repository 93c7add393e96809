"""What the readers of maps that come as cells share. A cell is one square, or two by two."""

from elbowroom.model.errors import InputError
from elbowroom.model.lengths import SQUARE_FT
from elbowroom.model.squares import Direction, Edge, Square


def squares_across(feet_a_cell: int | None, usual: int) -> int:
    if feet_a_cell not in (None, 5, 10):
        raise InputError("a cell of this map is 5 or 10 ft")
    return (feet_a_cell or usual) // SQUARE_FT


def corner_of(cell: Square, scale: int) -> Square:
    return Square(cell.column * scale, cell.row * scale)


def edges_of(cell: Square, side: Direction, scale: int, halfway: bool = False) -> tuple[Edge, ...]:
    """Along one side of a cell, or `halfway` through it from the north or the west."""
    inset = scale - 1 if halfway or side in (Direction.SOUTH, Direction.EAST) else 0
    upright = side in (Direction.WEST, Direction.EAST)
    offsets = ((inset, along) if upright else (along, inset) for along in range(scale))
    return tuple(corner_of(cell, scale).moved(*offset).edge(side) for offset in offsets)
