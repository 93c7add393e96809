"""Rule on a move that somebody else has chosen, square by square."""

from collections.abc import Sequence

from elbowroom.model.creature import Creature
from elbowroom.model.sheet import Mode
from elbowroom.model.squares import Square
from elbowroom.model.turn import Goal
from elbowroom.rules.actions import is_straight
from elbowroom.rules.book import Reason, Rule
from elbowroom.search.course import Course, Progress
from elbowroom.search.lines import charge_positions
from elbowroom.search.refusals import about_the_square
from elbowroom.search.routes import Route, route_of

_NOWHERE = Reason("The path is empty.", Rule.STEP)


def judge(course: Course, path: Sequence[Goal], target: Creature | None = None) -> Route | Reason:
    """`path` names each position entered, with a lift for a step up or down. Checks are taken to succeed."""
    if reason := course.barred() or _misshapen(course, [goal.square for goal in path], target):
        return reason
    ways = [course.start]
    for goal in path:
        if course.rules.allows_standing_up:
            ways += [up for now in ways if now.prone and isinstance(up := course.stand(now), Progress)]
        tries = [after for now in ways for after in _entering(course, now, goal)]
        if not (onward := [after for after in tries if isinstance(after, Progress)]):
            refusals = [after for after in tries if isinstance(after, Reason)]
            return refusals[0] if refusals else _no_step(course, ways[0], goal)
        # Worst first, so that of the ways that agree in all that the next step depends on, the best is kept.
        onward.sort(key=_merit, reverse=True)
        ways = list({(now.place, now.prone, now.spent, now.provoked): now for now in onward}.values())
    ends = [now for now in ways if not course.cannot_end(now.place)]
    return route_of(course, min(ends, key=_merit)) if ends else course.cannot_end(ways[0].place) or _NOWHERE


def _merit(now: Progress) -> tuple[int, ...]:
    return now.spent.actions, now.risk, now.provoked.bit_count(), now.feet


def _entering(course: Course, now: Progress, goal: Goal) -> list[Progress | Reason]:
    strides = list(course.strides.leaving(now.place))
    if course.rules.allows_jumps and now.place.mode is Mode.LAND and not now.prone:
        strides += [leap for heading in range(8) for leap in course.strides.leaps(now.place, heading)]
    return [
        course.advance(now, stride)
        for stride in strides
        if course.strides.pose(stride.to.node).at == goal.square
        and (stride.heading is not None if goal.lift is None else stride.to.lift == goal.lift)
    ]


def _misshapen(course: Course, path: list[Square], target: Creature | None) -> Reason | None:
    if not path:
        return _NOWHERE
    origin = course.standing.pose.at
    offsets = [(column - origin.column, row - origin.row) for column, row in path]
    if course.rules.is_a_rush and not is_straight(offsets):
        return Reason("The path is not a straight line.", course.rules.rule)
    if not course.rules.has_a_target:
        return None
    positions = charge_positions(course, target) if target else Reason("A charge needs a target.", Rule.CHARGE)
    if isinstance(positions, Reason):
        return positions
    nearest = " or ".join(map(str, positions))
    return None if path[-1] in positions else Reason(f"It must stop at the nearest square: {nearest}.", Rule.CHARGE)


def _no_step(course: Course, now: Progress, goal: Goal) -> Reason:
    if refusal := about_the_square(course, goal.square):
        return refusal.reasons[0]
    here = course.strides.pose(now.place.node).at
    text = f"No step leads from {here} to {goal.square}: they are not adjacent, or a wall, corner or ledge is between."
    return Reason(text, Rule.BARRIERS)
