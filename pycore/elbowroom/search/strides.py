"""The steps that lead out of one place, in every mode. Nothing here knows what the turn has spent."""

from collections.abc import Iterator
from functools import cache
from math import ceil
from typing import NamedTuple

from elbowroom.geometry.poses import Pose
from elbowroom.geometry.standing import Site, site_of
from elbowroom.geometry.window import bits_of, digits_of
from elbowroom.model.lengths import INCH, SQUARE_FT, Feet
from elbowroom.model.sheet import Mode
from elbowroom.model.squares import HEADINGS
from elbowroom.rules.body import body_of
from elbowroom.rules.climbing import USUAL_DC
from elbowroom.rules.flying import highest_flight
from elbowroom.rules.jumping import Jump, headroom_needed
from elbowroom.rules.pace import Gait
from elbowroom.rules.steps import STEP_INCHES, Price, Step
from elbowroom.rules.threats import squares_apart
from elbowroom.search.ground import Ground

LONGEST_LEAP = 10
"""Squares of gap."""


class Place(NamedTuple):
    """`node` is a state of the ground, one for each body. `lift` is inches above the floor, or under the surface."""

    node: int
    lift: int = 0
    mode: Mode = Mode.LAND


class Leap(NamedTuple):
    """`over` is where it would hang, level with its take-off, in each square of the gap. A drop has no `jump`."""

    jump: Jump | None
    over: tuple[Place, ...] = ()
    drop: int = 0


class Stride(NamedTuple):
    """`heading` is None for a step up or down. One that is `optional` gets past nothing, so a search may skip it."""

    to: Place
    heading: int | None
    step: Step
    price: Price
    optional: bool = False
    leap: Leap | None = None


class _Neighbour(NamedTuple):
    node: int
    heading: int
    step: Step


