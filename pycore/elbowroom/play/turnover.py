"""What lies between one turn of a creature and its next: the checks that it owes, what is cleared, and what lasts.

With no turn order it comes to everybody as the round ends. With one, it comes to each around its own turn.
"""

from collections.abc import Collection, Iterator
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
from elbowroom.play.traps import traps_sprung
from elbowroom.rules.defense import rush_in_effect
from elbowroom.rules.flying import is_too_slow_to_stay_aloft
from elbowroom.rules.water import breath_rounds, holds_its_breath


def checks_of(scene: Scene, ids: Collection[int]) -> Iterator[Command]:
    """For breath, and for treading water. A turn cannot end while its creature owes one."""
    if any(terrain.water for terrain in scene.grid.legend.values()):
        owing = (creature for creature in scene.creatures if creature.at and creature.id in ids)
        commands = (kind(creature) for creature in owing for kind in (HoldBreath, TreadWater))
        yield from (command for command in commands if command.is_offered(scene))


def checked(scene: Scene, ids: Collection[int], rolls: Iterator[Roll]) -> Scene:
    """Raises `RollNeeded` if the rolls run out."""
    while owed := next(checks_of(scene, ids), None):
        scene = owed.apply(scene, Dice(rolls))
    return scene


def outside_the_order(scene: Scene) -> set[int]:
    """Those who turn over with the round: everybody, when there is no order."""
    return {creature.id for creature in scene.creatures} - (scene.order.ids if scene.order else set())


def round_turned_over(scene: Scene) -> Scene:
    ids = outside_the_order(scene)
    scene = count_off(settled(scene, ids), {one.id: one.timers.ending for one in scene.creatures if one.id in ids})
    casters = {area.turn_of for area in scene.grid.areas} - (scene.order.ids if scene.order else set())
    scene = replace(count_off_areas(scene, casters), round=scene.round + 1)
    return carried_over(scene.logging(f"Round {scene.round}."), ids)


def settled(scene: Scene, ids: Collection[int]) -> Scene:
    """The scene, once what the end of a turn brings has happened to those creatures."""
    before, told = scene, list[str]()
    for creature in scene.creatures:
        if creature.at and creature.id in ids and (after := _settled(scene, creature, told)) is not creature:
            scene = scene.replacing(creature, after)
    return traps_sprung(before, scene.logging(*told))


def carried_over(scene: Scene, ids: Collection[int]) -> Scene:
    """Those creatures have their actions back, and their timers are a round on."""
    creatures = tuple(_carried_over(scene, one) if one.at and one.id in ids else one for one in scene.creatures)
    scene = replace(scene, creatures=creatures)
    holding = (one for one in creatures if one.at and one.id in ids and one.timers.breath_held)
    return scene.logging(*filter(None, (_breath_news(scene, one) for one in holding)))


def with_nothing_spent(creature: Creature) -> Creature:
    return replace(creature, turn=Turn(straight_ft=creature.turn.straight_ft if creature.flying else 0))


def _breath_news(scene: Scene, creature: Creature) -> str | None:
    if HoldBreath(creature).is_offered(scene):
        return f"{creature.name} is out of breath, and must check."
    # Its turn is passed over, so nothing else would say so.
    if creature.has(Condition.HELPLESS) and creature.timers.breath_held == breath_rounds(creature):
        return f"{creature.name} is helpless under water, and out of breath."
    return None


def _settled(scene: Scene, creature: Creature, told: list[str]) -> Creature:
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
        with_nothing_spent(creature),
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
