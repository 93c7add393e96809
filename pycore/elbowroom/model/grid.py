"""The map: squares of terrain, with walls and doors on the edges between them."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from itertools import count
from typing import NamedTuple

from elbowroom.model.areas import AreaKind, Filling, LastingArea
from elbowroom.model.errors import InputError
from elbowroom.model.lengths import Feet
from elbowroom.model.square_sets import SquareSet
from elbowroom.model.squares import Direction, Edge, Square
from elbowroom.model.traps import Trap

ROCK = "#"
LONGEST_SIDE = 512
MOST_TERRAINS = 2_000
MOST_DOORS_OR_LABELS = 10_000


class Current(StrEnum):
    CALM = "calm"
    ROUGH = "rough"
    STORMY = "stormy"


@dataclass(frozen=True, slots=True)
class Terrain:
    """One kind of square. The ceiling is measured from its own floor; None is no limit.

    An `earthen` square can be burrowed through. One that is `filled` is solid to all but burrowers.
    Only a square of `Grid.in_play` has `fillings`.
    """

    ceiling: Feet | None = None
    width: Feet | None = None
    difficult: bool = False
    poor_visibility: bool = False
    elevation: Feet = Feet(0)
    water: Feet = Feet(0)
    current: Current = Current.CALM
    stairs_up: Direction | None = None
    climb_dc: int | None = None
    balance_dc: int | None = None
    earthen: bool = False
    filled: bool = False
    fillings: frozenset[Filling] = frozenset()

    @property
    def headroom(self) -> Feet | None:
        """The ceiling that counts for fit. In a shaft, which has a width and a Climb DC, none does."""
        return None if self.width is not None and self.climb_dc is not None else self.ceiling

    def lies_under(self, *kinds: AreaKind) -> bool:
        return any(filling.kind in kinds for filling in self.fillings)

    @property
    def flooded(self) -> bool:
        return self.ceiling is not None and self.water > 0 and self.water >= self.ceiling

    @property
    def surface(self) -> Feet:
        """Water fills a pit from its floor. Anywhere else it is taken to be sunk into the floor."""
        return self.elevation + self.water if self.elevation < 0 else self.elevation

    @property
    def bed(self) -> Feet:
        """The bottom of its water, or else its floor."""
        return self.surface - self.water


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
    ARROW_SLIT = "arrow slit"


SEEN_THROUGH_WALLS = (DoorKind.WINDOW, DoorKind.ARROW_SLIT)
"""Those that let in light, and are not a way in."""


@dataclass(frozen=True, slots=True)
class Door:
    """A door wider than one square stands on several edges."""

    edges: tuple[Edge, ...]
    kind: DoorKind = DoorKind.DOOR
    open: bool = False
    locked: bool = False
    secret: bool = False

    def __post_init__(self) -> None:
        if self.open and not self.opens:
            raise InputError("an arrow slit does not open", "open")

    @property
    def opens(self) -> bool:
        """An arrow slit stands on edges as a door does, but is a wall."""
        return self.kind is not DoorKind.ARROW_SLIT

    def moved(self, columns: int, rows: int) -> "Door":
        return replace(self, edges=tuple(edge.moved(columns, rows) for edge in self.edges))


@dataclass(frozen=True, slots=True)
class Label:
    at: Square
    text: str


class RoomNumber(Label):
    """A label that keys a room, and is drawn in a ring. It is never stored."""


Segment = tuple[float, float, float, float]
"""From one point to another, in squares from the map's top left."""


@dataclass(frozen=True, slots=True)
class Backdrop:
    """A picture under the map, placed in squares. The page keeps its `image`, which is base64, out of Python."""

    id: str
    left: float
    top: float
    width: float
    height: float
    image: str = field(default="", compare=False, repr=False)
    cut: "Cut | None" = None


