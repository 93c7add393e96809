"""Changes that the game master makes outside the rules of movement."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from math import dist

from elbowroom.geometry.poses import Pose, grid_for, pose_of, poses_over
from elbowroom.model.creature import Creature
from elbowroom.model.errors import InputError
from elbowroom.model.grid import Door
from elbowroom.model.lengths import Feet
from elbowroom.model.scene import Scene
from elbowroom.model.squares import Box, Direction, Square
from elbowroom.model.turn import TICKS_A_MOVE, Action
from elbowroom.rules.body import body_of, span_of
from elbowroom.rules.fit import clearance_in
from elbowroom.rules.occupancy import can_share, level_with
from elbowroom.rules.speed import move_actions

NEARBY_SQUARES = 40


def occupants(scene: Scene, square: Square) -> list[Creature]:
    return [
        creature
        for creature in scene.creatures
        if creature.at is not None
        and 0 <= square.column - creature.at.column < span_of(creature)
        and 0 <= square.row - creature.at.row < span_of(creature)
        and square in pose_of(scene.grid, creature).squares
    ]


def placed(scene: Scene, creature: Creature, square: Square) -> Creature:
    """The creature, on the floor over `square`, in the roomiest pose that is clear of everybody else."""
    grid = grid_for(scene.grid, creature)
    if grid.terrain(square) is None:
        raise InputError(f"{square} is solid" if grid.holds(square) else "that is off the map")
    problem, free = f"{creature.name} has no room at {square}, even squeezed", []
    for pose in poses_over(grid, span_of(creature), square):
        others = (other for at in pose.squares for other in occupants(scene, at) if other.id != creature.id)
        blockers = [other for other in others if level_with(creature, 0, other) and not can_share(creature, other)]
        if blockers:
            problem = f"{blockers[0].name} is in the way at {square}"
        else:
            free.append(pose)
    if not free:
        raise InputError(problem)

    def tightness(pose: Pose) -> tuple[int, int]:
        room = clearance_in(pose.passage(grid), body_of(creature), scene.options.cramped)
        return max(room.width, room.ceiling), room.width + room.ceiling

    return creature.with_placement(at=min(free, key=tightness).at, height_inches=0)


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
                and at.edge(side) not in grid.barriers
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


def place(scene: Scene, creature: Creature, square: Square) -> Scene:
    """Put it anywhere, at no cost to its turn."""
    moved = placed(scene, creature, square)
    return scene.replacing(creature, moved).logging(f"The game master places {creature.name} at {moved.at}.")


def move_anyway(scene: Scene, creature: Creature, square: Square, action: Action) -> Scene:
    """Overrule a refusal. It counts as the action, and takes the rest of the turn unless it is a 5-foot step."""
    ticks = creature.turn.ticks if action is Action.STEP else move_actions(creature) * TICKS_A_MOVE
    moved = replace(placed(scene, creature, square), turn=replace(creature.turn, action=action, ticks=ticks))
    sentence = f"{creature.name} moves anyway from {creature.at} to {moved.at}, by the game master's ruling."
    return scene.replacing(creature, moved).logging(sentence)


def toggle_door(scene: Scene, door: Door, by: str = "The game master") -> Scene:
    """Open a closed door, unlocking and revealing it, or close an open one that nobody straddles."""
    if door.open:
        for creature in scene.creatures:
            body = set(pose_of(scene.grid, creature).squares) if creature.at else set()
            if any(body.issuperset(edge.between) for edge in door.edges):
                raise InputError(f"{creature.name} is in the doorway")
    changed = replace(door, open=not door.open, locked=False, secret=False)
    grid = replace(scene.grid, doors=tuple(changed if each == door else each for each in scene.grid.doors))
    sentence = f"{by} {'closes' if door.open else 'opens'} the {door.kind} at {door.edges[0].square}."
    return replace(scene, grid=grid).logging(sentence)


def change_creature(scene: Scene, old: Creature, new: Creature) -> Scene:
    """Swap one for the other. A creature that has grown or shrunk is put down again where it was."""
    if old.at is not None and (span_of(new) != span_of(old) or new.sheet.burrows_rock != old.sheet.burrows_rock):
        corner = pose_of(scene.grid, old).squares[0]
        new = new.with_placement(at=placed(scene, replace(new, id=old.id), corner).at)
    return scene.replacing(old, new)


def set_hidden(scene: Scene, creature: Creature, hidden: bool) -> Scene:
    """Hidden from the players. It still blocks and threatens."""
    sentence = f"{creature.name} is {'hidden' if hidden else 'revealed'}."
    return scene.replacing(creature, creature.with_placement(hidden=hidden)).logging(sentence)


def set_ceiling(scene: Scene, ceiling: Feet | None, keep_lower: bool = False) -> Scene:
    """Give every square this ceiling or, with `keep_lower`, every square that has no lower one."""

    def ceiling_over(old: Feet | None) -> Feet | None:
        return old if keep_lower and old is not None and (ceiling is None or old < ceiling) else ceiling

    legend = {key: replace(kind, ceiling=ceiling_over(kind.ceiling)) for key, kind in scene.grid.legend.items()}
    return replace(scene, grid=replace(scene.grid, legend=legend))
