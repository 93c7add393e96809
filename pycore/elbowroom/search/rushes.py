"""Runs and charges go in a straight line at any angle: the fewest steps, each less than a square off the line."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from math import ceil
from typing import NamedTuple

from elbowroom.geometry.window import Bits, Mask, mask_of_bits, shifted, union
from elbowroom.model.lengths import SQUARE_FT
from elbowroom.model.sheet import Mode
from elbowroom.model.squares import HEADINGS, Square
from elbowroom.rules.book import Reason, Rule
from elbowroom.rules.effects import in_effect
from elbowroom.rules.flying import HANDLING
from elbowroom.rules.steps import STEP_INCHES
from elbowroom.rules.threats import squares_apart
from elbowroom.search.course import Course
from elbowroom.search.motions import Motion
from elbowroom.search.progress import Progress
from elbowroom.search.stances import Effect
from elbowroom.search.wayfinding import MOST_SETS_OF_FOES

Offset = tuple[int, int, int]
"""Columns, rows, and steps of height. Following a floor is level."""


class _Line(NamedTuple):
    """A rush so far. `stray` is how far it has been off the true line, summed over its steps."""

    foes: int
    feet: int
    stray: int
    offset: Offset
    now: Progress


def moved(offset: Offset, motion: Motion) -> Offset:
    heading = motion.facts.heading
    dx, dy = (0, 0) if heading is None else HEADINGS[heading]
    return offset[0] + dx, offset[1] + dy, offset[2] + motion.facts.rise


def is_straight(offsets: Sequence[Offset]) -> bool:
    """Of the offsets from the start after each step."""
    end = offsets[-1]
    steps = max(map(abs, end))
    return len(offsets) == steps and all(max(_off(at, step, end)) < steps for step, at in enumerate(offsets, 1))


def _off(at: Offset, step: int, end: Offset) -> list[int]:
    """How far it is from the line to `end` after so many steps, along each axis, in squares times the line's steps."""
    steps = max(map(abs, end))
    return [abs(position * steps - step * total) for position, total in zip(at, end, strict=True)]


def straight_to(course: Course, at: Square, altitude: int | None = None) -> Progress | Reason:
    """The straight move to the position `at` that provokes least, or what stops it. With no altitude, it is level."""
    tries = [straight_from(course, start, at, altitude) for start in course.beginnings]
    ways = [way for way in tries if isinstance(way, Progress)]
    return min(ways, key=lambda way: way.provoked.bit_count()) if ways else tries[0]


def straight_from(course: Course, start: Progress, at: Square, altitude: int | None) -> Progress | Reason:
    origin, mode, budget = course.standing.pose.at, start.place.mode, course.budget
    columns, rows = at.column - origin.column, at.row - origin.row
    rise = 0 if altitude is None or mode is Mode.LAND else altitude - course.standing.altitude
    layers = ceil(abs(rise) / STEP_INCHES) * (1 if rise > 0 else -1)
    if not (columns or rows or layers):
        return Reason("It is there already.", Rule.STEP)
    feet, has = SQUARE_FT * squares_apart(columns, rows), budget.feet_left(start.spent, mode)
    if feet > has and not (mode is Mode.FLY and layers < 0):
        return Reason(f"Too far: {feet} ft, and it has {has} ft.", course.rules.rule)
    way: Progress | Reason = Reason(
        "No straight line there is clear of rock, walls, corners and ledges.", Rule.BARRIERS
    )
    if mode is Mode.FLY and layers > 0 and not HANDLING[in_effect(course.mover).maneuverability].rises_at_full_speed:
        way = Reason(f"Only a perfect flier can rise in a {course.action}.", course.rules.rule)
    elif mode is not Mode.LAND or altitude in (None, *course.spots.levels):
        way = _along(course, start, (columns, rows, layers), at, altitude)
    if (
        isinstance(way, Reason)
        and layers
        and (columns or rows)
        and not start.place.height
        and altitude in course.spots.levels
    ):
        following_the_floor = _along(course, start, (columns, rows, 0), at, altitude)
        return following_the_floor if isinstance(following_the_floor, Progress) else way
    return way