class Cut(NamedTuple):
    """How the page makes the players' picture: from the pixels of the `whole` one on these `squares`. Never stored."""

    whole: Backdrop
    squares: SquareSet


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
    """`rows` are equally long, with one symbol a square: `#` for rock, or a key of `legend`.

    `true_walls` are the lines that an imported map was measured from. They are only drawn.
    So are `open_ends`: on a players' map, the edges past which the floor goes on unseen, though the map has rock.
    `areas` lie over the map, and change none of the rest. Play goes by `in_play`, which has them worked in.
    `origin` is where A1 has gone as the map grew left and up, so that a view of it can keep still. It is not saved.
    """

    rows: tuple[str, ...]
    legend: Mapping[str, Terrain]
    walls: frozenset[Edge] = frozenset()
    obstacles: frozenset[Edge] = frozenset()
    doors: tuple[Door, ...] = ()
    labels: tuple[Label, ...] = ()
    true_walls: tuple[Segment, ...] = ()
    backdrop: Backdrop | None = None
    origin: Square = field(default=Square(0, 0), compare=False)
    areas: tuple[LastingArea, ...] = ()
    traps: tuple[Trap, ...] = ()
    open_ends: frozenset[Edge] = frozenset()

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
        """None for what is solid: rock, loose earth, and all that lies off the map."""
        return self.open_legend.get(self.symbol(square))

    def symbol(self, square: Square) -> str:
        return self.rows[square.row][square.column] if self.holds(square) else ROCK

    def trap_at(self, square: Square) -> Trap | None:
        return self._armed_traps.get(square)

    @cached_property
    def _armed_traps(self) -> Mapping[Square, Trap]:
        return {square: trap for trap in self.traps if trap.is_armed for square in trap.squares}

    def as_known_to(self, side: str) -> "Grid":
        """With only the traps that the side knows of, no word of who else does, and no note until it has been shown.

        A covered pit that it does not know of is floor, and one that has opened is a pit like any other.
        """
        known = (trap for trap in self.traps if trap.is_armed and side in trap.known_to)
        told = (
            replace(trap, known_to=frozenset([side]), found_by=frozenset(), note=trap.note if trap.sprung else "")
            for trap in known
        )
        return replace(self, traps=tuple(sorted(told, key=lambda trap: trap.at))) if self.traps else self

    @cached_property
    def open_legend(self) -> Mapping[str, Terrain]:
        return {symbol: terrain for symbol, terrain in self.legend.items() if not terrain.filled}

    @property
    def in_play(self) -> "Grid":
        """The map as its lasting areas leave it."""
        return self._filled if self.areas else self

    @property
    def walled_in_play(self) -> "Grid":
        """The map with its lasting walls, and no other area."""
        return self._walled if self.areas else self

    @cached_property
    def webbed_in_play(self) -> "Grid":
        """The map with its lasting walls and webs, and no other area."""
        return replace(
            self, areas=tuple(area for area in self.areas if area.edges or area.kind is AreaKind.WEB)
        ).in_play

    @cached_property
    def _walled(self) -> "Grid":
        return replace(self, walls=self.walls.union(*(area.edges for area in self.areas)), areas=())

    @cached_property
    def _filled(self) -> "Grid":
        """Each kind of square gains a symbol for each set of areas that lies on it."""
        fillings: dict[Square, frozenset[Filling]] = {}
        for area in self.areas:
            own = frozenset([Filling(area.kind, area.height_ft)])
            fillings |= {square: own | fillings.get(square, own) for square in area.squares if self.terrain(square)}
        legend, spare = dict(self.legend), spare_symbols(self.legend)
        symbols: dict[tuple[str, frozenset[Filling]], str] = {}
        touched = {row: list(self.rows[row]) for row in {row for _, row in fillings}}
        for (column, row), over in fillings.items():
            if (kind := (self.rows[row][column], over)) not in symbols:
                symbols[kind] = next(spare)
                legend[symbols[kind]] = replace(self.legend[kind[0]], fillings=over)
            touched[row][column] = symbols[kind]
        rows = tuple("".join(touched[index]) if index in touched else row for index, row in enumerate(self.rows))
        return replace(self._walled, rows=rows, legend=legend)

    @cached_property
    def earth_dug(self) -> "Grid":
        """The map as a burrower meets it."""
        return replace(self, legend={symbol: replace(kind, filled=False) for symbol, kind in self.legend.items()})

    @cached_property
    def rock_dug(self) -> "Grid":
        """The map as one that burrows through rock meets it."""
        stone = next(spare_symbols(self.legend))
        kinds = {**self.legend, stone: FLOOR}
        legend = {symbol: replace(kind, filled=False, earthen=True) for symbol, kind in kinds.items()}
        return replace(self, rows=tuple(row.replace(ROCK, stone) for row in self.rows), legend=legend)

    @cached_property
    def doorless(self) -> "Grid":
        return replace(self, doors=())

    @cached_property
    def levelled(self) -> "Grid":
        """The map with no ledges, pits or water."""
        legend = {symbol: replace(kind, elevation=Feet(0), water=Feet(0)) for symbol, kind in self.legend.items()}
        return replace(self, legend=legend)

    @cached_property
    def barriers(self) -> frozenset[Edge]:
        """Walls and closed doors."""
        return self.walls.union(*(door.edges for door in self.doors if not door.open))

    @cached_property
    def blinds(self) -> frozenset[Edge]:
        """The barriers that cannot be seen through."""
        return self.walls.union(*(door.edges for door in self.doors if not door.open and door.kind is DoorKind.DOOR))

    @cached_property
    def solid_edges(self) -> frozenset[Edge]:
        """The barriers that no blow or shot passes: all but portcullises."""
        shut = (door for door in self.doors if not door.open and door.kind is not DoorKind.PORTCULLIS)
        return self.walls.union(*(door.edges for door in shut))

    @cached_property
    def arrow_slits(self) -> frozenset[Edge]:
        """Those not walled up. They are among the solid edges, though attacks pass to or from a square beside one."""
        slits = (door for door in self.doors if door.kind is DoorKind.ARROW_SLIT)
        return frozenset(edge for slit in slits for edge in slit.edges) - self.walls

    @cached_property
    def barrier_rows(self) -> EdgeRows:
        return EdgeRows(self.barriers)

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
