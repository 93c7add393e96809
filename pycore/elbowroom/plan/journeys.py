"""One creature's way to a square, played out at two moves a round."""

from collections.abc import Generator
from dataclasses import dataclass, replace
from itertools import groupby

from elbowroom.geometry.poses import Pose
from elbowroom.geometry.standing import standing_of
from elbowroom.model.sheet import Mode
from elbowroom.model.squares import Square
from elbowroom.plan.access import Access, Passing, passing_on_a_way
from elbowroom.plan.travelling import Leg, Travels
from elbowroom.rules.checks import Check
from elbowroom.rules.effects import in_effect, without_flight
from elbowroom.rules.steps import feet_of
from elbowroom.search.roaming import Roaming, Stop, is_possible
from elbowroom.search.routes import RouteStep


@dataclass(frozen=True, slots=True)
class Trek:
    """The quickest of a creature's mildest ways to a square, as it was played.

    If it `sheds` its gear, that is off all the way, and `rounds` leaves out the time to shed it.
    It may not have `arrived`, as when its breath runs out.
    """

    worst: Passing
    start: Pose
    legs: tuple[Leg, ...]
    rounds: int
    arrived: bool
    sheds: bool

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


def journey(whole: Access, square: Square) -> Generator[None, None, Trek | None]:
    """None if it has no way there. A flier that finds no room to turn tries again afoot."""
    access, sheds = whole.as_it_goes_to(square), whole.sheds_for(square)
    if access.passing(square) > Passing.CLIMB_OR_SWIM:
        return None
    trek, mover = (yield from _played(access, access.roaming, square, sheds)), access.roaming.course.mover
    if not trek.arrived and in_effect(mover).speed.fly and in_effect(mover).speed.land:
        afoot = yield from access.survey.roaming(without_flight(mover))
        second = yield from _played(access, afoot, square, sheds)
        return second if second.arrived else trek
    return trek


def _played(access: Access, roaming: Roaming, square: Square, sheds: bool) -> Generator[None, None, Trek]:
    travels = Travels(replace(access.survey.as_it_is, creatures=(roaming.course.mover,)), in_haste=False)
    worst, height = access.passing(square), access.lowest_height_over(square)
    goal, way, tried = roaming.over(square, height), list[Stop](), set[object]()

    def has_arrived() -> bool:
        standing = standing_of(travels.scene, travels.scene.creatures[0])
        return square in standing.pose.squares and standing.creature.placement.height_inches == height

    while not has_arrived():
        mover, legs_before = travels.scene.creatures[0], len(travels.legs)
        if (plight := (mover.placement, mover.sheet, mover.timers.busy, travels.scene.grid.doors)) in tried:
            break
        tried.add(plight)
        start = roaming.place_of(standing_of(travels.scene, mover))
        way = way or (yield from roaming.quickest(start, goal, lambda step: passing_on_a_way(step) <= worst)) or []
        way = yield from travels.turn(0, way)
        if len(travels.legs) == legs_before and not mover.timers.busy:
            way = yield from travels.turn(
                0, (yield from roaming.quickest(start, goal, is_possible, stops_anywhere=True)) or []
            )
        if not has_arrived() and travels.end_the_round():
            way = []
        yield
    met = (passing_on_a_way(step.motion) for leg in travels.legs for step in leg.steps if step.motion)
    return Trek(
        worst=min(max([worst, *met]), Passing.CLIMB_OR_SWIM),
        start=roaming.course.standing.pose,
        legs=tuple(travels.legs),
        rounds=travels.legs[-1].round + travels.scene.creatures[0].timers.busy if travels.legs else 0,
        arrived=has_arrived(),
        sheds=sheds,
    )
