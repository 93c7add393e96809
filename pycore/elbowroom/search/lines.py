"""Runs and charges, which go in a straight line at any angle."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from elbowroom.model.creature import Creature
from elbowroom.model.lengths import SQUARE_FT
from elbowroom.model.squares import HEADINGS, Square
from elbowroom.model.turn import TICKS_A_MOVE
from elbowroom.rules.actions import LEAST_CHARGE_FT, near_line
from elbowroom.rules.body import span_of
from elbowroom.rules.book import Reason, Rule
from elbowroom.rules.threats import can_see, squares_apart, strike_with
from elbowroom.search.course import Course, Progress
from elbowroom.search.poses import find_pose
from elbowroom.search.sight import has_line_of_effect, in_sight
from elbowroom.search.standing import standing_of
from elbowroom.search.watch import levels_apart, within_reach


class _Way(NamedTuple):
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
    ways = [_Way(0, 0, 0, 0, course.start)]
    for _ in range(steps):
        stopped = Reason("No straight line there is clear of rock, walls and corners.", Rule.BARRIERS)
        onward: dict[tuple[int, int, int], _Way] = {}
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
                longer = _Way(after.feet, way.stray + abs(x * rows - y * columns), x, y, after)
                if (key := (x, y, after.provoked)) not in onward or longer[:2] < onward[key][:2]:
                    onward[key] = longer
        if not (ways := list(onward.values())):
            return stopped
    best = min(ways, key=lambda way: (way.now.provoked.bit_count(), way.feet, way.stray)).now
    return course.cannot_end(best.place) or best


def run_ends(course: Course) -> Iterator[tuple[Square, ...]]:
    """The body at each position where a run can end. The same answers as `straight_to`, each step tried once."""
    origin, mode = course.standing.pose.at, course.start.place.mode
    # Each offset's place, and the headings that are clear from it.
    places, clear = {(0, 0): course.start.place}, {}
    todo = [(0, 0)]
    most = course.most_ticks // TICKS_A_MOVE * course.squares_a_move[mode]
    for x, y in todo:
        now = course.start if not (x or y) else course.start._replace(place=places[x, y], before=course.start)
        clear[x, y] = found = dict[int, int]()
        for stride in course.strides.leaving(now.place):
            if stride.heading is None:
                continue
            there = x + HEADINGS[stride.heading][0], y + HEADINGS[stride.heading][1]
            outward = max(map(abs, there)) > max(abs(x), abs(y)) and squares_apart(*there) <= most
            if outward and isinstance(after := course.advance(now, stride), Progress):
                found[stride.heading] = after.feet // SQUARE_FT - 1
                if there not in places:
                    places[there] = stride.to
                    todo.append(there)
    for columns, rows in todo[1:]:
        ways = [(heading, *HEADINGS[heading]) for heading in _headings(columns, rows)]
        steps, front = max(abs(columns), abs(rows)), {(0, 0): most - squares_apart(columns, rows)}
        for _ in range(steps):
            ahead: dict[tuple[int, int], int] = {}
            for (x, y), spare in front.items():
                for heading, dx, dy in ways:
                    extra = clear[x, y].get(heading, most + 1)
                    if extra <= spare and near_line(x + dx, y + dy, columns, rows):
                        ahead[x + dx, y + dy] = max(spare - extra, ahead.get((x + dx, y + dy), 0))
            front = ahead
        if front and not course.cannot_end(place := places[columns, rows]):
            pose = course.strides.pose(place.node)
            if pose.at == origin.moved(columns, rows):
                yield pose.squares


def charge_positions(course: Course, target: Creature) -> list[Square] | Reason:
    """The nearest positions from which the mover could strike the target."""
    scene, mover, start = course.scene, course.mover, course.standing
    if target.side == mover.side:
        return Reason(f"{target.name} is not a foe.", Rule.CHARGE)
    quarry = standing_of(scene, target)
    pairs = product(start.pose.squares, quarry.pose.squares)
    if not can_see(mover, target) or not any(in_sight(scene.grid, *pair) for pair in pairs):
        return Reason(f"It cannot see {target.name}.", Rule.CHARGE)
    strike = (
        strike_with(start.situation, mover.weapons[0]) if mover.weapons else Reason("it has no attack", Rule.THREAT)
    )
    if isinstance(strike, Reason):
        return Reason(f"It has nothing to charge with: {strike.text}.", Rule.CHARGE)
    span, origin = span_of(mover), start.pose.at
    levels = levels_apart(quarry, start.altitude, span) if mover.above_floor or target.above_floor else 0
    around = range(-(strike.reach_ft // SQUARE_FT) - span, strike.reach_ft // SQUARE_FT + span_of(target) + 1)

    def distance(at: Square) -> int:
        return squares_apart(at.column - origin.column, at.row - origin.row)

    def can_strike(at: Square) -> bool:
        body = [at.moved(x, y) for x, y in product(range(span), repeat=2)]
        if strike.reach_ft and not set(body).isdisjoint(quarry.pose.squares):
            return False
        struck = [square for square in quarry.pose.squares if within_reach(strike, body, square, levels)]
        pose = find_pose(scene.grid, span, at) if struck else None
        return pose is not None and any(has_line_of_effect(scene.grid, pose.squares, square) for square in struck)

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
