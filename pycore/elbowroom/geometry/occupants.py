"""Who is in a square, and who is in the way there."""

from dataclasses import replace

from elbowroom.geometry.engagement import Cube
from elbowroom.geometry.poses import Pose, pose_of
from elbowroom.geometry.standing import standing_of
from elbowroom.model.creature import Creature
from elbowroom.model.scene import Scene
from elbowroom.model.squares import Box, Square
from elbowroom.rules.body import span_of
from elbowroom.rules.occupancy import can_share


def occupants(scene: Scene, *squares: Square) -> list[Creature]:
    """Those whose body has any of the squares, at whatever height."""
    box = Box.around(squares)
    return [
        creature
        for creature in scene.creatures
        if creature.at is not None and creature.at.column <= box.right and creature.at.row <= box.bottom
        if creature.at.column + span_of(creature) > box.left and creature.at.row + span_of(creature) > box.top
        if not set(squares).isdisjoint(pose_of(scene.grid, creature).squares)
    ]


def in_the_way(scene: Scene, creature: Creature, pose: Pose) -> Creature | None:
    """Somebody who keeps it from being in that pose, at its height above the floor."""
    others = (other for other in scene.creatures if other.id != creature.id and not can_share(creature, other))
    for other in occupants(replace(scene, creatures=tuple(others)), *pose.squares):
        if Cube.of(standing_of(scene, creature, pose)).is_level_with(Cube.of(standing_of(scene, other))):
            return other
    return None
