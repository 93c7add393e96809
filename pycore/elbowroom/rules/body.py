"""A creature's measurements, once estimates and conditions are applied."""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import ceil

from elbowroom.model.creature import Creature
from elbowroom.model.lengths import SQUARE_FT, Feet
from elbowroom.model.sheet import SHEETS_CACHED, Condition, Sheet
from elbowroom.model.sizes import Shape, Size

_SHOULDERS_AND_HEAD = {
    Shape.TALL: (Fraction(1, 4), Fraction(1, 8)),
    Shape.LONG: (Fraction(1, 2), Fraction(1, 5)),
}
_HUMAN_HEIGHT = Feet(6)


@dataclass(frozen=True, slots=True)
class Body:
    """`span` is its width in squares. `space` is the width that it needs, which differs if it fits as another size."""

    size: Size
    span: int
    space: Feet
    height: Feet
    shoulders: Feet
    head: Feet
    height_estimated: bool
    shoulders_estimated: bool
    head_estimated: bool
    gaseous: bool = False


def body_of(creature: Creature) -> Body:
    return _body(creature.sheet)


def size_of(creature: Creature) -> Size:
    return _body(creature.sheet).size


def span_of(creature: Creature) -> int:
    """How many squares its space is across."""
    return _body(creature.sheet).span


def without_an_outgrown_build(creature: Creature) -> Creature:
    """After a change of size: a height that does not suit the new one goes, and the shoulders and head with it."""
    sheet = creature.sheet
    usual = sheet.size.estimated_height(sheet.shape)
    if sheet.height and usual * 2 / 3 <= sheet.height <= usual * 4 / 3:
        return creature
    return creature.with_sheet(height=None, shoulders=None, head=None)


def ability_modifier(score: int) -> int:
    return (score - 10) // 2


@lru_cache(SHEETS_CACHED)
def _body(sheet: Sheet) -> Body:
    growth = _growth(sheet)
    scale = Fraction(2) ** growth
    fits_as = sheet.fits_as or sheet.size
    space = fits_as.shifted(growth).space if sheet.fits_as else _space(sheet)
    height = sheet.height or fits_as.estimated_height(sheet.shape)
    build = _HUMAN_HEIGHT if sheet.dwarf else height
    shoulders, head = (share * build * scale for share in _SHOULDERS_AND_HEAD[sheet.shape])
    return Body(
        size=sheet.size.shifted(growth),
        span=ceil(_space(sheet) / SQUARE_FT),
        space=space,
        height=height * scale,
        shoulders=sheet.shoulders * scale if sheet.shoulders else min(shoulders, space / 2),
        head=sheet.head * scale if sheet.head else head,
        height_estimated=sheet.height is None,
        shoulders_estimated=sheet.shoulders is None,
        head_estimated=sheet.head is None,
        gaseous=Condition.GASEOUS_FORM in sheet.conditions,
    )


def _space(sheet: Sheet) -> Feet:
    growth = _growth(sheet)
    return sheet.space if sheet.space and not growth else sheet.size.shifted(growth).space


def _growth(sheet: Sheet) -> int:
    """How many sizes it has grown."""
    enlarged, reduced = Condition.ENLARGED in sheet.conditions, Condition.REDUCED in sheet.conditions
    if enlarged == reduced:
        return 0
    return 1 if enlarged else -1
