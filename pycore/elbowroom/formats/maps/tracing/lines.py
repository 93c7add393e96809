"""Plain geometry of wall lines, in squares."""

from collections.abc import Iterator, Sequence
from math import dist, floor

from elbowroom.model.grid import Segment

Cell = tuple[int, int]
"""A column and a row. It equals the `Square`, and is far quicker to make."""
_WOBBLE = 0.008
"""Half an inch."""
_LONGEST_CHAIN = 24


def around(cell: Cell, reach: int) -> list[Cell]:
    x, y = cell
    return [(x + dx, y + dy) for dy in range(-reach, reach + 1) for dx in range(-reach, reach + 1)]


def cells_along(line: Segment, margin: float) -> Iterator[Cell]:
    """The squares that come within `margin` squares of a line, along either axis."""
    x0, y0, x1, y1 = line if line[1] <= line[3] else (*line[2:], *line[:2])
    for row in range(floor(y0 - margin), floor(y1 + margin) + 1):
        ends = [x0, x1]
        if y1 > y0:
            ends = [x0 + (x1 - x0) * (y - y0) / (y1 - y0) for y in (max(y0, row - margin), min(y1, row + 1 + margin))]
        for column in range(floor(min(ends) - margin), floor(max(ends) + margin) + 1):
            yield column, row


def on_grid(line: Segment) -> bool:
    return (line[0] == line[2] or line[1] == line[3]) and all(at == int(at) for at in line)


def distance_to(line: Segment, x: float, y: float) -> float:
    return dist(nearest_on(line, x, y), (x, y))


def nearest_on(line: Segment, x: float, y: float) -> tuple[float, float]:
    x0, y0, x1, y1 = line
    dx, dy = x1 - x0, y1 - y0
    along = min(1, max(0, ((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy)))
    return x0 + along * dx, y0 + along * dy


def straightened(lines: Sequence[Segment]) -> Iterator[tuple[int, Segment]]:
    """Each nearly straight chain as one line, with the index it starts at. Curves are drawn in very short lines."""
    start = 0
    while start < len(lines):
        end, whole = start + 1, lines[start]
        while end < min(len(lines), start + _LONGEST_CHAIN) and lines[end][:2] == whole[2:]:
            longer = (*whole[:2], *lines[end][2:])
            if longer[:2] == longer[2:] or any(distance_to(longer, *at[2:]) > _WOBBLE for at in lines[start:end]):
                break
            end, whole = end + 1, longer
        yield start, whole
        start = end
