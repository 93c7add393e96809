"""The save against a covered pit."""

from elbowroom.model.creature import Creature
from elbowroom.model.sheet import Condition
from elbowroom.rules.book import Rule
from elbowroom.rules.checks import Check, difficulty, reflex_save

PIT_DC = 20


def pit_save(creature: Creature, in_a_rush: bool = False) -> Check | None:
    """None if it gets no save."""
    if in_a_rush or creature.has(Condition.HELPLESS):
        return None
    return reflex_save(creature, difficulty(PIT_DC, "to keep out of a covered pit", Rule.COVERED_PIT))
