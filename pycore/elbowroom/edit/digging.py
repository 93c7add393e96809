"""Drawing on the squares of the map. Squares past its edge make it grow."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby, product
from math import ceil

from elbowroom.edit.breadth import breadths
from elbowroom.edit.brushes import Brush, brushed
from elbowroom.edit.reshaping import grown, relaid, resettled
from elbowroom.geometry.rooms import ROOM_SQUARES
from elbowroom.model.grid import ROCK, Grid, Terrain
from elbowroom.model.lengths import SQUARE_FT, Feet
from elbowroom.model.scene import Scene
from elbowroom.model.squares import Box, Direction, Edge, Square

WIDEST_TUNNEL_SQUARES = 8


def blank_scene(columns: int = 30, rows: int = 20) -> Scene:
    return Scene(Grid((ROCK * columns,) * rows, {}), title="New lair")


def paint(scene: Scene, squares: Collection[Square], brush: Brush) -> Scene:
    if not squares:
        return scene
    scene, shift = grown(scene, Box.around(squares))
    grid, squares = scene.grid, [square.moved(*shift) for square in squares] if any(shift) else squares
    symbols = [grid.rows[row][column] for column, row in squares]
    after = {symbol: brushed(grid.legend.get(symbol), brush) for symbol in set(symbols)}
    return resettled(scene, relaid(grid, dict(zip(squares, map(after.get, symbols), strict=True))), squares)


def tunnel(scene: Scene, path: Sequence[Square], brush: Brush) -> Scene:
    """Dig along the path, and reshape the tunnels that it follows. The rooms that it runs through are spared."""
    across = squares_across(brush)
    offsets = list(product(range(-((across - 1) // 2), across // 2 + 1), repeat=2))
    swept = {at.moved(*offset) for at in path for offset in offsets}
    breadth = breadths(scene.grid, swept, WIDEST_TUNNEL_SQUARES + 1)
    # A run that a wider tunnel crosses or overlaps becomes part of it.
    squares = {at for at in swept if at not in breadth or (breadth[at] == 1 and across > 1)}
    for at in _tunnels_followed(path, breadth):
        beside = (at.moved(*offset) for offset in offsets)
        squares.update(each for each in beside if breadth.get(each, 0) <= breadth[at])
    # Where the squares themselves give the width, a mark would only repeat it.
    marked = {"width": None} if brush.get("width") == across * SQUARE_FT else {}
    return paint(scene, squares, {**brush, **marked})


def _tunnels_followed(path: Sequence[Square], breadth: Mapping[Square, int]) -> Iterator[Square]:
    """The narrowest floor on a path that digs nothing, and any passage that the path runs along and not just across."""
    narrowest = min((breadth.get(at, 0) for at in path), default=0)
    for side, group in groupby(path, breadth.get):
        stretch = list(group)
        if side and (side == narrowest or (side < ROOM_SQUARES and len(stretch) >= 2 * side)):
            yield from stretch


def squares_across(brush: Brush) -> int:
    return min(ceil(Feet(brush.get("width") or SQUARE_FT) / SQUARE_FT), WIDEST_TUNNEL_SQUARES)


def fill(scene: Scene, square: Square, brush: Brush) -> Scene:
    return paint(scene, area_at(scene.grid, square), brush)


def erase(scene: Scene, squares: Collection[Square]) -> Scene:
    """Turn squares to rock, with their labels, and the walls and doors that this leaves between two rocks."""
    gone: dict[Square, Terrain | None] = dict.fromkeys(filter(scene.grid.holds, squares))
    if not gone:
        return scene
    grid = relaid(scene.grid, gone)

    def stands(edge: Edge) -> bool:
        return not any(at in gone for at in edge.between) or any(grid.symbol(at) != ROCK for at in edge.between)

    doors = (replace(door, edges=tuple(filter(stands, door.edges))) for door in grid.doors)
    grid = replace(
        grid,
        walls=frozenset(filter(stands, grid.walls)),
        obstacles=frozenset(filter(stands, grid.obstacles)),
        doors=tuple(door for door in doors if door.edges),
        labels=tuple(label for label in grid.labels if label.at not in gone),
    )
    return resettled(scene, grid, gone)


def area_at(grid: Grid, square: Square) -> list[Square]:
    """The squares of the same kind that are joined to this one, with no wall or door between."""
    if not grid.holds(square):
        return []
    kind = grid.legend.get(grid.symbol(square))
    alike = {symbol for symbol, terrain in grid.legend.items() if terrain == kind} or {ROCK}
    cuts = {pair for edge in grid.walls.union(*(d.edges for d in grid.doors)) for pair in _both_ways(edge)}
    offsets = [side.offset for side in Direction]
    left = {(x, y) for y, row in enumerate(grid.rows) for x, symbol in enumerate(row) if symbol in alike} - {square}
    area: list[tuple[int, int]] = [square]
    for x, y in area:
        for dx, dy in offsets:
            if (beside := (x + dx, y + dy)) in left and ((x, y), beside) not in cuts:
                left.remove(beside)
                area.append(beside)
    return list(map(Square._make, area))


def _both_ways(edge: Edge) -> Iterator[tuple[tuple[int, int], tuple[int, int]]]:
    yield edge.between
    yield edge.between[::-1]


def elbow(start: Square, end: Square) -> list[Square]:
    """A path of whole edges: along the row, and then along the column."""
    across, down = (1 if end[axis] >= start[axis] else -1 for axis in (0, 1))
    return [
        *(Square(column, start.row) for column in range(start.column, end.column, across)),
        *(Square(end.column, row) for row in range(start.row, end.row + down, down)),
    ]
