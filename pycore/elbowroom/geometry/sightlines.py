"""The squares that can be seen from one square: those that any flat line reaches, from inside it to inside them."""

from functools import cache, lru_cache
from math import ceil, floor
from typing import NamedTuple

from elbowroom.geometry.beams import HAIR, Beam, beams_from, clipped
from elbowroom.geometry.veils import FOGS
from elbowroom.model.grid import ROCK, DoorKind, EdgeRows, Grid
from elbowroom.model.square_sets import NO_SQUARES, SquareSet
from elbowroom.model.squares import Edge, Square
from elbowroom.rules.threats import squares_apart


class _Row(NamedTuple):
    """Masks of one row's squares. A line goes on through the `clear` ones, and ends in the `foggy` ones."""

    clear: int
    foggy: int
    west_walls: int
    north_walls: int
    breaks: int
    """Those whose west side no line goes on across."""

    def stretch_round(self, column: int) -> tuple[int, int]:
        """The grid lines at each end of the clear squares that are joined to that one."""
        beyond = self.breaks >> column + 1
        return (self.breaks & (2 << column) - 1).bit_length() - 1, column + (beyond & -beyond).bit_length()

    def reached(self, stretch: tuple[int, int], left: int, right: int) -> int:
        """The squares met by lines that start in a stretch, and would spread between those two grid lines."""
        start, end = stretch
        met = (1 << min(right, end)) - (1 << max(left, start))
        if self.foggy:
            if left < start and not self.west_walls >> start & 1:
                met |= self.foggy & 1 << start >> 1
            if right > end and not self.west_walls >> end & 1:
                met |= self.foggy & 1 << end
        return met


class Sightlines:
    """Of one map. It reads only the rows that it is asked about, and keeps its latest answers."""

    def __init__(self, grid: Grid) -> None:
        self.grid, self._in_play = grid, grid.in_play
        self._seen_through = EdgeRows(_seen_through(self._in_play))
        legend, solid = self._in_play.open_legend, dict.fromkeys(map(ord, (ROCK, *self._in_play.legend)), "0")
        self._open_digits = solid | dict.fromkeys(map(ord, legend), "1")
        self._fog_digits = solid | {ord(symbol): "1" for symbol, kind in legend.items() if kind.lies_under(*FOGS)}
        self._has_fog = "1" in self._fog_digits.values()
        self._row = cache(self._read_row)
        self.seen_from = lru_cache(2_000)(self._seen_from)

    def _seen_from(self, square: Square, squares_away: int) -> SquareSet:
        """Fog hides nothing that is adjacent. Beyond that, nothing is seen from it, and only its first square in it."""
        if not self._in_play.terrain(square):
            return NO_SQUARES
        if not self._has_fog:
            return self._swept(square, squares_away, heeds_fog=False)
        adjacent = self._swept(square, min(squares_away, 1), heeds_fog=False)
        if self._row(square.row, True).foggy >> square.column & 1:
            return adjacent
        return adjacent.union(self._swept(square, squares_away, heeds_fog=True))

    def _swept(self, square: Square, squares_away: int, heeds_fog: bool) -> SquareSet:
        column, own_row = square
        row = self._row(own_row, heeds_fog)
        stretch = row.stretch_round(column)
        seen = {own_row: row.reached(stretch, column - squares_away, column + squares_away + 1)}
        widths = _half_widths(squares_away)
        for step in (-1, 1):
            beams, last = [(beam, stretch) for beam in beams_from(column, squares_away + 2)], row
            for rows_away in range(1, squares_away + 1):
                index, width = own_row + step * rows_away, widths[rows_away]
                ahead = self._row(index, heeds_fog)
                walls = ahead.north_walls if step > 0 else last.north_walls
                in_range = (2 << column + width) - (1 << max(column - width, 0))
                met, beams = _carried(beams, ahead, in_range & ~walls)
                seen[index], last = met & in_range, ahead
                if not beams:
                    break
        return SquareSet.of_rows(seen)

    def _read_row(self, index: int, heeds_fog: bool) -> _Row:
        grid, barriers = self._in_play, self._in_play.barrier_rows
        symbols = grid.rows[index][::-1] if 0 <= index < grid.row_count else ROCK
        foggy = int(symbols.translate(self._fog_digits), 2) if heeds_fog else 0
        clear = int(symbols.translate(self._open_digits), 2) & ~foggy
        west = barriers.west.get(index, 0) & ~self._seen_through.west.get(index, 0)
        north = barriers.north.get(index, 0) & ~self._seen_through.north.get(index, 0)
        return _Row(clear, foggy, west, north, breaks=west | (clear ^ clear << 1))


_Beams = list[tuple[Beam, tuple[int, int]]]
"""Each where it would leave a row, with the stretch of that row that it is in."""


def _carried(beams: _Beams, row: _Row, ways_in: int) -> tuple[int, _Beams]:
    """The squares of the next row that they meet, and what is left of them at its far side."""
    met, onward = 0, []
    for beam, (start, end) in beams:
        low, high = min(beam)[0] + HAIR, max(beam)[0] - HAIR
        left, right = max(floor(low), start), min(ceil(high), end)
        if left >= right:
            continue
        crossed = ((1 << right) - (1 << left)) & ways_in
        met |= crossed & row.foggy
        crossed &= row.clear
        while crossed:
            first = (crossed & -crossed).bit_length() - 1
            stretch, shut = row.stretch_round(first), ~crossed >> first
            past = min(first + (shut & -shut).bit_length() - 1, stretch[1])
            crossed = crossed >> past << past
            through = clipped(beam, first, 1) if low < first else beam
            through = clipped(through, past, -1) if high > past else through
            through = [(x + slope, slope) for x, slope in through]
            spread = min(first, floor(min(through)[0] + HAIR)), max(past, ceil(max(through)[0] - HAIR))
            met |= row.reached(stretch, *spread)
            onward.append((through, stretch))
    return met, onward


def _seen_through(grid: Grid) -> set[Edge]:
    """The barriers that do not stop sight. A secret one of any kind is a wall."""
    edges = {edge for door in grid.doors if door.kind is not DoorKind.DOOR for edge in door.edges}
    if not edges:
        return edges
    hidden = (edge for door in grid.doors if door.secret and not door.open for edge in door.edges)
    return (edges - grid.blinds).difference(hidden)


@lru_cache(8)
def _half_widths(squares_away: int) -> list[int]:
    """For each number of rows away, how many columns to either side are within the distance."""
    columns = range(squares_away, -1, -1)
    return [next(x for x in columns if squares_apart(x, y) <= squares_away) for y in range(squares_away + 1)]


_RECENT: list[Sightlines] = []
_KEPT = 8


def sightlines_of(grid: Grid) -> Sightlines:
    """A move leaves the map the same object, so what the rest of the party sees is not worked out again."""
    found = next((each for each in _RECENT if each.grid is grid), None) or Sightlines(grid)
    _RECENT[:] = [found, *(each for each in _RECENT if each is not found)][:_KEPT]
    return found