def _in_line(step: int, end: Offset) -> dict[Offset, int]:
    """The offsets that are under a square from the line to `end` after so many steps, each with how far off it is."""
    steps = max(map(abs, end))
    axes = [{step * total // steps, -(-step * total // steps)} for total in end]
    return {(x, y, z): sum(_off((x, y, z), step, end)) for x, y, z in product(*axes)}


def _along(course: Course, start: Progress, end: Offset, at: Square, altitude: int | None) -> Progress | Reason:
    steps, lines = max(map(abs, end)), [_Line(0, 0, 0, (0, 0, 0), start)]
    stopped = blocked = Reason("No straight line there is clear of rock, walls, corners and ledges.", Rule.BARRIERS)
    for step in range(1, steps + 1):
        stopped, onward = blocked, dict[object, dict[int, _Line]]()
        in_line = _in_line(step, end)
        for line in lines:
            for leaving in course.table.exits(line.now.place):
                offset = moved(line.offset, leaving.motion)
                if offset not in in_line or leaving.motion.facts.change:
                    continue
                if isinstance(taken := course.advance(line.now, leaving), Reason):
                    stopped = taken
                    continue
                for after in course.freely(taken) if course.ground.free else [taken]:
                    longer = _Line(after.provoked.bit_count(), after.feet, line.stray + in_line[offset], offset, after)
                    rivals = onward.setdefault((after.place, offset), {})
                    if after.provoked not in rivals or longer[:3] < rivals[after.provoked][:3]:
                        rivals[after.provoked] = longer
        by_merit = (sorted(rivals.values(), key=lambda line: line[:3]) for rivals in onward.values())
        if not (lines := [line for rivals in by_merit for line in rivals[:MOST_SETS_OF_FOES]]):
            return stopped
    for line in sorted(lines, key=lambda line: (*line[:3], abs(line.now.place.height - start.place.height))):
        place = line.now.place
        if course.pose(place.node).at == at and altitude in (None, course.altitude(place)):
            if not (reason := course.cannot_end(place)):
                return line.now
            stopped = reason
    return stopped


def level_ends(course: Course, start: Progress) -> Mask:
    """The states, of the start's mode, that a level run can get to. The same answers as `straight_from`.

    Each eighth of the compass is swept a step at a time. A state holds the set of slopes, as bits, of the lines that
    can pass through it, and is an end if its own slope is among them.
    """
    mode, budget = start.place.mode, course.budget
    most = budget.speeds * budget.squares_a_move[mode]
    longest = min(most, max(len(course.ground.window.columns), len(course.ground.window.rows)))
    slopes, steps, ends = _slopes(longest), _level_steps(course, start), []
    for eighth in range(len(HEADINGS)):
        straight, diagonal = sorted((eighth, (eighth + 1) % len(HEADINGS)), key=lambda heading: heading % 2)
        front = {(course.table.bit(start.place), 0): (1 << len(slopes)) - 1}
        for step in range(1, longest + 1):
            onward: dict[tuple[int, int], int] = {}
            for (bit, aside), lines in front.items():
                for heading, further in ((straight, aside), (diagonal, aside + 1)):
                    for shift, sources in steps[heading]:
                        if bit in sources:
                            onward[bit + shift, further] = onward.get((bit + shift, further), 0) | lines
            _add_shifts_of_space(onward, steps[None])
            front = {}
            for (bit, aside), lines in onward.items():
                low, high = bisect_right(slopes, (aside - 1) / step), bisect_left(slopes, (aside + 1) / step)
                if step + aside // 2 <= most and (passing := lines & (1 << high) - (1 << low)):
                    front[bit, aside] = passing
                    if passing >> bisect_left(slopes, aside / step) & 1:
                        ends.append((bit, step, aside, straight, diagonal))
    return mask_of_bits(bit for bit, *way in ends if not course.ground.free or _is_named_by(course, mode, bit, way))


def _is_named_by(course: Course, mode: Mode, bit: int, way: list[int]) -> bool:
    """A squeezed body's position need not be where its steps add up to, and then it is not in line."""
    step, aside, straight, diagonal = way
    dx, dy = ((step - aside) * a + aside * b for a, b in zip(HEADINGS[straight], HEADINGS[diagonal], strict=True))
    return course.pose(course.table.place(mode, bit).node).at == course.standing.pose.at.moved(dx, dy)


def _add_shifts_of_space(front: dict[tuple[int, int], int], shifts: list[tuple[int, Bits]]) -> None:
    todo = list(front) if shifts else []
    for bit, aside in todo:
        for shift, sources in shifts:
            known = front.get((bit + shift, aside), 0)
            if bit in sources and front[bit, aside] & ~known:
                front[bit + shift, aside] = known | front[bit, aside]
                todo.append((bit + shift, aside))


def _level_steps(course: Course, start: Progress) -> dict[int | None, list[tuple[int, Bits]]]:
    """For each heading, the shift and sources of each step of a rush. Under None are shifts of the space."""
    table, mode = course.table, start.place.mode
    layers, stance = table.layers[mode], start.stance._replace(has_moved=True)
    reached = front = 1 << table.bit(start.place)
    usable: list[int] = []
    known = 0
    while front:
        table.fill_in(mode, front)
        for index, each in enumerate(layers.shifts[known:], known):
            effect = course.stances.after(stance, each.motion)
            if not each.motion.facts.rise and isinstance(effect, Effect):
                usable.append(index)
        known = len(layers.shifts)
        front = union(shifted(front & layers.sources[index], layers.shifts[index].bits) for index in usable) & ~reached
        reached |= front
    by_heading: dict[int | None, dict[int, Mask]] = {heading: {} for heading in (None, *range(len(HEADINGS)))}
    for index in usable:
        motion, shift, _ = layers.shifts[index]
        sources = by_heading[motion.facts.heading]
        sources[shift] = sources.get(shift, 0) | layers.sources[index]
    return {heading: [(shift, Bits(mask)) for shift, mask in each.items()] for heading, each in by_heading.items()}


@lru_cache(4)
def _slopes(longest: int) -> list[float]:
    """Of every line within an eighth of the compass that takes up to so many steps, in order."""
    return sorted({aside / steps for steps in range(1, longest + 1) for aside in range(steps + 1)})
