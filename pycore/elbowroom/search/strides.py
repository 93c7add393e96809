"""The steps that the rules allow out of one kind of spot, in each mode. Nothing here knows what the turn has spent."""

from collections.abc import Iterator
from math import inf
from typing import NamedTuple

from elbowroom.geometry.sites import Site
from elbowroom.model.creature import Creature
from elbowroom.model.sheet import Mode
from elbowroom.model.squares import HEADINGS
from elbowroom.rules.body import body_of
from elbowroom.rules.climbing import CEILING_DC, hanging_height, is_at_the_ceiling
from elbowroom.rules.effects import in_effect
from elbowroom.rules.fit import Band
from elbowroom.rules.flying import HANDLING
from elbowroom.rules.speed import squares_a_move
from elbowroom.rules.steps import STEP_INCHES, Footing, Step
from elbowroom.search.motions import Change, Facts, Motions
from elbowroom.search.spots import Spot, face_dc

ON_FOOT = (Mode.LAND, Mode.BURROW)


class Stride(NamedTuple):
    """A step, and the height in inches that it ends at."""

    facts: Facts
    height: int


class Neighbour(NamedTuple):
    """The spot that a step on the floor plan leads to."""

    spot: Spot
    heading: int
    over_obstacle: bool


class Strides:
    """A flier is not followed above the altitude `highest`. `uses_ceilings` lets a climber go along them."""

    def __init__(self, mover: Creature, motions: Motions, highest: float, uses_ceilings: bool) -> None:
        self._mover, self._motions, self._highest, self._uses_ceilings = mover, motions, highest, uses_ceilings
        self._body = body_of(mover)
        self._body_inches = float(12 * self._body.stack_height)
        self._handling = HANDLING[in_effect(mover).maneuverability]
        self._flies = squares_a_move(mover, Mode.FLY) > 0

    def across(self, mode: Mode, height: int, here: Spot, to: Neighbour) -> Iterator[Stride]:
        """To the next square, from that height above the floor here."""
        kept = here.site.level + height - to.spot.site.level
        if mode is Mode.FLY:
            yield from self._flown(height, kept, to)
        elif mode is Mode.CLIMB:
            yield from self._climbed(height, kept, here, to)
        else:
            if height == 0:
                yield from self._from_the_floor(kept, here, to, mode in ON_FOOT)
            if mode is Mode.SWIM and to.spot.site.footing.deep_water:
                yield from self._swum(height, kept, to)

    def in_place(self, mode: Mode, height: int, here: Spot) -> Iterator[Stride]:
        """Straight up or down, taking off, and landing."""
        site = here.site
        if mode is Mode.FLY:
            yield from self._hovered(height, site)
            return
        if mode is Mode.SWIM:
            for after in sorted({min(height + STEP_INCHES, 0), max(height - STEP_INCHES, -site.depth)} - {height}):
                step = Step(_off_the_floor(site), mode=Mode.SWIM)
                yield Stride(Facts(step, Mode.SWIM, rise=_sign(after - height), current=site.current), after)
        if height >= 0 and not site.flooded:
            yield from self._up_and_down_a_face(mode, height, here)
            if self.can_fly(site, height) and not self._mover.burrowing:
                yield Stride(Facts(Step(site.footing, mode=Mode.FLY), Mode.FLY, change=Change.TAKE_OFF), height)

    def resting_mode(self, site: Site) -> Mode:
        """Its mode at height 0 there, when it is not flying."""
        if self._mover.burrowing and site.earthen:
            return Mode.BURROW
        return Mode.SWIM if site.footing.deep_water else Mode.LAND

    def has_room(self, site: Site, height: int) -> bool:
        """Off the floor it needs room for its whole height."""
        return not site.flooded and (height == 0 or 0 < height <= site.headroom - self._body_inches)

    def can_fly(self, site: Site, height: int) -> bool:
        step = Facts(Step(site.footing, mode=Mode.FLY), Mode.FLY)
        return self._flies and self.has_room(site, height) and self._motions.of(step) is not None

    def _from_the_floor(self, kept: int, here: Spot, to: Neighbour, on_foot: bool) -> Iterator[Stride]:
        site, there = here.site, to.spot.site
        if abs(kept) <= STEP_INCHES:
            stride = self._onto_the_floor(to)
        elif kept > 0 and to.heading % 2 == 0 and self.has_room(there, kept):
            stride = _climbing(to, kept, face_dc(there, site))
        else:
            return
        if on_foot:
            up_from_stairs = site.rises(*HEADINGS[to.heading])
            step = stride.facts.step._replace(from_difficult=site.footing.difficult, up_from_stairs=up_from_stairs)
            stride = Stride(stride.facts._replace(step=step, from_balance_dc=site.footing.balance_dc), stride.height)
        yield stride

    def _onto_the_floor(self, to: Neighbour) -> Stride:
        """Or onto the surface of deep water."""
        site = to.spot.site
        mode = self.resting_mode(site)
        step = _step(to, _off_the_floor(site) if mode is Mode.SWIM else site.footing, mode)
        step = step._replace(up_onto_stairs=mode is Mode.LAND and site.rises(*HEADINGS[to.heading]))
        return Stride(Facts(step, mode, to.heading, current=site.current), 0)

    def _swum(self, height: int, kept: int, to: Neighbour) -> Iterator[Stride]:
        site = to.spot.site
        for after in {kept, min(kept + STEP_INCHES, max(kept, 0)), max(kept - STEP_INCHES, min(kept, -site.depth))}:
            # From surface to surface is following the floor.
            if -site.depth <= after <= 0 and (height or after):
                step = _step(to, _off_the_floor(site), Mode.SWIM, slanting=after != kept)
                yield Stride(Facts(step, Mode.SWIM, to.heading, _sign(after - kept), current=site.current), after)

    def _flown(self, height: int, kept: int, to: Neighbour) -> Iterator[Stride]:
        site = to.spot.site
        ways = {(kept, 0), (kept - STEP_INCHES, -1)}
        if 0 < kept < STEP_INCHES:
            ways.add((0, -1))
        if site.level + kept + STEP_INCHES <= self._highest:
            ways.add((kept + STEP_INCHES, 1))
        if height == 0 and abs(kept) <= STEP_INCHES:
            # Following a floor is level.
            ways = {(after, rise) for after, rise in ways if after} | {(0, 0)}
        for after, rise in sorted(ways):
            if self.has_room(site, after):
                step = _step(to, _off_the_floor(site), Mode.FLY, slanting=rise != 0)
                yield Stride(Facts(step, Mode.FLY, to.heading, rise), after)

    def _hovered(self, height: int, site: Site) -> Iterator[Stride]:
        step, higher = Step(_off_the_floor(site), mode=Mode.FLY), height + STEP_INCHES
        if self._handling.rises_straight and self.has_room(site, higher) and site.level + higher <= self._highest:
            yield Stride(Facts(step, Mode.FLY, rise=1), higher)
        if self._handling.dives_straight and height:
            yield Stride(Facts(step, Mode.FLY, rise=-1), max(height - STEP_INCHES, 0))
        mode = self.resting_mode(site)
        if height == 0 and in_effect(self._mover).speed.of(mode):
            yield Stride(Facts(Step(site.footing, mode=mode), mode, change=Change.LAND), 0)

    def _climbed(self, height: int, kept: int, here: Spot, to: Neighbour) -> Iterator[Stride]:
        site, there = here.site, to.spot.site
        is_straight = to.heading % 2 == 0
        if is_straight and kept == 0:
            yield self._onto_the_floor(to)
        elif is_straight and self.has_room(there, kept):
            altitude = site.level + height
            hands = {face.heading for face in here.faces_at(altitude) if (face.heading - to.heading) % 4}
            if dcs := [face.dc for face in to.spot.faces_at(altitude) if face.heading in hands]:
                yield _climbing(to, kept, min(dcs))
        is_hanging = self._uses_ceilings and is_at_the_ceiling(self._body, height, site.headroom)
        if is_hanging and there.roof < inf and abs(there.roof - site.roof) <= STEP_INCHES:
            after = self._hanging_height(there)
            if after > 0 and self.has_room(there, after):
                yield _climbing(to, after, CEILING_DC)

    def _hanging_height(self, site: Site) -> int:
        """Only one that walks on ceilings gets onto one that leaves it under 5 ft."""
        height = hanging_height(self._body, site.headroom)
        return height if height >= STEP_INCHES or in_effect(self._mover).walks_ceilings else 0

    def _up_and_down_a_face(self, mode: Mode, height: int, here: Spot) -> Iterator[Stride]:
        site = here.site
        floors = [0, *(int(face.top) - site.level for face in here.faces if face.is_ledge)]
        heights = {height + STEP_INCHES, height - STEP_INCHES}
        heights.update(floor for floor in floors if abs(floor - height) < STEP_INCHES)
        if self._uses_ceilings and height == 0 and site.headroom < self._body_inches + STEP_INCHES:
            heights.add(self._hanging_height(site))
        for after in sorted(heights - {height}):
            dcs = [face.dc for face in here.faces_at(site.level + max(height, after))]
            if dcs and after >= 0 and (after < height or self.has_room(site, after)):
                facts = Facts(
                    Step(_off_the_floor(site), mode=Mode.CLIMB),
                    ends_in=Mode.CLIMB if after else self.resting_mode(site),
                    rise=_sign(after - height),
                    climb_dc=min(dcs),
                )
                yield Stride(facts, after)


def _off_the_floor(site: Site) -> Footing:
    """What lies on the floor does not hamper one who is above it."""
    return site.footing._replace(difficult=False, balance_dc=0)


def _step(to: Neighbour, onto: Footing, mode: Mode, slanting: bool = False) -> Step:
    return Step(onto, diagonal=to.heading % 2 == 1, slanting=slanting, over_obstacle=to.over_obstacle, mode=mode)


def _climbing(to: Neighbour, height: int, dc: int) -> Stride:
    step = _step(to, _off_the_floor(to.spot.site)._replace(ceiling=Band.CLEAR), Mode.CLIMB)
    return Stride(Facts(step, Mode.CLIMB, to.heading, climb_dc=dc), height)


def _sign(number: int) -> int:
    return 1 if number > 0 else -1 if number < 0 else 0
