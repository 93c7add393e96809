"""What the map shows for one action: where it can end, and the routes to a square."""

from collections.abc import Iterable
from functools import cached_property

from elbowroom.geometry.poses import poses_over
from elbowroom.model.creature import Creature
from elbowroom.model.lengths import inches
from elbowroom.model.sheet import Mode
from elbowroom.model.squares import Square
from elbowroom.model.turn import Action, Goal
from elbowroom.rules.book import Reason
from elbowroom.rules.steps import Step
from elbowroom.rules.threats import squares_apart
from elbowroom.search.course import LONGEST_REACH, Course, Progress
from elbowroom.search.flight import LevelFlight
from elbowroom.search.lines import charge, run_ends, straight_to
from elbowroom.search.routes import Route, route_of
from elbowroom.search.walking_range import Going, WalkingRange
from elbowroom.search.wayfinding import Preference, explore, find

Areas = dict[Square, tuple[int, Going]]


class Range:
    """With `via`, the move so far has gone by waypoints, and the range is what is left from the last."""

    def __init__(self, course: Course, via: Progress | None = None) -> None:
        self.course, self.via = course, via
        self.barred = course.barred()

    @cached_property
    def areas(self) -> Areas:
        """For each square that the body can end on: the actions, and what it faces there."""
        if self.barred:
            return {}
        if self.course.action is Action.RUN:
            areas = {square: (1, Going.FREE) for body in run_ends(self.course) for square in body}
        else:
            areas = self._walked() or self._stepped()
        whole = self.course.rules.is_free or self.course.rules.is_full_round
        own = self.course.standing.pose.squares
        return {at: (1, kind[1]) if whole else kind for at, kind in areas.items() if at not in own}

    def _walked(self) -> Areas | None:
        """By bit masks alone, if walking and crawling are all that it could do."""
        course = self.course
        plain = course.action in (Action.MOVE, Action.WITHDRAW) and not (self.via or course.tumbling)
        if not plain or course.standing.situation.mode is not Mode.LAND or course.mover.burrowing:
            return None
        reach = WalkingRange(course)
        return None if reach.passed & course.ground.brinks else reach.areas()

    def _stepped(self) -> Areas:
        course, start = self.course, self.via or self.course.start
        flying = start.place.mode is Mode.FLY and course.action in (Action.MOVE, Action.WITHDRAW)
        flight = LevelFlight(course, start) if flying else None
        areas = {square: (actions, Going.FREE) for square, actions in flight.areas().items()} if flight else {}
        for now in self.charges.values() if course.action is Action.CHARGE else explore(course, start, flight):
            if course.action is not Action.JUMP or _has_leapt(now):
                for square in course.strides.pose(now.place.node).squares:
                    if square not in areas or now.spent.actions < areas[square][0]:
                        areas[square] = now.spent.actions, _going(course, now)
        return areas

    @cached_property
    def threatened(self) -> list[Square]:
        """The squares threatened, at its present height above the floor, by each foe that it could come near."""
        threat_map, grid, lift = (
            self.course.threat_map,
            self.course.scene.grid,
            self.course.mover.placement.height_inches,
        )
        within = (*self.areas, *self.course.standing.pose.squares)
        met = {index for square in within for index, _ in threat_map.nearby.get(square, ())}
        return [
            square
            for square, foes in threat_map.nearby.items()
            if any(index in met for index, _ in foes)
            and (terrain := grid.terrain(square))
            and threat_map.threatening([square], lift + (inches(terrain.surface) if terrain.elevation else 0))
        ]

    @cached_property
    def charges(self) -> dict[str, Progress]:
        """The charge at each foe that can be charged."""
        course, (column, row) = self.course, self.course.standing.pose.at
        farthest = 2 * max(course.squares_a_move.values()) + 2 * course.ground.planes.span + LONGEST_REACH
        foes = [foe.standing for foe in course.threat_map.foes]
        near = [
            foe.creature
            for foe in foes
            if squares_apart(foe.pose.at.column - column, foe.pose.at.row - row) <= farthest
        ]
        return {foe.name: way for foe in near if isinstance(way := charge(course, foe), Progress)}

    def charge_at(self, target: Creature) -> Route | Reason:
        way = charge(self.course, target)
        return way if isinstance(way, Reason) else route_of(self.course, way)

    def routes_to(self, goal: Goal) -> list[Route]:
        """The usual route first. Then the cheapest and the least provoking, where either beats it."""
        course = self.course
        if self.barred or (goal.lift is None and goal.square not in self.areas):
            return []
        if course.action is Action.CHARGE:
            return self._covering(goal.square, self.charges.values())
        if course.action is Action.RUN:
            return self._covering(goal.square, self.runs_over(goal.square))
        start = self.via or course.start
        if not (usual := find(course, start, goal)):
            return []
        ways = [usual]
        if course.threat_map.armed and course.action is not Action.JUMP:
            cheapest = find(course, start, goal, Preference.CHEAPEST)
            ways += [cheapest] if cheapest and cheapest.feet < usual.feet else []
            safest = find(course, start, goal, Preference.SAFEST) if usual.provoked != start.provoked else None
            ways += [safest] if safest and safest.provoked.bit_count() < usual.provoked.bit_count() else []
        return [route_of(course, way) for way in ways]

    def runs_over(self, square: Square) -> list[Progress | Reason]:
        poses = poses_over(self.course.ground.window.grid, self.course.ground.planes.span, square)
        return [straight_to(self.course, pose.at) for pose in poses]

    def climb_toward(self, square: Square) -> Goal | None:
        """The highest that it can get this turn, on a face below that square."""
        course = self.course
        if self.barred or course.action is not Action.MOVE or course.mover.flying or not course.ground.brinks:
            return None
        terrain = course.scene.grid.terrain(square)
        goals = [
            (max(abs(at.column - square.column), abs(at.row - square.row)), -now.place.lift, at)
            for now in explore(course, self.via or course.start)
            if now.place.mode is Mode.CLIMB
            and terrain
            and course.strides.altitude(now.place) <= inches(terrain.surface)
            for at in course.strides.pose(now.place.node).squares
        ]
        gap, depth, at = min(goals, default=(0, 0, square))
        return Goal(at, -depth) if gap == 1 and -depth > course.mover.placement.height_inches else None

    def _covering(self, square: Square, ways: Iterable[Progress | Reason]) -> list[Route]:
        pose = self.course.strides.pose
        over = [way for way in ways if isinstance(way, Progress) and square in pose(way.place.node).squares]
        return [route_of(self.course, min(over, key=lambda way: way.feet))] if over else []


def _going(course: Course, now: Progress) -> Going:
    if now.checks or (now.risk and now.place.mode is not Mode.LAND):
        return Going.CHECK
    if now.prone:
        return Going.CRAWL
    step = Step(course.strides.site(now.place.node).footing, mode=now.place.mode)
    return Going.HAMPERED if course.ground.price(step).hampered else Going.FREE


def _has_leapt(now: Progress | None) -> bool:
    while now and not (now.stride and now.stride.leap):
        now = now.before
    return now is not None
