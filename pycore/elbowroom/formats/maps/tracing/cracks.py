"""Corners where one wall was meant to meet another, and falls a little short."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from math import dist

from elbowroom.formats.maps.tracing.free_space import FreeSpace
from elbowroom.formats.maps.tracing.lines import cells_along, nearest_on
from elbowroom.formats.maps.wall_plan import length_of
from elbowroom.model.grid import Segment

_NARROWEST_CRACK, _WIDEST_CRACK = 0.1, 0.28
"""In squares. Less is no way through anyway, and the most is just over the quarter square that editors snap to."""
_LEAST_TURN = 0.5
"""The sine of 30 degrees. Between walls that are more in line than this, a gap is meant."""
_MOST_COMPARED = 40


def seals(walls: Sequence[Segment], doors: Sequence[Segment], index: FreeSpace) -> Iterator[Segment | None]:
    """For each loose end of a wall, a short line to a wall that it nearly meets at an angle, if there is one."""
    meeting = Counter(end for line in (*walls, *doors) for end in (line[:2], line[2:]))
    for wall in walls:
        for end in (end for end in (wall[:2], wall[2:]) if meeting[end] == 1):
            near = (line for cell in cells_along((*end, *end), _WIDEST_CRACK) for line in index.touched.get(cell, ()))
            across = (
                nearest_on(line, *end) for line in islice(near, _MOST_COMPARED) if _turn(wall, line) >= _LEAST_TURN
            )
            yield next(((*end, *to) for to in across if _NARROWEST_CRACK < dist(end, to) <= _WIDEST_CRACK), None)


def _turn(one: Segment, other: Segment) -> float:
    cross = (one[2] - one[0]) * (other[3] - other[1]) - (one[3] - one[1]) * (other[2] - other[0])
    return abs(cross) / (length_of(one) * length_of(other))
