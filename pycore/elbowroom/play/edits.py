"""Changes that the game master makes outside the rules of movement."""

import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import count

from elbowroom.model.creature import Creature
from elbowroom.model.errors import InputError
from elbowroom.model.lengths import Feet
from elbowroom.model.scene import Scene
from elbowroom.model.squares import Square
from elbowroom.rules.body import span_of
from elbowroom.rules.occupancy import can_share
from elbowroom.search.poses import pose_of, poses_over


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
    """The creature, put down over `square` in the roomiest pose that is clear of everybody else."""
    if scene.grid.terrain(square) is None:
        raise InputError("that is solid rock")
    problem = f"{creature.name} has no room at {square}, even squeezed"
    for pose in poses_over(scene.grid, span_of(creature), square):
        others = (other for at in pose.squares for other in occupants(scene, at))
        blocker = next((o for o in others if o.name != creature.name and not can_share(creature, o)), None)
        if blocker is None:
            return replace(creature, at=pose.at)
        problem = f"{blocker.name} is in the way at {square}"
    raise InputError(problem)


def add_creature(scene: Scene, creature: Creature, square: Square) -> Scene:
    """Add it last in the cast, numbered if its name is taken."""
    name = unused_name(creature.name, (other.name for other in scene.creatures))
    return replace(scene, creatures=(*scene.creatures, placed(scene, replace(creature, name=name), square)))


def change_creature(scene: Scene, old: Creature, new: Creature) -> Scene:
    """Swap one for the other. A creature that has grown or shrunk is put down again where it was."""
    if old.at is not None and span_of(new) != span_of(old):
        corner = pose_of(scene.grid, old).squares[0]
        new = replace(new, at=placed(scene, replace(new, name=old.name), corner).at)
    return scene.replacing(old, new)


def remove_creature(scene: Scene, creature: Creature) -> Scene:
    return replace(scene, creatures=tuple(other for other in scene.creatures if other.name != creature.name))


def set_ceiling(scene: Scene, ceiling: Feet | None, keep_lower: bool = False) -> Scene:
    """Give every square this ceiling or, with `keep_lower`, every square that has no lower one."""

    def ceiling_over(old: Feet | None) -> Feet | None:
        return old if keep_lower and old is not None and (ceiling is None or old < ceiling) else ceiling

    legend = {key: replace(kind, ceiling=ceiling_over(kind.ceiling)) for key, kind in scene.grid.legend.items()}
    return replace(scene, grid=replace(scene.grid, legend=legend))


def unused_name(name: str, taken: Iterable[str]) -> str:
    used = {other.casefold() for other in taken}
    stem = re.sub(r" \d+$", "", name)
    numbered = (f"{stem} {number}" for number in count(2))
    return name if name.casefold() not in used else next(n for n in numbered if n.casefold() not in used)
