"""A traced map, which becomes a grid once the floor is chosen."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace

from elbowroom.formats.maps.tracing.areas import Area
from elbowroom.formats.maps.tracing.doorways import edge_of
from elbowroom.formats.maps.tracing.lines import Cell
from elbowroom.formats.maps.tracing.masks import STEPS
from elbowroom.formats.maps.tracing.pieces import Piece
from elbowroom.model.grid import BUILT_IN, FLOOR, ROCK, Door, Grid, Terrain, spare_symbols
from elbowroom.model.lengths import SQUARE_FT, Feet
from elbowroom.model.squares import Edge, Square


@dataclass(frozen=True, slots=True)
class Region:
    """Ground that walls and doors enclose. `is_floor` is a proposal."""

    squares: frozenset[Square]
    is_floor: bool


@dataclass(frozen=True)
class Tracing:
    """Wall lines traced onto squares, as regions that may each be floor or rock.

    `_areas` match `regions`, and the earlier one gets a square that two want.
    """

    regions: tuple[Region, ...]
    _size: tuple[int, int]
    _areas: tuple[Area, ...]
    _widths: Mapping[Piece, int]
    _doors: tuple[Door, ...]
    _needed: Collection[Piece]
    _contested: Collection[Piece]

    def grid(self, floor: Collection[int]) -> Grid:
        columns, rows = self._size
        cells = [[ROCK] * columns for _ in range(rows)]
        for run in (run for index in floor for run in self._areas[index].runs):
            cells[run.row][run.columns.start : run.columns.stop] = "." * len(run.columns)
        owners = self._owners(floor)
        widths = sorted({self._widths[piece] for piece in owners.values() if piece in self._widths})
        symbols = dict(zip(widths, spare_symbols(BUILT_IN), strict=False))
        for (x, y), piece in owners.items():
            cells[y][x] = symbols[self._widths[piece]] if piece in self._widths else "."
        marked = {symbol: Terrain(width=Feet(width * SQUARE_FT, STEPS)) for width, symbol in symbols.items()}
        bare = Grid(tuple(map("".join, cells)), {".": FLOOR} | marked)
        doors = tuple(
            door for door in self._doors if any(bare.terrain(at) for edge in door.edges for at in edge.between)
        )
        return replace(bare, walls=frozenset(_walls(owners)).difference(*(door.edges for door in doors)), doors=doors)

    def clashes(self, floor: Collection[int]) -> list[Square]:
        """The squares that two passages both need. One of the two is broken there."""
        owners = self._owners(floor)
        chosen = (piece for index in floor for piece in self._areas[index].pieces)
        ousted = {piece.cell for piece in chosen if piece in self._needed and owners[piece.cell] is not piece}
        return sorted(Square(*cell) for cell, piece in owners.items() if cell in ousted or piece in self._contested)

    def _owners(self, floor: Collection[int]) -> dict[Cell, Piece]:
        return {piece.cell: piece for index in sorted(floor, reverse=True) for piece in self._areas[index].pieces}


def _walls(owners: Mapping[Cell, Piece]) -> Iterator[Edge]:
    for (x, y), piece in owners.items():
        for other in (owners.get((x + 1, y)), owners.get((x, y + 1))):
            if other and other not in piece.links:
                yield edge_of((piece, other))
