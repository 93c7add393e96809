"""Who is in a square, and who is in the way there."""

from dataclasses import replace

from elbowroom.geometry.cover import Obstructions
from elbowroom.geometry.engagement import Cube, Engagement
from elbowroom.geometry.poses import Pose, pose_of
from elbowroom.geometry.standing import standing_of
from elbowroom.model.creature import Creature
from elbowroom.model.lengths import SQUARE_FT
from elbowroom.model.scene import Scene
from elbowroom.model.sizes import WIDEST_SPACE_FT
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


def those_near(scene: Scene, at: Square, squares: int) -> list[Creature]:
    """All whose body might be that near the square. It looks at no sheet, so it is quick in a big cast."""
    (column, row), far = at, squares + WIDEST_SPACE_FT // SQUARE_FT
    return [
        creature
        for creature in scene.creatures
        if (theirs := creature.placement.at) and abs(theirs[0] - column) <= far and abs(theirs[1] - row) <= far
    ]


def is_beside(scene: Scene, one: Creature, other: Creature) -> bool:
    """Adjacent or in the same space, with nothing solid between."""
    if one.at is None or other.at is None:
        return False
    if max(abs(one.at.column - other.at.column), abs(one.at.row - other.at.row)) > max(span_of(one), span_of(other)):
        return False
    near, far = (Cube.of(standing_of(scene, each)) for each in (one, other))
    engagement = Engagement(Obstructions(scene.grid), near, far)
    return engagement.feet <= SQUARE_FT and any(map(engagement.has_line_to, far.squares))
