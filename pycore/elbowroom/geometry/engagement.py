"""How one creature stands to another: distance, line, cover and threat. Whatever asks that, asks it here."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from elbowroom.geometry.sight import has_cover, in_sight
from elbowroom.geometry.standing import Standing
from elbowroom.model.grid import Grid
from elbowroom.model.squares import Square
from elbowroom.rules.body import span_of
from elbowroom.rules.steps import STEP_INCHES
from elbowroom.rules.threats import Strike


class Cube(NamedTuple):
    """The space that a creature fills: its squares, from `altitude` in inches up through `layers` of 5 ft."""

    squares: Collection[Square]
    altitude: int
    layers: int = 1

    @classmethod
    def of(cls, standing: Standing) -> "Cube":
        return cls(standing.pose.squares, standing.altitude, span_of(standing.creature))

    @property
    def top(self) -> int:
        return self.altitude + self.layers * STEP_INCHES


@dataclass(frozen=True, slots=True)
class Engagement:
    """`screens` are the squares that creatures fill, if they are to count as cover."""

    grid: Grid
    attacker: Cube
    target: Cube
    screens: frozenset[Square] = frozenset()

    @property
    def layers_apart(self) -> int:
        """In 5-ft steps of height. Cubes that touch are one apart, as squares are."""
        gap = max(self.target.altitude - self.attacker.top, self.attacker.altitude - self.target.top)
        return max(0, gap // STEP_INCHES + 1)

    @property
    def in_sight(self) -> bool:
        return any(in_sight(self.grid, *pair) for pair in product(self.attacker.squares, self.target.squares))

    def within_reach(self, strike: Strike) -> list[Square]:
        """The target's squares that the strike is long enough for, from the attacker's nearest square."""
        layers = self.layers_apart
        return [square for square in self.target.squares if strike.reaches(*self._gap_to(square), layers)]

    def struck(self, strike: Strike) -> list[Square]:
        """Those of them that no rock, wall or bars shut off."""
        return list(filter(self.has_line_to, self.within_reach(strike)))

    def exposed_to(self, strike: Strike) -> bool:
        """Whether one of them has no cover at all, as an attack of opportunity needs."""
        reached = self.within_reach(strike)
        screens = self.screens.difference(self.attacker.squares) if reached else self.screens
        return any(not has_cover(self.grid, own, at, screens) for at in reached for own in self.attacker.squares)

    def has_line_to(self, square: Square) -> bool:
        """A line of effect which, unlike sight, is stopped by a window or a portcullis."""
        return any(in_sight(self.grid, own, square, through_bars=False) for own in self.attacker.squares)

    def _gap_to(self, square: Square) -> tuple[int, int]:
        """In columns and rows."""
        gaps = [(abs(square.column - column), abs(square.row - row)) for column, row in self.attacker.squares]
        return min(gaps, key=lambda gap: (max(gap), min(gap)))
