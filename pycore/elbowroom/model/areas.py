"""Areas that last: they lie over the map for a time, and never change it."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from elbowroom.model.errors import InputError
from elbowroom.model.squares import Edge, Square

USUAL_HEIGHT_FT = 20
LONGEST_AREA_FT = 500
MOST_AREAS = 100
MOST_AREA_SQUARES = 50_000
MOST_AREA_ROUNDS = 100_000


class AreaKind(StrEnum):
    HAMPERING = "hampering"
    GREASE = "grease"
    WEB = "web"
    FOG = "fog"
    SOLID_FOG = "solid fog"
    WALL = "wall"

    @property
    def noun(self) -> str:
        return "hampering ground" if self is AreaKind.HAMPERING else self.value

    @property
    def fills_the_air(self) -> bool:
        return self in (AreaKind.WEB, AreaKind.FOG, AreaKind.SOLID_FOG)


class Filling(NamedTuple):
    """A lasting area, as one square has it. It rises `height_ft` from the floor, if it fills the air."""

    kind: AreaKind
    height_ft: int


@dataclass(frozen=True, slots=True)
class LastingArea:
    """A wall has `edges`, and any other kind `squares`. It lasts `rounds` more, this one included, or until removed."""

    kind: AreaKind
    squares: frozenset[Square] = frozenset()
    edges: frozenset[Edge] = frozenset()
    rounds: int | None = None
    height_ft: int = USUAL_HEIGHT_FT
    turn_of: int | None = None
    """The id of the creature in whose turn of a fight it appeared. Its rounds are counted as that one's turns begin."""

    @property
    def at(self) -> Square:
        """The square that names it: of its own, the nearest to its middle."""
        squares = sorted(self.squares or {edge.square for edge in self.edges})
        column, row = (sum(axis) / len(squares) for axis in zip(*squares, strict=True))
        return min(squares, key=lambda square: (square.column - column) ** 2 + (square.row - row) ** 2)

    def moved(self, columns: int, rows: int) -> "LastingArea":
        return replace(
            self,
            squares=frozenset(square.moved(columns, rows) for square in self.squares),
            edges=frozenset(edge.moved(columns, rows) for edge in self.edges),
        )


def check_areas(areas: tuple[LastingArea, ...]) -> None:
    """Refuse more than the limits allow."""
    if len(areas) > MOST_AREAS:
        raise InputError(f"the limit is {MOST_AREAS} lasting areas a scene")
    if sum(len(area.squares) + len(area.edges) for area in areas) > MOST_AREA_SQUARES:
        raise InputError(f"the limit is {MOST_AREA_SQUARES:,} squares of lasting areas a scene")
