"""Moving and copying a selected area. Its rock is left behind, so it overwrites nothing."""

from collections.abc import Callable, Set
from dataclasses import replace

from elbowroom.edit.fittings import within_limits
from elbowroom.edit.reshaping import grown, relaid, resettled
from elbowroom.model.areas import LastingArea, check_areas
from elbowroom.model.grid import ROCK, Terrain
from elbowroom.model.scene import Scene
from elbowroom.model.squares import Box, Edge, Square
from elbowroom.model.traps import Trap, check_traps, without_squares


def shift_area(scene: Scene, box: Box, by: Square, copy: bool) -> tuple[Scene, Box]:
    """The scene, and where the area now is. Creatures go with an area that is moved, and are not copied."""
    scene, shift = grown(scene, box.moved(*by))
    grid, box = scene.grid, box.moved(*shift)
    taken = {at: grid.legend[grid.symbol(at)] for at in box.squares() if grid.symbol(at) != ROCK}
    if not taken:
        return scene, box.moved(*by)
    laid = {at.moved(*by): terrain for at, terrain in taken.items()}
    changes: dict[Square, Terrain | None] = {**({} if copy else dict.fromkeys(taken)), **laid}

    def carried(edge: Edge) -> bool:
        return any(at in taken for at in edge.between)

    doors = [door.moved(*by) for door in grid.doors if all(map(carried, door.edges))]
    walls, obstacles = ({edge.moved(*by) for edge in old if carried(edge)} for old in (grid.walls, grid.obstacles))
    arriving = walls.union(obstacles, *(door.edges for door in doors))

    def stays(edge: Edge) -> bool:
        return (copy or not carried(edge)) and edge not in arriving and not all(at in laid for at in edge.between)

    grid = replace(
        relaid(grid, changes),
        walls=frozenset(filter(stays, grid.walls)) | walls,
        obstacles=frozenset(filter(stays, grid.obstacles)) | obstacles,
        open_ends=frozenset(filter(stays, grid.open_ends)) | {end.moved(*by) for end in grid.open_ends if carried(end)},
        doors=(*(door for door in grid.doors if any(map(stays, door.edges))), *doors),
        labels=(
            *(label for label in grid.labels if label.at not in changes),
            *(replace(label, at=label.at.moved(*by)) for label in grid.labels if label.at in taken),
        ),
        areas=_areas_shifted(grid.areas, taken.keys(), carried, by, copy),
        traps=_traps_shifted(grid.traps, taken.keys(), by, copy),
    )
    cast = (
        one.with_placement(at=one.at.moved(*by)) if one.at in taken and one.at and not copy else one
        for one in scene.creatures
    )
    return resettled(replace(scene, creatures=tuple(cast)), within_limits(grid), changes), box.moved(*by)


def _areas_shifted(
    areas: tuple[LastingArea, ...], taken: Set[Square], carried: Callable[[Edge], bool], by: Square, copy: bool
) -> tuple[LastingArea, ...]:
    """The part of a lasting area that lies in the selection goes with it, and is still of that area."""
    shifted = []
    for area in areas:
        squares, edges = area.squares & taken, frozenset(filter(carried, area.edges))
        part = replace(area, squares=frozenset(squares), edges=edges).moved(*by)
        left = area if copy else replace(area, squares=area.squares - squares, edges=area.edges - edges)
        shifted.append(replace(area, squares=left.squares | part.squares, edges=left.edges | part.edges))
    check_areas(tuple(shifted))
    return tuple(shifted)


def _traps_shifted(traps: tuple[Trap, ...], taken: Set[Square], by: Square, copy: bool) -> tuple[Trap, ...]:
    parts = (replace(trap, squares=trap.squares.intersection(taken)) for trap in traps)
    overlaid = {at.moved(*by) for at in taken}
    left = without_squares(traps, overlaid if copy else overlaid.union(taken))
    check_traps(shifted := (*left, *(part.moved(*by) for part in parts if part.squares)))
    return shifted
