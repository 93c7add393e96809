"""From points on the map, in squares from its top left, to where an area starts and which way it goes."""

from collections.abc import Collection
from itertools import product
from math import atan2, dist, floor, pi

from elbowroom.geometry.engagement import Cube
from elbowroom.geometry.lines import CORNERS
from elbowroom.geometry.occupants import occupants
from elbowroom.geometry.standing import standing_of
from elbowroom.geometry.templates import AreaShape, Origin, Template
from elbowroom.model.grid import Grid
from elbowroom.model.lengths import SQUARE_FT, inches
from elbowroom.model.scene import Scene
from elbowroom.model.squares import HEADINGS, Box, Square

MapPoint = tuple[float, float]


def origin_near(grid: Grid, point: MapPoint) -> Origin:
    """The nearest corner of the grid. It belongs to the square that the point is in, or else an open one beside."""
    x, y = floor(point[0] + 0.5), floor(point[1] + 0.5)
    origins = (Origin(Square(x - across, y - down), (across, down)) for across, down in CORNERS)
    own = Square(floor(point[0]), floor(point[1]))
    return min(origins, key=lambda origin: (grid.terrain(origin.square) is None, origin.square != own))


def square_about(grid: Grid, point: MapPoint, feet: int) -> list[Square]:
    """The open squares of a square that is so many feet a side, as nearly centred on the point as can be."""
    side = feet // SQUARE_FT
    left, top = (floor(along - side / 2 + 0.5) for along in point)
    return list(filter(grid.terrain, Box(left, top, left + side - 1, top + side - 1).squares()))


def aimed(shape: AreaShape, feet: int, body: Collection[Square], point: MapPoint) -> Template | None:
    """A cone or line from the corner of a caster's body that faces the point. None for a point in the body."""
    target = Square(floor(point[0]), floor(point[1]))
    if target in body:
        return None
    own = min(body, key=lambda square: dist(square, target))
    dx, dy = target.column - own.column, target.row - own.row
    if shape is AreaShape.CONE:
        dx, dy = HEADINGS[round(atan2(dx, -dy) / (pi / 4)) % len(HEADINGS)]

    def merit(origin: Origin) -> tuple[int, float, bool]:
        x, y = origin.point
        return -(x * dx + y * dy), dist(origin.point, point), origin.square != own

    if shape is AreaShape.CONE:
        return Template(shape, feet, min((Origin(*each) for each in product(body, CORNERS)), key=merit), (dx, dy))
    origin = min((Origin(own, corner) for corner in CORNERS), key=merit)
    if dx and dy:
        # To the middle of the square, in half squares.
        dx, dy = 2 * (target.column - origin.point[0]) + 1, 2 * (target.row - origin.point[1]) + 1
    return Template(shape, feet, origin, (dx, dy))


def cube_at(scene: Scene, square: Square) -> Cube:
    """That of whoever is there, or else 5 ft of air over the floor."""
    if there := occupants(scene, square):
        return Cube.of(standing_of(scene, there[-1]))
    terrain = scene.grid.terrain(square)
    return Cube((square,), inches(terrain.elevation) if terrain else 0)
