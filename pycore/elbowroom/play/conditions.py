"""Giving and lifting conditions and effects, and counting off their rounds."""

from elbowroom.geometry.standing import standing_of
from elbowroom.model.creature import Creature, Posture
from elbowroom.model.errors import InputError
from elbowroom.model.scene import Scene
from elbowroom.model.sheet import Condition, Mode
from elbowroom.play.falls import fall, felled
from elbowroom.play.pairs import mended
from elbowroom.play.placing import placed_near, resized
from elbowroom.rules.body import span_of

_OPPOSITES = {Condition.ENLARGED: Condition.REDUCED, Condition.REDUCED: Condition.ENLARGED}
EFFECTS = (
    Condition.EXPEDITIOUS_RETREAT,
    Condition.LONGSTRIDER,
    Condition.FLY,
    Condition.SPIDER_CLIMB,
    Condition.GASEOUS_FORM,
    Condition.FREEDOM_OF_MOVEMENT,
)


def rounds_left(creature: Creature, condition: Condition) -> int | None:
    """This one among them. None if it lasts until it is lifted."""
    return dict(creature.timers.ending).get(condition) if creature.has(condition) else None


def give(scene: Scene, creature: Creature, condition: Condition, rounds: int | None = None) -> Scene:
    """To one that has it already, this only sets how long it lasts."""
    lasting = "" if rounds is None else " for 1 round" if rounds == 1 else f" for {rounds} rounds"
    told = [f"{creature.name} {'has' if condition in EFFECTS else 'is'} {condition}{lasting}."]
    changed = _ending_in(creature, condition, rounds).with_condition(condition)
    if opposite := _OPPOSITES.get(condition):
        changed = _ending_in(changed, opposite, None).with_condition(opposite, False)
    if condition is Condition.HELPLESS and creature.at:
        changed = felled(scene, changed, told)
    return _settled(scene, creature, changed, told)


def lift(scene: Scene, creature: Creature, condition: Condition) -> Scene:
    told = [f"{creature.name} {'no longer has' if condition in EFFECTS else 'is no longer'} {condition}."]
    changed = _ending_in(creature, condition, None).with_condition(condition, False)
    if creature.at and span_of(changed) > span_of(creature):
        # An effect ends whether or not there is room, so it takes the nearest that there is.
        try:
            resized(scene, creature, changed)
        except InputError:
            changed = placed_near(scene, changed, creature.at) or changed.with_placement(at=None, height_inches=0)
            where = f"is now at {changed.at}" if changed.at else "leaves the map"
            told.append(f"{creature.name} has no room, and {where}.")
            return mended(scene.replacing(creature, changed).logging(*told))
    return _settled(scene, creature, changed, told)


def count_off(scene: Scene) -> Scene:
    """At the end of a round."""
    for timed in [creature for creature in scene.creatures if creature.timers.ending]:
        for condition, rounds in timed.timers.ending:
            creature = scene.by_id(timed.id) or timed
            if rounds > 1 or not creature.has(condition):
                left = rounds - 1 if creature.has(condition) else None
                scene = scene.replacing(creature, _ending_in(creature, condition, left))
            else:
                scene = lift(scene, creature, condition)
    return scene


def _ending_in(creature: Creature, condition: Condition, rounds: int | None) -> Creature:
    ending = {each: left for each, left in creature.timers.ending if each is not condition}
    return creature.with_timers(ending=tuple(sorted((ending | {condition: rounds} if rounds else ending).items())))


def _settled(scene: Scene, old: Creature, new: Creature, told: list[str]) -> Scene:
    """One that can no longer stay where it was, in the air or on a ceiling, comes down."""
    new = resized(scene, old, new)
    if new.at:
        was, now = standing_of(scene, old), standing_of(scene, new)
        if now.situation.mode is Mode.FLY and new.placement.height_inches:
            new = new.with_placement(posture=Posture.FLYING)
        elif was.situation.mode is Mode.FLY and now.situation.mode is not Mode.FLY:
            new = fall(scene, new, told)
        elif now.situation.mode is Mode.SWIM:
            new = new.with_condition(Condition.PRONE, False)
    return mended(scene.replacing(old, new).logging(*told))
