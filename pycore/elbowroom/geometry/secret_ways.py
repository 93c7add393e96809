"""What lies beyond secret doors."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from elbowroom.geometry.patches import Patch, joined_patches, patches_of, stretches_of
from elbowroom.geometry.window import Mask, Window, digits_of
from elbowroom.model.grid import FLOOR, Grid, Terrain
from elbowroom.model.square_sets import NO_SQUARES, SquareSet
from elbowroom.model.squares import Edge, Square
from elbowroom.model.work import finished


class Withheld(NamedTuple):
    """`squares` are to be shown as solid. Those `in_earth` lie in loose earth, where rock would trace their shape."""

    squares: SquareSet = NO_SQUARES
    in_earth: SquareSet = NO_SQUARES


class _Layout(NamedTuple):
    """All of a map that says what is joined to what. Opening an ordinary door changes none of it."""

    rows: tuple[str, ...]
    open_symbols: frozenset[str]
    earth_symbols: frozenset[str]
    walls: frozenset[Edge]
    secret_doors: frozenset[Edge]
    slits: frozenset[Edge]


def beyond_secret_doors(grid: Grid, starts: Iterable[Square]) -> Withheld:
    """What only a secret door leads to from those squares. An arrow slit is no way in.

    Where none of them is on either side of a secret door, the larger side is taken to be the open one.
    """
    secret = frozenset(edge for door in grid.doors if door.secret and not door.open for edge in door.edges)
    if not secret:
        return Withheld()
    earth = frozenset(grid.legend.keys() - grid.open_legend.keys())
    regions = _regions(_Layout(grid.rows, frozenset(grid.open_legend), earth, grid.walls, secret, grid.arrow_slits))
    return regions.withheld(frozenset(index for index in map(regions.index_at, starts) if index is not None))


class _Regions:
    """The parts of a map that can be walked about in with no secret door, each known by its index."""

    def __init__(self, layout: _Layout) -> None:
        walls = layout.walls | layout.secret_doors | layout.slits
        self._window = Window(Grid(layout.rows, _legend(layout.open_symbols, layout.earth_symbols), walls), 1)
        self._earth = self._window.where(lambda kind: kind is not FLOOR)
        self._open = self._window.open & ~self._earth
        self._patches = finished(patches_of(self._window, self._open))
        self._stretches = sorted(
            (row, start, stop, index)
            for index, patch in enumerate(self._patches)
            for row, start, stop, _ in patch.stretches
        )
        self._by_secret_door = self._neighbours(layout.secret_doors - layout.walls)
        self._by_slit = self._neighbours(layout.slits)
        self.withheld = lru_cache(4)(self._withheld)

    def index_at(self, square: Square) -> int | None:
        after = bisect_right(self._stretches, (square.row, square.column), key=lambda stretch: stretch[:2])
        if not after:
            return None
        row, _, stop, index = self._stretches[after - 1]
        return index if row == square.row and square.column < stop else None

    def _neighbours(self, edges: Iterable[Edge]) -> defaultdict[int, set[int]]:
        found = defaultdict[int, set[int]](set)
        for edge in edges:
            one, other = map(self.index_at, edge.between)
            if one is not None and other is not None:
                found[one].add(other)
                found[other].add(one)
        return found

    def _withheld(self, starts: frozenset[int]) -> Withheld:
        shown, secret = set(starts), set[int]()

        def withhold_beyond(index: int) -> None:
            pending = list(self._by_secret_door[index])
            while pending:
                if (beyond := pending.pop()) not in shown and beyond not in secret:
                    secret.add(beyond)
                    pending += self._by_secret_door[beyond] | self._by_slit[beyond]

        for index in starts:
            withhold_beyond(index)
        for index in sorted(self._by_secret_door, key=lambda index: (-self._patches[index].size, index)):
            if index not in secret:
                shown.add(index)
                withhold_beyond(index)
        return self._with_its_earth(self._mask(self._patches[index] for index in secret))

    def _with_its_earth(self, secret: Mask) -> Withheld:
        """Loose earth that borders only on what is withheld goes with it."""
        window, earth = self._window, self._earth
        if not earth:
            return Withheld(self._squares(secret))
        in_view, out_of_view = (digits_of(self._beside(mask)) for mask in (self._open & ~secret, secret))
        secret |= self._mask(
            patch
            for patch in self._joined(earth)
            if self._count(patch, out_of_view) and not self._count(patch, in_view)
        )
        earth &= ~secret
        rock = ((1 << window.size) - 1) & ~window.open
        by_earth, by_rock = digits_of(self._beside(earth)), digits_of(self._beside(rock))
        buried = (each for each in self._joined(secret) if self._count(each, by_earth) > self._count(each, by_rock))
        return Withheld(self._squares(secret), self._squares(self._mask(buried)))

    def _beside(self, mask: Mask) -> Mask:
        width = self._window.width
        return mask << 1 | mask >> 1 | mask << width | mask >> width

    def _joined(self, mask: Mask) -> list[Patch]:
        """Whatever walls there may be."""
        rows = defaultdict(list)
        for stretch in stretches_of(self._window, mask):
            rows[stretch.row].append(stretch)
        return finished(joined_patches(self._window.rows, lambda row: iter(rows[row])))

    def _count(self, patch: Patch, digits: str) -> int:
        """How many of its squares are among those of a mask."""
        starts = ((self._window.bit(Square(start, row)), stop - start) for row, start, stop, _ in patch.stretches)
        return sum(digits.count("1", first, first + length) for first, length in starts)

    def _mask(self, patches: Iterable[Patch]) -> Mask:
        return Patch([stretch for patch in patches for stretch in patch.stretches]).mask(self._window)

    def _squares(self, mask: Mask) -> SquareSet:
        rows = defaultdict[int, int](int)
        for row, start, stop, _ in stretches_of(self._window, mask):
            rows[row] |= (1 << stop) - (1 << start)
        return SquareSet.of_rows(rows)


def _legend(open_symbols: Iterable[str], earth_symbols: Iterable[str]) -> dict[str, Terrain]:
    """Loose earth as if it were dug, so that a window has it."""
    return dict.fromkeys(open_symbols, FLOOR) | dict.fromkeys(earth_symbols, Terrain(earthen=True))


_regions = lru_cache(2)(_Regions)
