"""A long way taken at two moves a round, as far as it goes with no risk. Every step is one of `Course.advance`."""

from collections.abc import Generator, Sequence
from typing import NamedTuple

from elbowroom.model.turn import ROUNDS_A_MINUTE, TICKS_A_MOVE, Goal
from elbowroom.rules.book import Reason
from elbowroom.rules.budget import Spent
from elbowroom.rules.pace import Gait
from elbowroom.rules.water import holds_its_breath
from elbowroom.search.course import Course
from elbowroom.search.following import could_have_stood
from elbowroom.search.judge import onward
from elbowroom.search.motions import Motion
from elbowroom.search.progress import Progress
from elbowroom.search.roaming import Stop
from elbowroom.search.routes import RouteStep, route_of
from elbowroom.search.stances import Stance

TICKS_A_ROUND = 2 * TICKS_A_MOVE


class Footfall(NamedTuple):
    """A step, and the `ticks` from setting off until it is done."""

    step: RouteStep
    ticks: int


class Paced(NamedTuple):
    """A footfall for each stop that is reached. The next step, if there is one, is refused or else is a risk."""

    footfalls: list[Footfall]
    stopped_by: Reason | Motion | None = None


def is_safe(motion: Motion) -> bool:
    """Nothing can go wrong: no check that can fail, no drop and no web."""
    leap, price = motion.facts.leap, motion.price
    if (leap and leap.drop) or price.into_a_web or price.from_a_web:
        return False
    return all(hazard.check.chance == 100 for hazard in motion.hazards)


def paced(course: Course, way: Sequence[Stop]) -> Generator[None, None, Paced]:
    """The course is of a mover with a whole turn, and covers all the way."""
    footfalls, start, rounds = list[Footfall](), course.start, 0
    while len(footfalls) < len(way):
        last, stopped_by = _one_round(course, start, way, len(footfalls))
        if last is None:
            stood = course.stand(start) if start.stance.prone else None
            if not isinstance(stood, Progress):
                return Paced(footfalls, stopped_by)
            last = stood
        for step in (step for step in route_of(course, last).steps if step.motion):
            if step.gait is Gait.MINUTE_A_SQUARE:
                rounds += ROUNDS_A_MINUTE - 1
            footfalls.append(Footfall(step, rounds * TICKS_A_ROUND + step.after.turn.ticks))
        rounds += 1
        stance = Stance(last.stance.mode, last.stance.prone, last.stance.bearing)
        start = Progress(last.place, stance, Spent(), 0, 0, last.heading, last.run_up_ft)
        yield
    return Paced(footfalls)


def _one_round(
    course: Course, start: Progress, way: Sequence[Stop], done: int
) -> tuple[Progress | None, Reason | Motion | None]:
    """How far it gets, if anywhere, and what stops it."""
    ways, last = course.freely(start), None
    for stop in way[done:]:
        if isinstance(ahead := onward(course, ways, Goal(stop.pose.at, stop.height)), Reason):
            return last, ahead
        if not (safe := [now for now in ahead if not _is_a_risk(course, now)]):
            return last, _motion_into(ahead[0])
        if not (ways := [now for now in safe if not (stop.is_strode_to and could_have_stood(course, now))]):
            return last, None
        last = ways[0]
    return last, None


def _is_a_risk(course: Course, now: Progress) -> bool:
    is_under_water = now.place.height < 0 or course.site(now.place).flooded
    return (is_under_water and holds_its_breath(course.mover)) or not is_safe(_motion_into(now))


def _motion_into(now: Progress) -> Motion:
    """Its last step, whatever has cost nothing since."""
    while now.before and now.payment is None:
        now = now.before
    assert now.motion, "it has taken a step"
    return now.motion
