"""A charge: straight to a nearest place from which the mover can strike, with nothing at all in the way."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import dist
from typing import NamedTuple

from elbowroom.geometry.engagement import Cube, Engagement
from elbowroom.geometry.lines import squares_swept
from elbowroom.geometry.poses import Pose, find_pose, grid_for
from elbowroom.geometry.sites import Site, site_of
from elbowroom.geometry.standing import Standing, standing_of
from elbowroom.model.creature import Creature
from elbowroom.model.lengths import SQUARE_FT
from elbowroom.model.sheet import Condition, Mode
from elbowroom.model.squares import Direction, Edge, Square
from elbowroom.rules.actions import LEAST_CHARGE_FT
from elbowroom.rules.body import body_of, span_of
from elbowroom.rules.book import Reason, Rule
from elbowroom.rules.steps import STEP_INCHES, Step
from elbowroom.rules.threats import Strike, can_see, squares_apart, strike_with
from elbowroom.search.course import Course
from elbowroom.search.motions import Facts
from elbowroom.search.progress import Progress
from elbowroom.search.rushes import straight_from


class Position(NamedTuple):
    """Where a charge ends. The altitude is in inches."""

    at: Square
    altitude: int


def charge(course: Course, target: Creature) -> Progress | Reason:
    """The one that provokes least, or what bars them all."""
    if reason := course.barred():
        return reason
    quarry, tries = standing_of(course.scene, target), list[Progress | Reason]()

    def straightness(position: Position) -> tuple[int, float]:
        return abs(position.altitude - course.standing.altitude), dist(position.at, quarry.pose.at)

    for start in course.beginnings:
        positions = charge_positions(course, quarry, start.place.mode)
        if isinstance(positions, Reason):
            tries.append(positions)
            continue
        for position in sorted(positions, key=straightness):
            tries.append(_charge_to(course, start, position))
    ways = [way for way in tries if isinstance(way, Progress)]
    return min(ways, key=lambda way: way.provoked.bit_count()) if ways else tries[0]


def _charge_to(course: Course, start: Progress, position: Position) -> Progress | Reason:
    mode, end = start.place.mode, find_pose(course.scene.grid, span_of(course.mover), position.at)
    # Where no step can change its altitude the lines can be tried first, which is quicker.
    is_level = len(course.spots.levels) == 1 and position.altitude == course.standing.altitude
    if end and is_level and (reason := barred_lines(course, mode, end, ())):
        return reason
    way = straight_from(course, start, *position)
    if isinstance(way, Reason) or is_level:
        return way
    return barred_lines(course, mode, course.pose(way.place.node), way.steps) or way


def charge_positions(course: Course, quarry: Standing, mode: Mode) -> list[Position] | Reason:
    """The nearest from which the mover, in that mode, could strike the quarry."""
    mover, target, start = course.mover, quarry.creature, course.standing
    obstructions, theirs, span = course.threat_map.obstructions, Cube.of(quarry), span_of(course.mover)
    if target.side == mover.side:
        return Reason(f"{target.name} is not a foe.", Rule.CHARGE)
    if not can_see(mover, target) or not Engagement(obstructions, Cube.of(start), theirs).in_sight:
        return Reason(f"It cannot see {target.name}.", Rule.CHARGE)
    weapons = mover.sheet.weapons
    strike = strike_with(start.situation, weapons[0]) if weapons else Reason("it has no attack", Rule.THREAT)
    if isinstance(strike, Reason):
        return Reason(f"It has nothing to charge with: {strike.text}.", Rule.CHARGE)

    def on_the_floor(at: Square) -> int:
        return squares_apart(at.column - start.pose.at.column, at.row - start.pose.at.row)

    around = range(-(strike.reach_ft // SQUARE_FT) - span + 1, strike.reach_ft // SQUARE_FT + span_of(target))
    found: dict[int, list[Position]] = {}
    for at in sorted((quarry.pose.at.moved(x, y) for x, y in product(around, repeat=2)), key=on_the_floor):
        if found and on_the_floor(at) > min(found):
            break
        for altitude in _striking_altitudes(course, mode, at, strike, theirs):
            squares = squares_apart(on_the_floor(at), abs(altitude - start.altitude) // STEP_INCHES)
            found.setdefault(squares, []).append(Position(at, altitude))
    if not found:
        return Reason(f"There is no square from which it could strike {target.name}.", Rule.CHARGE)
    if min(found) * SQUARE_FT < LEAST_CHARGE_FT:
        return Reason(f"{target.name} is too near: a charge is at least {LEAST_CHARGE_FT} ft.", Rule.CHARGE)
    return found[min(found)]


def _striking_altitudes(course: Course, mode: Mode, at: Square, strike: Strike, theirs: Cube) -> Iterator[int]:
    grid = grid_for(course.scene.grid, course.mover)
    obstructions, span = course.threat_map.obstructions, span_of(course.mover)
    space = Pose(tuple(at.moved(x, y) for x, y in product(range(span), repeat=2)))
    is_open = all(map(grid.terrain, space.squares)) and (span == 1 or not grid.barriers)
    if not (pose := space if is_open else find_pose(grid, span, at)):
        return
    site = site_of(pose, grid, body_of(course.mover), course.scene.options)
    for altitude in _altitudes(course, mode, site, theirs, strike):
        own = Cube(pose.squares, altitude, span)
        overlaps = own.is_level_with(theirs) and not set(own.squares).isdisjoint(theirs.squares)
        if not (overlaps and strike.reach_ft) and Engagement(obstructions, own, theirs).struck(strike):
            yield altitude


def _altitudes(course: Course, mode: Mode, site: Site, theirs: Cube, strike: Strike) -> list[int]:
    """The floor's, and off the ground those that whole steps up or down lead to, near enough to strike from."""
    if mode is Mode.LAND:
        return [site.level]
    reach, own = 12 * strike.reach_ft + span_of(course.mover) * STEP_INCHES, course.standing.altitude
    lowest = theirs.altitude - reach + (own - theirs.altitude + reach) % STEP_INCHES
    heights = {0, *(altitude - site.level for altitude in range(lowest, theirs.top + reach, STEP_INCHES))}
    if mode is Mode.SWIM:
        return [site.level + height for height in sorted(heights) if -site.depth <= height <= 0]
    return [site.level + height for height in sorted(heights) if course.strides.has_room(site, height)]


