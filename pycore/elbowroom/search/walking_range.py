"""Where what is left of a turn can take a creature by walking and crawling alone, and for how many feet.

It answers `reach`. A `Field` orders its states by time, so it does not know their feet.
"""

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import NamedTuple

from elbowroom.geometry.window import Mask, bits_of, shifted, union
from elbowroom.model.lengths import SQUARE_FT
from elbowroom.model.sheet import Mode
from elbowroom.model.squares import Square
from elbowroom.model.turn import Action
from elbowroom.rules.book import Reason
from elbowroom.rules.budget import Cost, Payment, Spent, cost_of
from elbowroom.rules.pace import Gait
from elbowroom.rules.steps import Price, feet_of
from elbowroom.search.cost_field import flood, striding
from elbowroom.search.course import Course
from elbowroom.search.ground import Walk


class _Stop(NamedTuple):
    """States that the move can get to, all with the same turn spent."""

    spent: Spent
    feet: int
    prone: bool
    states: Mask
    takes_a_minute: bool = False


class WalkingRange:
    """Each position where a move can end, by the fewest actions and then the fewest feet."""

    def __init__(self, course: Course) -> None:
        ground = self.ground = course.ground
        self._budget, turn = course.budget, course.mover.turn
        able = self._budget.speeds and course.budget.squares_a_move[Mode.LAND] and turn.action is not Action.STEP
        here = _Stop(Spent.in_turn(turn), 0, course.standing.situation.prone, ground.with_free_steps(ground.start))
        self._in_a_web = course.is_held_by_a_web
        if course.mover.is_led or (self._in_a_web and turn.begun):
            able = False
        stops = [*self._walk(here), *self._whole_turn_steps(here)] if able else []
        if self._in_a_web:
            stops = [stop._replace(spent=Spent(self._budget.most_ticks)) for stop in stops]
        self._best: list[_Stop] = []
        open_ends = ground.ends & ~ground.anchored(ground.anchors(ground.start))
        for stop in sorted(stops, key=lambda stop: (stop.takes_a_minute, stop.spent.actions, stop.feet, stop.prone)):
            if states := stop.states & open_ends:
                self._best.append(stop._replace(states=states))
                open_ends &= ~ground.anchored(ground.anchors(states))

    def positions(self) -> dict[Square, tuple[int, int]]:
        """Move actions and feet to each position within this turn."""
        return {
            self.ground.window.square(bit): (stop.spent.actions, stop.feet)
            for stop in self._best
            if not stop.takes_a_minute
            for bit in bits_of(self.ground.anchors(stop.states))
        }

    def _whole_turn_steps(self, here: _Stop) -> Iterator[_Stop]:
        """A tight square, or one step that costs more than the turn has."""
        ground = self.ground
        yield from self._slow_steps(here, Gait.MINUTE_A_SQUARE)
        for move in () if here.prone else ground.walks:
            if move.price.gait is Gait.STRIDE and (sources := here.states & move.sources):
                payment = self._budget.pay(here.spent, Cost(Gait.STRIDE, move.price.halves))
                if isinstance(payment, Payment) and payment.minimum_move:
                    states = ground.with_free_steps(shifted(sources, move.shift))
                    yield _Stop(payment.spent, payment.squares * SQUARE_FT, False, states)

    def _walk(self, start: _Stop) -> Iterator[_Stop]:
        """Stride on from `start`. From each stop on the way, crawl a square or stand up, and go on from there."""
        budget = self._budget
        most = 0 if start.prone else budget.halves_left(start.spent, Mode.LAND)
        for halves, states in enumerate(
            flood(self.ground, start.states, most, weigh=self._strode_on_from) if most else [start.states]
        ):
            if not states:
                continue
            spent = budget.after_striding(start.spent, halves, Mode.LAND)
            yield (stop := _Stop(spent, start.feet + feet_of(halves + start.spent.odd), start.prone, states))
            yield from self._into_a_web(stop)
            if budget.affords(spent.after_a_whole_action()):
                for crawled in self._slow_steps(stop, Gait.ACTION_A_SQUARE):
                    yield from self._walk(crawled)
                if stop.prone and not self._in_a_web and (upright := states & self.ground.headroom):
                    yield from self._walk(_Stop(spent.after_a_whole_action(), stop.feet, False, upright))

    def _ends_the_move(self, price: Price) -> bool:
        return price.into_a_web and not self._in_a_web

    def _strode_on_from(self, price: Price) -> int | None:
        return None if self._ends_the_move(price) else striding(price)

    def _into_a_web(self, stop: _Stop) -> Iterator[_Stop]:
        for shift, sources, price in self._web_walks:
            payment = self._budget.pay(stop.spent, cost_of(price, Mode.LAND, stop.prone))
            if isinstance(payment, Payment) and (states := shifted(stop.states & sources, shift)):
                feet, is_tight = stop.feet + payment.squares * SQUARE_FT, price.gait is Gait.MINUTE_A_SQUARE
                yield _Stop(payment.spent, feet, stop.prone, self.ground.with_free_steps(states), is_tight)

    @cached_property
    def _web_walks(self) -> list[Walk]:
        return [move for move in self.ground.walks if self._ends_the_move(move.price)]

    def _slow_steps(self, stop: _Stop, gait: Gait) -> Iterator[_Stop]:
        def entered(allows: Callable[[Price], bool]) -> Mask:
            moves = (move for move in self.ground.walks if allows(move.price) and not self._ends_the_move(move.price))
            return self.ground.with_free_steps(union(shifted(stop.states & move.sources, move.shift) for move in moves))

        if isinstance(payment := self._budget.pay(stop.spent, Cost(gait, 0)), Reason):
            return
        if stop.prone:
            after = {True: entered(lambda price: max(price.gait, Gait.ACTION_A_SQUARE) is gait)}
        else:
            after = {
                True: entered(lambda price: price.gait is gait and price.makes_prone),
                False: entered(lambda price: price.gait is gait and not price.makes_prone),
            }
        for prone, states in after.items():
            if states:
                yield _Stop(payment.spent, stop.feet + SQUARE_FT, prone, states, gait is Gait.MINUTE_A_SQUARE)
