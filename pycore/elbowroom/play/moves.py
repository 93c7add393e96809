"""Moving, posture and doors."""

from dataclasses import replace

from elbowroom.model.creature import Condition, Creature
from elbowroom.model.errors import InputError
from elbowroom.model.grid import Door
from elbowroom.model.scene import Scene
from elbowroom.search.poses import pose_of
from elbowroom.search.routes import Route, ruling_in_place


def arrived(creature: Creature, route: Route) -> Creature:
    """The creature at the end of the route."""
    return replace(_prone(creature, route.ends_prone), at=route.end.at)


def move(scene: Scene, creature: Creature, route: Route) -> Scene:
    return scene.replacing(creature, arrived(creature, route))


def set_prone(scene: Scene, creature: Creature, prone: bool) -> Scene:
    if not prone and ruling_in_place(scene, creature).situation.room.forces_prone:
        raise InputError(f"{creature.name} cannot stand under a ceiling less than half its height")
    return scene.replacing(creature, _prone(creature, prone))


def toggle_door(scene: Scene, door: Door) -> Scene:
    """Open a closed door, unlocking and revealing it, or close an open one that nobody straddles."""
    if door.open:
        for creature in scene.creatures:
            body = set(pose_of(scene.grid, creature).squares) if creature.at else set()
            if any(body.issuperset(edge.between) for edge in door.edges):
                raise InputError(f"{creature.name} is in the doorway")
    changed = replace(door, open=not door.open, locked=False, secret=False)
    doors = tuple(changed if each == door else each for each in scene.grid.doors)
    return replace(scene, grid=replace(scene.grid, doors=doors))


def _prone(creature: Creature, prone: bool) -> Creature:
    others = creature.conditions - {Condition.PRONE}
    return replace(creature, conditions=others | {Condition.PRONE} if prone else others)
