"""Finding room for a creature."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from math import dist

from elbowroom.geometry.occupants import in_the_way
from elbowroom.geometry.poses import Pose, grid_for, pose_of, poses_over
from elbowroom.model.creature import Creature
from elbowroom.model.errors import InputError
from elbowroom.model.scene import Scene
from elbowroom.model.squares import Box, Direction, Square
from elbowroom.rules.body import body_of, span_of
from elbowroom.rules.fit import clearance_in

NEARBY_SQUARES = 40


def placed(scene: Scene, creature: Creature, square: Square) -> Creature:
    """The creature, on the floor over `square`, in the roomiest pose that is clear of everybody else."""
    grid = grid_for(scene.grid, creature)
    if grid.terrain(square) is None:
        raise InputError(f"{square} is solid" if grid.holds(square) else "that is off the map")
    problem, free = f"{creature.name} has no room at {square}, even squeezed", []
    for pose in poses_over(grid, span_of(creature), square):
        if other := in_the_way(scene, creature.with_placement(height_inches=0), pose):
            problem = f"{other.name} is in the way at {square}"
        else:
            free.append(pose)
    if not free:
        raise InputError(problem)

    def tightness(pose: Pose) -> tuple[int, int]:
        room = clearance_in(pose.passage(grid), body_of(creature), scene.options.cramped)
        return max(room.width, room.ceiling), room.width + room.ceiling

    return creature.with_placement(at=min(free, key=tightness).at, height_inches=0)


def resized(scene: Scene, old: Creature, new: Creature) -> Creature:
    """The new one, put down again where the old was if it has grown or shrunk."""
    if old.at is None or (span_of(new) == span_of(old) and new.sheet.burrows_rock == old.sheet.burrows_rock):
        return new
    corner = pose_of(scene.grid, old).squares[0]
    return new.with_placement(at=placed(scene, replace(new, id=old.id), corner).at)


def placed_near(scene: Scene, creature: Creature, square: Square) -> Creature | None:
    """The creature in the nearest room to a square that may be solid."""
    around = Box.around([square]).widened(span_of(creature) + 2).squares()
    around.sort(key=lambda at: dist(at, square))
    floor = next(filter(grid_for(scene.grid, creature).terrain, around), None)
    return floor and next(vacancies(scene, [creature], floor), None)


def vacancies(scene: Scene, creatures: Iterable[Creature], square: Square) -> Iterator[Creature]:
    """Each in turn on free floor, spreading from `square` but not through walls, until the room runs out."""
    grid, reach = scene.grid, Box.around([square]).widened(NEARBY_SQUARES)
    held = {at for other in scene.creatures if other.at for at in pose_of(grid, other).squares}
    around, seen = [square], {square}
    for at in around:
        for side in Direction:
            beside = at.moved(*side.offset)
            if (
                beside not in seen
                and reach.holds(beside)
                and grid.terrain(beside)
                and at.edge(side) not in grid.in_play.barriers
            ):
                seen.add(beside)
                around.append(beside)
    for creature in creatures:
        free = (at for at in around if at not in held)
        poses = (pose for at in free for pose in poses_over(grid, span_of(creature), at)[:1])
        if not (pose := next((pose for pose in poses if held.isdisjoint(pose.squares)), None)):
            return
        held.update(pose.squares)
        yield creature.with_placement(at=pose.at, height_inches=0)
