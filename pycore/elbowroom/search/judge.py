"""Rule on a move that somebody else has chosen, square by square."""

from collections.abc import Sequence

from elbowroom.geometry.poses import poses_over, square_of
from elbowroom.geometry.standing import standing_of
from elbowroom.model.creature import Creature
from elbowroom.model.lengths import INCH, say
from elbowroom.model.turn import Goal
from elbowroom.rules.body import body_of
from elbowroom.rules.book import Reason, Rule
from elbowroom.rules.pairs import snag_reason, snags_in
from elbowroom.search.charges import Position, barred_lines, charge_positions
from elbowroom.search.course import Course
from elbowroom.search.progress import Progress
from elbowroom.search.refusals import about_the_square
from elbowroom.search.routes import Route, route_of
from elbowroom.search.rushes import Offset, is_straight, moved
from elbowroom.search.step_table import Exit
from elbowroom.search.wayfinding import merit_of

_NOWHERE = Reason("The path is empty.", Rule.STEP)


def judge(course: Course, path: Sequence[Goal], target: Creature | None = None) -> Route | Reason:
    """`path` names each position entered. Checks are taken to succeed, and the mover takes the cheapest modes.

    A position with no height follows a floor that is walked, or else keeps the altitude. One that is not adjacent is
    jumped to.
    """
    course = course.for_judging
    if reason := course.barred():
        return reason
    if course.rules.has_a_target and target is None:
        return Reason("A charge needs a target.", Rule.CHARGE)
    ways = list(course.beginnings)
    for goal in path:
        if isinstance(ahead := onward(course, ways, goal), Reason):
            return ahead
        ways = ahead
    verdicts = [_wrong_end(course, now, target) or now for now in ways] if path else [_NOWHERE]
    ends = [now for now in verdicts if isinstance(now, Progress)]
    return (
        route_of(course, ends[0], target if course.rules.has_a_target else None)
        if ends
        else next(each for each in verdicts if isinstance(each, Reason))
    )


def onward(course: Course, ways: list[Progress], goal: Goal) -> list[Progress] | Reason:
    """Each of the ways one position farther, the best first, or why none can go there."""
    if course.rules.allows_standing_up:
        stood = [up for now in ways if now.stance.prone and isinstance(up := course.stand(now), Progress)]
        ways = [*ways, *(after for up in stood for after in course.freely(up))]
    tries = [course.advance(now, leaving) for now in ways for leaving in _exits_to(course, now, goal)]
    if not (ahead := [after for after in tries if isinstance(after, Progress)]):
        refusals = [after for after in tries if isinstance(after, Reason)]
        return refusals[0] if refusals else _no_step(course, ways[0], goal)
    return _best_of_each([free for after in ahead for free in course.freely(after)])


def _best_of_each(ways: list[Progress]) -> list[Progress]:
    """The best first, and of those that agree in all that the next step depends on, only the best."""
    kept: dict[object, Progress] = {}
    for now in sorted(ways, key=lambda now: (now.stance.risk.rank, now.spent.actions, merit_of(now))):
        kept.setdefault((now.place, now.stance, now.spent, now.provoked, now.run_up_ft), now)
    return list(kept.values())


def _exits_to(course: Course, now: Progress, goal: Goal) -> list[Exit]:
    def named(exits: list[Exit]) -> list[Exit]:
        there = [each for each in exits if not each.motion.facts.change and course.pose(each.to.node).at == goal.square]
        if goal.height_inches is not None:
            return [each for each in there if each.to.height == goal.height_inches]
        level = [each for each in there if each.motion.facts.heading is not None and not each.motion.facts.rise]
        return [each for each in level if each.to.height == 0] or level

    stepped = named(course.table.exits(now.place))
    if stepped or not course.rules.allows_jumps:
        return stepped
    jumps = named(course.table.jumps(now.place))
    # A neighbouring ledge is jumped up or down only when that is the action, and the path names its height.
    is_asked_for = course.rules.ends_with_a_jump and goal.height_inches is not None
    return [each for each in jumps if is_asked_for or ((leap := each.motion.facts.leap) and leap.squares)]


def _wrong_end(course: Course, last: Progress, target: Creature | None) -> Reason | None:
    if reason := course.cannot_end(last.place):
        return reason
    if not course.rules.is_a_rush:
        return None
    offsets: list[Offset] = [(0, 0, 0)]
    offsets += (moved(offsets[-1], now.motion) for now in last.steps if now.motion and now.payment)
    if not is_straight(offsets[1:]):
        return Reason("The path is not a straight line.", course.rules.rule)
    if not (course.rules.has_a_target and target):
        return None
    positions = charge_positions(course, standing_of(course.scene, target), last.place.mode)
    if isinstance(positions, Reason):
        return positions
    if Position(course.pose(last.place.node).at, course.altitude(last.place)) not in positions:
        nearest = " or ".join(dict.fromkeys(_position_words(course, each) for each in positions))
        return Reason(f"It must stop at the nearest square: {nearest}.", Rule.CHARGE)
    return barred_lines(course, last.place.mode, course.pose(last.place.node), last.steps)


def _position_words(course: Course, position: Position) -> str:
    rise = position.altitude - course.standing.altitude
    at = square_of(course.scene.grid, course.mover.with_placement(at=position.at))
    return f"{at}, {say(abs(rise) * INCH)} {'higher' if rise > 0 else 'lower'}" if rise else str(at)


def _no_step(course: Course, now: Progress, goal: Goal) -> Reason:
    if not goal.height_inches and (refusal := about_the_square(course, goal)):
        return refusal.reasons[0]
    here = course.pose(now.place.node).named
    grid, body = course.scene.grid, body_of(course.mover)
    for pose in poses_over(grid, body.span, goal.square)[:1] if body.partner else ():
        if snags := snags_in(pose.passage(grid), body, course.scene.options.cramped):
            return snag_reason(course.mover, snags, f"before {goal.square}")
    if goal.height_inches is not None:
        text = f"No step that it can take leads from {here} to {goal.square} at {say(goal.height_inches * INCH)}."
        return Reason(text, Rule.HEIGHT)
    text = f"No step or jump leads from {here} to {goal.square}: a wall, corner, ledge or low ceiling is in the way."
    return Reason(text, Rule.BARRIERS)
