"""The fog of war: how far creatures see, and what the party has seen."""

from dataclasses import dataclass, replace
from enum import StrEnum

from elbowroom.model.square_sets import NO_SQUARES, SquareSet
from elbowroom.model.squares import Edge

PARTY = "party"
USUAL_SIGHT_FT = 60
LONGEST_SIGHT_FT = 1_000


class Look(StrEnum):
    """How a door looks. One that is shut and secret looks like a wall."""

    OPEN = "open"
    SHUT = "shut"
    WALL = "wall"


@dataclass(frozen=True, slots=True)
class Fog:
    """`remembered` is what the party has seen or been shown. What it sees now counts too, whether or not it is here.

    `doors` has each edge of a door that was opened or shut out of the party's sight, and how it looked before.
    """

    sight_ft: int = USUAL_SIGHT_FT
    remembered: SquareSet = NO_SQUARES
    doors: frozenset[tuple[Edge, Look]] = frozenset()

    def seeing_doors_by(self, sight: SquareSet) -> "Fog":
        """The doors beside those squares are known as they are."""
        seen = {(edge, look) for edge, look in self.doors if any(square in sight for square in edge.between)}
        return replace(self, doors=self.doors - seen) if seen else self

    def moved(self, columns: int, rows: int) -> "Fog":
        doors = ((edge.moved(columns, rows), look) for edge, look in self.doors)
        on_the_map = frozenset((edge, look) for edge, look in doors if min(edge.square) >= 0)
        return replace(self, remembered=self.remembered.moved(columns, rows), doors=on_the_map)
