"""Gear that cannot be worn under a very low ceiling."""

from dataclasses import dataclass

from elbowroom.model.creature import Creature
from elbowroom.model.gear import Armor
from elbowroom.rules.effects import in_effect
from elbowroom.rules.situation import Situation


@dataclass(frozen=True, slots=True)
class Bulk:
    """Something worn that must come off, and how long that takes."""

    name: str
    time: str


def bulk_worn(creature: Creature) -> tuple[Bulk, ...]:
    worn = []
    if (armor := in_effect(creature).worn_armor) and armor.cumbersome:
        worn.append(Bulk(armor.name, "1d4+1 minutes" if armor.slow_to_remove else "1 minute"))
    if creature.sheet.bulky_gear and not creature.sheet.bulky_gear_off:
        worn.append(Bulk("pack", "a move action"))
    return tuple(worn)


def minutes_to_remove(armor: Armor, d4: int) -> int:
    return d4 + 1 if armor.slow_to_remove else 1


def must_come_off(situation: Situation) -> tuple[Bulk, ...]:
    return bulk_worn(situation.creature) if situation.clearance.forces_prone and not situation.burrowing else ()


def with_bulk_off(creature: Creature) -> Creature:
    """The creature, dragging whatever a crawlway would not let it wear."""
    cumbersome = creature.sheet.armor is not None and creature.sheet.armor.cumbersome
    return creature.with_sheet(
        armor_off=creature.sheet.armor_off or cumbersome, bulky_gear_off=creature.sheet.bulky_gear
    )


def with_bulk_on(creature: Creature) -> Creature:
    return creature.with_sheet(armor_off=False, bulky_gear_off=False)
