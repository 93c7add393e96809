"""The posture that stands for each stretch, and where along it the creature is shown. Altitudes are in inches."""

from typing import NamedTuple

from elbowroom.draw import figures
from elbowroom.draw.figures import Build, Stroke
from elbowroom.draw.route_profile.stretches import Section, furthest
from elbowroom.draw.route_profile.way import Carriage, Profile, Waypoint
from elbowroom.model.creature import Creature
from elbowroom.model.sheet import Flight
from elbowroom.model.sizes import Shape
from elbowroom.rules.body import body_of
from elbowroom.rules.effects import in_effect


class Likeness(NamedTuple):
    """A figure over some `columns`, from `bottom` to `top`. It clings to the wall on its left at -1, or right at 1."""

    going: Carriage
    strokes: list[Stroke]
    columns: range
    bottom: float
    top: float
    length: float
    wall: int


def likenesses_along(way: Profile, stretches: list[Section], arrived: Creature) -> list[Likeness]:
    """Walking is shown only at the two ends, as is standing once it is down from a jump, a climb or a flight."""
    shown = [each for each in stretches if each.going is not Carriage.WALK or each in (stretches[0], stretches[-1])]
    last = way.waypoints[-1]
    is_down = last.altitude == way.columns[last.column].floor and not arrived.flying
    if last.going in (Carriage.JUMP, Carriage.CLIMB, Carriage.FLY) and is_down:
        standing = Waypoint(last.column, last.altitude, Carriage.WALK)
        shown.append(Section(Carriage.WALK, standing, [standing]))
    return [_likeness(way, stretch, arrived) for stretch in shown]


def _likeness(way: Profile, stretch: Section, mover: Creature) -> Likeness:
    body, going = body_of(mover), stretch.going
    height, shown = 12 * float(body.height), _shown(way, stretch)
    columns = _columns_under(way, stretch, shown)
    floor = max(way.columns[index].floor for index in columns)
    roof = min(way.columns[index].site.roof for index in columns)
    headroom = max(0.15, min(1, (roof - floor) / height))
    head, breadth = float(body.head / body.height), float(body.shoulders / body.height)
    build = Build(mover.sheet.shape, head, breadth, headroom, prone=going in (Carriage.CRAWL, Carriage.BURROW))
    wall = wall_beside(way, stretch, shown) if going is Carriage.CLIMB else 0
    strokes = figures.grounded(_posture(going, build, mover))
    length, tall = (each * height for each in figures.extent(strokes))
    bottom = max(floor, min(_bottom(way, stretch, shown, tall), roof - tall))
    strokes = figures.facing_back(strokes) if wall < 0 else strokes
    return Likeness(going, strokes, columns, bottom, bottom + tall, length, wall)


def wall_beside(way: Profile, stretch: Section, waypoint: Waypoint) -> int:
    """The side on which the picture has a face for a climber to hold: -1 left, 1 right, or 0 for neither."""
    if not stretch.rise and len(stretch.columns) > 1:
        return 0
    own = way.columns[waypoint.column].floor
    for side in (-1, 1) if stretch.rise <= 0 else (1, -1):
        beside = waypoint.column + side
        if 0 <= beside < len(way.columns) and way.columns[beside].floor >= max(waypoint.altitude, own + 1):
            return side
    return 0


def arc_inches(stretch: Section) -> float:
    """How far a long jump rises."""
    leap = stretch.waypoints[0].leap
    return 3 * float(leap.jump.length) if leap and leap.jump and leap.squares else 0


def _is_a_long_jump(stretch: Section) -> bool:
    return arc_inches(stretch) > 0


def _shown(way: Profile, stretch: Section) -> Waypoint:
    if stretch.going in (Carriage.FLY, Carriage.SWIM):
        return furthest(stretch)
    if stretch.going is Carriage.JUMP and stretch.rise > 0 and not _is_a_long_jump(stretch):
        return stretch.before
    if stretch.going is Carriage.WALK and stretch.before is stretch.waypoints[0]:
        return stretch.before
    if stretch.going is Carriage.WALK and stretch.waypoints[-1] is way.waypoints[-1]:
        return stretch.waypoints[-1]
    return stretch.waypoints[len(stretch.waypoints) // 2]


def _columns_under(way: Profile, stretch: Section, shown: Waypoint) -> range:
    """The whole stretch, if the creature would look the same anywhere along it."""
    is_even = len({(way.columns[index].floor, way.columns[index].site.roof) for index in stretch.columns}) == 1
    is_level = len({waypoint.altitude for waypoint in stretch.waypoints}) == 1
    if _is_a_long_jump(stretch) or (is_even and is_level and stretch.going not in (Carriage.WALK, Carriage.JUMP)):
        return stretch.columns
    return range(shown.column, shown.column + 1)


def _posture(going: Carriage, build: Build, mover: Creature) -> list[Stroke]:
    match going:
        case Carriage.JUMP:
            return figures.leaping(build)
        case Carriage.CLIMB:
            return figures.climbing(build)
        case Carriage.HANG:
            return figures.hanging(build)
        case Carriage.SWIM:
            return figures.swimming(build)
        case Carriage.FLY:
            return figures.flying(build, winged=in_effect(mover).flight is not Flight.MAGIC)
        case Carriage.BALANCE:
            return figures.balancing(build)
        case Carriage.SQUEEZE if build.shape is Shape.TALL and build.headroom == 1:
            # It sidles, and so faces us.
            return figures.front_view(build)
    return figures.side_view(build)


def _bottom(way: Profile, stretch: Section, shown: Waypoint, tall: float) -> float:
    column = way.columns[shown.column]
    match stretch.going:
        case Carriage.JUMP if _is_a_long_jump(stretch):
            return stretch.before.altitude + arc_inches(stretch)
        case Carriage.JUMP:
            return stretch.before.altitude + stretch.rise / 2
        case Carriage.CLIMB if stretch.rise:
            return stretch.before.altitude + stretch.rise / 2 - tall / 2
        case Carriage.CLIMB:
            return shown.altitude
        case Carriage.HANG:
            return column.site.roof - tall
        case Carriage.FLY:
            return shown.altitude + tall / 4
        case Carriage.SWIM if column.site.flooded and column.surface is not None:
            return (column.floor + column.surface - tall) / 2
        case Carriage.SWIM:
            return shown.altitude - tall * 0.6
    return column.floor
