"""Trying a tunnel at another size."""

from itertools import count, product
from math import ceil

from elbowroom.edit.brushes import brush_of
from elbowroom.edit.digging import area_at, paint
from elbowroom.model.grid import Grid
from elbowroom.model.lengths import SQUARE_FT, Feet
from elbowroom.model.scene import Scene
from elbowroom.model.squares import Direction, Square


def with_ceiling(scene: Scene, square: Square, ceiling: Feet) -> Scene:
    return paint(scene, area_at(scene.grid, square), {"ceiling": ceiling})


def width_at(grid: Grid, square: Square) -> Feet:
    """As marked, or else as dug."""
    terrain = grid.terrain(square)
    return terrain.width if terrain and terrain.width else Feet(_squares_across(grid, square) * SQUARE_FT)


def with_width(scene: Scene, square: Square, width: Feet) -> Scene:
    """The tunnel through that square, marked narrower than it is dug, or dug wider to the south and east."""
    grid, area = scene.grid, area_at(scene.grid, square)
    if not (terrain := grid.terrain(square)):
        return scene
    dug, wanted = _squares_across(grid, square), ceil(width / SQUARE_FT)
    offsets = list(product(range(max(0, wanted - dug) + 1), repeat=2))
    rock = {beside for at in area for offset in offsets if not grid.terrain(beside := at.moved(*offset))}
    marked = None if width == max(dug, wanted) * SQUARE_FT else width
    return paint(scene, {*area, *rock}, {**brush_of(terrain), "width": marked})


def _squares_across(grid: Grid, square: Square) -> int:
    def run(side: Direction) -> int:
        steps = (square.moved(n * side.offset[0], n * side.offset[1]) for n in count())
        return next(
            n for n, at in enumerate(steps) if at.edge(side) in grid.walls or not grid.terrain(at.moved(*side.offset))
        )

    return 1 + min(run(Direction.EAST) + run(Direction.WEST), run(Direction.NORTH) + run(Direction.SOUTH))
