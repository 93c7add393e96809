"""Where what is left of a turn's move actions can take a creature on land, found with bit masks."""

from collections.abc import Callable, Iterator
from enum import IntEnum
from math import ceil
from typing import NamedTuple

from elbowroom.geometry.window import Mask, bits_of, shifted, union
from elbowroom.model.lengths import SQUARE_FT
from elbowroom.model.sheet import Mode
from elbowroom.model.squares import Square
from elbowroom.model.turn import TICKS_A_MOVE, Action, actions_in
from elbowroom.rules.pace import Gait
from elbowroom.rules.speed import move_actions
from elbowroom.rules.steps import Price, Step, feet_of
from elbowroom.search.course import Course
from elbowroom.search.field import flood


class Going(IntEnum):
    """What a creature faces in a square."""

    FREE = 0
    HAMPERED = 1
    CRAWL = 2
    CHECK = 3


class _Stop(NamedTuple):
    """`actions` are those begun in the whole turn."""

    actions: int
    feet: int
    prone: bool
    states: Mask
    takes_a_minute: bool = False


class WalkingRange:
    """Each position where a move can end, by the fewest actions and then the fewest feet."""

    def __init__(self, course: Course) -> None:
        ground = self.ground = course.ground
        self._turn, self._most = course.mover.turn, move_actions(course.mover)
        self._squares = course.squares_a_move[Mode.LAND]
        self._upright_only = course.action is Action.WITHDRAW
        able = self._most and self._squares and self._turn.action is not Action.STEP
        stops = list(self._first_stops(course.standing.situation.prone)) if able else []
        self.passed = ground.start | union(stop.states for stop in stops)
        self._best: list[_Stop] = []
        open_ends = ground.ends & ~ground.anchored(ground.anchors(ground.start))
        for stop in sorted(stops, key=lambda stop: (stop.takes_a_minute, stop.actions, stop.feet, stop.prone)):
            if states := stop.states & open_ends:
                self._best.append(stop._replace(states=states))
                open_ends &= ~ground.anchored(ground.anchors(states))

    def positions(self) -> dict[Square, tuple[int, int]]:
        """Move actions and feet to each position within this turn."""
        return {
            self.ground.window.square(bit): (stop.actions, stop.feet)
            for stop in self._best
            if not stop.takes_a_minute
            for bit in bits_of(self.ground.anchors(stop.states))
        }

    def areas(self) -> dict[Square, tuple[int, Going]]:
        """For each square that the body can end on: the actions, and what it faces there."""
        ground = self.ground
        checks = ground.where(lambda footing: ground.price(Step(footing)).needs_check)
        hampered = ground.where(lambda footing: ground.price(Step(footing)).hampered)
        areas: dict[Square, tuple[int, Going]] = {}
        unpainted = ~ground.window.mask(ground.origin.squares)
        for actions, _, prone, states, _ in self._best:
            if prone:
                kinds = {Going.CRAWL: states & ~checks}
            else:
                kinds = {Going.FREE: states & ~hampered, Going.HAMPERED: states & hampered & ~checks}
            for going, some in (kinds | {Going.CHECK: states & checks}).items():
                if some and (squares := ground.covered(some) & unpainted):
                    areas |= dict.fromkeys(map(ground.window.square, bits_of(squares)), (actions, going))
                    unpainted ^= squares
        return areas

    def _first_stops(self, prone: bool) -> Iterator[_Stop]:
        ground, ticks = self.ground, self._turn.ticks
        here = _Stop(actions_in(ticks), 0, prone, ground.with_free_steps(ground.start))
        yield from self._walk(here, spare=(here.actions * TICKS_A_MOVE - ticks) // (TICKS_A_MOVE // self._squares))
        if ticks or self._upright_only:
            return
        for stop in self._slow_steps(here, Gait.MINUTE_A_SQUARE):
            yield stop._replace(actions=self._most, takes_a_minute=True)
        if self._most == 2 and not prone:
            for move in ground.moves:
                if move.price.gait is Gait.STRIDE and move.price.halves // 2 > 2 * self._squares:
                    states = ground.with_free_steps(shifted(here.states & move.sources, move.shift))
                    yield _Stop(2, feet_of(move.price.halves), False, states)

    def _walk(self, start: _Stop, spare: int = 0) -> Iterator[_Stop]:
        """Stride on from `start`, with `spare` squares left of the action it is in."""
        odd, squares = (
            self._turn.odd_diagonal,
            0 if start.prone else spare + (self._most - start.actions) * self._squares,
        )
        rings = flood(self.ground, start.states, most=2 * squares + 1 - odd) if squares > 0 else [start.states]
        for halves, states in enumerate(rings, odd):
            if not states:
                continue
            actions = start.actions + max(0, ceil((halves // 2 - spare) / self._squares))
            yield (stop := _Stop(actions, start.feet + feet_of(halves), start.prone, states))
            if actions < self._most and not self._upright_only:
                for crawled in self._slow_steps(stop, Gait.ACTION_A_SQUARE):
                    yield from self._walk(crawled)
                if stop.prone and (upright := states & self.ground.headroom):
                    yield from self._walk(_Stop(actions + 1, stop.feet, False, upright))

    def _slow_steps(self, stop: _Stop, gait: Gait) -> Iterator[_Stop]:
        def entered(allows: Callable[[Price], bool]) -> Mask:
            moves = (move for move in self.ground.moves if allows(move.price))
            return self.ground.with_free_steps(union(shifted(stop.states & move.sources, move.shift) for move in moves))

        if stop.prone:
            after = {True: entered(lambda price: max(price.gait, Gait.ACTION_A_SQUARE) is gait)}
        else:
            after = {
                True: entered(lambda price: price.gait is gait and price.makes_prone),
                False: entered(lambda price: price.gait is gait and not price.makes_prone),
            }
        for prone, states in after.items():
            if states:
                yield _Stop(stop.actions + 1, stop.feet + SQUARE_FT, prone, states)
