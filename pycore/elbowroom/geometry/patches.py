"""Joined areas of the map, found a row at a time. That takes the same time however many there are."""

import re
from collections.abc import Callable, Container, Hashable, Iterator, Sequence
from typing import NamedTuple

from elbowroom.geometry.window import Mask, Window, digits_of
from elbowroom.model.squares import Square
from elbowroom.model.work import Working


class Stretch(NamedTuple):
    """Squares of one kind in a row, from `start` up to but not including `stop`."""

    row: int
    start: int
    stop: int
    kind: Hashable = None


class Patch(NamedTuple):
    """A joined area, in reading order."""

    stretches: list[Stretch]

    @property
    def size(self) -> int:
        return sum(each.stop - each.start for each in self.stretches)

    def mask(self, window: Window) -> Mask:
        digits = bytearray(b"0" * window.size)
        for row, start, stop, _ in self.stretches:
            first = window.bit(Square(start, row))
            digits[first : first + stop - start] = b"1" * (stop - start)
        return int(digits[::-1], 2)

    def middle(self, taken: Container[Square] = ()) -> Square:
        """Its square that is nearest its centre, and if possible is not taken."""
        size = self.size
        x = sum((stop - start) * (start + stop - 1) for _, start, stop, _ in self.stretches) / 2 / size
        y = sum((stop - start) * row for row, start, stop, _ in self.stretches) / size
        near = (
            Square(column, row)
            for row, start, stop, _ in self.stretches
            for nearest in [min(max(int(x), start), stop - 1)]
            for column in range(max(start, nearest - 1), min(stop, nearest + 2))
        )
        return min(near, key=lambda at: (at in taken, (at.column - x) ** 2 + (at.row - y) ** 2))


def stretches_of(window: Window, mask: Mask) -> Iterator[Stretch]:
    for run in re.finditer("1+", digits_of(mask)):
        column, row = window.square(run.start())
        yield Stretch(row, column, column + len(run[0]))


def patches_of(window: Window, mask: Mask) -> Working[list[Patch]]:
    """The parts of a mask that are joined with no wall between."""
    goes_east, goes_south = mask & window.joined_east & mask >> 1, digits_of(window.joined_south, window.size)
    inside, east = digits_of(mask, window.size), digits_of(goes_east, window.size)

    def stretches_in(row: int) -> Iterator[Stretch]:
        zero = window.bit(Square(0, row))
        first = window.bit(Square(window.columns.start, row))
        end = first + len(window.columns)
        while (first := inside.find("1", first, end)) >= 0:
            stop = east.find("0", first) + 1
            yield Stretch(row, first - zero, stop - zero)
            first = stop

    def is_open_below(row: int, start: int, stop: int) -> bool:
        zero = window.bit(Square(0, row))
        return "1" in goes_south[zero + start : zero + stop]

    return joined_patches(window.rows, stretches_in, is_open_below)


def joined_patches(
    rows: range,
    stretches_in: Callable[[int], Iterator[Stretch]],
    is_open_below: Callable[[int, int, int], bool] = lambda row, start, stop: True,
) -> Working[list[Patch]]:
    """Join each row's stretches to those of their kind above them. The patches come in reading order."""
    stretches: list[Stretch] = []
    leaders: list[int] = []
    above = range(0)
    for row in rows:
        stretches += stretches_in(row)
        here = range(len(leaders), len(stretches))
        leaders += here
        for upper, lower in _overlapping(stretches, above, here):
            one, other = stretches[upper], stretches[lower]
            if one.kind == other.kind and is_open_below(
                one.row, max(one.start, other.start), min(one.stop, other.stop)
            ):
                first, second = sorted((_leader(leaders, upper), _leader(leaders, lower)))
                leaders[second] = first
        above = here
        yield rows.index(row) / len(rows)
    groups: dict[int, list[Stretch]] = {}
    for index, stretch in enumerate(stretches):
        groups.setdefault(_leader(leaders, index), []).append(stretch)
        if index % 2_000 == 0:
            yield 1
    return list(map(Patch, groups.values()))


def _overlapping(stretches: Sequence[Stretch], above: range, below: range) -> Iterator[tuple[int, int]]:
    upper, lower = above.start, below.start
    while upper < above.stop and lower < below.stop:
        one, other = stretches[upper], stretches[lower]
        if one.start < other.stop and other.start < one.stop:
            yield upper, lower
        if one.stop < other.stop:
            upper += 1
        else:
            lower += 1


def _leader(leaders: list[int], index: int) -> int:
    while leaders[index] != index:
        leaders[index] = leaders[leaders[index]]
        index = leaders[index]
    return index
