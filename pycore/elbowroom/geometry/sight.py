"""Lines between squares: cover, and who can be seen."""

from collections.abc import Callable, Collection, Iterator
from itertools import product

from elbowroom.model.grid import Grid
from elbowroom.model.squares import Direction, Edge, Square

Point = tuple[float, float]
_SIDES = {direction.offset: direction for direction in Direction}
_INSET = 0.001
"""A corner is taken just inside its own square when testing thin walls, so that it is on one side of them."""


def has_cover(grid: Grid, attacker: Square, target: Square, screens: Collection[Square]) -> bool:
    """`screens` are squares that other creatures fill, which count only when the two are not adjacent."""
    dx, dy = target.column - attacker.column, target.row - attacker.row
    if not (grid.terrain(attacker) and grid.terrain(target)):
        return True
    if max(abs(dx), abs(dy)) > 1:

        def solid(square: Square) -> bool:
            return square in screens or grid.terrain(square) is None

        return all(not all(lines) for lines in _lines(attacker, target, solid, grid.barriers))
    if not (dx and dy):
        return bool(dx or dy) and attacker.edge(_SIDES[dx, dy]) in grid.barriers
    if not (grid.terrain(attacker.moved(dx, 0)) and grid.terrain(attacker.moved(0, dy))):
        return True
    around = ((attacker, (dx, 0)), (attacker, (0, dy)), (target, (-dx, 0)), (target, (0, -dy)))
    return bool(grid.barriers) and any(square.edge(_SIDES[way]) in grid.barriers for square, way in around)


def in_sight(grid: Grid, viewer: Square, target: Square, through_bars: bool = True) -> bool:
    """Whether any line joins the two squares."""
    if not (grid.terrain(viewer) and grid.terrain(target)):
        return False
    edges = grid.blinds if through_bars else grid.barriers
    return any(map(any, _lines(viewer, target, lambda square: grid.terrain(square) is None, edges, _INSET)))


def _lines(
    start: Square, end: Square, solid: Callable[[Square], bool], edges: Collection[Edge], inset: float = 0
) -> Iterator[Iterator[bool]]:
    """For each corner of `start`, whether the line to each corner of `end` is clear. Grazing a square is clear."""
    columns, rows = (range(min(a, b), max(a, b) + 1) for a, b in zip(start, end, strict=True))
    box = [Square(x, y) for x, y in product(columns, rows)]
    blocks = [square for square in box if square not in (start, end) and solid(square)]
    walls = [
        edge for square in box for side in (Direction.NORTH, Direction.WEST) if (edge := Edge(square, side)) in edges
    ]

    def clear(one: int, other: int) -> bool:
        a, b = _corner(start, one, inset), _corner(end, other, inset)
        if any(_passes_through(a, b, square) for square in blocks):
            return False
        a, b = _corner(start, one, _INSET), _corner(end, other, _INSET)
        return not any(_crosses(a, b, wall) for wall in walls)

    for one in range(4):
        yield (clear(one, other) for other in range(4))


def _corner(square: Square, index: int, inset: float) -> Point:
    return square.column + abs(index % 2 - inset), square.row + abs(index // 2 - inset)


def _passes_through(a: Point, b: Point, square: Square) -> bool:
    enters, leaves = 0.0, 1.0
    for start, end, low in zip(a, b, square, strict=True):
        if start == end:
            if not low < start < low + 1:
                return False
        else:
            first, second = sorted(((low - start) / (end - start), (low + 1 - start) / (end - start)))
            enters, leaves = max(enters, first), min(leaves, second)
    return leaves - enters > 1e-9


def _crosses(a: Point, b: Point, wall: Edge) -> bool:
    across, along = (0, 1) if wall.side is Direction.WEST else (1, 0)
    line = wall.square[across]
    if (a[across] < line) == (b[across] < line):
        return False
    at = a[along] + (b[along] - a[along]) * (line - a[across]) / (b[across] - a[across])
    return wall.square[along] <= at <= wall.square[along] + 1
