"""Climbing."""

from math import floor

from elbowroom.model.creature import Creature
from elbowroom.rules.body import Body
from elbowroom.rules.book import Rule, Term
from elbowroom.rules.checks import OWN_SPEED_BONUS, Check, Skill, difficulty, ranks_unknown, skill_modifier
from elbowroom.rules.effects import in_effect
from elbowroom.rules.fit import Fit
from elbowroom.rules.situation import Situation
from elbowroom.rules.steps import STEP_INCHES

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
CEILING_DC = 25
OPEN_WALL_INCHES = 240
"""How high a wall is where there is no ceiling."""
BAD_MISS = 5
"""A Balance, Climb or Swim check missed by this much is a fall, or going under."""


def checks_to_climb(creature: Creature) -> bool:
    return not in_effect(creature).walks_ceilings


def climb_check(situation: Situation, dc: int, *changes: str, hurried: bool = False, threatened: bool = False) -> Check:
    creature = situation.creature
    natural = in_effect(creature).speed.climb is not None
    return Check(
        Skill.CLIMB,
        difficulty(
            dc,
            "the surface",
            Rule.CLIMB,
            *(Term(SURFACE_CHANGES[change], change, Rule.CLIMB) for change in changes),
            Term(0 if situation.fit is Fit.OPEN else -10, "braced in a cramped space", Rule.CHIMNEY),
        ),
        skill_modifier(
            creature,
            Skill.CLIMB,
            Term(OWN_SPEED_BONUS if natural else 0, "climb speed", Rule.CLIMB),
            Term(-5 if hurried and not natural else 0, "hurrying", Rule.CLIMB),
        ),
        may_take_10=natural or not threatened,
        assumes_no_ranks=ranks_unknown(creature, Skill.CLIMB),
    )


def is_at_the_ceiling(body: Body, height_inches: int, headroom: float) -> bool:
    """Whether a climber has under 5 ft to spare."""
    return headroom - height_inches - 12 * body.height < STEP_INCHES


def hanging_height(body: Body, headroom: float) -> int:
    """How high a climber is on that ceiling, in inches: as many whole steps up as fit, or else what little does."""
    spare = floor(headroom - 12 * body.height)
    return spare - spare % STEP_INCHES or spare
