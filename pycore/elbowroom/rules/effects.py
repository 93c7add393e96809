"""What conditions and effects make of a sheet. The rules read speeds, scores and armor from `in_effect`."""

from dataclasses import replace
from functools import lru_cache

from elbowroom.model.creature import Creature
from elbowroom.model.sheet import SHEETS_CACHED, Condition, Flight, Maneuverability, Sheet, Speeds

LIFTED_BY_FREEDOM = frozenset((Condition.ENTANGLED, Condition.SLOWED, Condition.GRAPPLING))
_STRENGTH_AND_DEXTERITY = {
    Condition.ENTANGLED: (0, -4),
    Condition.FATIGUED: (-2, -2),
    Condition.EXHAUSTED: (-6, -6),
    Condition.ENLARGED: (+2, -2),
    Condition.REDUCED: (-2, +2),
}
_FLY_FT, _SPIDER_CLIMB_FT, _GASEOUS_FT = 60, 20, 10
_WEIGHT_A_SIZE = 8


def in_effect(creature: Creature) -> Sheet:
    """Its sheet as it now plays. Size and height are left to `rules.body`."""
    return _in_effect(creature.sheet) if creature.sheet.conditions else creature.sheet


def suffers(creature: Creature, condition: Condition) -> bool:
    """Whether it has the condition, and nothing lifts it."""
    return condition in in_effect(creature).conditions


def without_flight(creature: Creature) -> Creature:
    grounded = creature.with_sheet(speed=replace(creature.sheet.speed, fly=None))
    return grounded.with_condition(Condition.FLY, False)


@lru_cache(SHEETS_CACHED)
def _in_effect(sheet: Sheet) -> Sheet:
    conditions = sheet.conditions
    if Condition.FREEDOM_OF_MOVEMENT in conditions:
        conditions -= LIFTED_BY_FREEDOM
    if Condition.EXHAUSTED in conditions:
        conditions -= {Condition.FATIGUED}
    changes = [_STRENGTH_AND_DEXTERITY[each] for each in conditions if each in _STRENGTH_AND_DEXTERITY]
    strength = max(sheet.strength + sum(change for change, _ in changes), min(sheet.strength, 1))
    dexterity = max(sheet.dexterity + sum(change for _, change in changes), min(sheet.dexterity, 1))
    weight_lb = sheet.weight_lb
    if weight_lb and Condition.ENLARGED in conditions:
        weight_lb *= _WEIGHT_A_SIZE
    if weight_lb and Condition.REDUCED in conditions:
        weight_lb /= _WEIGHT_A_SIZE
    return replace(
        _with_its_speeds(sheet),
        conditions=conditions,
        strength=strength,
        dexterity=0 if Condition.HELPLESS in conditions else dexterity,
        weight_lb=weight_lb,
    )


def _with_its_speeds(sheet: Sheet) -> Sheet:
    if Condition.GASEOUS_FORM in sheet.conditions:
        drifting = replace(sheet, speed=Speeds(fly=_GASEOUS_FT), walks_ceilings=False, armor=None, shield=None)
        return replace(drifting, flight=Flight.MAGIC, maneuverability=Maneuverability.PERFECT)
    if Condition.FLY in sheet.conditions and (sheet.speed.fly or 0) <= _FLY_FT:
        speed = replace(sheet.speed, fly=_FLY_FT)
        sheet = replace(sheet, speed=speed, flight=Flight.MAGIC, maneuverability=Maneuverability.GOOD)
    if Condition.SPIDER_CLIMB in sheet.conditions:
        speed = replace(sheet.speed, climb=max(sheet.speed.climb or 0, _SPIDER_CLIMB_FT))
        sheet = replace(sheet, speed=speed, walks_ceilings=True)
    return sheet
