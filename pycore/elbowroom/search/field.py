"""Everywhere that the rest of a turn can take a mover, found once with masks. Ranges and routes are read from it.

It is Dijkstra's search by the time spent. A ring is all the states first reached with one turn spent and in one stance,
and each kind of step moves a whole ring by one shift.
"""

import heapq
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from elbowroom.geometry.window import Mask
from elbowroom.model.sheet import Mode
from elbowroom.rules.budget import Cost, Payment, Spent
from elbowroom.rules.jumping import RUN_UP_FT
from elbowroom.search.course import Course, Progress
from elbowroom.search.motions import Gap
from elbowroom.search.stances import Effect, Stance
from elbowroom.search.step_table import Exit, Move, Place, builds_a_run_up

_STANDING_UP = -1
"""In place of the index of a move."""


class Ring:
    """`arrivals` are the rings that it was reached from, each with the index of the move."""

    __slots__ = ("arrivals", "spent", "stance", "states")

    def __init__(self, spent: Spent, stance: Stance) -> None:
        self.spent, self.stance, self.states = spent, stance, 0
        self.arrivals: list[tuple[Ring, int]] = []


class _Onward(NamedTuple):
    """The moves open to one stance that have one cost: each one's index, its shift, and the stance after it."""

    cost: Cost | None
    moves: list[tuple[int, int, Stance]]


class Field:
    """One that is `hopeful` also takes steps whose checks cannot be passed, so that a refusal can name them."""

    def __init__(self, course: Course, start: Progress, hopeful: bool = False) -> None:
        self._course, self._table, self._hopeful = course, course.table, hopeful
        self.rings: list[Ring] = []
        self.met_hopeless_checks = False
        self._waiting: dict[Spent, dict[Stance, Ring]] = {}
        self._queue: list[Spent] = []
        self._seen: dict[object, dict[Stance, Mask]] = {}
        self._onward: dict[Stance, tuple[dict[Cost | None, _Onward], int]] = {}
        self._seeds = {(now.spent, now.stance, self._table.bit(now.place)): now for now in seeds(course, start)}
        for spent, stance, bit in self._seeds:
            if hopeful or stance.risk.odds:
                self._ring(spent, stance).states |= 1 << bit
        counts_apart = counts_diagonals_apart(course)
        while self._queue:
            spent = heapq.heappop(self._queue)
            waiting = self._waiting[spent]
            # A free change adds to what is waiting.
            while waiting:
                ring = waiting.pop(next(iter(waiting)))
                if self._keep_the_new(ring, spent.odd if counts_apart else 0):
                    self.rings.append(ring)
                    self._spread(ring)
            del self._waiting[spent]

    def route_to(self, ring: Ring, bit: int, stray: Callable[[Place], float]) -> Progress:
        """A way to that state of the ring. Among equal ways it keeps to the places that stray least."""
        table, steps = self._table, list[tuple[Move | None, Place]]()
        while (ring.spent, ring.stance, bit) not in self._seeds:
            ways = [(stray(table.place(way[0].stance.mode, way[2])), way) for way in self._ways_into(ring, bit)]
            before, move, source = min(ways, key=lambda way: way[0])[1]
            steps.append((move, table.place(ring.stance.mode, bit)))
            ring, bit = before, source
        now = self._seeds[ring.spent, ring.stance, bit]
        for move, to in reversed(steps):
            after = follow(self._course, now, move, to) if move else self._course.stand(now)
            assert isinstance(after, Progress), f"the masks allowed a step that is refused: {after}"
            now = after
        return now

    def _ways_into(self, ring: Ring, bit: int) -> Iterator[tuple[Ring, Move | None, int]]:
        for before, index in ring.arrivals:
            layers = self._table.layers[before.stance.mode]
            if index == _STANDING_UP:
                if before.states >> bit & 1:
                    yield before, None, bit
                continue
            source = bit - layers.moves[index].shift
            if source >= 0 and before.states >> source & 1 and layers.sources[index] >> source & 1:
                yield before, layers.moves[index], source

    def _ring(self, spent: Spent, stance: Stance) -> Ring:
        if (waiting := self._waiting.get(spent)) is None:
            waiting = self._waiting[spent] = {}
            heapq.heappush(self._queue, spent)
        if (ring := waiting.get(stance)) is None:
            ring = waiting[stance] = Ring(spent, stance)
        return ring

    def _keep_the_new(self, ring: Ring, odd: int) -> bool:
        """Drop the states that were reached sooner, in a stance at least as good. Returns whether any are left."""
        stance, states = ring.stance, ring.states
        seen = self._seen.setdefault((stance.posture, odd), {})
        for earlier, theirs in seen.items():
            if (again := states & theirs) and (earlier is stance or earlier.is_no_worse_than(stance)):
                states ^= again
        ring.states = states
        if states:
            seen[stance] = seen.get(stance, 0) | states
        return bool(states)

    def _spread(self, ring: Ring) -> None:
        course, spent, stance, states = self._course, ring.spent, ring.stance, ring.states
        self._table.fill_in(stance.mode, states)
        sources = self._table.layers[stance.mode].sources
        for cost, moves in self._moves_open_to(stance):
            payment = course.pay(spent, cost) if cost else Payment(0, spent)
            if not isinstance(payment, Payment):
                continue
            for index, shift, after in moves:
                if movers := states & sources[index]:
                    next_ring = self._ring(payment.spent, after)
                    next_ring.states |= movers << shift if shift > 0 else movers >> -shift
                    next_ring.arrivals.append((ring, index))
        stood = spent.after_a_whole_action()
        may_stand = stance.prone and course.rules.allows_standing_up and course.budget.affords(stood)
        if may_stand and (upright := states & course.ground.headroom):
            next_ring = self._ring(stood, stance._replace(prone=False))
            next_ring.states |= upright
            next_ring.arrivals.append((ring, _STANDING_UP))

    def _moves_open_to(self, stance: Stance) -> Iterable[_Onward]:
        by_cost, known = self._onward.get(stance) or ({}, 0)
        moves = self._table.layers[stance.mode].moves
        for index in range(known, len(moves)):
            motion, shift, run_up = moves[index]
            effect = self._course.stances.after(stance, motion)
            if not isinstance(effect, Effect) or (effect.cost and has_ended(stance)):
                continue
            if not (self._hopeful or effect.stance.risk.odds):
                self.met_hopeless_checks = True
                continue
            cost = effect.cost
            if cost and run_up:
                cost = cost._replace(halves=cost.halves + run_up * (3 if motion.facts.step.diagonal else 2))
            by_cost.setdefault(cost, _Onward(cost, [])).moves.append((index, shift, effect.stance))
        self._onward[stance] = by_cost, len(moves)
        return by_cost.values()


