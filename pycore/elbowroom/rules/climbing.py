"""Climbing and falling."""

from elbowroom.model.lengths import Feet
from elbowroom.rules.book import Rule, Term
from elbowroom.rules.checks import OWN_SPEED_BONUS, Check, Skill, difficulty, skill_modifier
from elbowroom.rules.fit import Fit
from elbowroom.rules.situation import Situation

SURFACES = {
    "slope": 0,
    "knotted rope": 5,
    "ledges": 10,
    "good holds or rope": 15,
    "dungeon wall": 20,
    "natural rock or brick": 25,
}
SURFACE_CHANGES = {"corner": -5, "slippery": +5}
USUAL_DC = SURFACES["dungeon wall"]
BAD_MISS = 5
"""A Climb or Swim check missed by this much is a fall, or going under."""


def climb_check(situation: Situation, dc: int, *changes: str, hurried: bool = False, threatened: bool = False) -> Check:
    creature = situation.creature
    natural = creature.sheet.speed.climb is not None
    return Check(
        Skill.CLIMB,
        difficulty(
            dc,
            "the surface",
            Rule.CLIMB,
            *(Term(SURFACE_CHANGES[change], change, Rule.CLIMB) for change in changes),
            Term(-10 * (situation.fit is not Fit.OPEN), "braced in a cramped space", Rule.CHIMNEY),
        ),
        skill_modifier(
            creature,
            Skill.CLIMB,
            Term(OWN_SPEED_BONUS * natural, "climb speed", Rule.CLIMB),
            Term(-5 * (hurried and not natural), "hurrying", Rule.CLIMB),
        ),
        may_take_10=natural or not threatened,
    )


def falling_dice(height: Feet) -> int:
    """How many d6 a fall deals."""
    return min(height // 10, 20)
