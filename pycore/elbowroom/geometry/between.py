"""All that a map puts between two squares, and whether one line gets by it."""

from collections.abc import Callable, Collection, Iterator, Sequence
from copy import copy
from functools import cache
from itertools import product
from math import inf
from typing import NamedTuple

from elbowroom.geometry.lines import CORNERS, Corner, Track, squares_swept, ways
from elbowroom.geometry.slopes import End, Slope
from elbowroom.geometry.veils import Point, Veils
from elbowroom.model.grid import Grid, Terrain
from elbowroom.model.lengths import SQUARE_FT, Feet, inches
from elbowroom.model.squares import Direction, Edge, Square
from elbowroom.rules.steps import STEP_INCHES
from elbowroom.rules.targets import Cover
from elbowroom.rules.threats import squares_apart

_NARROWEST_CLEAR = Feet(5, 2)
_OBSTACLE_COVERS_FT = 30


class Slab(NamedTuple):
    """The part of a square between two altitudes, in inches."""

    square: Square
    bottom: float
    top: float

    @property
    def middle(self) -> Point:
        return Point(self.square, (self.bottom + self.top) / 2)


Screens = Callable[[Square], Sequence[tuple[float, float]]]
"""For a square, the bottom and top of each creature that screens lines through it."""


class CoverLine(NamedTuple):
    """From one corner of the grid to another, each named by the square whose top left it is.

    `screened_at` has the square and the altitude of each creature that it passes through. `blocked_by` is in words.
    """

    start: Square
    end: Square
    cover: Cover
    screened_at: frozenset[tuple[Square, float]] = frozenset()
    blocked_by: str = ""


class Relief:
    """A map's floors, ceilings and low obstacles as altitudes. It is read only where lines are asked about."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid = grid.in_play
        self.veils = Veils(grid)
        self._heights = cache(self._floor_and_roof)
        self.heights = cache(self._heights_of)
        self.has_cracks = any(map(_is_a_crack, grid.legend.values()))
        self.has_water = any(terrain.water for terrain in grid.legend.values())

    def _heights_of(self, square: Square) -> tuple[float, float]:
        """Its floor and its ceiling, as altitudes. Rock's floor is endlessly high."""
        return self._heights(self.grid.symbol(square))

    def obstacle_top(self, edge: Edge) -> float:
        """The altitude of the top of the low obstacle there, if there is one."""
        if edge not in self.grid.obstacles:
            return -inf
        floors = [floor for square in edge.between if (floor := self.heights(square)[0]) < inf]
        return max(floors, default=-inf) + STEP_INCHES

    def _floor_and_roof(self, symbol: str) -> tuple[float, float]:
        if (terrain := self.grid.open_legend.get(symbol)) is None:
            return inf, inf
        roof = inf if terrain.ceiling is None else inches(terrain.elevation + terrain.ceiling)
        return inches(terrain.bed), roof


def _is_a_crack(terrain: Terrain) -> bool:
    return terrain.width is not None and terrain.width < _NARROWEST_CLEAR


def edges_of(square: Square) -> tuple[Edge, Edge]:
    return Edge(square, Direction.NORTH), Edge(square, Direction.WEST)


def ends_of(slab: Slab) -> tuple[End, End]:
    return End(slab.top, True), End(slab.bottom, False)


