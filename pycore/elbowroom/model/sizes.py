"""The nine sizes, with the SRD's figures and our estimates of height."""

from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from elbowroom.model.lengths import Feet

WIDEST_SPACE_FT = 40


class Shape(StrEnum):
    TALL = "tall"
    LONG = "long"


class Size(StrEnum):
    FINE = "fine"
    DIMINUTIVE = "diminutive"
    TINY = "tiny"
    SMALL = "small"
    MEDIUM = "medium"
    LARGE = "large"
    HUGE = "huge"
    GARGANTUAN = "gargantuan"
    COLOSSAL = "colossal"

    @property
    def rank(self) -> int:
        return _ORDER.index(self)

    @property
    def space(self) -> Feet:
        return _TABLE[self].space

    @property
    def modifier(self) -> int:
        """What the size adds to AC and attack rolls."""
        return _TABLE[self].modifier

    def reach_ft(self, shape: Shape) -> int:
        return _TABLE[self].reach_tall if shape is Shape.TALL else _TABLE[self].reach_long

    def estimated_height(self, shape: Shape) -> Feet:
        return _TABLE[self].height / (1 if shape is Shape.TALL else 2)

    def shifted(self, steps: int) -> "Size":
        return _ORDER[min(max(self.rank + steps, 0), len(_ORDER) - 1)]


class _Row(NamedTuple):
    space: Feet
    reach_tall: int
    reach_long: int
    modifier: int
    height: Feet


_TABLE = {
    Size.FINE: _Row(Fraction(1, 2), 0, 0, +8, Fraction(1, 4)),
    Size.DIMINUTIVE: _Row(Fraction(1), 0, 0, +4, Fraction(3, 4)),
    Size.TINY: _Row(Fraction(5, 2), 0, 0, +2, Fraction(3, 2)),
    Size.SMALL: _Row(Fraction(5), 5, 5, +1, Fraction(3)),
    Size.MEDIUM: _Row(Fraction(5), 5, 5, 0, Fraction(6)),
    Size.LARGE: _Row(Fraction(10), 10, 5, -1, Fraction(12)),
    Size.HUGE: _Row(Fraction(15), 15, 10, -2, Fraction(24)),
    Size.GARGANTUAN: _Row(Fraction(20), 20, 15, -4, Fraction(48)),
    Size.COLOSSAL: _Row(Fraction(30), 30, 20, -8, Fraction(72)),
}
_ORDER = tuple(Size)
