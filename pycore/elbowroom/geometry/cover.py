"""What stands between two squares, in three dimensions: lines of effect, sight and cover."""

from collections.abc import Callable, Collection, Iterator, Sequence
from copy import copy
from functools import cache
from itertools import chain, product
from math import inf
from typing import NamedTuple

from elbowroom.geometry.lines import CORNERS, Corner, Track, squares_swept, ways
from elbowroom.geometry.veils import Point, Veils
from elbowroom.model.areas import AreaKind
from elbowroom.model.grid import Grid, Terrain
from elbowroom.model.lengths import SQUARE_FT, Feet, inches
from elbowroom.model.squares import Direction, Edge, Square
from elbowroom.rules import webs
from elbowroom.rules.steps import STEP_INCHES
from elbowroom.rules.targets import Cover
from elbowroom.rules.threats import squares_apart

_NARROWEST_CLEAR = Feet(5, 2)
_OBSTACLE_COVERS_FT = 30
_CORNER_FLOOR_INCHES = 120
_TOUCH = 0.01
"""Inches. A line that is no further into something than this only grazes it."""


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

    `screened_at` has the square and the altitude of each creature that it passes through.
    """

    start: Square
    end: Square
    cover: Cover
    screened_at: frozenset[tuple[Square, float]] = frozenset()


class _End(NamedTuple):
    """The altitude of a line's end. One at the top of its slab can move a hair down, and any other a hair up."""

    altitude: float
    is_top: bool


class Obstructions:
    """What a map puts in the way of lines. It is read only where lines are asked about."""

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

    def has_a_line(self, one: Slab, other: Slab, by_sight: bool = False) -> bool:
        """Whether any line joins the two. Sight passes windows, and both pass a portcullis."""
        edges = self.grid.blinds if by_sight else self.grid.solid_edges
        if not by_sight and self._web_ft(one, other) >= webs.TOTAL_COVER_FT:
            return False
        between = _Between(self, one, other, edges)
        if between.is_empty:
            return True
        lines = product(CORNERS, CORNERS, _layer_ends(one), _layer_ends(other))
        return any(between.lets_by(*line) for line in lines)

    def cover_at_a_distance(self, attacker: Slab, target: Sequence[Slab], screens: Screens) -> Cover:
        """For a shot, or melee that is not adjacent, between the upper halves of layers. All the target's count."""
        if self._is_behind_a_slit(attacker, target):
            return Cover.IMPROVED
        if self.is_behind_a_web(attacker, target):
            return Cover.COVER
        betweens = self._betweens(attacker, target)
        starts = product(CORNERS, _ends(attacker))
        unblocked = (start for start in starts if all(between.lets_all_by(*start) for between in betweens))
        if (first := next(unblocked, None)) is None:
            return Cover.COVER
        screened = [found for between in betweens if (found := between.with_screens(screens))]
        is_clear = any(all(between.lets_all_by(*start) for between in screened) for start in chain([first], unblocked))
        return Cover.NONE if is_clear else Cover.SOFT

    def lines_at_a_distance(self, attacker: Slab, target: Sequence[Slab], screens: Screens) -> list[CoverLine]:
        """Those that `cover_at_a_distance` rests on: from the attacker's best corner to each of the target's."""
        betweens = self._betweens(attacker, target)
        pairs = [(between, between.with_screens(screens) or between) for between in betweens]
        fans = (
            [between.line(corner, end, near, screened) for between, screened in pairs for end in CORNERS]
            for corner, near in product(CORNERS, _ends(attacker))
        )
        lines = min(fans, key=badness)
        if self._is_behind_a_slit(attacker, target):
            return [line._replace(cover=Cover.IMPROVED) for line in lines]
        if self.is_behind_a_web(attacker, target):
            return [line._replace(cover=Cover.COVER) for line in lines]
        return lines

    def is_behind_a_web(self, attacker: Slab, target: Sequence[Slab]) -> bool:
        return any(self._web_ft(attacker, slab) >= webs.COVER_FT for slab in target)

    def _betweens(self, attacker: Slab, target: Sequence[Slab]) -> list["_Between"]:
        betweens = [_Between(self, attacker, slab, self.grid.barriers) for slab in target]
        for between in betweens:
            between.add_lesser_cover([slab.square for slab in target])
        return betweens

    def _is_behind_a_slit(self, attacker: Slab, target: Sequence[Slab]) -> bool:
        """Whether the target is beside an arrow slit that a line from the attacker passes."""
        for slab in target if self.grid.arrow_slits else ():
            offset = slab.square.moved(-attacker.square.column, -attacker.square.row)
            for side in Direction:
                if slab.square.edge(side) in self.grid.arrow_slits:
                    tracks = (way for start, end in product(CORNERS, CORNERS) for way in ways(start, offset, end))
                    if any(offset.edge(side) in way.edges for way in tracks):
                        return True
        return False

    def cover_when_adjacent(self, attacker: Slab, target: Slab) -> Cover:
        if self._is_behind_a_slit(attacker, [target]):
            return Cover.IMPROVED
        one, other = attacker.square, target.square
        dx, dy = other.column - one.column, other.row - one.row
        block = {one, other, one.moved(dx, 0), one.moved(0, dy)}
        edges = {edge for square in block for edge in _edges_of(square) if block.issuperset(edge.between)}
        lowest = min(attacker.bottom, target.bottom)
        if any(edge in self.grid.barriers or lowest < self.obstacle_top(edge) for edge in edges):
            return Cover.COVER
        highest = max(attacker.bottom, target.bottom) - STEP_INCHES // 2
        corners = block - {one, other}
        is_hidden = any(self.heights(square)[0] >= highest + _CORNER_FLOOR_INCHES for square in corners)
        return Cover.COVER if is_hidden else Cover.NONE

    def obstacle_top(self, edge: Edge) -> float:
        """The altitude of the top of the low obstacle there, if there is one."""
        if edge not in self.grid.obstacles:
            return -inf
        floors = [floor for square in edge.between if (floor := self.heights(square)[0]) < inf]
        return max(floors, default=-inf) + STEP_INCHES

    def _web_ft(self, one: Slab, other: Slab) -> int:
        return self.veils.feet_between(one.middle, other.middle, AreaKind.WEB) if self.veils.kinds else 0

    def _floor_and_roof(self, symbol: str) -> tuple[float, float]:
        if (terrain := self.grid.open_legend.get(symbol)) is None:
            return inf, inf
        roof = inf if terrain.ceiling is None else inches(terrain.elevation + terrain.ceiling)
        return inches(terrain.bed), roof


