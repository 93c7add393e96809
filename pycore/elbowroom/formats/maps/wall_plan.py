"""A map as wall lines, before it is traced onto squares, and what its readers share."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from math import ceil, dist, floor

from elbowroom.formats.values import expected
from elbowroom.model.errors import InputError
from elbowroom.model.grid import MOST_DOORS_OR_LABELS, DoorKind, Segment, check_extent
from elbowroom.model.lengths import SQUARE_FT
from elbowroom.model.squares import Square

MOST_SEGMENTS = 50_000
MOST_WALL_SQUARES = 100_000
MOST_IN_A_SQUARE = 1_000
MOST_PORTALS = MOST_DOORS_OR_LABELS
_FARTHEST = 10_000_000


@dataclass(frozen=True, slots=True)
class Portal:
    """A door, portcullis or window, as a line in squares. A door that is not straight also lists its `parts`."""

    line: Segment
    kind: DoorKind
    locked: bool = False
    secret: bool = False
    parts: tuple[Segment, ...] = ()

    @property
    def lines(self) -> tuple[Segment, ...]:
        return self.parts or (self.line,)


@dataclass(frozen=True, slots=True)
class PlacedToken:
    """A creature as another program shows it. `at` is its top-left square, and `across` its width in cells."""

    name: str
    at: Square
    across: float
    side: str
    hidden: bool


@dataclass(frozen=True, slots=True)
class Alternatives:
    """The scenes of a pack or the levels of a scene, by name, and the one that was read."""

    names: tuple[str, ...] = ()
    chosen: str = ""


@dataclass(frozen=True, slots=True)
class WallPlan:
    """A map as the lines of its walls and doors, in squares from its top left.

    `picture_box` is left, top, width and height in squares. `floor` is None unless the file names it.
    """

    columns: int
    rows: int
    walls: tuple[Segment, ...]
    furniture: tuple[Segment, ...]
    portals: tuple[Portal, ...]
    title: str
    feet_a_cell: float
    picture_box: tuple[float, float, float, float]
    left_out: tuple[str, ...]
    floor: frozenset[Square] | None = None
    tokens: tuple[PlacedToken, ...] = ()
    scenes: Alternatives = Alternatives()
    levels: Alternatives = Alternatives()


class Frame:
    """The part of a file's plane that is the map.

    It takes the file's lines into squares, and counts what falls outside.
    """

    def __init__(self, origin: tuple[float, float], size: tuple[float, float], squares_a_unit: float) -> None:
        self._origin, self._scale = origin, squares_a_unit
        self.width, self.height = (round(extent * squares_a_unit, 3) for extent in size)
        self.columns, self.rows = ceil(self.width - 0.01), ceil(self.height - 0.01)
        check_extent(self.columns, self.rows)
        self.left_out: list[str] = []
        self._length = 0.0
        self._starts: Counter[Square] = Counter()

    def walls(self, lines: Iterable[Segment], noun: str) -> tuple[Segment, ...]:
        clipped = [self._clipped(line) for line in lines]
        self.leave_out(clipped.count(None), noun, " outside the cropped map")
        return self._counted(line for line in clipped if line and length_of(line))

    def portals(self, portals: Iterable[Portal]) -> tuple[Portal, ...]:
        inside, outside = [], 0
        for portal in portals:
            line = self._clipped(portal.line)
            parts = self._counted(part for part in map(self._clipped, portal.parts) if part and length_of(part))
            if line and (length_of(line) or parts):
                inside.append(replace(portal, line=line, parts=parts))
            else:
                outside += 1
        self.leave_out(outside, "door", " outside the cropped map")
        self._counted(portal.line for portal in inside)
        return tuple(inside)

    def square_at(self, x: float, y: float) -> Square:
        """The square whose top-left corner is nearest that point. It may be off the map."""
        return Square(
            *(floor((at - origin) * self._scale + 0.49) for at, origin in zip((x, y), self._origin, strict=True))
        )

    def leave_out(self, count: int, noun: str, why: str) -> None:
        if count:
            self.left_out.append(f"{count:,} {noun}{'s' if count > 1 else ''}{why}")

    def _counted(self, lines: Iterable[Segment]) -> tuple[Segment, ...]:
        distinct = tuple(dict.fromkeys(lines))
        self._length += sum(map(length_of, distinct))
        if self._length > MOST_WALL_SQUARES:
            raise InputError(f"the walls are too long: the limit is {MOST_WALL_SQUARES:,} squares in all")
        for x, y, _, _ in distinct:
            self._starts[at := Square(int(x), int(y))] += 1
            if self._starts[at] > MOST_IN_A_SQUARE:
                raise InputError(f"the walls at {at} are too fine: the limit is {MOST_IN_A_SQUARE:,} segments a square")
        return distinct

    def _clipped(self, line: Segment) -> Segment | None:
        x0, y0, x1, y1 = (round((at - self._origin[i % 2]) * self._scale, 6) for i, at in enumerate(line))
        first, last = 0.0, 1.0
        for start, run, extent in ((x0, x1 - x0, self.columns), (y0, y1 - y0, self.rows)):
            if run:
                enters, leaves = sorted((-start / run, (extent - start) / run))
                first, last = max(first, enters), min(last, leaves)
            elif not 0 <= start <= extent:
                return None
        if first >= last:
            return None
        x0, y0, x1, y1 = (round(a + (b - a) * t, 3) + 0.0 for t in (first, last) for a, b in ((x0, x1), (y0, y1)))
        return x0, y0, x1, y1


def length_of(line: Segment) -> float:
    return dist(line[:2], line[2:])


def joined(points: Iterable[tuple[float, float]]) -> Iterator[Segment]:
    return ((*start, *end) for start, end in pairwise(points))


def check_segment_count(count: int) -> None:
    if count > MOST_SEGMENTS:
        raise InputError(f"there are {count:,} wall segments, and the limit is {MOST_SEGMENTS:,}")


def count_of(value: object) -> int:
    """How many there are of something that is only reported, so that its shape need not be right."""
    return len(value) if isinstance(value, list) else 0


def number(value: object, least: float = -_FARTHEST, most: float = _FARTHEST) -> float:
    if isinstance(value, str) and re.fullmatch(r"-?\d{1,10}(\.\d{1,20})?", value):
        value = float(value)
    if isinstance(value, int | float) and not isinstance(value, bool) and least <= value <= most:
        return float(value)
    raise expected(f"a number from {least:,} to {most:,}", value)


def squares_a_cell(feet_a_cell: float) -> float:
    if not 0.1 <= feet_a_cell <= 1_000:
        raise InputError(f"a cell of {feet_a_cell:g} ft cannot be used: choose a scale from 0.1 to 1,000 ft")
    return feet_a_cell / SQUARE_FT
