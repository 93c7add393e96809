"""One ceiling for a map's rooms, and another for its corridors."""

from dataclasses import replace

from elbowroom.edit.reshaping import relaid
from elbowroom.geometry.planes import Planes
from elbowroom.geometry.window import Window, bits_of
from elbowroom.model.grid import Grid, Terrain
from elbowroom.model.lengths import Feet
from elbowroom.model.squares import Square

ROOM_SQUARES = 3
"""A square is in a room if it lies in an open block this many squares across."""


def with_ceilings(grid: Grid, rooms: Feet | None, corridors: Feet | None) -> Grid:
    if rooms is None and corridors is None:
        return grid
    window = Window(grid, ROOM_SQUARES)
    planes = Planes(window, ROOM_SQUARES)
    roomy = planes.covered(planes.all[0], planes.all[0].anchors)
    changes: dict[Square, Terrain | None] = {}
    for mask, ceiling in ((roomy, rooms), (window.open & ~roomy, corridors)):
        under = {symbol: replace(kind, ceiling=ceiling) for symbol, kind in grid.legend.items()}
        changes |= {at: under[grid.rows[at.row][at.column]] for at in map(window.square, bits_of(mask))}
    return relaid(grid, changes)
