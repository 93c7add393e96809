"""Who is in the scene, and what each has in hand."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import count

from elbowroom.geometry.poses import square_of
from elbowroom.model.creature import NO_ID, Creature, Placement, Posture, stem_of
from elbowroom.model.errors import InputError
from elbowroom.model.scene import Scene, check_cast_size
from elbowroom.model.sheet import Condition
from elbowroom.model.squares import Square
from elbowroom.play.pairs import parted, partner_of
from elbowroom.play.placing import placed, vacancies
from elbowroom.rules.pairs import alone, doing_words

_LONGEST_STEM = 75


def add_creatures(scene: Scene, newcomers: Sequence[Creature], square: Square) -> Scene:
    """Add them last in the cast: the first on the square, and the rest as near it as there is room."""
    check_cast_size(len(scene.creatures) + len(newcomers))
    names = unused_names([one.name for one in newcomers], (other.name for other in scene.creatures))
    first, *rest = (replace(alone(one), id=NO_ID, name=name) for one, name in zip(newcomers, names, strict=True))
    added = [placed(scene, first, square)]
    added += vacancies(replace(scene, creatures=(*scene.creatures, *added)), rest, square)
    if len(added) < len(newcomers):
        raise InputError(f"there is room for only {len(added)} of {len(newcomers)} around {square}")
    where = ", ".join(
        f"{one.name} at {square_of(scene.grid, one)}{' (hidden)' if one.placement.hidden else ''}" for one in added[:20]
    )
    if len(added) > 20:
        where += ", and more"
    return replace(scene, creatures=(*scene.creatures, *added)).logging(f"Added {where}.")


def add_one_of(scene: Scene, newcomer: Creature, square: Square, how_many: int) -> Scene:
    """Add one of so many, under the name that it would have if they all came at once."""
    name = unused_names([newcomer.name] * how_many, (other.name for other in scene.creatures))[0]
    return add_creatures(scene, [replace(newcomer, name=name)], square)


def remove_creature(scene: Scene, creature: Creature) -> Scene:
    """Nobody is left having provoked it, since its id may be given out again."""
    told: list[str] = []
    if (partner := partner_of(scene, creature)) and partner.pairing:
        told.append(f"{partner.name} is no longer {doing_words(partner.pairing)}.")
        # It leaves first, so that a rider in the air falls and it does not.
        scene = parted(scene, replace(creature, placement=Placement()), told)
    rest = tuple(
        other.with_turn(provoked=other.turn.provoked - {creature.id})
        for other in scene.creatures
        if other.id != creature.id
    )
    return replace(scene, creatures=rest).logging(f"{creature.name} is removed.", *told)


def fresh(creature: Creature) -> Creature:
    """Another like it: in no scene, on its feet, and with nothing spent."""
    posture = Posture.FLYING if creature.flying else Posture.AFOOT
    placement = Placement(posture=posture, hidden=creature.placement.hidden)
    copy = Creature(name=creature.name, sheet=creature.sheet, placement=placement, colour=creature.colour)
    copy = copy.with_condition(Condition.GRAPPLING, False).with_condition(Condition.FLAT_FOOTED, False)
    return copy.with_condition(Condition.HELPLESS, False).with_condition(Condition.PRONE, False)


def rested(creature: Creature) -> Creature:
    """The creature as it comes to another scene: with all its gear on, and nothing left of the last fight."""
    sheet = replace(creature.sheet, armor_off=False, bulky_gear_off=False, conditions=frozenset())
    return Creature(name=creature.name, sheet=sheet, colour=creature.colour)


def unused_names(names: Sequence[str], taken: Iterable[str]) -> list[str]:
    """Several of one name are numbered from 1, or on from those already there."""
    used, found = {other.casefold() for other in taken}, []
    for name in names:
        stem = stem_of(name)[:_LONGEST_STEM]
        if name.casefold() in used or names.count(name) > 1:
            numbers = count(2 if stem.casefold() in used else 1)
            name = next(f"{stem} {number}" for number in numbers if f"{stem} {number}".casefold() not in used)
        used.add(name.casefold())
        found.append(name)
    return found
