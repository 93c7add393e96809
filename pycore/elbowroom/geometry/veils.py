"""How much web or fog lies along the line between the middles of two squares."""

from collections.abc import Iterator
from typing import NamedTuple

from elbowroom.model.areas import AreaKind
from elbowroom.model.grid import Grid
from elbowroom.model.lengths import SQUARE_FT, inches
from elbowroom.model.squares import Square

FOGS = (AreaKind.FOG, AreaKind.SOLID_FOG)


class Point(NamedTuple):
    """The middle of a square, at an altitude in inches."""

    square: Square
    altitude: float


class Veils:
    """`grid` is the map in play."""

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self.kinds = {filling.kind for terrain in grid.legend.values() for filling in terrain.fillings}

    def holds(self, point: Point, *kinds: AreaKind) -> bool:
        if not (terrain := self._grid.terrain(point.square)):
            return False
        height = point.altitude - inches(terrain.surface)
        return any(kind in kinds and height < 12 * height_ft for kind, height_ft in terrain.fillings)

    def feet_between(self, one: Point, other: Point, *kinds: AreaKind) -> int:
        """Their own squares are never between. On a slant a square counts for more, as it does in a distance."""
        if self.kinds.isdisjoint(kinds):
            return 0
        squares = sum(1 for step in _steps(one, other) if all(self.holds(point, *kinds) for point in step))
        shorter, longer = sorted(abs(far - near) for near, far in zip(one.square, other.square, strict=True))
        return SQUARE_FT * (squares + squares * shorter // (2 * longer)) if squares else 0

    def touches(self, one: Point, other: Point, *kinds: AreaKind) -> bool:
        """Whether the line starts in, ends in or passes through any."""
        if self.kinds.isdisjoint(kinds):
            return False
        return self.holds(one, *kinds) or self.holds(other, *kinds) or self.feet_between(one, other, *kinds) > 0


def _steps(one: Point, other: Point) -> Iterator[list[Point]]:
    """For each step between them, the square that the line is in: or both, where it runs between two."""
    dx, dy = other.square.column - one.square.column, other.square.row - one.square.row
    steps = max(abs(dx), abs(dy))
    for step in range(1, steps):
        altitude = one.altitude + (other.altitude - one.altitude) * step / steps
        yield [
            Point(one.square.moved(column, row), altitude)
            for column in _nearest(dx * step, steps)
            for row in _nearest(dy * step, steps)
        ]


def _nearest(numerator: int, denominator: int) -> list[int]:
    """The whole numbers nearest to that fraction."""
    whole, rest = divmod(numerator, denominator)
    if 2 * rest == denominator:
        return [whole, whole + 1]
    return [whole if 2 * rest < denominator else whole + 1]
