"""A creature's measurements, once estimates and conditions are applied."""

from dataclasses import dataclass
from fractions import Fraction
from math import ceil

from elbowroom.model.creature import Condition, Creature
from elbowroom.model.lengths import SQUARE_FT, Feet
from elbowroom.model.sizes import Shape, Size

_SHOULDERS_AND_HEAD = {
    Shape.TALL: (Fraction(1, 4), Fraction(1, 8)),
    Shape.LONG: (Fraction(1, 2), Fraction(1, 5)),
}
_HUMAN_HEIGHT = Feet(6)
_SPANS = {size: ceil(size.space / SQUARE_FT) for size in Size}


@dataclass(frozen=True, slots=True)
class Body:
    """`space` is the width that the creature needs, which differs from its squares if it fits as another."""

    size: Size
    space: Feet
    height: Feet
    shoulders: Feet
    head: Feet
    height_estimated: bool
    shoulders_estimated: bool
    head_estimated: bool


def body_of(creature: Creature) -> Body:
    growth = _growth(creature)
    scale = Fraction(2) ** growth
    fits_as = creature.fits_as or creature.size
    space = fits_as.shifted(growth).space if creature.fits_as else _space(creature)
    height = creature.height or fits_as.estimated_height(creature.shape)
    build = _HUMAN_HEIGHT if creature.dwarf else height
    shoulders, head = (share * build * scale for share in _SHOULDERS_AND_HEAD[creature.shape])
    return Body(
        size=size_of(creature),
        space=space,
        height=height * scale,
        shoulders=creature.shoulders * scale if creature.shoulders else min(shoulders, space / 2),
        head=creature.head * scale if creature.head else head,
        height_estimated=creature.height is None,
        shoulders_estimated=creature.shoulders is None,
        head_estimated=creature.head is None,
    )


def size_of(creature: Creature) -> Size:
    return creature.size.shifted(_growth(creature))


def span_of(creature: Creature) -> int:
    """How many squares its space is across."""
    if creature.space is None and not creature.conditions:
        return _SPANS[creature.size]
    return ceil(_space(creature) / SQUARE_FT)


def ability_modifier(score: int) -> int:
    return (score - 10) // 2


def _space(creature: Creature) -> Feet:
    return creature.space if creature.space and not _growth(creature) else size_of(creature).space


def _growth(creature: Creature) -> int:
    if not creature.conditions:
        return 0
    return (Condition.ENLARGED in creature.conditions) - (Condition.REDUCED in creature.conditions)
