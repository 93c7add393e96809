"""Who is being planned for: one creature, several of a sort, or a whole side."""

from collections.abc import Iterable
from dataclasses import replace

from elbowroom.model.creature import Creature, Placement, stem_of
from elbowroom.model.errors import unknown
from elbowroom.model.scene import Scene
from elbowroom.model.sheet import Condition

_OF_THE_MOMENT = frozenset(
    (Condition.PRONE, Condition.HELPLESS, Condition.STUNNED, Condition.GRAPPLING, Condition.FLAT_FOOTED)
)


def members(scene: Scene, who: str) -> tuple[Creature, ...]:
    """A creature by its name, or else a side, or else all with that name before their number."""
    for word_for in (lambda one: one.name, lambda one: one.side, lambda one: stem_of(one.name)):
        if found := tuple(one for one in scene.creatures if word_for(one).casefold() == who.strip().casefold()):
            return found
    choices = (word for one in scene.creatures for word in (one.side, one.name))
    raise unknown(who, "a creature or a side in this scene", dict.fromkeys(choices))


def on_its_feet(creature: Creature) -> Creature:
    """Unspent, upright and on the floor, where it is."""
    sheet = replace(creature.sheet, conditions=creature.sheet.conditions - _OF_THE_MOMENT)
    return Creature(id=creature.id, name=creature.name, sheet=sheet, placement=Placement(creature.at))


def sort_of(creature: Creature) -> Creature:
    """The same for all that differ only in number and place."""
    return Creature(name=stem_of(creature.name), sheet=on_its_feet(creature).sheet)


def sorts_of(creatures: Iterable[Creature]) -> dict[Creature, list[Creature]]:
    """Each sort with its members. A sort of one keeps its whole name."""
    groups: dict[Creature, list[Creature]] = {}
    for creature in creatures:
        groups.setdefault(sort_of(creature), []).append(creature)
    stems = [sort.name for sort in groups]
    return {
        sort if len(group) > 1 and stems.count(sort.name) == 1 else replace(sort, name=group[0].name): group
        for sort, group in groups.items()
    }
