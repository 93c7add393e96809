"""The end of a round: the checks that are still owed, what is cleared, and what lasts."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from elbowroom.geometry.standing import standing_of
from elbowroom.model.creature import Creature
from elbowroom.model.lengths import SQUARE_FT
from elbowroom.model.scene import Scene
from elbowroom.model.sheet import Condition, Mode
from elbowroom.model.turn import Action, Turn
from elbowroom.play.areas import count_off_areas
from elbowroom.play.commands import Command, HoldBreath, TreadWater
from elbowroom.play.commands.gear import finished
from elbowroom.play.conditions import count_off
from elbowroom.play.dice import Dice, Roll
from elbowroom.play.falls import fall, gone_under
from elbowroom.rules.defense import rush_in_effect
from elbowroom.rules.flying import is_too_slow_to_stay_aloft
from elbowroom.rules.water import holds_its_breath


def checks_owed(scene: Scene) -> Iterator[Command]:
    """For breath, and for treading water. The round cannot end while there are any."""
    if any(terrain.water for terrain in scene.grid.legend.values()):
        commands = (kind(creature) for creature in scene.creatures if creature.at for kind in (HoldBreath, TreadWater))
        yield from (command for command in commands if command.is_offered(scene))


def next_round(scene: Scene, rolls: Iterable[Roll] = ()) -> Scene:
    """The rolls are for `checks_owed`. Raises `RollNeeded` if they run out."""
    rolls = iter(rolls)
    while owed := next(checks_owed(scene), None):
        scene = owed.apply(scene, Dice(rolls))
    told: list[str] = []
    for creature in scene.creatures:
        if creature.at and (settled := _settled(scene, creature, told)) is not creature:
            scene = scene.replacing(creature, settled)
    scene = count_off_areas(count_off(scene.logging(*told)))
    creatures = tuple(_carried_over(scene, one) if one.at else one for one in scene.creatures)
    scene = replace(scene, creatures=creatures, round=scene.round + 1)
    gasping = [one.name for one in creatures if one.timers.breath_held and HoldBreath(one).is_offered(scene)]
    return scene.logging(f"Round {scene.round}.", *(f"{name} is out of breath, and must check." for name in gasping))


def _settled(scene: Scene, creature: Creature, told: list[str]) -> Creature:
    """The creature, once what the end of a round brings has happened to it."""
    situation = standing_of(scene, creature).situation
    if is_too_slow_to_stay_aloft(creature) or (creature.flying and situation.mode is not Mode.FLY):
        if creature.placement.above_floor > SQUARE_FT:
            told.append(f"{creature.name} cannot stay aloft.")
            creature = fall(scene, creature, told)
        else:
            told.append(f"{creature.name} cannot stay aloft, and lands.")
            creature = creature.grounded()
    elif situation.mode is Mode.SWIM and creature.has(Condition.HELPLESS) and not situation.under_water:
        creature = gone_under(scene, creature, told)
    if creature.timers.busy == 1:
        told.append(f"{creature.name} {'has its armor off' if creature.timers.shedding else 'can act again'}.")
        creature = finished(creature)
    return creature


def _carried_over(scene: Scene, creature: Creature) -> Creature:
    turn, timers = creature.turn, creature.timers
    is_breathless = holds_its_breath(creature) and standing_of(scene, creature).situation.under_water
    after = replace(
        creature,
        turn=Turn(straight_ft=turn.straight_ft if creature.flying else 0),
        timers=replace(
            timers,
            moved_last_round=turn.action not in (None, Action.STEP),
            running=timers.running + 1 if turn.action is Action.RUN else 0,
            # One that lets a whole round go by has had its turn.
            rushed=rush_in_effect(creature) if turn.begun else None,
            resting=max(0, timers.resting - 1),
            busy=max(0, timers.busy - 1),
            breath_held=timers.breath_held + 1 if is_breathless else 0,
        ),
    )
    # One that has not changed stays the same object, which the scenes kept for undo then share.
    return creature if after == creature else after
