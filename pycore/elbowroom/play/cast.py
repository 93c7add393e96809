"""Who is in the scene, and what each has in hand."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import count

from elbowroom.model.creature import Condition, Creature, stem_of
from elbowroom.model.errors import InputError
from elbowroom.model.lengths import Feet
from elbowroom.model.scene import Scene, check_cast_size
from elbowroom.model.squares import Square
from elbowroom.model.turn import Lasting, Turn
from elbowroom.play.edits import placed, vacancies

_LONGEST_STEM = 75


def add_creatures(scene: Scene, newcomers: Sequence[Creature], square: Square) -> Scene:
    """Add them last in the cast: the first on the square, and the rest as near it as there is room."""
    check_cast_size(len(scene.creatures) + len(newcomers))
    names = unused_names([one.name for one in newcomers], (other.name for other in scene.creatures))
    first, *rest = (replace(one, name=name) for one, name in zip(newcomers, names, strict=True))
    added = [placed(scene, first, square)]
    added += vacancies(replace(scene, creatures=(*scene.creatures, *added)), rest, square)
    if len(added) < len(newcomers):
        raise InputError(f"there is room for only {len(added)} of {len(newcomers)} around {square}")
    where = ", ".join(f"{one.name} at {one.at}" for one in added[:20]) + ", and more" * (len(added) > 20)
    return replace(scene, creatures=(*scene.creatures, *added)).logging(f"Added {where}.")


def remove_creature(scene: Scene, creature: Creature) -> Scene:
    rest = tuple(other for other in scene.creatures if other.name != creature.name)
    return replace(scene, creatures=rest).logging(f"{creature.name} is removed.")


def fresh(creature: Creature) -> Creature:
    """The creature off the map and on its feet, with nothing spent."""
    unplaced = replace(creature, at=None, above_floor=Feet(0), below_surface=Feet(0), heading=None, burrowing=False)
    conditions = creature.conditions - {Condition.HELPLESS, Condition.PRONE}
    return replace(unplaced, conditions=conditions, turn=Turn(), lasting=Lasting(), moved_last_round=False)


def rested(creature: Creature) -> Creature:
    """The creature as it comes to another scene: fresh, with all its gear on, and nothing left of the last fight."""
    dressed = replace(fresh(creature), armor_off=False, bulky_gear_off=False)
    return replace(dressed, conditions=frozenset(), flying=False, hidden=False)


def wielding(creature: Creature, index: int) -> Creature:
    """The weapon in hand is the first."""
    weapons = creature.weapons
    return replace(creature, weapons=(weapons[index], *weapons[:index], *weapons[index + 1 :]))


def unused_names(names: Sequence[str], taken: Iterable[str]) -> list[str]:
    """Several of one name are numbered from 1, or on from those already there."""
    used, found = {other.casefold() for other in taken}, []
    for name in names:
        stem = stem_of(name)[:_LONGEST_STEM]
        if name.casefold() in used or names.count(name) > 1:
            numbers = count(1 + (stem.casefold() in used))
            name = next(f"{stem} {number}" for number in numbers if f"{stem} {number}".casefold() not in used)
        used.add(name.casefold())
        found.append(name)
    return found
