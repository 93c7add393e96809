"""The map as rooms and the passages between them. Every open square is in exactly one."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from elbowroom.geometry.patches import Patch, Stretch, patches_of
from elbowroom.geometry.planes import Planes
from elbowroom.geometry.window import Mask, Window, mask_of_bits
from elbowroom.model.grid import Grid
from elbowroom.model.squares import Box, Direction, Square
from elbowroom.model.work import Working, as_part, finished

ROOM_SQUARES = 3
"""A square is in a room if it lies in an open block this many squares across."""
_DEEPEST_ALCOVE, _LARGEST_ALCOVE, _LONGEST_CLOSET = 2, 24, 4
"""In squares."""


@dataclass(frozen=True)
class Room:
    """Joined squares with no door or wall between them. What is too narrow to be a room `is_a_passage`."""

    patch: Patch
    is_a_passage: bool

    @cached_property
    def squares(self) -> frozenset[Square]:
        return frozenset(Square(x, row) for row, start, stop, _ in self.patch.stretches for x in range(start, stop))

    def holds(self, square: Square) -> bool:
        return any(row == square.row and start <= square.column < stop for row, start, stop, _ in self.patch.stretches)


def roomy(window: Window, across: int = ROOM_SQUARES) -> Mask:
    """The squares that lie in an open block so many squares across. The window's margin must be as wide."""
    planes = Planes(window, across)
    return planes.covered(planes.all[0], planes.all[0].anchors)


def room_at(grid: Grid, square: Square) -> Room | None:
    """The room or passage that has that square. None for rock."""
    return next((room for room in finished(rooms_of(grid)) if room.holds(square)), None)


def part_at(grid: Grid, square: Square) -> Room | None:
    """Its room, or the part of its passage that is alike: either one square wide, or wider. None for rock."""
    if not (room := room_at(grid, square)) or not room.is_a_passage:
        return room
    window = _with_doors_shut(grid)
    wide, passage = roomy(window, 2), window.mask(room.squares)
    is_wide = bool(wide & window.mask([square]))
    patches = finished(patches_of(window, passage & wide if is_wide else passage & ~wide))
    part = next(each for patch in patches if (each := Room(patch, is_a_passage=True)).holds(square))
    return replace(part, is_a_passage=not (is_wide and _is_a_closet(part.squares)))


def rooms_of(grid: Grid) -> Working[list[Room]]:
    """In reading order. A door parts two rooms whether it is open or shut, and lasting areas count for nothing.

    A room has its alcoves. A smaller place that is closed all round, and no mere strip, is a room too.
    """
    window = _with_doors_shut(grid)
    yield 0
    broad = roomy(window)
    yield 0
    halls = yield from as_part(patches_of(window, broad), 0, 4)
    narrows = yield from as_part(patches_of(window, window.open & ~broad), 1, 4)
    bits = yield from as_part(_alcoves_and_closets(window, halls, narrows), 2, 4)
    inside = broad | mask_of_bits(bits)
    rooms = [Room(patch, is_a_passage=False) for patch in (yield from as_part(patches_of(window, inside), 3, 4))]
    rooms += [Room(patch, is_a_passage=True) for patch in narrows if window.bit(_first_square(patch)) not in bits]
    return sorted(rooms, key=lambda room: room.patch.stretches[0][:2])


def _with_doors_shut(grid: Grid) -> Window:
    return Window(replace(grid, doors=tuple(replace(door, open=False) for door in grid.doors), areas=()), ROOM_SQUARES)


def _alcoves_and_closets(window: Window, halls: list[Patch], narrows: list[Patch]) -> Working[set[int]]:
    """The bits of the narrow places that lie along one hall and lead nowhere else, or are small rooms themselves."""
    by_row: dict[int, list[tuple[Stretch, int]]] = {}
    for number, hall in enumerate(halls):
        for stretch in hall.stretches:
            by_row.setdefault(stretch.row, []).append((stretch, number))

    def hall_at(square: Square) -> int | None:
        return next(
            (number for each, number in by_row.get(square.row, ()) if each.start <= square.column < each.stop), None
        )

    bits: set[int] = set()
    for index, patch in enumerate(narrows):
        yield index / len(narrows)
        if patch.size > _LARGEST_ALCOVE:
            continue
        squares = Room(patch, is_a_passage=True).squares
        mouths = [far for at in squares for far in _joined_to(window.grid, at) if far not in squares]
        is_an_alcove = len(set(map(hall_at, mouths))) == 1 and all(_is_near(at, mouths) for at in squares)
        if is_an_alcove or (not mouths and _is_a_closet(squares)):
            bits.update(map(window.bit, squares))
    return bits


def _first_square(patch: Patch) -> Square:
    return Square(patch.stretches[0].start, patch.stretches[0].row)


def _joined_to(grid: Grid, square: Square) -> Iterator[Square]:
    for side in Direction:
        if grid.terrain(beside := square.moved(*side.offset)) and square.edge(side) not in grid.barriers:
            yield beside


def _is_near(square: Square, mouths: list[Square]) -> bool:
    return any(abs(square.column - x) + abs(square.row - y) <= _DEEPEST_ALCOVE for x, y in mouths)


def _is_a_closet(squares: frozenset[Square]) -> bool:
    shorter, longer = sorted(Box.around(squares).size)
    return shorter > 1 and longer <= _LONGEST_CLOSET