class Between:
    """All that might stop a line between two slabs, by its offset from the first.

    A solid fills a square between two altitudes, and a fence stands on an edge up to one.
    """

    def __init__(self, relief: Relief, one: Slab, other: Slab, walls: Collection[Edge]) -> None:
        self._relief, self._one, self._other = relief, one, other
        column, row = one.square
        self._to = other.square.moved(-column, -row)
        self._squares = {offset: Square(offset[0] + column, offset[1] + row) for offset in squares_swept(self._to)}
        self._solids: dict[Square, list[tuple[float, float]]] = {}
        self._fences: dict[Edge, float] = {}
        self._screens: dict[Square, Sequence[tuple[float, float]]] = {}
        lowest, highest = min(one.bottom, other.bottom), max(one.top, other.top)
        for offset, square in self._squares.items():
            floor, roof = relief.heights(square)
            if floor > lowest:
                self._solids.setdefault(offset, []).append((-inf, floor))
            if roof < highest:
                self._solids.setdefault(offset, []).append((roof, inf))
        if walls:
            self._fences = {offset: inf for offset, edge in self._edges() if edge in walls and not self._passes(edge)}

    def _passes(self, edge: Edge) -> bool:
        """Whether it is an arrow slit beside either end."""
        is_a_slit = edge in self._relief.grid.arrow_slits
        return is_a_slit and (self._one.square in edge.between or self._other.square in edge.between)

    @property
    def is_empty(self) -> bool:
        return not (self._solids or self._fences)

    @property
    def is_the_same_at_all_heights(self) -> bool:
        """Whether there is only rock and walls."""
        tops = (*self._fences.values(), *(top for solids in self._solids.values() for _, top in solids))
        bottoms = (bottom for solids in self._solids.values() for bottom, _ in solids)
        return all(top == inf for top in tops) and all(bottom == -inf for bottom in bottoms)

    def add_lesser_cover(self, target: Collection[Square]) -> None:
        """Squares that are very narrow, and low obstacles that are near the target."""
        grid, one = self._relief.grid, self._one.square
        for offset, square in self._squares.items() if self._relief.has_cracks else ():
            if (terrain := grid.terrain(square)) and _is_a_crack(terrain) and square not in (one, *target):
                self._solids.setdefault(offset, []).append((-inf, inf))
        for shifted, edge in self._edges() if grid.obstacles else ():
            if edge in grid.obstacles:
                to_target = max(min(_apart(square, side) for square in target) for side in edge.between)
                to_attacker = max(_apart(one, side) for side in edge.between)
                if to_target * SQUARE_FT <= _OBSTACLE_COVERS_FT and to_target <= to_attacker:
                    self._fences.setdefault(shifted, self._relief.obstacle_top(edge))

    def with_screens(self, screens: Screens) -> "Between | None":
        """The same with creatures as solids, if there are any."""
        found = {offset: spans for offset, square in self._squares.items() if (spans := screens(square))}
        if not found:
            return None
        screened = copy(self)
        screened._screens = found
        screened._solids = self._solids | {at: [*self._solids.get(at, ()), *spans] for at, spans in found.items()}
        return screened

    def lets_all_by(self, start: Corner, near: End) -> bool:
        ends = product(CORNERS, ends_of(self._other))
        return self.is_empty or all(self.lets_by(start, end, near, far) for end, far in ends)

    def line(self, start: Corner, end: Corner, near: End, screened: "Between") -> CoverLine:
        """To the top and the bottom of that corner, which are one line on the floor plan."""
        ends, fars = (self._one.square.moved(*start), self._other.square.moved(*end)), ends_of(self._other)
        for far in fars:
            if not self.lets_by(start, end, near, far):
                return CoverLine(*ends, Cover.COVER, blocked_by=self._blocker(Slope(start, self._to, end, near, far)))
        stopped = [
            Slope(start, self._to, end, near, far) for far in fars if not screened.lets_by(start, end, near, far)
        ]
        screened_at = frozenset(
            (self._squares[offset], span[0])
            for slope, way in product(stopped, ways(start, self._to, end))
            for offset in screened._screens.keys() & way.squares.keys()
            for span in screened._screens[offset]
            if self._is_clear(way, slope) and slope.meets_in(way, offset, span)
        )
        return CoverLine(*ends, Cover.SOFT if stopped else Cover.NONE, screened_at)

    def lets_by(self, start: Corner, end: Corner, near: End, far: End) -> bool:
        slope = Slope(start, self._to, end, near, far)
        return any(self._is_clear(way, slope) for way in ways(start, self._to, end))

    def _blocker(self, slope: Slope) -> str:
        """The first thing that a blocked line meets, in words."""
        grid, way = self._relief.grid, ways(slope.start, self._to, slope.end)[0]
        for offset, edge in zip(way.squares, [*way.edges, None], strict=True):
            for bottom, top in self._solids.get(offset, ()):
                if slope.meets_in(way, offset, (bottom, top)):
                    if not grid.terrain(self._squares[offset]):
                        return "rock"
                    return "a ceiling" if bottom > -inf else "a higher floor" if top < inf else "a narrow gap"
            if edge and edge in self._fences and slope.meets_at(way, edge, (-inf, self._fences[edge])):
                return _fitting_words(grid, edge.moved(*self._one.square))
        return ""

    def _is_clear(self, way: Track, slope: Slope) -> bool:
        for edge in self._fences.keys() & way.edges.keys():
            if slope.meets_at(way, edge, (-inf, self._fences[edge])):
                return False
        for square in self._solids.keys() & way.squares.keys():
            for solid in self._solids[square]:
                if slope.meets_in(way, square, solid):
                    return False
        return True

    def _edges(self) -> Iterator[tuple[Edge, Edge]]:
        for offset, square in self._squares.items():
            yield from zip(edges_of(offset), edges_of(square), strict=True)


def _fitting_words(grid: Grid, edge: Edge) -> str:
    if edge not in grid.barriers:
        return "a low obstacle"
    doors = (door for door in grid.doors if edge in door.edges and door.opens and not door.secret)
    return next((f"a {door.kind}" for door in doors), "a wall")


def _apart(one: Square, other: Square) -> int:
    return squares_apart(one.column - other.column, one.row - other.row)
