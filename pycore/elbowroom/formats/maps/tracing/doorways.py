"""Which links each door cuts."""

from collections import defaultdict
from collections.abc import Iterator
from math import ceil, floor

from elbowroom.formats.maps.tracing.free_space import NARROWEST, FreeSpace
from elbowroom.formats.maps.tracing.lines import Cell, cells_along, distance_to, on_grid
from elbowroom.formats.maps.tracing.masks import STEPS, Mask, moved, parts_of, reaches
from elbowroom.formats.maps.tracing.pieces import Piece, ordered
from elbowroom.formats.maps.wall_plan import Portal
from elbowroom.model.grid import Segment
from elbowroom.model.squares import Direction, Edge, Square

Link = tuple[Piece, Piece]


class Doorways:
    """A map's doors, indexed by square, and the links between pieces that they cut."""

    def __init__(self, columns: int, rows: int) -> None:
        self.lines = FreeSpace(columns, rows)
        self._near: defaultdict[Cell, list[tuple[Segment, Portal]]] = defaultdict(list)
        self._exact: dict[Edge, Portal] = {}

    def add(self, portal: Portal) -> None:
        for line in portal.lines:
            self.lines.add(line)
            for cell in cells_along(line, 0.5):
                self._near[cell].append((line, portal))
            if on_grid(line):
                self._exact.update(dict.fromkeys(edges_along(line), portal))

    def cuts(self, piece: Piece) -> Iterator[tuple[Link, Portal]]:
        """The links that no way runs along while the doors are shut. A piece is on the side where most of it lies."""
        for other in piece.links:
            first, second = link = ordered(piece, other)
            dx, dy = (STEPS * (b - a) for a, b in zip(first.cell, second.cell, strict=True))
            here, there = self._shut(first), moved(self._shut(second), dx, dy)
            if portal := self._exact.get(edge_of(link)):
                yield link, portal
            elif not reaches(_main_part(here), _main_part(there), here | there):
                middle = ((first.cell[0] + second.cell[0] + 1) / 2, (first.cell[1] + second.cell[1] + 1) / 2)
                near = self._near.get(first.cell, []) + self._near.get(second.cell, [])
                yield link, min(near, key=lambda door: distance_to(door[0], *middle))[1]

    def beside(self, cell: Cell) -> list[Portal]:
        return [portal for _, portal in self._near.get(cell, ())]

    def overlap(self, piece: Piece) -> int:
        """How many of a piece's points the shut doors take up."""
        return (piece.mask & ~self._shut(piece)).bit_count()

    def _shut(self, piece: Piece) -> Mask:
        return piece.mask & self.lines.centres(piece.cell, NARROWEST)


def edge_of(link: Link) -> Edge:
    first, second = link
    return Edge(Square(*second.cell), Direction.WEST if first.cell[1] == second.cell[1] else Direction.NORTH)


def edges_along(line: Segment) -> Iterator[Edge]:
    """The edges where a step from the middle of one square to the next would cross a line."""
    x0, y0, x1, y1 = line
    for row in range(ceil(min(y0, y1) - 0.5), ceil(max(y0, y1) - 0.5)):
        yield Edge(Square(floor(x0 + (x1 - x0) * (row + 0.5 - y0) / (y1 - y0) + 0.5), row), Direction.WEST)
    for column in range(ceil(min(x0, x1) - 0.5), ceil(max(x0, x1) - 0.5)):
        yield Edge(Square(column, floor(y0 + (y1 - y0) * (column + 0.5 - x0) / (x1 - x0) + 0.5)), Direction.NORTH)


def edges_due(portal: Portal) -> int:
    return max(1, round(sum(abs(x1 - x0) + abs(y1 - y0) for x0, y0, x1, y1 in portal.lines)))


def _main_part(mask: Mask) -> Mask:
    return max(parts_of(mask), key=int.bit_count, default=0)
