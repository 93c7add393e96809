"""What a creature does without leaving its square: posture, flight, burrowing, doors and gear."""

from dataclasses import replace

from elbowroom.geometry.poses import find_pose, pose_of
from elbowroom.geometry.standing import can_fly, standing_of
from elbowroom.model.creature import Creature, Posture
from elbowroom.model.errors import InputError
from elbowroom.model.grid import Door
from elbowroom.model.lengths import SQUARE_FT
from elbowroom.model.scene import Scene
from elbowroom.model.sheet import Condition, Mode
from elbowroom.model.turn import ROUNDS_A_MINUTE, Turn, after_a_whole_action
from elbowroom.play.dice import Dice
from elbowroom.play.edits import toggle_door
from elbowroom.play.travel import fall, take
from elbowroom.rules.actions import actions_left
from elbowroom.rules.body import span_of
from elbowroom.rules.book import Reason
from elbowroom.rules.bulk import minutes_to_remove, with_bulk_off
from elbowroom.rules.checks import Check
from elbowroom.rules.climbing import climb_check
from elbowroom.rules.speed import open_speed
from elbowroom.search.course import Course
from elbowroom.search.routes import route_of


def drop_prone(scene: Scene, creature: Creature) -> Scene:
    if standing_of(scene, creature).situation.mode is not Mode.LAND:
        raise InputError(f"{creature.name} is not on the ground")
    return scene.replacing(creature, creature.with_condition(Condition.PRONE)).logging(f"{creature.name} drops prone.")


def stand_up(scene: Scene, creature: Creature) -> Scene:
    course = Course(scene, creature)
    if isinstance(upright := course.stand(course.start), Reason):
        raise InputError(upright.text)
    return take(route_of(course, upright), Dice())


def take_off(scene: Scene, creature: Creature) -> Scene:
    situation = standing_of(scene, creature).situation
    if barred := open_speed(creature, Mode.FLY).barred:
        raise InputError(barred.text)
    if situation.under_water or not can_fly(situation):
        raise InputError(
            f"there is no room to fly here ({'under water' if situation.under_water else situation.fit_name})"
        )
    if creature.has(Condition.PRONE) and not situation.clearance.forces_prone:
        raise InputError("it must stand up first")
    flier = creature.with_placement(posture=Posture.FLYING, heading=None)
    return _settled(scene, creature, flier, f"{creature.name} takes off.")


def land(scene: Scene, creature: Creature) -> Scene:
    if creature.placement.above_floor > SQUARE_FT:
        raise InputError(f"it is too high to land: bring it down to {SQUARE_FT} ft first")
    return _settled(scene, creature, creature.grounded(), f"{creature.name} lands.")


def set_burrowing(scene: Scene, creature: Creature, burrowing: bool) -> Scene:
    if burrowing and (creature.placement.above_floor or creature.sheet.speed.burrow is None):
        raise InputError("it can burrow only from the floor, and with a burrow speed")
    changed = creature.with_placement(posture=Posture.BURROWING if burrowing else Posture.AFOOT)
    return _settled(scene, creature, changed, f"{creature.name} {'starts' if burrowing else 'stops'} burrowing.")


def use_door(scene: Scene, creature: Creature, door: Door) -> Scene:
    """Open or close a door beside it, for a move action."""
    body = pose_of(scene.grid, creature).squares
    if not any(square in body for edge in door.edges for square in edge.between):
        raise InputError(f"{creature.name} is not beside that {door.kind}")
    if not door.open and (door.locked or door.secret):
        raise InputError(f"the {door.kind} is {'still secret' if door.secret else 'locked'}")
    scene = scene.replacing(creature, _after_a_move_action(creature))
    return toggle_door(scene, door, creature.name)


def start_shedding(scene: Scene, creature: Creature, d4: int) -> Scene:
    """Take bulky gear off in game time: a pack for a move action, and armor over the coming rounds."""
    busy = _after_a_move_action(creature.with_sheet(bulky_gear_off=creature.sheet.bulky_gear))
    armor = creature.sheet.worn_armor
    if not (armor and armor.cumbersome):
        return scene.replacing(creature, busy).logging(f"{creature.name} takes off its pack.")
    rounds = minutes_to_remove(armor, d4) * ROUNDS_A_MINUTE
    busy = replace(busy, timers=replace(busy.timers, busy=rounds, shedding=True))
    return scene.replacing(creature, busy).logging(
        f"{creature.name} starts taking off its {armor.name}: {rounds} rounds."
    )


def finished(creature: Creature) -> Creature:
    """The creature, once what it is busy with is done."""
    done = with_bulk_off(creature) if creature.timers.shedding else creature
    return replace(done, timers=replace(creature.timers, busy=0, shedding=False))


def finish_now(scene: Scene, creature: Creature) -> Scene:
    sentence = f"The game master skips the {creature.timers.busy} rounds that {creature.name} still needed."
    return scene.replacing(creature, replace(finished(creature), turn=Turn())).logging(sentence)


def holding_on(scene: Scene, creature: Creature) -> Check:
    """The check that damage forces on a climber."""
    course = Course(scene, creature)
    return climb_check(course.standing.situation, course.strides.climb_dc(course.start.place.node), threatened=True)


def hurt_climber(scene: Scene, creature: Creature, dice: Dice) -> Scene:
    dice.told.append(f"{creature.name} is hurt while climbing.")
    holds = dice.margin(creature.name, holding_on(scene, creature)) >= 0
    return scene.replacing(creature, creature if holds else fall(scene, creature, dice.told)).logging(*dice.told)


def set_down(scene: Scene, creature: Creature, down: bool) -> Scene:
    """Mark it helpless, which also fells it, or able again."""
    told = [f"{creature.name} is {'down' if down else 'no longer helpless'}."]
    changed = creature.with_condition(Condition.HELPLESS, down)
    if down:
        changed = fall(scene, changed, told).with_condition(Condition.PRONE)
    return scene.replacing(creature, changed).logging(*told)


def _after_a_move_action(creature: Creature) -> Creature:
    if not actions_left(creature):
        raise InputError(f"{creature.name} has no move action left this round")
    return replace(creature, turn=replace(creature.turn, ticks=after_a_whole_action(creature.turn.ticks)))


def _settled(scene: Scene, old: Creature, new: Creature, sentence: str) -> Scene:
    if old.burrowing and not new.burrowing and not (old.at and find_pose(scene.grid, span_of(new), old.at)):
        raise InputError("it is still inside the ground: burrow into the open first")
    return scene.replacing(old, new).logging(sentence)
