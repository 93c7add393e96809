"""Whether two creatures are on opposite sides of a third, on the floor plan."""

from collections.abc import Collection
from itertools import product

from elbowroom.model.squares import Box, Square

_Point = tuple[int, int]
"""In half squares, so that a square's centre is whole."""


def are_opposite(one: Collection[Square], other: Collection[Square], space: Box) -> bool:
    """Whether a line from the centre of a square of one to that of the other crosses two opposite sides of it."""
    across, down = (2 * space.left, 2 * space.right + 2), (2 * space.top, 2 * space.bottom + 2)
    for start, end in product(map(_centre, one), map(_centre, other)):
        if all(_crosses(start, end, x, down) for x in across):
            return True
        if all(_crosses(_flipped(start), _flipped(end), y, across) for y in down):
            return True
    return False


def _crosses(start: _Point, end: _Point, x: int, side: tuple[int, int]) -> bool:
    """Whether the line meets the upright side at `x`, ends included."""
    (left, left_y), (right, right_y) = sorted((start, end))
    if not left < x < right:
        return False
    run = right - left
    return side[0] * run <= left_y * run + (right_y - left_y) * (x - left) <= side[1] * run


def _centre(square: Square) -> _Point:
    return 2 * square.column + 1, 2 * square.row + 1


def _flipped(point: _Point) -> _Point:
    return point[1], point[0]
