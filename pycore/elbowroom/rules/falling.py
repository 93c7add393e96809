"""What a fall deals."""

from typing import NamedTuple

from elbowroom.model.creature import Creature
from elbowroom.model.lengths import Feet
from elbowroom.rules.book import Rule
from elbowroom.rules.checks import Check, Skill, difficulty, ranks_unknown, skill_modifier
from elbowroom.rules.jumping import speed_term

MOST_DICE = 20
SOFTENED_FT = 10
"""What a check takes off a jump down."""
CUSHIONING_DEPTH_FT = 10
_FREE_INTO_WATER, _SOFT_INTO_WATER = 2, 2
"""In tens of feet."""


class FallDamage(NamedTuple):
    """How many dice of each kind."""

    d6: int = 0
    nonlethal_d6: int = 0
    nonlethal_d3: int = 0

    def __str__(self) -> str:
        kinds = ((self.nonlethal_d3, "d3 nonlethal"), (self.nonlethal_d6, "d6 nonlethal"), (self.d6, "d6"))
        return " and ".join(f"{count}{die}" for count, die in kinds if count) + " damage" if any(self) else "no damage"


def fall_damage(height: Feet, water_depth: Feet | int = 0, jumped: bool = False) -> FallDamage:
    tens = max(0, height // 10)
    if water_depth >= CUSHIONING_DEPTH_FT:
        felt = max(0, tens - _FREE_INTO_WATER)
        soft = min(felt, _SOFT_INTO_WATER)
        return FallDamage(d6=min(felt - soft, MOST_DICE), nonlethal_d3=soft)
    dice = min(tens, MOST_DICE)
    return FallDamage(d6=dice - 1, nonlethal_d6=1) if jumped and dice else FallDamage(d6=dice)


def softening_check(creature: Creature, threatened: bool = False) -> Check:
    """Jump or Tumble, whichever it is better at, to take 10 ft off a jump down."""
    dc = difficulty(15, f"to take {SOFTENED_FT} ft off the drop", Rule.FALLING)
    modifiers = {Skill.JUMP: skill_modifier(creature, Skill.JUMP, speed_term(creature))}
    if creature.sheet.skills.tumble:
        modifiers[Skill.TUMBLE] = skill_modifier(creature, Skill.TUMBLE)
    skill = max(modifiers, key=lambda each: modifiers[each].total or 0)
    return Check(
        skill, dc, modifiers[skill], may_take_10=not threatened, assumes_no_ranks=ranks_unknown(creature, skill)
    )
