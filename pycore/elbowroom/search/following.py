"""How far along a long way one action goes."""

from collections.abc import Sequence
from typing import NamedTuple

from elbowroom.model.creature import Creature
from elbowroom.model.scene import Scene
from elbowroom.model.sheet import Mode
from elbowroom.model.turn import Action, Goal, Manner
from elbowroom.rules.book import Reason, Rule
from elbowroom.rules.flying import would_fall
from elbowroom.search.course import Course
from elbowroom.search.judge import onward
from elbowroom.search.progress import Progress
from elbowroom.search.ranges import Range
from elbowroom.search.roaming import Stop
from elbowroom.search.routes import Route, route_of
from elbowroom.search.rushes import straight_to


class Stage(NamedTuple):
    """A route, and how many of the way's `stops` it leaves behind."""

    stops: int
    route: Route


def farthest(scene: Scene, mover: Creature, action: Action, way: Sequence[Stop]) -> Stage | None:
    """None if the action is barred, or gets nowhere."""
    course = Course(scene, mover, Manner(action), up_to=max(stop.altitude for stop in way))
    if course.barred():
        return None
    if course.rules.is_a_rush:
        return _run(course, way)
    stage, stopped_by = _step_by_step(course, way)
    if Mode.FLY not in course.modes or stopped_by is None:
        return stage
    if stage and stopped_by.rule is not Rule.FLY and all(step.mode is Mode.FLY for step in stage.route.steps):
        return stage
    # The way may turn more sharply than it can fly, so it looks for a wider turn.
    return _by_any_route(course, way, stage.stops if stage else 0) or stage


def _step_by_step(course: Course, way: Sequence[Stop]) -> tuple[Stage | None, Reason | None]:
    ways, ends, stopped_by = list(course.beginnings), list[tuple[int, Progress]](), None
    for count, stop in enumerate(way, 1):
        if isinstance(ahead := onward(course, ways, Goal(stop.pose.at, stop.height)), Reason):
            stopped_by = ahead
            break
        has_a_walk_ahead = [each.is_strode_to for each in way[count - 1 : count + 1]] == [True, True]
        ways = [
            now for now in ahead if now.stance.risk.odds and not (has_a_walk_ahead and could_have_stood(course, now))
        ]
        if not ways:
            break
        ends += [(count, now) for now in ways if not course.cannot_end(now.place)]
    for count, now in sorted(ends, key=lambda end: (way[end[0] - 1].in_a_run_up, -end[0])):
        if stage := _if_safe(count, route_of(course, now), way):
            return stage, stopped_by
    return None, stopped_by


def could_have_stood(course: Course, now: Progress) -> bool:
    if not (now.stance.prone and now.before):
        return False
    return not course.situation(now.before.place).clearance.forces_prone


def _by_any_route(course: Course, way: Sequence[Stop], beyond: int) -> Stage | None:
    within = Range(course)
    for count in range(len(way), beyond, -1):
        stop = way[count - 1]
        if all(square in within.areas or square in course.standing.pose.squares for square in stop.pose.squares):
            route = within.quickest_to(Goal(stop.pose.squares[0], stop.height))
            if route and (stage := _if_safe(count, route, way)):
                return stage
    return None


def _run(course: Course, way: Sequence[Stop]) -> Stage | None:
    ends = Range(course).areas
    for count in range(len(way), 0, -1):
        stop = way[count - 1]
        if stop.in_a_run_up or stop.pose.squares[-1] not in ends:
            continue
        run = straight_to(course, stop.pose.at, stop.altitude)
        if isinstance(run, Progress) and (stage := _if_safe(count, route_of(course, run), way)):
            return stage
    return None


def _if_safe(count: int, route: Route, way: Sequence[Stop]) -> Stage | None:
    """A flier does not stop short of its goal where it would then fall."""
    return None if count < len(way) and would_fall(route.arrived) else Stage(count, route)
