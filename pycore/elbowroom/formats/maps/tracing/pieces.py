"""The parts that walls cut squares into, and the links between them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TypeVar

from elbowroom.formats.maps.tracing.lines import Cell
from elbowroom.formats.maps.tracing.masks import NORTH_SIDE, STEPS, WEST_SIDE, WHOLE, Mask, moved, parts_of, spread

Node = TypeVar("Node")


@dataclass(eq=False, slots=True)
class Piece:
    """A part of a square that no wall divides.

    `area` counts points. `links` are the pieces of neighbouring squares that a way leads to.
    """

    cell: Cell
    mask: Mask
    area: int
    links: list["Piece"] = field(default_factory=list)
    kept: bool = True

    def toward(self, dx: int, dy: int) -> list["Piece"]:
        cell = (self.cell[0] + dx, self.cell[1] + dy)
        return [other for other in self.links if other.cell == cell]

    def unlink(self, other: "Piece") -> None:
        self.links.remove(other)
        other.links.remove(self)

    def drop(self) -> None:
        self.kept = False
        for other in list(self.links):
            self.unlink(other)


def split(cell: Cell, free: Mask) -> list[Piece]:
    return [Piece(cell, mask, area) for mask, area in _shapes(free)]


@lru_cache(256)
def _shapes(free: Mask) -> list[tuple[Mask, int]]:
    return [(mask, (spread(mask) & WHOLE).bit_count()) for mask in parts_of(free)]


def meet(first: Mask, second: Mask, eastward: bool) -> bool:
    """Whether points of one square face points of the square to its east, or else to its south."""
    # Slide the first square back until its far side lies on the second's near side.
    if eastward:
        return bool(moved(first, 1 - STEPS, 0) & second & WEST_SIDE)
    return bool(moved(first, 0, 1 - STEPS) & second & NORTH_SIDE)


def link_onward(piece: Piece, pieces: dict[Cell, list[Piece]]) -> None:
    x, y = piece.cell
    for cell, eastward in (((x + 1, y), True), ((x, y + 1), False)):
        for other in pieces.get(cell, ()):
            if meet(piece.mask, other.mask, eastward):
                piece.links.append(other)
                other.links.append(piece)


def reachable(start: Node, onward: Callable[[Node], Iterable[Node]]) -> set[Node]:
    seen, waiting = {start}, [start]
    while waiting:
        for node in onward(waiting.pop()):
            if node not in seen:
                seen.add(node)
                waiting.append(node)
    return seen


def apart(first: Cell, second: Cell) -> int:
    return max(abs(first[0] - second[0]), abs(first[1] - second[1]))


def ordered(first: Piece, second: Piece) -> tuple[Piece, Piece]:
    """The one name of a link: its west or north end comes first."""
    return (first, second) if first.cell < second.cell else (second, first)
