"""Giving and lifting conditions and effects, and counting off their rounds."""

from collections.abc import Collection, Mapping

from elbowroom.geometry.poses import square_of
from elbowroom.geometry.standing import is_held_up, standing_of
from elbowroom.model.creature import Creature, Posture
from elbowroom.model.errors import InputError
from elbowroom.model.scene import Scene
from elbowroom.model.sheet import EFFECTS, Condition, Mode
from elbowroom.play.falls import fall, felled
from elbowroom.play.pairs import mended
from elbowroom.play.placing import placed_near, resized
from elbowroom.play.traps import traps_sprung
from elbowroom.search.holds import Holds

_OPPOSITES = {Condition.ENLARGED: Condition.REDUCED, Condition.REDUCED: Condition.ENLARGED}


def rounds_left(creature: Creature, condition: Condition) -> int | None:
    """This one among them. None if it lasts until it is lifted."""
    return dict(creature.timers.ending).get(condition) if creature.has(condition) else None


def give(scene: Scene, creature: Creature, condition: Condition, rounds: int | None = None) -> Scene:
    """To one that has it already, this only sets how long it lasts."""
    lasting = "" if rounds is None else " for 1 round" if rounds == 1 else f" for {rounds} rounds"
    told = [f"{creature.name} {'has' if _is_had(condition) else 'is'} {condition}{lasting}."]
    changed = _ending_in(creature, condition, rounds).with_condition(condition)
    if opposite := _OPPOSITES.get(condition):
        changed = _ending_in(changed, opposite, None).with_condition(opposite, False)
    if condition is Condition.HELPLESS and creature.at:
        changed = felled(scene, changed, told)
    return _settled(scene, creature, changed, told)


def lift(scene: Scene, creature: Creature, condition: Condition) -> Scene:
    told = [f"{creature.name} {'no longer has' if _is_had(condition) else 'is no longer'} {condition}."]
    changed = _ending_in(creature, condition, None).with_condition(condition, False)
    try:
        return _settled(scene, creature, changed, list(told))
    except InputError:
        # It ends whether or not there is room, so the creature takes the nearest that there is.
        moved = creature.at and placed_near(scene, changed, creature.at)
        where = f"is now at {square_of(scene.grid, moved)}" if moved else "leaves the map"
        told.append(f"{creature.name} has no room, and {where}.")
        moved = moved or changed.with_placement(at=None, height_inches=0)
        return mended(scene.replacing(creature, moved).logging(*told))


def count_off(scene: Scene, due: Mapping[int, Collection[tuple[Condition, int]]] | None = None) -> Scene:
    """Take a round off every timed condition, or only off those entries of `Timers.ending`, by creature id."""
    if due is None:
        due = {one.id: one.timers.ending for one in scene.creatures}
    for timed in [creature for creature in scene.creatures if due.get(creature.id)]:
        for condition, rounds in (entry for entry in timed.timers.ending if entry in due[timed.id]):
            creature = scene.by_id(timed.id) or timed
            if rounds > 1 or not creature.has(condition):
                left = rounds - 1 if creature.has(condition) else None
                scene = scene.replacing(creature, _ending_in(creature, condition, left))
            else:
                scene = lift(scene, creature, condition)
    return scene


def _is_had(condition: Condition) -> bool:
    """Whether its name is a noun."""
    return condition in EFFECTS and condition is not Condition.SURE_FOOTED


def _ending_in(creature: Creature, condition: Condition, rounds: int | None) -> Creature:
    ending = {each: left for each, left in creature.timers.ending if each is not condition}
    return creature.with_timers(ending=tuple(sorted((ending | {condition: rounds} if rounds else ending).items())))


def _settled(scene: Scene, old: Creature, new: Creature, told: list[str]) -> Scene:
    """One that can no longer stay where it was, in the air or on a ceiling, comes down."""
    new = resized(scene, old, new)
    if new.at:
        mode = standing_of(scene, new).situation.mode
        if not is_held_up(scene, new) and _loses_its_place(scene, old, new, mode):
            new = fall(scene, new, told)
        elif mode is Mode.FLY and new.placement.height_inches:
            new = new.with_placement(posture=Posture.FLYING)
        elif mode is Mode.SWIM:
            new = new.with_condition(Condition.PRONE, False)
    return mended(traps_sprung(scene, scene.replacing(old, new).logging(*told)))


def _loses_its_place(scene: Scene, old: Creature, new: Creature, mode: Mode) -> bool:
    if mode is Mode.FLY:
        return new.has(Condition.PRONE)
    if standing_of(scene, old).situation.mode is Mode.FLY:
        return True
    height = new.placement.height_inches
    return mode is Mode.CLIMB and (new.has(Condition.PRONE) or Holds(scene, new).highest_up_to(height) < height)
