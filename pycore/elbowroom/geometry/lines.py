"""Lines from a corner of one square to a corner of another, as they lie on the floor plan.

A line that runs through a corner of the grid, or along a grid line, only grazes what is there. It may pass on either
side, so long as its ends can be moved a hair inside their own squares to make it do so. So one line has several ways.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from math import ceil, floor, gcd
from typing import NamedTuple

from elbowroom.model.squares import Direction, Edge, Square

Corner = tuple[int, int]
"""Of a square: 0 or 1 across, and 0 or 1 down."""
CORNERS: tuple[Corner, ...] = ((0, 0), (1, 0), (0, 1), (1, 1))
_Point = tuple[float, float]
_HAIR = 1e-6
_AT_ONCE = 0.002
# The lines of a long reach cross the same few offsets very many times.
_square, _edge = lru_cache(5_000)(Square), lru_cache(10_000)(Edge)


class Track(NamedTuple):
    """One way for a line that starts in the square (0, 0). Positions along it run from 0 to 1.

    `squares` has where it enters and leaves each, and `edges` where it crosses each.
    """

    squares: dict[Square, tuple[float, float]]
    edges: dict[Edge, float]


@lru_cache(20_000)
def ways(start: Corner, to: Square, end: Corner) -> tuple[Track, ...]:
    """Of the line from that corner of the square (0, 0) to that corner of the square `to`."""
    found = {}
    for one, other in _moved_ends(start, to, end):
        way = _traced(one, other)
        # Where it runs along a grid line, how soon it changes sides matters to a line that also rises or falls.
        is_along_the_grid = start[0] == to.column + end[0] or start[1] == to.row + end[1]
        found[tuple(way.squares.items() if is_along_the_grid else way.squares)] = way
    return tuple(found.values())


def _moved_ends(start: Corner, to: Square, end: Corner) -> Iterator[tuple[_Point, _Point]]:
    """The ends moved so as to pass the corners between them on each side that they can."""
    far = to.column + end[0], to.row + end[1]
    dx, dy = far[0] - start[0], far[1] - start[1]
    for (near_hair, near_side), (far_hair, far_side) in product(_hairs(start, dx, dy), _hairs(end, dx, dy)):
        # Ends that move to opposite sides take the line across its old course, between any two corners on it.
        stretches = gcd(dx, dy) if near_side * far_side < 0 else 1
        crossings = [(stretch + 0.5) / stretches for stretch in range(stretches)]
        if near_side * far_side < 0 and not (dx and dy):
            crossings += [_AT_ONCE, 1 - _AT_ONCE]
        for crossing in crossings:
            near_by, far_by = _HAIR * crossing / abs(near_side), _HAIR * (1 - crossing) / abs(far_side)
            yield (
                (start[0] + near_hair[0] * near_by, start[1] + near_hair[1] * near_by),
                (far[0] + far_hair[0] * far_by, far[1] + far_hair[1] * far_by),
            )


def _hairs(corner: Corner, dx: int, dy: int) -> list[tuple[_Point, float]]:
    """Directions into a square from its corner, at most one a side of the line, each with how far aside it is."""
    inward_x, inward_y = 1 - 2 * corner[0], 1 - 2 * corner[1]
    hairs = [(inward_x, inward_y / 2_000), (inward_x / 2_000, inward_y)]
    if not (dx or dy):
        return [(hair, 1) for hair in hairs]
    asides = sorted(((hair, hair[1] * dx - hair[0] * dy) for hair in hairs), key=lambda pair: abs(pair[1]))
    return list({aside > 0: (hair, aside) for hair, aside in asides}.values())


def _traced(start: _Point, end: _Point) -> Track:
    crossings = []
    for axis in (0, 1):
        low, high = sorted((start[axis], end[axis]))
        forward = 1 if end[axis] > start[axis] else -1
        step = (forward, 0) if axis == 0 else (0, forward)
        lines = range(ceil(low), floor(high) + 1)
        crossings += [((line - start[axis]) / (end[axis] - start[axis]), step) for line in lines]
    crossings.sort()
    square, entered = _square(0, 0), 0.0
    squares, edges = {}, {}
    for position, (dx, dy) in crossings:
        left = round(position, 4)
        squares[square], ahead = (entered, left), _square(square.column + dx, square.row + dy)
        edges[_edge(ahead if dx + dy > 0 else square, Direction.WEST if dx else Direction.NORTH)] = left
        square, entered = ahead, left
    squares[square] = entered, 1
    return Track(squares, edges)


@lru_cache(5_000)
def squares_swept(to: Square, span: int = 1) -> tuple[Square, ...]:
    """Those that a space of that span passes through, and does not only graze, in sliding from (0, 0) to there."""
    dx, dy = to
    half_width = (span + 1) * (abs(dx) + abs(dy))
    columns, rows = (range(min(0, far), max(0, far) + span) for far in to)
    # In doubled units, each square's centre is measured from the space's centre, square to the line.
    return tuple(
        Square(x, y)
        for x, y in product(columns, rows)
        if not (dx or dy) or abs((2 * x + 1 - span) * dy - (2 * y + 1 - span) * dx) < half_width
    )
