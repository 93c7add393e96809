"""A creature's measurements, once estimates and conditions are applied."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from math import ceil

from elbowroom.model.creature import Creature
from elbowroom.model.lengths import SQUARE_FT, Feet
from elbowroom.model.pairing import Bond, Pairing
from elbowroom.model.sheet import SHEETS_CACHED, Condition, Sheet
from elbowroom.model.sizes import Shape, Size
from elbowroom.rules.effects import in_effect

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
    seat: Feet | None = None
    """The height of the mount that it rides."""
    partner: "Partner | None" = None

    @property
    def stack_height(self) -> Feet:
        """The least headroom in which it stands upright, with any rider bent low."""
        is_ridden = self.partner is not None and self.partner.bond is Bond.RIDE
        return self.height + self.partner.body.height / 4 if self.partner and is_ridden else self.height


@dataclass(frozen=True, slots=True)
class Partner:
    """The one that goes where a body goes. `armor` names what it wears, if that is medium or heavy."""

    bond: Bond
    body: Body
    armor: str


def body_of(creature: Creature) -> Body:
    return _paired_body(creature.sheet, creature.pairing) if creature.pairing else _body(creature.sheet)


def size_of(creature: Creature) -> Size:
    return _body(creature.sheet).size


def span_of(creature: Creature) -> int:
    """How many squares its space is across. Two that share a space both have that one."""
    return body_of(creature).span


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


@lru_cache(SHEETS_CACHED)
def _paired_body(sheet: Sheet, pairing: Pairing) -> Body:
    own, theirs = _body(sheet), _body(pairing.partner)
    if not pairing.moves_both:
        seat = theirs.height if pairing.bond is Bond.RIDE else None
        return replace(own, span=theirs.span, seat=seat) if pairing.shares_a_space else own
    armor = in_effect(Creature(sheet=pairing.partner)).worn_armor
    partner = Partner(pairing.bond, theirs, armor.name if armor and armor.cumbersome else "")
    return replace(own, span=max(own.span, theirs.span) if pairing.bond is Bond.GRAPPLE else own.span, partner=partner)


def _space(sheet: Sheet) -> Feet:
    growth = _growth(sheet)
    return sheet.space if sheet.space and not growth else sheet.size.shifted(growth).space


def _growth(sheet: Sheet) -> int:
    """How many sizes it has grown."""
    enlarged, reduced = Condition.ENLARGED in sheet.conditions, Condition.REDUCED in sheet.conditions
    if enlarged == reduced:
        return 0
    return 1 if enlarged else -1