def badness(lines: Sequence[CoverLine]) -> tuple[Cover, int]:
    """For choosing among sets of lines: the worst cover on any of them, and how many have some."""
    hindered = [line.cover for line in lines if line.cover is not Cover.NONE]
    return max(hindered, default=Cover.NONE), len(hindered)


def _is_a_crack(terrain: Terrain) -> bool:
    return terrain.width is not None and terrain.width < _NARROWEST_CLEAR


def _edges_of(square: Square) -> tuple[Edge, Edge]:
    return Edge(square, Direction.NORTH), Edge(square, Direction.WEST)


def _ends(slab: Slab) -> tuple[_End, _End]:
    return _End(slab.top, True), _End(slab.bottom, False)


def _layer_ends(slab: Slab) -> list[_End]:
    """The top and bottom of each 5-ft layer of it."""
    bottoms = range(int(slab.bottom), int(slab.top), STEP_INCHES)
    return [end for low in bottoms for end in _ends(Slab(slab.square, low, min(low + STEP_INCHES, slab.top)))]


class _Between:
    """All that might stop a line between two slabs, by its offset from the first.

    A solid fills a square between two altitudes, and a fence stands on an edge up to one.
    """

    def __init__(self, obstructions: Obstructions, one: Slab, other: Slab, walls: Collection[Edge]) -> None:
        self._obstructions, self._one, self._other = obstructions, one, other
        column, row = one.square
        self._to = other.square.moved(-column, -row)
        self._squares = {offset: Square(offset[0] + column, offset[1] + row) for offset in squares_swept(self._to)}
        self._solids: dict[Square, list[tuple[float, float]]] = {}
        self._fences: dict[Edge, float] = {}
        self._screens: dict[Square, Sequence[tuple[float, float]]] = {}
        lowest, highest = min(one.bottom, other.bottom), max(one.top, other.top)
        for offset, square in self._squares.items():
            floor, roof = obstructions.heights(square)
            if floor > lowest:
                self._solids.setdefault(offset, []).append((-inf, floor))
            if roof < highest:
                self._solids.setdefault(offset, []).append((roof, inf))
        if walls:
            self._fences = {offset: inf for offset, edge in self._edges() if edge in walls and not self._passes(edge)}

    def _passes(self, edge: Edge) -> bool:
        """Whether it is an arrow slit beside either end."""
        is_a_slit = edge in self._obstructions.grid.arrow_slits
        return is_a_slit and (self._one.square in edge.between or self._other.square in edge.between)

    @property
    def is_empty(self) -> bool:
        return not (self._solids or self._fences)

    def add_lesser_cover(self, target: Collection[Square]) -> None:
        """Squares that are very narrow, and low obstacles that are near the target."""
        grid, one = self._obstructions.grid, self._one.square
        for offset, square in self._squares.items() if self._obstructions.has_cracks else ():
            if (terrain := grid.terrain(square)) and _is_a_crack(terrain) and square not in (one, *target):
                self._solids.setdefault(offset, []).append((-inf, inf))
        for shifted, edge in self._edges() if grid.obstacles else ():
            if edge in grid.obstacles:
                to_target = max(min(_apart(square, side) for square in target) for side in edge.between)
                to_attacker = max(_apart(one, side) for side in edge.between)
                if to_target * SQUARE_FT <= _OBSTACLE_COVERS_FT and to_target <= to_attacker:
                    self._fences.setdefault(shifted, self._obstructions.obstacle_top(edge))

    def with_screens(self, screens: Screens) -> "_Between | None":
        """The same with creatures as solids, if there are any."""
        found = {offset: spans for offset, square in self._squares.items() if (spans := screens(square))}
        if not found:
            return None
        screened = copy(self)
        screened._screens = found
        screened._solids = self._solids | {at: [*self._solids.get(at, ()), *spans] for at, spans in found.items()}
        return screened

    def lets_all_by(self, start: Corner, near: _End) -> bool:
        ends = product(CORNERS, _ends(self._other))
        return self.is_empty or all(self.lets_by(start, end, near, far) for end, far in ends)

    def line(self, start: Corner, end: Corner, near: _End, screened: "_Between") -> CoverLine:
        """To the top and the bottom of that corner, which are one line on the floor plan."""
        ends, fars = (self._one.square.moved(*start), self._other.square.moved(*end)), _ends(self._other)
        if not all(self.lets_by(start, end, near, far) for far in fars):
            return CoverLine(*ends, Cover.COVER)
        stopped = [far for far in fars if not screened.lets_by(start, end, near, far)]
        screened_at = frozenset(
            (self._squares[offset], span[0])
            for far, way in product(stopped, ways(start, self._to, end))
            for offset in screened._screens.keys() & way.squares.keys()
            for span in screened._screens[offset]
            if self._is_clear(way, near, far) and _meets(way.squares[offset], span, near, far)
        )
        return CoverLine(*ends, Cover.SOFT if stopped else Cover.NONE, screened_at)

    def lets_by(self, start: Corner, end: Corner, near: _End, far: _End) -> bool:
        return any(self._is_clear(way, near, far) for way in ways(start, self._to, end))

    def _is_clear(self, way: Track, near: _End, far: _End) -> bool:
        for edge in self._fences.keys() & way.edges.keys():
            if _meets((way.edges[edge],) * 2, (-inf, self._fences[edge]), near, far):
                return False
        for square in self._solids.keys() & way.squares.keys():
            if any(_meets(way.squares[square], solid, near, far) for solid in self._solids[square]):
                return False
        return True

    def _edges(self) -> Iterator[tuple[Edge, Edge]]:
        for offset, square in self._squares.items():
            yield from zip(_edges_of(offset), _edges_of(square), strict=True)


def _meets(stretch: tuple[float, float], solid: tuple[float, float], near: _End, far: _End) -> bool:
    """Whether the line is within those altitudes anywhere on that stretch of it."""
    bottom, top = solid
    rise = far.altitude - near.altitude
    if not rise and near.altitude == top:
        return near.is_top and far.is_top
    if not rise and near.altitude == bottom:
        return not (near.is_top or far.is_top)
    low, high = sorted(near.altitude + rise * position for position in stretch)
    return low < top - _TOUCH and high > bottom + _TOUCH


def _apart(one: Square, other: Square) -> int:
    return squares_apart(one.column - other.column, one.row - other.row)
