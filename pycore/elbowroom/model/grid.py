"""The map: squares of terrain, with walls and doors on the edges between them."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from itertools import count

from elbowroom.model.errors import InputError
from elbowroom.model.lengths import Feet
from elbowroom.model.squares import Direction, Edge, Square

ROCK = "#"
LONGEST_SIDE = 512


class Current(StrEnum):
    CALM = "calm"
    ROUGH = "rough"
    STORMY = "stormy"


@dataclass(frozen=True, slots=True)
class Terrain:
    """One kind of open square. The ceiling is measured from its own floor; None is no limit."""

    ceiling: Feet | None = None
    width: Feet | None = None
    difficult: bool = False
    poor_visibility: bool = False
    elevation: Feet = Feet(0)  # noqa: RUF009
    water: Feet = Feet(0)  # noqa: RUF009
    current: Current = Current.CALM
    stairs_up: Direction | None = None


FLOOR = Terrain()
BUILT_IN = {
    ".": FLOOR,
    "^": Terrain(difficult=True),
    "~": Terrain(water=Feet(10)),
    **{str(height): Terrain(ceiling=Feet(height)) for height in range(1, 10)},
}
"""Symbols that a sketch or a question may use with no legend."""


class DoorKind(StrEnum):
    DOOR = "door"
    PORTCULLIS = "portcullis"
    WINDOW = "window"


@dataclass(frozen=True, slots=True)
class Door:
    """A door wider than one square stands on several edges."""

    edges: tuple[Edge, ...]
    kind: DoorKind = DoorKind.DOOR
    open: bool = False
    locked: bool = False
    secret: bool = False


@dataclass(frozen=True, slots=True)
class Label:
    at: Square
    text: str


class EdgeRows:
    """A set of edges as one bit mask a row, so that a window of the map is cut out in its own time."""

    def __init__(self, edges: Iterable[Edge]) -> None:
        self.west: dict[int, int] = {}
        self.north: dict[int, int] = {}
        for (column, row), side in edges:
            rows = self.west if side is Direction.WEST else self.north
            rows[row] = rows.get(row, 0) | 1 << column


@dataclass(frozen=True)
class Grid:
    """`rows` are equally long, with one symbol a square: `#` for rock, or a key of `legend`."""

    rows: tuple[str, ...]
    legend: Mapping[str, Terrain]
    walls: frozenset[Edge] = frozenset()
    obstacles: frozenset[Edge] = frozenset()
    doors: tuple[Door, ...] = ()
    labels: tuple[Label, ...] = ()

    @property
    def column_count(self) -> int:
        return len(self.rows[0])

    @property
    def row_count(self) -> int:
        return len(self.rows)

    @property
    def open_count(self) -> int:
        return sum(len(row) - row.count(ROCK) for row in self.rows)

    def holds(self, square: Square) -> bool:
        return 0 <= square.column < self.column_count and 0 <= square.row < self.row_count

    def terrain(self, square: Square) -> Terrain | None:
        """None for rock, which is also all that lies off the map."""
        return self.legend.get(self.rows[square.row][square.column]) if self.holds(square) else None

    @cached_property
    def barrier_rows(self) -> EdgeRows:
        """Walls and closed doors."""
        return EdgeRows([*self.walls, *(edge for door in self.doors if not door.open for edge in door.edges)])

    @cached_property
    def obstacle_rows(self) -> EdgeRows:
        return EdgeRows(self.obstacles)


def check_extent(columns: int, rows: int) -> None:
    """Refuse a map that is empty or past the limit, before it is built."""
    if max(columns, rows) > LONGEST_SIDE:
        limit = f"{LONGEST_SIDE} x {LONGEST_SIDE}"
        raise InputError(f"the map is {columns:,} x {rows:,} squares, and the limit is {limit}")
    if min(columns, rows) < 1:
        raise InputError("the map has no squares")


def spare_symbols(taken: Iterable[str]) -> Iterator[str]:
    """Letters that can stand for new kinds of terrain."""
    used = set(taken)
    return (symbol for symbol in map(chr, count(ord("A"))) if symbol.isalpha() and symbol not in used)
