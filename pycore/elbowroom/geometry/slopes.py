"""Whether a line that rises or falls clears a floor, a ceiling or a creature.

One that only grazes a lip is clear if either end can be moved a hair, inside its own layer, so as to take it away.
"""

from typing import NamedTuple

from elbowroom.geometry.lines import Corner, Track
from elbowroom.model.squares import Direction, Edge, Square

_TOUCH = 0.01
"""Inches. A line that is no further into something than this only grazes it."""
_AT_AN_END = 0.001
Span = tuple[float, float]
"""The altitudes of a solid's bottom and top."""


class End(NamedTuple):
    """The altitude of a line's end. One at the top of its slab can move a hair down, and any other a hair up."""

    altitude: float
    is_top: bool


class Slope(NamedTuple):
    """A line from a corner of the square (0, 0) to a corner of the square `to`, with the heights of its ends."""

    start: Corner
    to: Square
    end: Corner
    near: End
    far: End

    def meets_in(self, way: Track, square: Square, solid: Span) -> bool:
        """Whether, going that way, it is within the solid anywhere in the square."""
        near, far, (bottom, top) = self.near, self.far, solid
        if not (rise := far.altitude - near.altitude):
            return self._is_level_within(solid)
        entered, left = way.squares[square]
        low, high = near.altitude + rise * entered, near.altitude + rise * left
        if rise < 0:
            low, high = high, low
        if low > top + _TOUCH or high < bottom - _TOUCH:
            return False
        if low >= top - _TOUCH:
            return not self._can_shift(way, _edge_of(way, square, leaving=rise < 0), up=True)
        if high <= bottom + _TOUCH:
            return not self._can_shift(way, _edge_of(way, square, leaving=rise > 0), up=False)
        return True

    def meets_at(self, way: Track, edge: Edge, solid: Span) -> bool:
        """The same, for something that stands on an edge."""
        if not (rise := self.far.altitude - self.near.altitude):
            return self._is_level_within(solid)
        over = self.near.altitude + rise * way.edges[edge] - solid[1]
        return not self._can_shift(way, edge, up=True) if abs(over) <= _TOUCH else over < 0

    def _is_level_within(self, solid: Span) -> bool:
        near, far, (bottom, top) = self.near, self.far, solid
        if near.altitude == top:
            return near.is_top and far.is_top
        if near.altitude == bottom:
            return not (near.is_top or far.is_top)
        return bottom < near.altitude < top

    def _can_shift(self, way: Track, lip: Edge | None, up: bool) -> bool:
        """Whether a hair can take it higher, or lower, where it crosses that edge. With none, it is at its own end."""
        if lip is None:
            return True
        # At one end, moving the other makes no difference.
        position, ends = way.edges[lip], []
        if position < 1 - _AT_AN_END:
            ends.append((self.start, self.near))
        if position > _AT_AN_END:
            ends.append((self.end, self.far))
        if any(end.is_top != up for _, end in ends):
            return True
        axis = 0 if lip.side is Direction.WEST else 1
        run = self.to[axis] + self.end[axis] - self.start[axis]
        if not run:
            # Along a grid line, it can cross sooner or later.
            return len(ends) > 1
        # An end that moves towards the line's high end lowers the line, and one that moves the other way raises it.
        rises_along_the_axis = (run > 0) == (self.far.altitude > self.near.altitude)
        raises = ((corner[axis] == 0) != rises_along_the_axis for corner, _ in ends)
        return up in raises


def _edge_of(way: Track, square: Square, leaving: bool) -> Edge | None:
    """That by which the way leaves the square, or enters it. None where it ends there, or starts."""
    edges: list[Edge | None] = [None, *way.edges, None]
    index = list(way.squares).index(square)
    return edges[index + 1 if leaving else index]
