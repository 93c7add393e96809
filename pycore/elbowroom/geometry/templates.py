"""The squares of a burst, a spread, a cone or a line. They are traced flat, from a corner of the grid."""

import heapq
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from itertools import product
from typing import NamedTuple

from elbowroom.geometry.lines import CORNERS, Corner, ways
from elbowroom.model.grid import Grid
from elbowroom.model.lengths import SQUARE_FT
from elbowroom.model.squares import HEADINGS, Direction, Edge, Square
from elbowroom.rules.threats import squares_apart

_POINTS = ("north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest")
COMPASS = dict(zip(_POINTS, HEADINGS, strict=True))
_QUADRANTS = ((1, 1), (-1, 1), (-1, -1), (1, -1))
_Beam = tuple[float, float]
"""The lines between two bearings in a quadrant. A bearing runs from 0 along the row to 1 along the column."""


class AreaShape(StrEnum):
    BURST = "burst"
    SPREAD = "spread"
    CONE = "cone"
    LINE = "line"

    @property
    def is_aimed(self) -> bool:
        return self in (AreaShape.CONE, AreaShape.LINE)


class Origin(NamedTuple):
    """A corner of the grid, and the square that it belongs to."""

    square: Square
    corner: Corner = (0, 0)

    @property
    def point(self) -> tuple[int, int]:
        return self.square.column + self.corner[0], self.square.row + self.corner[1]

    def beside(self, dx: int, dy: int) -> Square:
        """The square that touches it in that quadrant."""
        x, y = self.point
        return Square(x if dx > 0 else x - 1, y if dy > 0 else y - 1)

    def offset_of(self, square: Square) -> tuple[int, int]:
        """In columns and rows, both counted from 1 either way, so neither is 0."""
        x, y = self.point
        column, row = square.column - x, square.row - y
        return column + 1 if column >= 0 else column, row + 1 if row >= 0 else row

    def squares_to(self, square: Square) -> int:
        return squares_apart(*self.offset_of(square))


@dataclass(frozen=True, slots=True)
class Template:
    """An area as it is placed. `toward` is one of `HEADINGS` for a cone, and any columns and rows for a line."""

    shape: AreaShape
    feet: int
    origin: Origin
    toward: tuple[int, int] = (0, 0)


