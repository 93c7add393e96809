"""Ceilings for a whole map: one for all of it, or one for its rooms and another for its corridors."""

from dataclasses import replace

from elbowroom.edit.reshaping import relaid
from elbowroom.geometry.rooms import ROOM_SQUARES, roomy
from elbowroom.geometry.window import Window, bits_of
from elbowroom.model.grid import Grid, Terrain
from elbowroom.model.lengths import Feet
from elbowroom.model.scene import Scene
from elbowroom.model.squares import Square


def with_ceilings(grid: Grid, rooms: Feet | None, corridors: Feet | None) -> Grid:
    if rooms is None and corridors is None:
        return grid
    window = Window(grid, ROOM_SQUARES)
    broad = roomy(window)
    changes: dict[Square, Terrain | None] = {}
    for mask, ceiling in ((broad, rooms), (window.open & ~broad, corridors)):
        under = {symbol: replace(kind, ceiling=ceiling) for symbol, kind in grid.legend.items()}
        changes |= {at: under[grid.rows[at.row][at.column]] for at in map(window.square, bits_of(mask))}
    return relaid(grid, changes)


def set_ceiling(scene: Scene, ceiling: Feet | None, keep_lower: bool = False) -> Scene:
    """Give every square this ceiling or, with `keep_lower`, every square that has no lower one."""

    def ceiling_over(old: Feet | None) -> Feet | None:
        return old if keep_lower and old is not None and (ceiling is None or old < ceiling) else ceiling

    legend = {key: replace(kind, ceiling=ceiling_over(kind.ceiling)) for key, kind in scene.grid.legend.items()}
    return replace(scene, grid=replace(scene.grid, legend=legend))
