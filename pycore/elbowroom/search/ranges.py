"""What the map shows for one action: where it can end, and the routes to a square."""

from collections.abc import Callable, Iterator
from enum import IntEnum
from functools import cache, cached_property

from elbowroom.geometry.poses import Pose
from elbowroom.geometry.sites import Site
from elbowroom.geometry.window import Mask, bits_of, merged, union
from elbowroom.model.creature import Creature
from elbowroom.model.lengths import SQUARE_FT, inches
from elbowroom.model.sheet import Mode
from elbowroom.model.squares import Square
from elbowroom.model.turn import Goal
from elbowroom.rules.book import Reason, Rule
from elbowroom.rules.steps import STEP_INCHES, Step
from elbowroom.rules.threats import farthest_reach_ft, squares_apart
from elbowroom.search.arrivals import Arrival, Arrivals, likeliest_of
from elbowroom.search.charges import charge
from elbowroom.search.course import Course
from elbowroom.search.exposure import Exposure
from elbowroom.search.field import Field
from elbowroom.search.limits import past_a_limit
from elbowroom.search.progress import Progress
from elbowroom.search.rings import Ring, traced
from elbowroom.search.routes import Route, route_of
from elbowroom.search.rushes import level_ends, straight_to
from elbowroom.search.step_table import Place
from elbowroom.search.wayfinding import Errand, Wayfinder, merit_of, straying

_SPARE_HEIGHT_INCHES = 4 * STEP_INCHES
"""When a flier is sent higher than its field goes, the next is made this much higher still."""


class Going(IntEnum):
    """What a creature faces in a square, or on the way to it."""

    FREE = 0
    HAMPERED = 1
    CRAWL = 2
    CHECK = 3


Areas = dict[Square, tuple[int, Going]]


