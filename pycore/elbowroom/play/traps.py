"""Springing a trap, finding or disarming one, and setting them all again."""

from dataclasses import replace

from elbowroom.geometry.standing import standing_of
from elbowroom.geometry.trapped import pose_within, trap_entered, with_floor_lowered
from elbowroom.model.creature import Creature
from elbowroom.model.grid import Grid
from elbowroom.model.scene import Scene
from elbowroom.model.sheet import Mode
from elbowroom.model.traps import Trap
from elbowroom.play.falls import fall


def traps_sprung(before: Scene, after: Scene) -> Scene:
    """`after`, once each trap that somebody has come onto since `before` has done its work. Any save has failed."""
    for was in before.creatures if after.grid.traps else ():
        told: list[str] = []
        while (now := after.by_id(was.id)) and now is not was and (trap := trap_entered(after, was, now)):
            after = _caught(after, trap, now, told)
            if not trap.is_a_pit:
                break
        after = after.logging(*told) if told else after
    return after


def _caught(scene: Scene, trap: Trap, creature: Creature, told: list[str]) -> Scene:
    within = pose_within(scene, trap, creature) if trap.is_a_pit else None
    if within:
        scene = scene.replacing(creature, creature.with_placement(at=within.at))
    scene = spring(scene, trap, creature, told)
    if trap.is_a_pit and not within:
        told.append(f"{creature.name} is too big to fall in.")
    return scene


def spring(scene: Scene, trap: Trap, by: Creature, told: list[str]) -> Scene:
    """Everybody then knows of it, unless whoever sprang it is hidden. Whoever is on a pit's cover falls."""
    sides = {by.side} if by.placement.hidden else {one.side for one in scene.creatures}
    sprung = with_trap(scene, trap, replace(trap.found(sides), sprung=True))
    deed = "opens" if trap.is_a_pit else "sets off"
    told.append(f"{by.name} {deed} {trap.words}{f': {trap.note_words}' if trap.note else '.'}")
    if not trap.is_a_pit:
        return sprung
    after = replace(sprung, grid=with_floor_lowered(sprung.grid, trap, trap.depth))
    for one in scene.creatures:
        if one.at and not one.is_taken_along and trap.squares.issuperset(standing_of(scene, one).pose.squares):
            after = after.replacing(one, _with_the_floor_gone(scene, after, one, told))
    return after


def _with_the_floor_gone(before: Scene, after: Scene, creature: Creature, told: list[str]) -> Creature:
    """A flier or a climber keeps its altitude."""
    was = standing_of(before, creature)
    if was.situation.mode in (Mode.SWIM, Mode.BURROW):
        return creature
    hanging = creature.with_placement(height_inches=was.altitude - standing_of(after, creature).site.level)
    return fall(after, hanging, told) if was.situation.mode is Mode.LAND else hanging


def with_trap(scene: Scene, old: Trap, new: Trap) -> Scene:
    traps = tuple(new if trap == old else trap for trap in scene.grid.traps)
    return replace(scene, grid=replace(scene.grid, traps=traps))


def set_found(scene: Scene, trap: Trap, side: str, is_known: bool) -> Scene:
    """In play, as after a Search check."""
    if is_known:
        return with_trap(scene, trap, trap.found([side])).logging(f"The {side} learn of {trap.words}.")
    return with_trap(scene, trap, trap.known(side, False)).logging(f"The {side} do not know of {trap.words}.")


def disarm(scene: Scene, trap: Trap) -> Scene:
    """It is floor until the encounter is reset."""
    return with_trap(scene, trap, replace(trap, disarmed=True)).logging(f"The game master disarms {trap.words}.")


def traps_set_again(grid: Grid) -> Grid:
    """As they were before play: covered, armed, and unknown to those who found them."""
    if not grid.traps:
        return grid
    for pit in (trap for trap in grid.traps if trap.is_a_pit and trap.sprung):
        grid = with_floor_lowered(grid, pit, -pit.depth)
    traps = (Trap(one.kind, one.squares, one.depth, one.note, one.known_to - one.found_by) for one in grid.traps)
    return replace(grid, traps=tuple(traps))


def traps_as_they_stand(grid: Grid) -> Grid:
    """With no memory of how they were before play."""
    traps = (replace(trap, found_by=frozenset()) for trap in grid.traps if trap.is_armed)
    return replace(grid, traps=tuple(traps)) if grid.traps else grid