def squares_of(template: Template, grid: Grid) -> frozenset[Square]:
    tracer = _Tracer(grid.in_play, template.origin, template.feet // SQUARE_FT)
    match template.shape:
        case AreaShape.BURST:
            return frozenset(tracer.burst())
        case AreaShape.SPREAD:
            return frozenset((*tracer.burst(), *tracer.walked()))
        case AreaShape.CONE:
            return frozenset(
                at for at in tracer.burst() if _is_in_a_cone(template.origin.offset_of(at), template.toward)
            )
        case AreaShape.LINE:
            return frozenset(tracer.line(*template.toward))


def has_a_hidden_corner(grid: Grid, origin: Origin, square: Square) -> bool:
    """Whether a line from the origin to some corner of that square is blocked."""
    grid, (column, row) = grid.in_play, origin.square

    def is_clear(corner: Corner) -> bool:
        return any(
            all(at == (0, 0) or grid.terrain(at.moved(column, row)) for at in way.squares)
            and grid.solid_edges.isdisjoint(edge.moved(column, row) for edge in way.edges)
            for way in ways(origin.corner, square.moved(-column, -row), corner)
        )

    return not all(map(is_clear, CORNERS))


def _is_in_a_cone(offset: tuple[int, int], toward: tuple[int, int]) -> bool:
    (column, row), (dx, dy) = offset, toward
    if dx and dy:
        return column * dx > 0 and row * dy > 0
    return column * dx >= abs(row) if dx else row * dy >= abs(column)


class _Tracer:
    """`radius` is in squares."""

    def __init__(self, grid: Grid, origin: Origin, radius: int) -> None:
        self._grid, self._origin, self._radius = grid, origin, radius
        self._walls = grid.solid_edges

    def burst(self) -> Iterator[Square]:
        for dx, dy in _QUADRANTS:
            if self._radius and self._opens_onto(first := self._origin.beside(dx, dy)):
                yield from self._lit(first, dx, dy)

    def walked(self) -> list[Square]:
        """In half squares, as a route is: the first square counts as a diagonal."""
        around = (self._origin.beside(dx, dy) for dx, dy in _QUADRANTS)
        queue = sorted((3, square) for square in around if self._radius and self._opens_onto(square))
        best, most = {square: halves for halves, square in queue}, 2 * self._radius + 1
        while queue:
            halves, square = heapq.heappop(queue)
            for dx, dy in HEADINGS if halves == best[square] else ():
                after, ahead = halves + (3 if dx and dy else 2), square.moved(dx, dy)
                if after < best.get(ahead, most + 1) and all(self._ways_round(square, dx, dy)):
                    best[ahead] = after
                    heapq.heappush(queue, (after, ahead))
        return list(best)

    def line(self, dx: int, dy: int) -> Iterator[Square]:
        origin = self._origin
        # Along a grid line it keeps to the side that the origin's square is on.
        across = _sign(dx) or 1 - 2 * origin.corner[0]
        down = _sign(dy) or 1 - 2 * origin.corner[1]
        square = origin.beside(across, down)
        is_open = self._opens_onto(square)
        while is_open and origin.squares_to(square) <= self._radius:
            yield square
            columns, rows = map(abs, origin.offset_of(square))
            # Which of the square's two far sides it leaves by. At 0 it leaves by the corner between them.
            lean = rows * abs(dx) - columns * abs(dy)
            step = across if lean >= 0 else 0, down if lean <= 0 else 0
            is_open = any(self._ways_round(square, *step))
            square = square.moved(*step)

    def _lit(self, first: Square, dx: int, dy: int) -> Iterator[Square]:
        """Each square passes the beams that enter it on to the two beyond it, parted at its far corner."""
        beams: dict[tuple[int, int], list[_Beam]] = {(1, 1): [(0, 1)]}
        for column, row in product(range(1, self._radius + 1), repeat=2):
            if not (entering := beams.pop((column, row), None)) or squares_apart(column, row) > self._radius:
                continue
            yield (square := first.moved((column - 1) * dx, (row - 1) * dy))
            corner = row / (column + row)
            if self._passes(square, dx, 0):
                along = [(low, min(high, corner)) for low, high in entering if low < corner]
                beams[column + 1, row] = _joined(beams.get((column + 1, row), []) + along)
            if self._passes(square, 0, dy):
                down = [(max(low, corner), high) for low, high in entering if high > corner]
                beams[column, row + 1] = _joined(beams.get((column, row + 1), []) + down)

    def _opens_onto(self, square: Square) -> bool:
        """Whether a square that touches the origin is open, and on its side of any wall."""
        own = self._origin.square
        if square == own:
            return self._grid.terrain(own) is not None
        return any(self._ways_round(own, square.column - own.column, square.row - own.row))

    def _ways_round(self, square: Square, dx: int, dy: int) -> Iterator[bool]:
        """Whether each way to a neighbour is open. There are two round a corner."""
        if dx and dy:
            yield self._passes(square, dx, 0) and self._passes(square.moved(dx, 0), 0, dy)
            yield self._passes(square, 0, dy) and self._passes(square.moved(0, dy), dx, 0)
        else:
            yield self._passes(square, dx, dy)

    def _passes(self, square: Square, dx: int, dy: int) -> bool:
        ahead = square.moved(dx, dy)
        if self._grid.terrain(ahead) is None:
            return False
        return not self._walls or Edge(max(square, ahead), Direction.WEST if dx else Direction.NORTH) not in self._walls


def _joined(beams: list[_Beam]) -> list[_Beam]:
    joined: list[_Beam] = []
    for low, high in sorted(beams):
        if joined and joined[-1][1] >= low:
            joined[-1] = joined[-1][0], high
        else:
            joined.append((low, high))
    return joined


def _sign(number: int) -> int:
    return max(-1, min(number, 1))
