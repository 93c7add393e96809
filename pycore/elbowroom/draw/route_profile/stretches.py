"""A way cut into stretches of like going, and the words for each."""

from itertools import groupby
from typing import NamedTuple

from elbowroom.draw.route_profile.way import Carriage, Column, Profile, Waypoint
from elbowroom.model.lengths import INCH, say
from elbowroom.rules.steps import STEP_INCHES
from elbowroom.search.motions import Leap


class Section(NamedTuple):
    """Steps in a row that are taken alike. It sets out from `before`, which for the first stretch is its own start."""

    going: Carriage
    before: Waypoint
    waypoints: list[Waypoint]

    @property
    def rise(self) -> int:
        return self.waypoints[-1].altitude - self.before.altitude

    @property
    def columns(self) -> range:
        """Those that it is over. For a long jump they are the gap."""
        first, last = self.waypoints[0], self.waypoints[-1]
        if first.leap and first.leap.squares:
            return range(self.before.column + 1, last.column)
        return range(first.column, last.column + 1)


class Words(NamedTuple):
    """What the creature does, as the two lines of a label."""

    verb: str
    detail: str = ""


class Sounding(NamedTuple):
    """A pit or a pool whose bottom the creature passes well above."""

    columns: range
    floor: int
    inches: int
    is_water: bool


def stretches_of(way: Profile) -> list[Section]:
    stretches, before = [], way.waypoints[0]
    for _, group in groupby(enumerate(way.waypoints), key=lambda each: _kind_of_step(way, each[0])):
        waypoints = [waypoint for _, waypoint in group]
        stretches.append(Section(waypoints[0].going, before, waypoints))
        before = waypoints[-1]
    return stretches


def _kind_of_step(way: Profile, index: int) -> tuple[Carriage, int]:
    """Each jump is a stretch of its own, and up is apart from down."""
    waypoint = way.waypoints[index]
    if waypoint.going is Carriage.JUMP:
        return Carriage.JUMP, index
    if waypoint.going not in (Carriage.CLIMB, Carriage.STEP):
        return waypoint.going, 0
    # Getting over an edge belongs to the climb that follows it.
    rises = (each.rise for each in way.waypoints[index : index + 2] if each.going is waypoint.going and each.rise)
    rise = next(rises, 0)
    return waypoint.going, max(-1, min(1, rise))


def words_for(way: Profile, stretch: Section) -> Words:
    columns = [way.columns[index] for index in stretch.columns]
    match stretch.going:
        case Carriage.JUMP:
            leap = stretch.waypoints[0].leap
            assert leap, "that is what makes it a jump"
            return Words("jumps", _leap_words(leap))
        case Carriage.CLIMB:
            return Words("climbs", _rise_words(stretch.rise) if stretch.rise else "on the wall")
        case Carriage.STEP:
            return Words("goes", _rise_words(stretch.rise))
        case Carriage.FLY:
            return Words("flies", _flying_words(way, stretch))
        case Carriage.SWIM:
            return _swimming_words(way, stretch, columns)
        case Carriage.CRAWL:
            return Words("crawls", _ceiling_words(columns))
        case Carriage.STOOP:
            return Words("stoops", _ceiling_words(columns))
        case Carriage.SQUEEZE:
            return _squeezing_words(columns)
    return _PLAIN_WORDS[stretch.going]


_PLAIN_WORDS = {
    Carriage.HANG: Words("climbs", "the ceiling"),
    Carriage.BURROW: Words("burrows"),
    Carriage.BALANCE: Words("balances"),
    Carriage.WADE: Words("wades"),
    Carriage.OBSTACLE: Words("crosses", "an obstacle"),
    Carriage.RUBBLE: Words("crosses", "rubble"),
    Carriage.WALK: Words("walks"),
}


def furthest(stretch: Section) -> Waypoint:
    """The middle one of a flight's highest places, or of a swim's lowest."""
    pick = max if stretch.going is Carriage.FLY else min
    altitude = pick(waypoint.altitude for waypoint in stretch.waypoints)
    there = [waypoint for waypoint in stretch.waypoints if waypoint.altitude == altitude]
    return there[len(there) // 2]


def _rise_words(rise: int) -> str:
    return f"{say(abs(rise) * INCH)} {'up' if rise > 0 else 'down'}"


def _flying_words(way: Profile, stretch: Section) -> str:
    """How high it gets above the ground at the lower of its two ends."""
    ground = min(way.columns[each.column].site.level for each in (stretch.before, stretch.waypoints[-1]))
    height = max(furthest(stretch).altitude, stretch.before.altitude) - ground
    if stretch.rise < 0 and furthest(stretch).altitude <= stretch.before.altitude:
        return _rise_words(stretch.rise)
    return _rise_words(height) if height > 0 else ""


def _leap_words(leap: Leap) -> str:
    if not leap.jump:
        return _rise_words(-leap.drop)
    if leap.drop:
        return f"{say(leap.jump.length)}, {_rise_words(-leap.drop)}"
    return f"{say(leap.jump.length)} up" if leap.jump.high else say(leap.jump.length)


def _swimming_words(way: Profile, stretch: Section, columns: list[Column]) -> Words:
    lowest = furthest(stretch)
    depth = way.columns[lowest.column].site.level - lowest.altitude
    if depth > 0 and stretch.before.altitude > lowest.altitude:
        return Words("dives", say(depth * INCH))
    is_under = depth > 0 or any(column.site.flooded for column in columns)
    return Words("swims", "under water" if is_under else "")


def _ceiling_words(columns: list[Column]) -> str:
    low = [column.passage.ceiling for column in columns if column.passage.ceiling and column.site.footing.ceiling]
    return f"under {say(min(low))}" if low else ""


def _squeezing_words(columns: list[Column]) -> Words:
    if any(column.site.footing.ceiling for column in columns):
        return Words("squeezes", "and stoops")
    widths = [column.passage.width for column in columns if column.passage.width]
    return Words("squeezes", f"through {say(min(widths))}" if widths else "")


def depths_of(way: Profile) -> list[Sounding]:
    lowest: dict[int, int] = {}
    for waypoint in way.waypoints:
        lowest[waypoint.column] = min(waypoint.altitude, lowest.get(waypoint.column, waypoint.altitude))
    depths, rim = [], way.columns[0].floor
    for floor, group in groupby(range(len(way.columns)), key=lambda index: way.columns[index].floor):
        indices = list(group)
        surface = way.columns[indices[0]].surface
        top = rim if surface is None else surface
        is_passed_over = all(lowest.get(index, top) - floor > STEP_INCHES for index in indices)
        is_a_hollow = surface is not None or any(each.floor > floor for each in way.columns[indices[-1] :])
        if is_passed_over and is_a_hollow and top - floor > STEP_INCHES:
            depths.append(Sounding(range(indices[0], indices[-1] + 1), floor, top - floor, surface is not None))
        else:
            rim = floor if surface is None else surface
    return depths
