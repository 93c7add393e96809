"""The fog of war: how far creatures see, and what the party has seen."""

from dataclasses import dataclass, replace

from elbowroom.model.square_sets import NO_SQUARES, SquareSet

PARTY = "party"
USUAL_SIGHT_FT = 60
LONGEST_SIGHT_FT = 1_000


@dataclass(frozen=True, slots=True)
class Fog:
    """`remembered` is what the party has seen or been shown. What it sees now counts too, whether or not it is here."""

    sight_ft: int = USUAL_SIGHT_FT
    remembered: SquareSet = NO_SQUARES

    def moved(self, columns: int, rows: int) -> "Fog":
        return replace(self, remembered=self.remembered.moved(columns, rows))
