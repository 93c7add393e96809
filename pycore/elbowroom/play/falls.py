"""Coming down: falling, jumping down, losing one's balance, and going under."""

from collections.abc import Iterator

from elbowroom.geometry.occupants import in_the_way
from elbowroom.geometry.poses import find_pose, square_of
from elbowroom.geometry.standing import Standing, is_held_up, standing_of
from elbowroom.model.creature import Creature
from elbowroom.model.lengths import INCH, Feet, say
from elbowroom.model.scene import Scene
from elbowroom.model.sheet import Condition
from elbowroom.model.squares import Direction
from elbowroom.play.dice import Dice
from elbowroom.rules.body import span_of
from elbowroom.rules.falling import SOFTENED_FT, FallDamage, fall_damage, softening_check
from elbowroom.rules.steps import STEP_INCHES


def damage_of_a_fall(scene: Scene, creature: Creature, jumped: bool = False, less_ft: int = 0) -> FallDamage:
    """From where it is to the floor, or the water, below it."""
    depth = standing_of(scene, creature).site.depth * INCH
    return fall_damage(creature.placement.above_floor - less_ft, depth, jumped)


def fall(scene: Scene, creature: Creature, told: list[str]) -> Creature:
    """Bring it down to the floor, or to the water, and say what the fall deals."""
    if not creature.placement.above_floor:
        return creature.grounded() if creature.flying else creature
    return _come_down(scene, creature, "falls", damage_of_a_fall(scene, creature), told)


def jump_down(scene: Scene, creature: Creature, dice: Dice, threatened: bool) -> Creature:
    """A fall that it chose. It checks to soften it, if that would lessen the damage."""
    damage, softer = (damage_of_a_fall(scene, creature, True, less_ft) for less_ft in (0, SOFTENED_FT))
    if softer != damage and dice.margin(creature.name, softening_check(creature, threatened)) >= 0:
        damage = softer
    return _come_down(scene, creature, "drops", damage, dice.told)


def felled(scene: Scene, creature: Creature, told: list[str]) -> Creature:
    """Helpless, at the end of any fall. It lies prone, unless the water is deep."""
    fallen = creature if is_held_up(scene, creature) else fall(scene, creature, told)
    fallen = fallen.with_condition(Condition.HELPLESS)
    return fallen.with_condition(Condition.PRONE, not standing_of(scene, fallen).site.footing.deep_water)


def unbalanced(scene: Scene, creature: Creature, told: list[str]) -> Creature:
    """It falls off if there is a drop beside it, the deepest if several, and else it falls prone."""
    standing = standing_of(scene, creature)
    below = min(_beside(scene, standing), key=lambda there: there.site.level, default=standing)
    if (drop := standing.altitude - below.site.level) > STEP_INCHES:
        told.append(f"{creature.name} loses its balance at {standing.pose.named}.")
        return fall(scene, below.creature.with_placement(height_inches=drop), told)
    told.append(f"{creature.name} loses its balance, and falls prone at {standing.pose.named}.")
    return creature.with_condition(Condition.PRONE)


def gone_under(scene: Scene, swimmer: Creature, told: list[str]) -> Creature:
    swimmer = swimmer.with_condition(Condition.PRONE, False)
    if swimmer.placement.below_surface:
        told.append(f"{swimmer.name} stays under at {square_of(scene.grid, swimmer)}.")
        return swimmer
    told.append(f"{swimmer.name} goes under at {square_of(scene.grid, swimmer)}.")
    return swimmer.with_placement(height_inches=-min(STEP_INCHES, standing_of(scene, swimmer).site.depth))


def _come_down(scene: Scene, creature: Creature, verb: str, damage: FallDamage, told: list[str]) -> Creature:
    height: Feet = creature.placement.above_floor
    standing = standing_of(scene, creature.grounded())
    into_water = standing.site.footing.deep_water
    where = f"{'into the water ' if into_water else ''}at {standing.pose.named}"
    told.append(f"{creature.name} {verb} {say(height)} {where}: {damage}.")
    if creature.pairing and creature.shares_a_space and not creature.is_led:
        told.append(f"{creature.pairing.partner_name} comes down with it: {damage}.")
    landed = _clear_of_others(scene, standing, told)
    return landed.with_condition(Condition.PRONE) if damage.d6 and not into_water else landed


def _clear_of_others(scene: Scene, standing: Standing, told: list[str]) -> Creature:
    """One that comes down on somebody ends beside it, if there is room on that floor."""
    creature = standing.creature
    if not (other := in_the_way(scene, creature, standing.pose)):
        return creature
    for there in _beside(scene, standing):
        if abs(there.site.level - standing.site.level) <= STEP_INCHES and not in_the_way(scene, creature, there.pose):
            told.append(f"{creature.name} comes down on {other.name}, and ends beside it at {there.pose.named}.")
            return there.creature
    told.append(f"{creature.name} comes down on {other.name}, with no room beside it.")
    return creature


def _beside(scene: Scene, standing: Standing) -> Iterator[Standing]:
    """The creature on the floor one square away, on each side that has room and no wall."""
    creature, grid = standing.creature, scene.grid
    for side in Direction:
        is_walled = any(square.edge(side) in grid.in_play.barriers for square in standing.pose.squares)
        pose = None if is_walled else find_pose(grid, span_of(creature), standing.pose.at.moved(*side.offset))
        if pose:
            there = standing_of(scene, creature.with_placement(at=pose.at, height_inches=0), pose)
            if not there.site.footing.impassable:
                yield there
