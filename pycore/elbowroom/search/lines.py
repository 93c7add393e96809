"""Runs and charges, which go in a straight line at any angle."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from elbowroom.geometry.engagement import Cube, Engagement
from elbowroom.geometry.planes import Offset
from elbowroom.geometry.poses import find_pose
from elbowroom.geometry.standing import standing_of
from elbowroom.model.creature import Creature
from elbowroom.model.lengths import SQUARE_FT
from elbowroom.model.squares import HEADINGS, Square
from elbowroom.rules.actions import LEAST_CHARGE_FT, near_line
from elbowroom.rules.body import span_of
from elbowroom.rules.book import Reason, Rule
from elbowroom.rules.threats import can_see, squares_apart, strike_with
from elbowroom.search.course import Course, Progress
from elbowroom.search.strides import Place

_Steps = dict[tuple[int, int, int, int], int]
"""For each step that a runner can take, as x, y, dx and dy, the extra squares that it costs."""


class _Line(NamedTuple):
    feet: int
    stray: int
    x: int
    y: int
    now: Progress


def _headings(columns: int, rows: int) -> set[int]:
    """The one or two headings that a straight line to that offset is made of."""
    dx, dy = (columns > 0) - (columns < 0), (rows > 0) - (rows < 0)
    along = (dx, 0) if abs(columns) > abs(rows) else (0, dy) if abs(rows) > abs(columns) else (dx, dy)
    return {HEADINGS.index(along), HEADINGS.index((dx, dy))}


def straight_to(course: Course, at: Square) -> Progress | Reason:
    """The straight move to the position `at` that provokes least, or what stops every such move."""
    origin = course.standing.pose.at
    columns, rows = at.column - origin.column, at.row - origin.row
    if not (columns or rows):
        return Reason("It is there already.", Rule.STEP)
    headings, steps = _headings(columns, rows), max(abs(columns), abs(rows))
    ways = [_Line(0, 0, 0, 0, course.start)]
    for _ in range(steps):
        stopped = Reason("No straight line there is clear of rock, walls and corners.", Rule.BARRIERS)
        onward: dict[tuple[int, int, int], _Line] = {}
        for way in ways:
            for stride in course.strides.leaving(way.now.place):
                if stride.heading is None or stride.heading not in headings:
                    continue
                x, y = way.x + HEADINGS[stride.heading][0], way.y + HEADINGS[stride.heading][1]
                if not near_line(x, y, columns, rows):
                    continue
                if isinstance(after := course.advance(way.now, stride), Reason):
                    stopped = after
                    continue
                longer = _Line(after.feet, way.stray + abs(x * rows - y * columns), x, y, after)
                if (key := (x, y, after.provoked)) not in onward or longer[:2] < onward[key][:2]:
                    onward[key] = longer
        if not (ways := list(onward.values())):
            return stopped
    best = min(ways, key=lambda way: (way.now.provoked.bit_count(), way.feet, way.stray)).now
    return course.cannot_end(best.place) or best


def run_ends(course: Course) -> Iterator[tuple[Square, ...]]:
    """The body at each position where a run can end. The same answers as `straight_to`, each step tried once."""
    origin = course.standing.pose.at
    most = course.budget.speeds * course.squares_a_move[course.start.place.mode]
    places, steps = _outward_steps(course, most)
    for offset, place in places.items():
        if any(offset) and _has_line(steps, *offset, most - squares_apart(*offset)) and not course.cannot_end(place):
            pose = course.strides.pose(place.node)
            if pose.at == origin.moved(*offset):
                yield pose.squares


def _outward_steps(course: Course, most: int) -> tuple[dict[Offset, Place], _Steps]:
    """The place at each offset within `most` squares that steps away from the start lead to, and those steps."""
    start = course.start
    places, todo = {(0, 0): start.place}, [(0, 0)]
    steps: _Steps = {}
    for x, y in todo:
        now, ring = start._replace(place=places[x, y], before=start) if x or y else start, max(abs(x), abs(y))
        for stride in course.strides.leaving(now.place):
            if stride.heading is None:
                continue
            dx, dy = HEADINGS[stride.heading]
            there = x + dx, y + dy
            outward = (abs(x + dx) > ring or abs(y + dy) > ring) and squares_apart(*there) <= most
            if outward and isinstance(after := course.advance(now, stride), Progress):
                steps[x, y, dx, dy] = after.feet // SQUARE_FT - 1
                if there not in places:
                    places[there] = stride.to
                    todo.append(there)
    return places, steps


def _has_line(steps: _Steps, columns: int, rows: int, spare: int) -> bool:
    """Whether the steps make a straight line to that offset, for at most `spare` extra squares.

    Depth first, because in the open the first line tried is clear.
    """
    ways = [HEADINGS[heading] for heading in _headings(columns, rows)]
    todo, seen = [(0, 0, spare)], set()
    while todo:
        x, y, left = todo.pop()
        if x == columns and y == rows:
            return True
        for dx, dy in ways:
            onward = x + dx, y + dy, left - steps.get((x, y, dx, dy), left + 1)
            if onward[2] >= 0 and onward not in seen and near_line(x + dx, y + dy, columns, rows):
                seen.add(onward)
                todo.append(onward)
    return False


def charge_positions(course: Course, target: Creature) -> list[Square] | Reason:
    """The nearest positions from which the mover could strike the target."""
    scene, mover, start = course.scene, course.mover, course.standing
    if target.side == mover.side:
        return Reason(f"{target.name} is not a foe.", Rule.CHARGE)
    quarry = standing_of(scene, target)
    if not can_see(mover, target) or not Engagement(scene.grid, Cube.of(start), Cube.of(quarry)).in_sight:
        return Reason(f"It cannot see {target.name}.", Rule.CHARGE)
    strike = (
        strike_with(start.situation, mover.sheet.weapons[0])
        if mover.sheet.weapons
        else Reason("it has no attack", Rule.THREAT)
    )
    if isinstance(strike, Reason):
        return Reason(f"It has nothing to charge with: {strike.text}.", Rule.CHARGE)
    span, origin = span_of(mover), start.pose.at
    is_aloft = mover.placement.above_floor or target.placement.above_floor
    altitude = start.altitude if is_aloft else quarry.altitude
    around = range(-(strike.reach_ft // SQUARE_FT) - span, strike.reach_ft // SQUARE_FT + span_of(target) + 1)

    def distance(at: Square) -> int:
        return squares_apart(at.column - origin.column, at.row - origin.row)

    def can_strike(at: Square) -> bool:
        body = [at.moved(x, y) for x, y in product(range(span), repeat=2)]
        if strike.reach_ft and not set(body).isdisjoint(quarry.pose.squares):
            return False
        if not Engagement(scene.grid, Cube(body, altitude, span), Cube.of(quarry)).within_reach(strike):
            return False
        pose = find_pose(scene.grid, span, at)
        return bool(pose and Engagement(scene.grid, Cube(pose.squares, altitude, span), Cube.of(quarry)).struck(strike))

    nearest: list[Square] = []
    for at in sorted((quarry.pose.at.moved(x, y) for x, y in product(around, repeat=2)), key=distance):
        if nearest and distance(at) > distance(nearest[0]):
            break
        if can_strike(at):
            nearest.append(at)
    if not nearest:
        return Reason(f"There is no square from which it could strike {target.name}.", Rule.CHARGE)
    if distance(nearest[0]) * SQUARE_FT < LEAST_CHARGE_FT:
        return Reason(f"{target.name} is too near: a charge is at least {LEAST_CHARGE_FT} ft.", Rule.CHARGE)
    return nearest


def charge(course: Course, target: Creature) -> Progress | Reason:
    positions = course.barred() or charge_positions(course, target)
    if isinstance(positions, Reason):
        return positions
    column, row = standing_of(course.scene, target).pose.at
    positions.sort(key=lambda at: abs(at.column - column) + abs(at.row - row))
    tries = [straight_to(course, at) for at in positions]
    ways = [way for way in tries if isinstance(way, Progress)]
    return min(ways, key=lambda way: way.provoked.bit_count()) if ways else tries[0]