def has_ended(stance: Stance) -> bool:
    """A route goes on after a jump only if that was over a drop."""
    return stance.jumped not in (None, Gap.DROP)


def counts_diagonals_apart(course: Course) -> bool:
    """Whether to keep both diagonal counts for a place.

    At one speed, to be half a square sooner is never worse. With several, or in flight, the dear diagonal can be
    arranged to fall where it costs least.
    """
    speeds = {course.budget.squares_a_move[mode] for mode in course.modes}
    return len(speeds) > 1 or Mode.FLY in course.modes


def follow(course: Course, now: Progress, move: Move, to: Place) -> Progress | None:
    """Take a move of the table that leads to that place: its run-up, if it has one, and then its step."""
    after: Progress | None = now
    for _ in range(move.run_up):
        after = after and _run_on(course, after, move.motion.facts.heading)
    if after is None:
        return None
    taken = course.advance(after, Exit(move.motion, to))
    return taken if isinstance(taken, Progress) else None


def _run_on(course: Course, now: Progress, heading: int | None) -> Progress | None:
    node = now.place.node + course.ground.window.shift_of(heading or 0)
    for leaving in course.table.exits(now.place):
        if leaving.to.node == node and leaving.motion.facts.heading == heading and builds_a_run_up(leaving.motion):
            after = course.advance(now, leaving)
            return after if isinstance(after, Progress) else None
    return None


def seeds(course: Course, start: Progress) -> Iterator[Progress]:
    """The start, and the jumps that finish a run-up begun before it, which the table's own run-ups cannot know of."""
    if course.rules.is_free:
        yield from (now for now in course.freely(start) if course.may_begin_in(now.place.mode))
        return
    yield start
    now: Progress | None = start
    while now and now.run_up_ft and course.rules.allows_jumps:
        jumps = [leaving for leaving in course.table.jumps(now.place) if leaving.motion.facts.heading == now.heading]
        if now.run_up_ft >= RUN_UP_FT:
            yield from (after for leaving in jumps if isinstance(after := course.advance(now, leaving), Progress))
        now = _run_on(course, now, now.heading) if now.feet - start.feet < RUN_UP_FT else None
