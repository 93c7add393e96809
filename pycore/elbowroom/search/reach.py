"""Where this turn's move actions can take a creature on land."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from math import dist
from typing import NamedTuple

from elbowroom.model.creature import Creature, Mode
from elbowroom.model.lengths import SQUARE_FT
from elbowroom.model.scene import Scene
from elbowroom.model.squares import Square
from elbowroom.rules.body import span_of
from elbowroom.rules.pace import Gait
from elbowroom.rules.speed import move_actions, open_speed
from elbowroom.rules.steps import Price, Step, feet_of
from elbowroom.search.field import Rings, flood, steps_into, trace
from elbowroom.search.ground import Ground
from elbowroom.search.routes import Route, RouteStep, is_prone
from elbowroom.search.window import Mask, bits_of, shifted, union

ACTIONS_A_MINUTE = 20
ACTIONS_A_TURN = 2


class Going(IntEnum):
    """What a creature faces in a square."""

    FREE = 0
    HAMPERED = 1
    CRAWL = 2
    CHECK = 3


class _Opening(Enum):
    START = auto()
    STAND = auto()
    SLOW_STEP = auto()
    MINIMUM_MOVE = auto()


@dataclass(frozen=True, slots=True)
class _Leg:
    """Something that takes whole actions, and the walking after it. `actions` and `feet` include the former."""

    opening: _Opening
    before: "_Stop | None"
    actions: int
    feet: int
    prone: bool
    rings: Rings
    allows: Callable[[Price], bool] = lambda _: False


class _Stop(NamedTuple):
    actions: int
    feet: int
    leg: _Leg
    halves: int

    @property
    def states(self) -> Mask:
        return self.leg.rings[self.halves]


class Reach:
    """Each position where a move can end, by the fewest actions and then the fewest feet.

    A tight square next to the mover is included, at the `ACTIONS_A_MINUTE` that it takes.
    """

    def __init__(self, scene: Scene, mover: Creature) -> None:
        self.scene, self.mover = scene, mover
        self.actions = move_actions(mover)
        self.speed_ft = open_speed(mover, Mode.LAND).total or 0
        self._squares = self.speed_ft // SQUARE_FT
        # Each paid step leaves the space on some of the old body, so it gains less than a span.
        span = span_of(mover)
        self.ground = Ground(scene, mover, (self.actions * self._squares + 1) * (span - 1 or 1) + 2 * span)
        self.prone = is_prone(scene, mover)

        stops = self._first_legs() if self.actions and self._squares else []
        self._best: list[tuple[_Stop, Mask]] = []
        open_ends = self.ground.ends & ~self.ground.anchored(self.ground.anchors(self.ground.start))
        for stop in sorted(stops, key=lambda stop: (stop.actions, stop.feet, stop.leg.actions)):
            if states := stop.states & open_ends:
                self._best.append((stop, states))
                open_ends &= ~self.ground.anchored(self.ground.anchors(states))

    def positions(self) -> dict[Square, tuple[int, int]]:
        """Move actions and feet to each position within this turn."""
        return {
            self.ground.window.square(bit): (stop.actions, stop.feet)
            for stop, states in self._best
            if stop.actions <= self.actions
            for bit in bits_of(self.ground.anchors(states))
        }

    def areas(self) -> dict[tuple[int, Going], Mask]:
        """The window's squares that `route_over` can cover, by actions and by what the mover faces there."""
        ground = self.ground
        checks = ground.where(lambda footing: ground.price(Step(footing)).needs_check)
        hampered = ground.where(lambda footing: ground.price(Step(footing)).hampered)
        areas: dict[tuple[int, Going], Mask] = {}
        unpainted = ~ground.window.mask(ground.origin.squares)
        for stop, states in self._best:
            if stop.leg.prone:
                kinds = {Going.CRAWL: states & ~checks}
            else:
                kinds = {Going.FREE: states & ~hampered, Going.HAMPERED: states & hampered & ~checks}
            for going, some in (kinds | {Going.CHECK: states & checks}).items():
                if some and (squares := ground.covered(some) & unpainted):
                    areas[stop.actions, going] = areas.get((stop.actions, going), 0) | squares
                    unpainted ^= squares
        return areas

    def route_to(self, at: Square) -> Route | None:
        """The best route to the position that `at` names."""
        return self._best_route(self.ground.anchored(self.ground.window.mask([at])))

    def route_over(self, square: Square) -> Route | None:
        """The best route that ends with some of the body on `square`."""
        return self._best_route(self.ground.touching(self.ground.window.mask([square])))

    def _best_route(self, goal: Mask) -> Route | None:
        def displacement(state: int) -> float:
            return dist(self.ground.origin.centre, self.ground.pose(state).centre)

        for stop, states in self._best:
            if states & goal:
                return self._route(stop, min(bits_of(states & goal), key=displacement))
        return None

    def _first_legs(self) -> list[_Stop]:
        start = self._leg(_Opening.START, None, self.ground.start, 0, 0, self.prone)
        here = _Stop(0, 0, start, 0)
        stops = [*self._stops(start), *self._slow_steps(here, Gait.MINUTE_A_SQUARE, ACTIONS_A_MINUTE)]
        if self.actions == ACTIONS_A_TURN and not self.prone:
            prices = {move.price.halves for move in self.ground.moves if move.price.gait is Gait.STRIDE}
            for halves in prices:
                if halves // 2 > self.actions * self._squares:
                    stops += self._minimum_move(here, halves)
        return stops

    def _minimum_move(self, here: _Stop, halves: int) -> Iterator[_Stop]:
        def allows(price: Price) -> bool:
            return price.gait is Gait.STRIDE and price.halves == halves

        return self._step(_Opening.MINIMUM_MOVE, here, allows, self.actions, feet_of(halves), prone=False)

    def _stops(self, leg: _Leg) -> Iterator[_Stop]:
        for halves, states in enumerate(leg.rings):
            if not states:
                continue
            walking_actions = -(-(halves // 2) // self._squares)
            stop = _Stop(leg.actions + walking_actions, leg.feet + feet_of(halves), leg, halves)
            yield stop
            if stop.actions < self.actions:
                yield from self._slow_steps(stop, Gait.ACTION_A_SQUARE, 1)
                if leg.prone:
                    yield from self._standing_up(stop)

    def _standing_up(self, stop: _Stop) -> Iterator[_Stop]:
        states = stop.states & self.ground.headroom
        return self._stops(self._leg(_Opening.STAND, stop, states, stop.actions + 1, stop.feet, prone=False))

    def _slow_steps(self, stop: _Stop, gait: Gait, actions: int) -> Iterator[_Stop]:
        was_prone = stop.leg.prone
        for prone in {True, was_prone}:

            def allows(price: Price, prone: bool = prone) -> bool:
                return _gait(price, was_prone) is gait and (was_prone or price.makes_prone) == prone

            yield from self._step(_Opening.SLOW_STEP, stop, allows, actions, SQUARE_FT, prone)

    def _step(
        self,
        opening: _Opening,
        stop: _Stop,
        allows: Callable[[Price], bool],
        actions: int,
        feet: int,
        prone: bool,
    ) -> Iterator[_Stop]:
        moves = (move for move in self.ground.moves if allows(move.price))
        if states := union(shifted(stop.states & move.sources, move.shift) for move in moves):
            leg = self._leg(opening, stop, states, stop.actions + actions, stop.feet + feet, prone, allows)
            yield from self._stops(leg)

    def _leg(
        self,
        opening: _Opening,
        before: _Stop | None,
        states: Mask,
        actions: int,
        feet: int,
        prone: bool,
        allows: Callable[[Price], bool] = lambda _: False,
    ) -> _Leg:
        if prone or actions >= self.actions:
            rings = [self.ground.with_free_steps(states)]
        else:
            rings = flood(self.ground, states, most=2 * (self.actions - actions) * self._squares + 1)
        return _Leg(opening, before, actions, feet, prone, rings, allows)

    def _route(self, last: _Stop, state: int) -> Route:
        ground, stop = self.ground, last
        steps: list[RouteStep] = []
        openings = set()
        while True:
            leg, before = stop.leg, stop.leg.before
            state, walked = trace(ground, leg.rings, stop.halves, state)
            steps[:0] = priced_walk(ground, walked)
            openings.add(leg.opening)
            if before is None:
                break
            if leg.opening is not _Opening.STAND:
                source, price = self._opening_step(leg, before, state)
                step = RouteStep(ground.pose(state), leg.feet - before.feet, price, _gait(price, before.leg.prone))
                steps.insert(0, step)
                state = source
            stop = before
        return Route(
            tuple(steps),
            last.actions,
            stands_first=_Opening.STAND in openings,
            ends_prone=last.leg.prone,
            minimum_move=_Opening.MINIMUM_MOVE in openings,
        )

    def _opening_step(self, leg: _Leg, before: _Stop, state: int) -> tuple[int, Price]:
        ways = steps_into(self.ground, state, lambda move: before.states if leg.allows(move.price) else 0)
        source, move = next(ways)
        return source, move.price


def priced_walk(ground: Ground, walked: list[tuple[int, Price]]) -> list[RouteStep]:
    """Traced steps, each with its feet: a plain diagonal's depend on those before it."""
    steps, halves = [], 0
    for state, price in walked:
        steps.append(RouteStep(ground.pose(state), feet_of(halves + price.halves) - feet_of(halves), price, price.gait))
        halves += price.halves
    return steps


def _gait(price: Price, prone: bool) -> Gait:
    return max(price.gait, Gait.ACTION_A_SQUARE) if prone else price.gait
