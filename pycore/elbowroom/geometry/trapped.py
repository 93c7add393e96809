"""Which traps a creature rests on, and the map with a covered pit open or shut."""

from dataclasses import replace
from math import dist

from elbowroom.geometry.poses import Pose, poses_over
from elbowroom.geometry.standing import standing_of
from elbowroom.model.creature import Creature
from elbowroom.model.grid import Grid
from elbowroom.model.lengths import Feet
from elbowroom.model.relaying import with_terrain
from elbowroom.model.scene import Scene
from elbowroom.model.sheet import Mode
from elbowroom.model.traps import Trap
from elbowroom.rules.body import span_of


def traps_under(scene: Scene, creature: Creature) -> list[Trap]:
    """Those that are armed, and bear its weight. Whoever flies, climbs, swims, burrows or is borne is on none."""
    grid = scene.grid
    if not grid.traps or creature.at is None or creature.is_borne or creature.placement.height_inches:
        return []
    if span_of(creature) == 1 and not grid.trap_at(creature.at):
        return []
    standing = standing_of(scene, creature)
    under = filter(None, map(grid.trap_at, standing.pose.squares))
    return list(dict.fromkeys(under)) if standing.situation.mode is Mode.LAND else []


def trap_entered(scene: Scene, before: Creature, after: Creature) -> Trap | None:
    """One that it has come onto. A pit comes first."""
    if not (now := traps_under(scene, after)):
        return None
    left = traps_under(scene, before)
    return max((trap for trap in now if trap not in left), key=lambda trap: trap.is_a_pit, default=None)


def pose_within(scene: Scene, pit: Trap, creature: Creature) -> Pose | None:
    """Where it would fall, from its place on the cover. None if it is too big for the pit."""
    here = standing_of(scene, creature).pose
    if pit.squares.issuperset(here.squares):
        return here
    poses = poses_over(scene.grid, span_of(creature), min(pit.squares.intersection(here.squares)))
    within = (pose for pose in poses if pit.squares.issuperset(pose.squares))
    return min(within, key=lambda pose: dist(pose.centre, here.centre), default=None)


def with_floor_lowered(grid: Grid, pit: Trap, by: Feet) -> Grid:
    """The roof over it stays where it is."""
    kinds = {}
    for symbol in sorted({grid.symbol(square) for square in pit.squares}):
        kind = grid.legend[symbol]
        ceiling = kind.ceiling + by if kind.ceiling is not None and kind.ceiling + by > 0 else kind.ceiling
        kinds[symbol] = replace(kind, elevation=kind.elevation - by, ceiling=ceiling)
    return with_terrain(grid, {square: kinds[grid.symbol(square)] for square in sorted(pit.squares)})


def laid_bare(grid: Grid) -> Grid:
    """With every covered pit open, and no other trap."""
    for pit in (trap for trap in grid.traps if trap.is_a_pit and trap.is_armed):
        grid = with_floor_lowered(grid, pit, pit.depth)
    return replace(grid, traps=()) if grid.traps else grid
