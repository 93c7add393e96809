"""Keeping one's feet on a narrow ledge, or on grease."""

from elbowroom.model.creature import Creature
from elbowroom.rules.book import Rule
from elbowroom.rules.checks import Check, Skill, difficulty, ranks_unknown, skill_modifier

STEADY_RANKS = 5
"""With so many in Balance, it keeps its Dexterity bonus."""
GREASE_DC = 10
LEDGES = {"7 to 12 in wide": 10, "2 to 6 in wide": 15, "under 2 in wide": 20}


def balance_check(creature: Creature, dc: int, threatened: bool = False) -> Check:
    dc_tally = difficulty(dc, "the footing", Rule.BALANCE)
    return Check(
        Skill.BALANCE,
        dc_tally,
        skill_modifier(creature, Skill.BALANCE),
        may_take_10=not threatened,
        assumes_no_ranks=ranks_unknown(creature, Skill.BALANCE),
    )
