"""Finding room for a creature."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from heapq import heappop, heappush
from itertools import islice
from math import dist

from elbowroom.geometry.occupants import in_the_way
from elbowroom.geometry.poses import Pose, grid_for, pose_of, poses_over
from elbowroom.model.creature import Creature
from elbowroom.model.errors import InputError
from elbowroom.model.grid import FLOOR, Grid, Terrain
from elbowroom.model.lengths import inches
from elbowroom.model.scene import Scene
from elbowroom.model.squares import Box, Direction, Square
from elbowroom.rules.body import body_of, span_of
from elbowroom.rules.fit import Band, clearance_in
from elbowroom.rules.steps import STEP_INCHES, footing_on

NEARBY_SQUARES = 40
_NUISANCE, _HAZARD = 6, 100
_POSES_TRIED = 30


def placed(scene: Scene, creature: Creature, square: Square, may_share: bool = False) -> Creature:
    """The creature, on the floor over `square`, in the roomiest pose that is clear of everybody else.

    One that `may_share` takes the roomiest of all, where none is clear.
    """
    grid = grid_for(scene.grid, creature)
    if grid.terrain(square) is None:
        raise InputError(f"{square} is solid" if grid.holds(square) else "that is off the map")
    problem, free = f"{creature.name} has no room at {square}, even squeezed", []
    for pose in poses_over(grid, span_of(creature), square):
        if other := in_the_way(scene, creature.with_placement(height_inches=0), pose):
            problem = f"{other.name} is in the way at {square}"
        else:
            free.append(pose)
    if may_share and not free:
        free = poses_over(grid, span_of(creature), square)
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
    return new.with_placement(at=placed(scene, replace(new, id=old.id), corner, may_share=is_sharing(scene, old)).at)


def is_sharing(scene: Scene, creature: Creature) -> bool:
    return in_the_way(scene, creature, pose_of(scene.grid, creature)) is not None


def placed_near(scene: Scene, creature: Creature, square: Square) -> Creature | None:
    """The creature in the nearest room to a square that may be solid."""
    around = Box.around([square]).widened(span_of(creature) + 2).squares()
    around.sort(key=lambda at: dist(at, square))
    floor = next(filter(grid_for(scene.grid, creature).terrain, around), None)
    return floor and next(vacancies(scene, [creature], floor), None)


def vacancies(scene: Scene, creatures: Iterable[Creature], square: Square) -> Iterator[Creature]:
    """Each in turn on free floor, spreading from `square` but not through walls, until the room runs out.

    Ground that is worse for it than that square is taken last.
    """
    grid = scene.grid
    held = {at for other in scene.creatures if other.at for at in pose_of(grid, other).squares}
    start = grid.legend.get(grid.symbol(square), FLOOR)
    orders: dict[tuple[int, ...], list[Square]] = {}
    for creature in creatures:
        trouble = {symbol: _trouble(scene, creature, kind, start) for symbol, kind in grid.open_legend.items()}
        if (key := tuple(trouble.values())) not in orders:
            orders[key] = _spreading(grid, square, trouble)
        free = (at for at in orders[key] if at not in held)
        poses = (pose for at in free for pose in poses_over(grid, span_of(creature), at)[:1])
        if not (
            pose := _first_on_good_ground((pose for pose in poses if held.isdisjoint(pose.squares)), grid, trouble)
        ):
            return
        held.update(pose.squares)
        yield creature.with_placement(at=pose.at, height_inches=0)


def _trouble(scene: Scene, creature: Creature, ground: Terrain, start: Terrain) -> int:
    """How many squares' walk it is worth to keep off that ground."""
    body, options = body_of(creature), scene.options
    here, there = (footing_on(kind, body, options) for kind in (start, ground))
    fit, usual = (max(each.width, each.ceiling) for each in (there.clearance(options), here.clearance(options)))
    is_unsafe = (there.deep_water and not here.deep_water) or (ground.balance_dc or 0) > (start.balance_dc or 0)
    if is_unsafe or inches(abs(ground.elevation - start.elevation)) > STEP_INCHES or fit > max(usual, Band.PINCHED):
        return _HAZARD
    is_awkward = fit > usual or ground.water > start.water or (ground.difficult and not start.difficult)
    return _NUISANCE if is_awkward else 0


def _spreading(grid: Grid, start: Square, trouble: Mapping[str, int]) -> list[Square]:
    """The floor that is joined to a square, nearest first. To stand on trouble is worse than to be beyond it."""
    reach, costs = Box.around([start]).widened(NEARBY_SQUARES), {start: 0}
    waiting = [(0, 0, start)]
    while waiting:
        cost, _, at = heappop(waiting)
        for side in Direction:
            to = at.moved(*side.offset)
            if to not in costs and reach.holds(to) and grid.terrain(to) and at.edge(side) not in grid.in_play.barriers:
                costs[to] = cost + 1 + trouble[grid.symbol(to)]
                heappush(waiting, (costs[to], len(costs), to))
    return sorted(costs, key=lambda at: (trouble.get(grid.symbol(at)) == _HAZARD, costs[at]))


def _first_on_good_ground(poses: Iterator[Pose], grid: Grid, trouble: Mapping[str, int]) -> Pose | None:
    """A big creature's body may overhang trouble, or be squeezed, where its first square is not."""
    first = None
    for pose in islice(poses, _POSES_TRIED):
        is_clear = pose.squeezed_to is None and not any(trouble[grid.symbol(at)] for at in pose.squares)
        if is_clear or (len(pose.squares) == 1 and pose.squeezed_to is None):
            return pose
        first = first or pose
    return first
