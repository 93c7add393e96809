"""Squares, the edges between them, and their names."""

import re
from collections.abc import Collection, Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from elbowroom.model.errors import InputError, quoted

HEADINGS = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
"""The eight ways to step, clockwise from north."""


class Direction(StrEnum):
    NORTH = "north"
    EAST = "east"
    SOUTH = "south"
    WEST = "west"

    @property
    def offset(self) -> tuple[int, int]:
        return {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}[self]

    @property
    def opposite(self) -> "Direction":
        return Direction({"north": "south", "east": "west", "south": "north", "west": "east"}[self])


class Square(NamedTuple):
    """Counted from 0, from the top left. `str` gives its name, such as `C4`."""

    column: int
    row: int

    @classmethod
    def named(cls, name: str) -> "Square":
        if not (found := re.fullmatch(r"\s*([A-Z]{1,3})\s*([1-9]\d{0,3})\s*", name.upper())):
            raise InputError(f"{quoted(name)} is not a square: write a column and a row, such as C4")
        column = 0
        for letter in found[1]:
            column = column * 26 + ord(letter) - ord("A") + 1
        return cls(column - 1, int(found[2]) - 1)

    def __str__(self) -> str:
        return f"{column_name(self.column)}{self.row + 1}"

    def moved(self, columns: int, rows: int) -> "Square":
        return Square(self.column + columns, self.row + rows)

    def edge(self, side: Direction) -> "Edge":
        if side in (Direction.NORTH, Direction.WEST):
            return Edge(self, side)
        return Edge(self.moved(*side.offset), Direction.NORTH if side is Direction.SOUTH else Direction.WEST)


class Edge(NamedTuple):
    """The north or west side of a square, so that each edge has one name. Make one with `Square.edge`."""

    square: Square
    side: Direction

    def __str__(self) -> str:
        return f"{self.square} {self.side}"

    @property
    def between(self) -> tuple[Square, Square]:
        return self.square.moved(*self.side.offset), self.square

    def moved(self, columns: int, rows: int) -> "Edge":
        return Edge(self.square.moved(columns, rows), self.side)


class Grip(NamedTuple):
    """The square that a body is held by, and where that square has been taken."""

    start: Square
    end: Square

    @property
    def offset(self) -> tuple[int, int]:
        return self.end.column - self.start.column, self.end.row - self.start.row


class Box(NamedTuple):
    """A rectangle of squares, both ends included."""

    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def around(cls, squares: Collection[Square]) -> "Box":
        columns, rows = zip(*squares, strict=True)
        return cls(min(columns), min(rows), max(columns), max(rows))

    @property
    def size(self) -> tuple[int, int]:
        return self.right - self.left + 1, self.bottom - self.top + 1

    def holds(self, square: Square) -> bool:
        return self.left <= square.column <= self.right and self.top <= square.row <= self.bottom

    def squares(self) -> list[Square]:
        return [Square(x, y) for y in range(self.top, self.bottom + 1) for x in range(self.left, self.right + 1)]

    def moved(self, columns: int, rows: int) -> "Box":
        return Box(self.left + columns, self.top + rows, self.right + columns, self.bottom + rows)

    def widened(self, by: int) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)


def column_name(column: int) -> str:
    before, letter = divmod(column, 26)
    return (column_name(before - 1) if before > 0 else "") + chr(ord("A") + letter)


def straight_runs(edges: Collection[Edge]) -> Iterator[tuple[Edge, ...]]:
    """Edges that lie end to end, from the north or west end. The runs come in the order of their first edges."""
    known = set(edges)
    for edge in edges:
        dx, dy = (1, 0) if edge.side is Direction.NORTH else (0, 1)
        if edge.moved(-dx, -dy) not in known:
            run = [edge]
            while (following := run[-1].moved(dx, dy)) in known:
                run.append(following)
            yield tuple(run)


def ends_of(run: Sequence[Edge]) -> tuple[Square, Square]:
    """The corners that a straight run joins. A corner is named by the square whose top left it is."""
    last, side = run[-1]
    return run[0].square, last.moved(1, 0) if side is Direction.NORTH else last.moved(0, 1)
