"""A finished move: each step with its price, its checks and whom it provokes."""

from dataclasses import dataclass

from elbowroom.geometry.poses import Pose
from elbowroom.model.creature import Creature
from elbowroom.model.sheet import Mode
from elbowroom.rules.checks import Check
from elbowroom.rules.pace import Gait
from elbowroom.rules.steps import Price
from elbowroom.search.course import Course, Progress
from elbowroom.search.strides import Leap
from elbowroom.search.threat_map import Foe


@dataclass(frozen=True, slots=True)
class RouteStep:
    """A step with no `price` is standing up. `gait` is how it is really taken: the prone crawl what others stride.

    `after` is the mover once it is done, and `short` the mover over each square of a gap that it jumps.
    """

    pose: Pose
    feet: int
    price: Price | None
    gait: Gait
    mode: Mode
    rise: int
    provokes: tuple[Foe, ...]
    checks: tuple[Check, ...]
    after: Creature
    leap: Leap | None
    short: tuple[Creature, ...]

    @property
    def attackers(self) -> tuple[Foe, ...]:
        """Those provoked if every check succeeds."""
        tumbled_past = {check.foe.id for check in self.checks if check.foe}
        return tuple(foe for foe in self.provokes if foe.id not in tumbled_past)


@dataclass(frozen=True, slots=True)
class Route:
    course: Course
    last: Progress
    steps: tuple[RouteStep, ...]

    @property
    def actions(self) -> int:
        """Move actions begun in the turn so far. For a run, multiples of its speed."""
        return self.last.spent.actions

    @property
    def feet(self) -> int:
        return self.last.feet

    @property
    def end(self) -> Pose:
        return self.steps[-1].pose

    @property
    def arrived(self) -> Creature:
        return self.steps[-1].after

    @property
    def checks(self) -> list[Check]:
        return [check for step in self.steps for check in step.checks]

    @property
    def attackers(self) -> list[Foe]:
        return [foe for step in self.steps for foe in step.attackers]

    @property
    def poses(self) -> list[Pose]:
        """Where it starts, and then where each step ends."""
        return [self.course.standing.pose, *(step.pose for step in self.steps)]


def route_of(course: Course, last: Progress) -> Route:
    steps, now = [], last
    while before := now.before:
        stride = now.stride
        leap = stride.leap if stride else None
        steps.append(
            RouteStep(
                pose=course.strides.pose(now.place.node),
                feet=now.feet - before.feet,
                price=now.price,
                gait=now.gait,
                mode=stride.step.mode if stride else Mode.LAND,
                rise=now.place.lift - before.place.lift if stride and stride.heading is None else 0,
                provokes=tuple(course.threat_map.members(now.provokes)),
                checks=now.checks,
                after=course.creature_at(now),
                leap=leap,
                short=tuple(course.creature_at(now._replace(place=place)) for place in (leap.over if leap else ())),
            )
        )
        now = before
    return Route(course, last, tuple(reversed(steps)))
