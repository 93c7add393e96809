"""One creature's way to a square, played out at two moves a round."""

from collections.abc import Generator
from dataclasses import dataclass, replace
from itertools import groupby

from elbowroom.geometry.poses import Pose
from elbowroom.geometry.standing import standing_of
from elbowroom.model.sheet import Mode
from elbowroom.model.squares import Square
from elbowroom.plan.access import Access, Passing, allowed_with
from elbowroom.plan.travelling import Leg, Travels
from elbowroom.rules.bulk import bulk_worn
from elbowroom.rules.checks import Check
from elbowroom.rules.steps import feet_of
from elbowroom.search.roaming import Roaming, Stop
from elbowroom.search.routes import RouteStep


@dataclass(frozen=True, slots=True)
class Trek:
    """The quickest of a creature's mildest ways to a square, as it was played.

    `rounds` leaves out the time to shed gear. It may not have `arrived`, as when its breath runs out.
    """

    worst: Passing
    start: Pose
    legs: tuple[Leg, ...]
    rounds: int
    arrived: bool
    has_gear_to_shed: bool

    @property
    def steps(self) -> list[RouteStep]:
        return [step for leg in self.legs for step in leg.steps if step.motion]

    @property
    def poses(self) -> list[Pose]:
        """Where it starts, and each position entered."""
        return [pose for pose, _ in groupby([self.start, *(step.pose for step in self.steps)])]

    @property
    def feet(self) -> int:
        """What it costs, with the diagonals on foot counted on from one round to the next, as in a `distance`."""
        walked = [step.price.halves or 2 for step in self.steps if step.price and step.mode is Mode.LAND]
        return feet_of(sum(walked)) + sum(step.feet for step in self.steps if step.mode is not Mode.LAND)

    @property
    def checks(self) -> list[Check]:
        return [check for leg in self.legs for check in leg.checks]

    @property
    def sheds(self) -> bool:
        return self.has_gear_to_shed and any(step.price and step.price.makes_prone for step in self.steps)


def journey(access: Access, square: Square) -> Generator[None, None, Trek | None]:
    """None if it has no way there. A flier that finds no room to turn tries again afoot."""
    if (worst := access.passing(square)) > Passing.CLIMB_OR_SWIM:
        return None
    trek = yield from _played(access, access.roaming, square, worst)
    course = access.roaming.course
    if not trek.arrived and course.mover.sheet.speed.fly and course.mover.sheet.speed.land:
        afoot = course.mover.with_sheet(speed=replace(course.mover.sheet.speed, fly=None))
        second = yield from _played(access, Roaming(replace(course.scene, creatures=(afoot,)), afoot), square, worst)
        return second if second.arrived else trek
    return trek


def _played(access: Access, roaming: Roaming, square: Square, worst: Passing) -> Generator[None, None, Trek]:
    travels, height = Travels(roaming.course.scene, in_haste=False), access.lowest_height_over(square)
    goal, way, tried = roaming.over(square, height), list[Stop](), set[object]()

    def has_arrived() -> bool:
        standing = standing_of(travels.scene, travels.scene.creatures[0])
        return square in standing.pose.squares and standing.creature.placement.height_inches == height

    while not has_arrived():
        mover = travels.scene.creatures[0]
        if (plight := (mover.placement, mover.sheet, mover.timers.busy)) in tried:
            break
        tried.add(plight)
        if not way:
            start = roaming.place_of(standing_of(travels.scene, mover))
            way = (yield from roaming.quickest(start, goal, allowed_with(worst))) or []
        way = yield from travels.turn(0, way)
        if not has_arrived() and travels.end_the_round():
            way = []
        yield
    rounds = travels.legs[-1].round + travels.scene.creatures[0].timers.busy if travels.legs else 0
    return Trek(
        worst=worst,
        start=roaming.course.standing.pose,
        legs=tuple(travels.legs),
        rounds=rounds,
        arrived=has_arrived(),
        has_gear_to_shed=bool(bulk_worn(access.walker)),
    )
