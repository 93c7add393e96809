"""A route read as a row of squares, and the creature's places over them. Altitudes are in inches."""

from enum import Enum, auto
from math import inf
from typing import NamedTuple

from elbowroom.geometry.poses import Pose, grid_for
from elbowroom.geometry.sites import Site
from elbowroom.geometry.standing import standing_of
from elbowroom.model.creature import Creature
from elbowroom.model.lengths import inches
from elbowroom.model.passage import Passage
from elbowroom.model.scene import Scene
from elbowroom.model.sheet import Condition, Mode
from elbowroom.rules.body import body_of
from elbowroom.rules.climbing import CEILING_DC, is_at_the_ceiling
from elbowroom.rules.fit import Band
from elbowroom.search.motions import Leap
from elbowroom.search.routes import Route, RouteStep


class Carriage(Enum):
    """How a step is taken, from the most worth showing."""

    JUMP = auto()
    CLIMB = auto()
    HANG = auto()
    FLY = auto()
    SWIM = auto()
    BURROW = auto()
    CRAWL = auto()
    SQUEEZE = auto()
    STOOP = auto()
    BALANCE = auto()
    WADE = auto()
    OBSTACLE = auto()
    STEP = auto()
    RUBBLE = auto()
    WALK = auto()


class Column(NamedTuple):
    """One square of the way, as the whole body meets it. `floor` is the bed of any water, and `surface` its top."""

    site: Site
    passage: Passage
    floor: int
    surface: int | None
    has_rubble: bool
    is_solid: bool
    after_obstacle: bool = False

    @property
    def is_clear(self) -> bool:
        footing = self.site.footing
        hindrances = (footing.width, footing.ceiling, footing.balance_dc, self.site.stairs_up)
        return self.surface is None and not (any(hindrances) or self.has_rubble or self.after_obstacle)


class Waypoint(NamedTuple):
    """Where a step ends: over which column, and with its feet at what altitude. `rise` is what the step gained."""

    column: int
    altitude: int
    going: Carriage
    rise: int = 0
    leap: Leap | None = None


class Profile(NamedTuple):
    """The first waypoint is where it starts. A column that is jumped over has none."""

    columns: list[Column]
    waypoints: list[Waypoint]

    @property
    def is_level_and_clear(self) -> bool:
        """One that is prone crawls even so."""
        return all(column.is_clear and column.floor == self.columns[0].floor for column in self.columns) and all(
            waypoint.going in (Carriage.WALK, Carriage.CRAWL) for waypoint in self.waypoints
        )


_OFF_ITS_FEET = {
    Mode.FLY: Carriage.FLY,
    Mode.SWIM: Carriage.SWIM,
    Mode.CLIMB: Carriage.CLIMB,
    Mode.BURROW: Carriage.BURROW,
}


def way_of(route: Route) -> Profile:
    scene, start = route.course.scene, route.course.standing
    columns = [_column(scene, start.creature, start.pose, start.site)]
    setting_off = route.steps[0].after if route.steps and not route.steps[0].motion else start.creature
    going = _OFF_ITS_FEET.get(start.situation.mode) or _on_foot(columns[0], setting_off)
    waypoints = [Waypoint(0, start.altitude, Carriage.HANG if start.on_the_ceiling and _hangs_on(route) else going)]
    for step in route.steps:
        if not step.motion:
            continue
        for mover in step.short:
            over = standing_of(scene, mover)
            columns.append(_column(scene, mover, over.pose, over.site))
        if step.motion.facts.heading is not None:
            column = _column(scene, step.after, step.pose, step.site)
            columns.append(column._replace(after_obstacle=step.motion.facts.step.over_obstacle))
        altitude = step.site.level + step.after.placement.height_inches
        rise = altitude - waypoints[-1].altitude
        waypoints.append(Waypoint(len(columns) - 1, altitude, _going(step, columns[-1], rise), rise, step.leap))
    for waypoint in waypoints:
        column = columns[waypoint.column]
        columns[waypoint.column] = column._replace(floor=min(column.floor, waypoint.altitude))
    return Profile(columns, waypoints)


def _column(scene: Scene, mover: Creature, pose: Pose, site: Site) -> Column:
    grid = grid_for(scene.grid, mover)
    terrains, passage = pose.terrains(grid), pose.passage(grid)
    wettest = max(terrains, key=lambda terrain: terrain.water)
    floor, surface = site.level, None
    if site.flooded and site.roof < inf:
        floor, surface = max(inches(terrain.elevation) for terrain in terrains), int(site.roof)
    elif wettest.water and inches(wettest.surface) >= site.level:
        floor, surface = inches(wettest.bed), inches(wettest.surface)
    return Column(
        site,
        passage,
        floor,
        surface,
        has_rubble=any(terrain.difficult for terrain in terrains),
        is_solid=any(scene.grid.terrain(square) is None for square in pose.squares),
    )


def _hangs_on(route: Route) -> bool:
    """Whether its first step is along a ceiling."""
    return any(map(_is_along_a_ceiling, route.steps[:1]))


def _is_along_a_ceiling(step: RouteStep) -> bool:
    """A wall can have the ceiling's DC too, but is climbed along at any height."""
    if not step.motion or step.motion.facts.heading is None or step.motion.facts.climb_dc != CEILING_DC:
        return False
    return is_at_the_ceiling(body_of(step.after), step.after.placement.height_inches, step.site.headroom)


def _going(step: RouteStep, column: Column, rise: int) -> Carriage:
    if step.leap:
        return Carriage.JUMP
    if _is_along_a_ceiling(step):
        return Carriage.HANG
    if step.mode in _OFF_ITS_FEET:
        return _OFF_ITS_FEET[step.mode]
    going = _on_foot(column, step.after)
    return Carriage.STEP if rise and going in (Carriage.WALK, Carriage.RUBBLE) else going


def _on_foot(column: Column, mover: Creature) -> Carriage:
    footing = column.site.footing
    signs = (
        (mover.has(Condition.PRONE) or footing.ceiling >= Band.CRAWL, Carriage.CRAWL),
        (footing.width, Carriage.SQUEEZE),
        (footing.ceiling, Carriage.STOOP),
        (footing.balance_dc, Carriage.BALANCE),
        (column.surface is not None, Carriage.WADE),
        (column.after_obstacle, Carriage.OBSTACLE),
        (column.has_rubble, Carriage.RUBBLE),
    )
    return next((going for sign, going in signs if sign), Carriage.WALK)
