"""Which squares are one passage."""

from dataclasses import replace
from functools import reduce
from operator import and_

from elbowroom.geometry.window import Mask, Window, shifted, union
from elbowroom.model.grid import Grid, Terrain
from elbowroom.model.squares import Square

BROADEST_SQUARES = 9
"""Rooms are not told apart above this."""
_BROADEST_TUNNEL_SQUARES = 3


class Layout:
    """The map's open squares as masks, with every door shut.

    A square's breadth is the side of the biggest open block of squares that holds it: 1 in a corridor, even at a bend.
    """

    def __init__(self, grid: Grid, near: Square | None = None) -> None:
        shut = replace(grid, doors=tuple(replace(door, open=False) for door in grid.doors))
        window = self.window = Window(shut, BROADEST_SQUARES, near, BROADEST_SQUARES)
        east, south = window.joined_east, window.joined_south
        self._steps = {1: east, -1: east << 1, window.width: south, -window.width: south << window.width}
        self.blocks = {1: window.open, 2: window.open_blocks()}
        """The top left squares of the open blocks, by their side."""
        for side in range(3, BROADEST_SQUARES + 1):
            self.blocks[side] = self.corners(self.blocks[side - 1], 2)

    def corners(self, mask: Mask, side: int) -> Mask:
        """The top left squares of the blocks that lie wholly in the mask."""
        across = reduce(and_, (self.window.beyond(mask, x, 0) for x in range(side)))
        return reduce(and_, (self.window.beyond(across, 0, y) for y in range(side)))

    def covered(self, corners: Mask, side: int) -> Mask:
        """The squares of the blocks that have these top left squares."""
        across = union(corners << x for x in range(side))
        return union(across << y * self.window.width for y in range(side))

    def at_least(self, breadth: int) -> Mask:
        return self.covered(self.blocks.get(breadth, 0), breadth)

    def breadth(self, square: Square) -> int:
        bit = self.window.mask([square])
        return max((side for side in self.blocks if self.at_least(side) & bit), default=0)

    def spread(self, mask: Mask, within: Mask, steps: int | None = None) -> Mask:
        """The mask, and what is joined to it through `within`."""
        front, taken = mask, 0
        while front and taken != steps:
            front = union(self._step(front, shift) for shift in self._steps) & within & ~mask
            mask, taken = mask | front, taken + 1
        return mask

    def passage(self, square: Square) -> Mask:
        """The squares joined to this one that have its breadth, marked width, ceiling and floor level.

        It follows bends, goes straight over junctions, and ends at a door. A room includes its alcoves.
        """
        window, terrain = self.window, self.window.grid.terrain(square)
        if not terrain:
            return 0
        breadth, start = self.breadth(square), window.mask([square])
        alike = window.where(lambda other: _size_of(other) == _size_of(terrain)) & ~self.at_least(breadth + 1)
        same = alike & self.at_least(breadth)
        junctions = self._junctions(breadth) & same
        if start & junctions:
            return self.spread(start, junctions)
        found = 0
        while start:
            found |= self.spread(start, same & ~junctions)
            start = union(self._over(found, junctions, shift, same) for shift in self._steps) & ~found
            found, start = found | start & junctions, start & ~junctions
        return found | self._alcoves(found, alike & ~same, breadth - 1)

    def _step(self, mask: Mask, shift: int) -> Mask:
        return shifted(mask & self._steps[shift], shift)

    def _junctions(self, breadth: int) -> Mask:
        """Where a block of that side can slide three ways or more."""
        if breadth > _BROADEST_TUNNEL_SQUARES:
            return 0
        blocks = self.blocks[breadth]
        east, west, south, north = (self._step(blocks, shift) & blocks for shift in self._steps)
        return self.covered(east & west & (south | north) | south & north & (east | west), breadth)

    def _over(self, found: Mask, junctions: Mask, shift: int, same: Mask) -> Mask:
        """The junctions that lie straight on and lead to more of the passage, with the first squares past them."""
        crossed, front = 0, self._step(found, shift) & junctions
        while front:
            crossed, front = crossed | front, self._step(front, shift) & junctions
        way = front = self._step(crossed, shift) & same & ~junctions
        while front := self._step(front, -shift) & crossed:
            way |= front
        return way

    def _alcoves(self, room: Mask, narrower: Mask, depth: int) -> Mask:
        """The narrower places that end within that depth, and lead nowhere else."""
        near = self.spread(room, narrower, depth) & ~room
        exits = self.spread(self.window.open & ~room & ~near, near, 1) & near
        return near & ~self.spread(exits, near)


def _size_of(terrain: Terrain) -> object:
    return terrain.width, terrain.ceiling, terrain.elevation