def barred_lines(course: Course, mode: Mode, end: Pose, taken: Sequence[Progress]) -> Reason | None:
    """What lies on any line from its first space to its last, even if it steps round it."""
    steps = [(course.pose(now.place.node).centre, course.altitude(now.place)) for now in reversed(taken)]
    first, span = course.standing.pose, span_of(course.mover)
    steps.append((first.centre, course.standing.altitude))
    offset = end.at.moved(-first.at.column, -first.at.row)
    swept = {square.moved(*first.at) for square in squares_swept(offset, span)}
    if first.squeezed_to or end.squeezed_to:
        swept = set(filter(course.scene.grid.terrain, swept))
    for square in sorted(swept.difference(first.squares), key=lambda square: dist(square, first.at)):
        altitude = min(steps, key=lambda step: dist(step[0], (square.column + 0.5, square.row + 0.5)))[1]
        if hindrance := _hindrance(course, mode, square, altitude, is_the_end=square in end.squares):
            return Reason(f"A line of the charge passes through {square}, where {hindrance}.", Rule.CHARGE)
    grid = course.scene.grid.in_play
    fences = grid.barriers
    if mode is not Mode.FLY:
        fences |= grid.obstacles
    for edge in (Edge(square, side) for square in sorted(swept) for side in (Direction.NORTH, Direction.WEST)):
        if edge in fences and swept.issuperset(edge.between):
            kind = "a wall or door" if edge in grid.barriers else "a low obstacle"
            return Reason(f"A line of the charge crosses {kind}, at {edge}.", Rule.CHARGE)
    return None


def _hindrance(course: Course, mode: Mode, square: Square, altitude: int, is_the_end: bool) -> str:
    """Why the mover could not cross that square unhampered at that altitude. Empty if it could."""
    if not course.scene.grid.terrain(square):
        return "there is rock"
    site = course.spots.site_of_a_square(square)
    height, span = altitude - site.level, span_of(course.mover)
    if mode is Mode.LAND:
        # A big creature stands on the highest floor under it, so a lower one does not stop it.
        if height < -STEP_INCHES or (height > STEP_INCHES and span == 1):
            return "the floor is at another level"
        if site.footing.deep_water:
            return "there is deep water"
        altitude = max(site.level, altitude) if span > 1 else site.level
    elif mode is Mode.SWIM and not (site.footing.deep_water and -site.depth <= height <= 0):
        return "it could not swim"
    elif mode is not Mode.SWIM:
        follows_the_floor = not course.mover.placement.height_inches and -STEP_INCHES <= height < 0
        if not course.strides.has_room(site, 0 if follows_the_floor else height):
            return "it has no room at that height"
    footing = site.footing if mode is Mode.LAND else site.footing_at(max(height, 0))._replace(difficult=False)
    motion = course.motions.of(Facts(Step(footing, mode=mode), mode))
    if motion is None or motion.is_cramped:
        return "it would be cramped"
    if motion.price.hindrances:
        return f"it would be hampered ({motion.price.hindrances[0].text})"
    for other in course.crowd.occupants(Cube((square,), altitude, span)):
        if not (other.has(Condition.HELPLESS) or (is_the_end and course.crowd.shares(other))):
            return f"{other.name} is in the way"
    return ""