class Range:
    """The field is searched once, and each tap reads from it.

    With `via`, the move so far has gone by waypoints, and the range is what is left from the last. One that is
    `hopeful` counts checks that cannot be passed.
    """

    def __init__(self, course: Course, via: Progress | None = None, hopeful: bool = False) -> None:
        self.course, self.via, self._hopeful = course, via, hopeful
        self.run_over = cache(self._run_over)
        self._higher: Range | None = None

    @cached_property
    def barred(self) -> Reason | None:
        return self.course.barred() or self.past_a_limit

    @cached_property
    def past_a_limit(self) -> Reason | None:
        return past_a_limit(self.course)

    @cached_property
    def start(self) -> Progress:
        if self.via is None:
            return self.course.start
        return self.via._replace(stance=self.via.stance._replace(jumped=None))

    @cached_property
    def _arrivals(self) -> Arrivals:
        return Arrivals(self.course, self.start, self._hopeful)

    @property
    def field(self) -> Field:
        return self._arrivals.field

    @cached_property
    def areas(self) -> Areas:
        """For each other square that the body can end on: the fewest move actions, and what it faces on that way.

        An action that is not counted in move actions has 1 for every square.
        """
        if self.barred:
            return {}
        ground, areas = self.course.ground, Areas()
        unpainted = ~ground.window.mask(self.course.standing.pose.squares)
        for kind, nodes in sorted(merged(self._painted()).items()):
            squares = ground.covered(nodes) & unpainted
            areas |= dict.fromkeys(ground.window.squares(squares), kind)
            unpainted ^= squares
        return areas

    def ends(self) -> Iterator[tuple[Pose, int]]:
        """Each pose that it can end in, with the fewest move actions as `areas` counts them."""
        unseen = -1
        for (actions, _), nodes in [] if self.barred else sorted(merged(self._painted()).items()):
            yield from ((self.course.ground.pose(node), actions) for node in bits_of(nodes & unseen))
            unseen &= ~nodes

    def _painted(self) -> Iterator[tuple[tuple[int, Going], Mask]]:
        course, layers = self.course, self.course.table.layers
        if course.rules.has_a_target:
            yield from (((1, Going.FREE), 1 << way.place.node) for way in self.charges.values())
            return
        if course.rules.is_a_rush:
            yield (1, Going.FREE), self._run_ends
            return
        is_counted = not (course.rules.is_free or course.rules.is_full_round)
        kinds = merged(
            ((ring.spent.actions if is_counted else 1, _going(ring), ring.outlook.mode), ring.states)
            for ring in self.field.rings
            if self._arrivals.can_end_in(ring)
        )
        for (actions, going, mode), states in kinds.items():
            nodes = layers[mode].flattened(states & self._arrivals.ends(mode))
            hampered = nodes & self._hampering(mode) if going is Going.FREE else 0
            yield (actions, going), nodes ^ hampered
            yield (actions, Going.HAMPERED), hampered

    @cached_property
    def _run_ends(self) -> Mask:
        """The nodes where a level run can end."""
        course = self.course
        ends = [(start.place.mode, level_ends(course, start)) for start in course.beginnings]
        return union(course.table.layers[mode].flattened(states & self._arrivals.ends(mode)) for mode, states in ends)

    @cached_property
    def threatened(self) -> list[Square]:
        """The squares threatened, at its present height above the floor, by each foe that it could come near."""
        if self.past_a_limit:
            return []
        course, threat_map = self.course, self.course.threat_map
        grid, height, own = course.scene.grid, course.mover.placement.height_inches, course.standing.pose.squares
        met = {
            index
            for square, foes in threat_map.nearby.items()
            if square in self.areas or square in own
            for index in foes
        }
        levels = {
            symbol: inches(kind.surface if kind.water else kind.elevation) for symbol, kind in grid.legend.items()
        }
        return [
            square
            for square, foes in threat_map.nearby.items()
            if not met.isdisjoint(foes) and threat_map.is_threatened(square, levels[grid.symbol(square)] + height)
        ]

    @cached_property
    def charges(self) -> dict[int, Progress]:
        """The charge at each foe that can be charged, by its id."""
        course, (column, row) = self.course, self.course.standing.pose.at
        budget = course.budget
        farthest = (
            budget.speeds * max(budget.squares_a_move.values()) + farthest_reach_ft(course.mover.sheet) // SQUARE_FT
        )
        if Mode.FLY in course.modes:
            farthest = course.radius + farthest_reach_ft(course.mover.sheet) // SQUARE_FT
        charges = {}
        for foe in course.threat_map.foes:
            at, spans = foe.standing.pose.at, 2 * (course.ground.planes.span + len(foe.standing.pose.squares) - 2)
            is_near = squares_apart(at.column - column, at.row - row) <= farthest + spans + 1
            if is_near and isinstance(way := charge(course, foe.standing.creature), Progress):
                charges[foe.id] = way
        return charges

    def charge_at(self, target: Creature) -> Route | Reason:
        way = self.barred or charge(self.course, target)
        return way if isinstance(way, Reason) else route_of(self.course, way, target)

    def routes_to(self, goal: Goal) -> list[Route]:
        """The one offered first. Then a quicker and a less provoking one, where there is either."""
        course = self.course
        if self.barred:
            return []
        if course.rules.has_a_target:
            over = {foe: way for foe, way in self.charges.items() if goal.square in course.pose(way.place.node).squares}
            nearest = sorted(over, key=lambda foe: over[foe].feet)[:1]
            return [route_of(course, over[foe], course.scene.by_id(foe)) for foe in nearest]
        if course.rules.is_a_rush:
            run = self.run_over(goal)
            return [route_of(course, run)] if isinstance(run, Progress) else []
        if higher := self._high_enough_for(goal):
            return higher.routes_to(goal)
        return [route_of(course, way) for way in self._ways_to(goal)]

    def covers(self, square: Square) -> bool:
        return not self.barred and bool(self._arrivals.at(self._arrivals.over(square)))

    def quickest_to(self, goal: Goal) -> Route | None:
        """The field's own likeliest way, with no search for one that provokes less."""
        arrivals, stray = (
            self._arrivals.best_at(self._arrivals.wanted(goal)),
            straying(self.course, self.start, goal.square),
        )
        return route_of(self.course, self._traced(likeliest_of(arrivals), stray)) if arrivals else None

    def _run_over(self, goal: Goal) -> Progress | Reason:
        """The shortest run that covers the square, or else what stops the shortest."""
        course, ground, (square, height) = self.course, self.course.ground, goal
        if height is None and square in course.standing.pose.squares:
            return Reason("It is there already.", Rule.STEP)
        column, row = course.standing.pose.at
        over = ground.touching(ground.window.mask([square])) & ground.settled
        nodes = bits_of((over & self._run_ends if height is None else 0) or over)
        by_distance = sorted(nodes, key=lambda node: squares_apart(*course.pose(node).at.moved(-column, -row)))
        tries: list[Progress | Reason] = []
        for node in by_distance if height is not None or over & self._run_ends else by_distance[:1]:
            altitude = None if height is None else course.spots.at(node).site.level + height
            tries.append(straight_to(course, course.pose(node).at, altitude))
            if isinstance(tries[-1], Progress):
                return tries[-1]
        return tries[0] if tries else Reason("That is farther than it can run.", Rule.RUN)

    @property
    def highest(self) -> float:
        """The altitude up to which a flier has been followed."""
        return (self._higher or self).course.highest

    def heights_at(self, square: Square) -> list[int]:
        """Those at which its field lets it end over that square, from the lowest."""
        if self.barred or self.course.rules.is_a_rush:
            return []
        if self._higher:
            return self._higher.heights_at(square)
        table = self.course.table
        found = merged(
            (arrival.ring.outlook.mode, arrival.states) for arrival in self._arrivals.at(self._arrivals.over(square))
        )
        return sorted({table.place(mode, bit).height for mode, states in found.items() for bit in bits_of(states)})

    def _traced(self, arrival: Arrival, stray: Callable[[Place], float]) -> Progress:
        mode = arrival.ring.outlook.mode
        bit = min(bits_of(arrival.states), key=lambda bit: stray(self.course.table.place(mode, bit)))
        return traced(self.course, arrival.ring, bit, stray)

    def _ways_to(self, goal: Goal) -> list[Progress]:
        course, start, goals = self.course, self.start, self._arrivals.wanted(goal)
        if not (arrivals := self._arrivals.best_at(goals)):
            return []
        stray = straying(course, start, goal.square)
        likeliest = self._traced(likeliest_of(arrivals), stray)
        wayfinder = Wayfinder(course, self.field.outlooks, self._exposure, Errand(start, goals, likeliest, stray))
        ways = [usual := wayfinder.improve(likeliest, likeliest.spent.actions)]
        if course.rules.is_full_round:
            return [usual, likeliest] if likeliest.feet < usual.feet else ways
        if (fewest := arrivals[0].ring.spent.actions) < usual.spent.actions:
            soonest = (arrival for arrival in arrivals if arrival.ring.spent.actions == fewest)
            ways.append(self._traced(likeliest_of(soonest), stray))
        elif likeliest.feet < usual.feet:
            ways.append(likeliest)
        if usual.provoked != start.provoked and usual.spent.actions < course.budget.speeds:
            slower = wayfinder.improve(usual, course.budget.speeds)
            ways += [slower] if merit_of(slower).foes < merit_of(usual).foes else []
        return ways

    @cached_property
    def _exposure(self) -> Exposure:
        return Exposure(self.course)

    def _hampering(self, mode: Mode) -> Mask:
        def is_hampered(site: Site) -> bool:
            footing = site.footing if mode is Mode.LAND else site.footing._replace(difficult=False)
            return self.course.ground.price(Step(footing, mode=mode)).hampered

        return union(nodes for site, nodes in self.course.spots.sites.items() if is_hampered(site))

    def _high_enough_for(self, goal: Goal) -> "Range | None":
        """Another range, if the goal is above this one's field."""
        course, terrain = self.course, self.course.scene.grid.terrain(goal.square)
        if not (terrain and goal.height_inches) or Mode.FLY not in course.modes:
            return None
        altitude = max(course.spots.levels) + goal.height_inches
        if altitude <= course.highest:
            return None
        if not self._higher or altitude > self._higher.course.highest:
            higher = Course(course.scene, course.mover, course.manner, up_to=altitude + _SPARE_HEIGHT_INCHES)
            self._higher = Range(higher, self.via and higher.retraced(self.via), self._hopeful)
        return self._higher


def _going(ring: Ring) -> Going:
    if ring.outlook.stance.risk.has_checks:
        return Going.CHECK
    return Going.CRAWL if ring.outlook.stance.prone else Going.FREE