class Strides:
    def __init__(self, ground: Ground, hurried: bool = False) -> None:
        self.ground, self._hurried = ground, hurried
        self._body = body_of(ground.mover)
        size = ground.window.size * len(ground.planes.all)
        obstacles = bool(ground.scene.grid.obstacles)
        self._links = [(HEADINGS.index((dx, dy)), shift, digits_of(mask, size)) for dx, dy, shift, mask in ground.links]
        self._free = [(shift, digits_of(mask, size)) for shift, mask in ground.free]
        self._stairs = [digits_of(ground.stairs(*way), size) for way in HEADINGS]
        self._obstacles = [digits_of(obstacles and ground.over_obstacle(*way), size) for way in HEADINGS]
        self._settled = digits_of(ground.settled, size)
        self._sites: dict[object, Site] = {}
        self.pose = cache(ground.pose)
        self.site = cache(self._site)
        self.leaving = cache(self._leaving)
        self.leaps = cache(lambda place, heading: list(self._leaps(place, heading)))
        self._alike = cache(self._same_body)
        self._neighbours = cache(self._find_neighbours)
        self.first_node = self._alike(next(bits_of(ground.start)))[0]

    def settled(self, node: int) -> bool:
        return any(self._settled[state] == "1" for state in self._alike(node))

    def altitude(self, place: Place) -> int:
        return self.site(place.node).level + place.lift

    def climb_dc(self, node: int) -> int:
        """The lower square's DC, or else that of the highest square beside it."""
        sites = sorted((self.site(there.node) for there in self._neighbours(node)), key=lambda site: -site.level)
        return next((site.climb_dc for site in (self.site(node), *sites[:1]) if site.climb_dc is not None), USUAL_DC)

    def resting(self, node: int) -> Place:
        return Place(node, 0, Mode.SWIM if self.site(node).footing.deep_water else Mode.LAND)

    def _leaps(self, place: Place, heading: int) -> Iterator[Stride]:
        """The jumps that start here, that way: over a gap, up a ledge, or down one."""
        mover, level = self.ground.mover, self.site(place.node).level
        node, over = place.node, list[Place]()
        roof = self.site(node).headroom
        while len(over) <= LONGEST_LEAP and (ahead := [n for n in self._neighbours(node) if n.heading == heading]):
            node = ahead[0].node
            site = self.site(node)
            rise = site.level - level
            if site.footing.impassable:
                return
            if rise > STEP_INCHES:
                jump = Jump(rise * INCH, high=True)
                if not over and headroom_needed(mover, jump) <= roof / 12:
                    yield from self._leap(node, heading, 1 + ceil(rise / STEP_INCHES), Leap(jump))
                return
            roof = min(roof, site.headroom + rise)
            pit = rise < -STEP_INCHES
            if pit and not over:
                yield from self._leap(node, heading, 1, Leap(None, drop=-rise))
            if not (pit or site.footing.deep_water or site.footing.difficult):
                slant = heading % 2
                jump = Jump(Feet(SQUARE_FT * squares_apart(len(over), len(over) * slant)))
                if over and headroom_needed(mover, jump) <= roof / 12:
                    yield from self._leap(node, heading, len(over) + 1, Leap(jump, tuple(over)))
                return
            over.append(Place(node, -rise, Mode.CLIMB) if pit else self.resting(node))

    def _leap(self, node: int, heading: int, squares: int, leap: Leap) -> Iterator[Stride]:
        step = Step(self.site(node).footing._replace(deep_water=False), diagonal=heading % 2 == 1)
        landing = self.ground.price(step)
        if landing.gait is Gait.STRIDE:
            halves = landing.halves + (squares - 1) * (3 if step.diagonal and leap.over else 2)
            price = Price(Gait.STRIDE, halves, landing.hindrances, diagonal=step.diagonal)
            yield Stride(self.resting(node), heading, step, price, leap=leap)

    def _same_body(self, state: int) -> tuple[int, ...]:
        if not self._free:
            return (state,)
        states = [state]
        for known in states:
            states += [
                known + shift for shift, free in self._free if free[known] == "1" and known + shift not in states
            ]
        return tuple(sorted(states))

    def _site(self, node: int) -> Site:
        pose: Pose = self.pose(node)
        grid = self.ground.window.grid
        kind = frozenset(map(grid.symbol, pose.squares)), pose.squeezed_to
        if kind not in self._sites:
            self._sites[kind] = site_of(pose, grid, self._body, self.ground.scene.options)
        return self._sites[kind]

    def _find_neighbours(self, node: int) -> list[_Neighbour]:
        found, difficult = [], self.site(node).footing.difficult
        for state in self._alike(node):
            for heading, shift, sources in self._links:
                if sources[state] == "1":
                    there, stairs = self._alike(state + shift)[0], self._stairs[heading]
                    step = Step(
                        self.site(there).footing,
                        heading % 2 == 1,
                        difficult,
                        stairs[state + shift] == "1",
                        stairs[state] == "1",
                        self._obstacles[heading][state + shift] == "1",
                    )
                    found.append(_Neighbour(there, heading, step))
        return found

    def _stride(self, to: Place, heading: int | None, step: Step, mode: Mode, optional: bool = False) -> list[Stride]:
        if mode is not Mode.LAND:
            step = step._replace(mode=mode, hurried=self._hurried)
        price = self.ground.price(step)
        return [] if price.gait is Gait.BARRED else [Stride(to, heading, step, price, optional)]

    def _leaving(self, place: Place) -> list[Stride]:
        if place.mode is Mode.FLY:
            return self._flying(place)
        strides = [stride for there in self._neighbours(place.node) for stride in self._across(place, there)]
        if place.mode is Mode.SWIM:
            strides += self._diving(place)
        return strides + self._climbing(place) if place.lift >= 0 and place.mode is not Mode.BURROW else strides

    def _across(self, place: Place, there: _Neighbour) -> list[Stride]:
        node, heading, step = there
        site = self.site(node)
        deep, drop = site.footing.deep_water, self.altitude(place) - site.level
        if place.mode is Mode.SWIM and deep:
            return self._stride(Place(node, max(place.lift, -site.deepest), Mode.SWIM), heading, step, Mode.SWIM)
        if place.lift < 0 or drop < (0 if place.mode is Mode.CLIMB else -STEP_INCHES):
            return []
        if drop <= STEP_INCHES:
            digging = self.ground.mover.burrowing and site.earthen
            mode = Mode.BURROW if digging else Mode.SWIM if deep else Mode.LAND
            return self._stride(Place(node, 0, mode), heading, step, mode)
        if step.diagonal or drop > min(self._face(node), site.headroom):
            return []
        # Over the brink it hangs on the face, clear of whatever lies at the bottom.
        step = step._replace(onto=site.footing._replace(difficult=False, deep_water=False))
        return self._stride(Place(node, drop, Mode.CLIMB), heading, step, Mode.CLIMB if place.lift else Mode.LAND)

    def _face(self, node: int) -> int:
        """The height of the highest face beside it."""
        beside = (self.site(there.node).level for there in self._neighbours(node) if not there.step.diagonal)
        return max(beside, default=self.site(node).level) - self.site(node).level

    def _climbing(self, place: Place) -> list[Stride]:
        node, lift, _ = place
        face, step, strides = self._face(node), Step(self.site(node).footing), []
        if face > STEP_INCHES and lift < (higher := min(lift + STEP_INCHES, face)) <= self.site(node).headroom:
            strides += self._stride(Place(node, higher, Mode.CLIMB), None, step, Mode.CLIMB)
        if lift:
            lower = Place(node, lift - STEP_INCHES, Mode.CLIMB) if lift > STEP_INCHES else self.resting(node)
            strides += self._stride(lower, None, step, Mode.CLIMB)
        return strides

    def _diving(self, place: Place) -> list[Stride]:
        site = self.site(place.node)
        lifts = {min(place.lift + STEP_INCHES, 0), max(place.lift - STEP_INCHES, -site.deepest)} - {place.lift}
        step = Step(site.footing)
        return [
            stride
            for lift in sorted(lifts)
            for stride in self._stride(place._replace(lift=lift), None, step, Mode.SWIM, optional=lift < place.lift)
        ]

    def _flying(self, place: Place) -> list[Stride]:
        strides: list[Stride] = []
        too_low = too_high = False
        for there in self._neighbours(place.node):
            site = self.site(there.node)
            lift = self.altitude(place) - site.level
            if not place.lift and abs(lift) <= STEP_INCHES:
                lift = 0
            flown = [] if site.flooded else self._stride(Place(there.node, lift, Mode.FLY), *there[1:], Mode.FLY)
            if lift < 0:
                too_low = True
            elif flown and lift <= highest_flight(self._body, site.headroom):
                strides += flown
            elif place.lift:
                too_high = True
            elif not flown:
                strides += self._across(self.resting(place.node), there)
        site = self.site(place.node)
        higher = int(min(place.lift + STEP_INCHES, highest_flight(self._body, site.headroom)))
        if higher > place.lift:
            step = Step(site.footing, rising=True)
            strides += self._stride(place._replace(lift=higher), None, step, Mode.FLY, optional=not too_low)
        if place.lift:
            lower = place._replace(lift=max(place.lift - STEP_INCHES, 0))
            strides += self._stride(lower, None, Step(site.footing), Mode.FLY, optional=not too_high)
        return strides
