"""The end of a round: what is cleared, and what lasts."""

from dataclasses import replace

from elbowroom.geometry.standing import standing_of
from elbowroom.model.creature import Creature
from elbowroom.model.lengths import SQUARE_FT
from elbowroom.model.scene import Scene
from elbowroom.model.sheet import Mode
from elbowroom.model.turn import Action, Turn
from elbowroom.play.commands import HoldBreath
from elbowroom.play.commands.gear import finished
from elbowroom.play.travel import fall
from elbowroom.rules.flying import least_forward_ft


def next_round(scene: Scene) -> Scene:
    told: list[str] = []
    creatures = tuple(_carried_over(scene, one, told) if one.at else one for one in scene.creatures)
    scene = replace(scene, creatures=creatures, round=scene.round + 1)
    gasping = [one.name for one in creatures if one.timers.breath_held and HoldBreath(one).is_offered(scene)]
    return scene.logging(
        *told, f"Round {scene.round}.", *(f"{name} is out of breath, and must check." for name in gasping)
    )


def _carried_over(scene: Scene, creature: Creature, told: list[str]) -> Creature:
    turn, situation = creature.turn, standing_of(scene, creature).situation
    if creature.flying and (situation.mode is not Mode.FLY or turn.flown_ft < least_forward_ft(creature)):
        if creature.placement.above_floor > SQUARE_FT:
            told.append(f"{creature.name} cannot stay aloft.")
            creature = fall(scene, creature, told)
        else:
            told.append(f"{creature.name} cannot stay aloft, and lands.")
            creature = creature.grounded()
    if creature.timers.busy == 1:
        told.append(f"{creature.name} {'has its armor off' if creature.timers.shedding else 'can act again'}.")
        creature = finished(creature)
    timers = creature.timers
    after = replace(
        creature,
        turn=Turn(straight_ft=turn.straight_ft if creature.flying else 0),
        timers=replace(
            timers,
            moved_last_round=turn.action not in (None, Action.STEP),
            running=timers.running + 1 if turn.action is Action.RUN else 0,
            resting=max(0, timers.resting - 1),
            busy=max(0, timers.busy - 1),
            breath_held=timers.breath_held + 1 if situation.under_water and creature.sheet.speed.swim is None else 0,
        ),
    )
    # One that has not changed stays the same object, which the scenes kept for undo then share.
    return creature if after == creature else after
