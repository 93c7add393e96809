"""Where a way first comes onto a trap, whether or not the mover knows of it."""

from collections.abc import Sequence
from typing import NamedTuple

from elbowroom.geometry.trapped import pose_within, trap_entered
from elbowroom.model.creature import Creature
from elbowroom.model.scene import Scene
from elbowroom.model.sheet import Mode
from elbowroom.model.traps import Trap
from elbowroom.rules.checks import Check
from elbowroom.rules.traps import pit_save
from elbowroom.search.pushes import Shove
from elbowroom.search.routes import Route, RouteStep


class Springing(NamedTuple):
    """After so many `steps` the mover has `entered` the trap. It `may_fall` in, barring any `save`."""

    steps: int
    trap: Trap
    entered: Creature
    may_fall: bool
    save: Check | None


def springing_on(route: Route) -> Springing | None:
    course = route.course
    return first_springing(course.scene, course.mover, route.steps, course.rules.is_a_rush)


def pit_ending(scene: Scene, shove: Shove) -> Springing | None:
    """If the push ends on a covered pit that the one pushed may fall into."""
    end = shove.path[-1].creature
    pit = trap_entered(scene, shove.path[0].creature, end)
    if not (pit and pit.is_a_pit and pose_within(scene, pit, end)):
        return None
    return Springing(len(shove.path) - 1, pit, end, may_fall=True, save=pit_save(end))


def first_springing(
    scene: Scene, mover: Creature, steps: Sequence[RouteStep], in_a_rush: bool = False
) -> Springing | None:
    before = mover
    for index, step in enumerate(steps if scene.grid.traps else ()):
        # Landing is part of the step that follows it.
        landed = [(index, before.grounded())] if before.flying and step.mode is Mode.LAND else []
        for taken, now in (*landed, (index + 1, step.after)):
            if trap := trap_entered(scene, mover, now):
                may_fall = trap.is_a_pit and pose_within(scene, trap, now) is not None
                has_dropped = taken == index or bool(step.leap and step.leap.drop) or step.pose.at == before.at
                save = pit_save(now, in_a_rush) if may_fall and not has_dropped else None
                return Springing(taken, trap, now, may_fall, save)
        before = step.after
    return None
