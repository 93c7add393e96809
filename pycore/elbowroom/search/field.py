"""Everywhere that the rest of a turn can take a mover, found once with masks. Ranges and routes are read from it.

It is Dijkstra's search by the time spent. A ring is all the states first reached with one turn spent and in one stance.
"""

import heapq

from elbowroom.geometry.window import Mask
from elbowroom.model.sheet import Mode
from elbowroom.rules.budget import Spent
from elbowroom.search.course import Course
from elbowroom.search.progress import Progress
from elbowroom.search.rings import Outlook, Outlooks, Ring, counts_diagonals_apart, has_ended, seeds, spread


class Field:
    """One that is `hopeful` also takes steps whose checks cannot be passed, so that a refusal can name them."""

    def __init__(self, course: Course, start: Progress, hopeful: bool = False) -> None:
        self.table, self._hopeful = course.table, hopeful
        self.outlooks = Outlooks(course)
        self.rings: list[Ring] = []
        self.met_hopeless_checks = False
        self._waiting: dict[Spent, dict[Outlook, Ring]] = {}
        self._queue: list[Spent] = []
        for now in seeds(course, start):
            if hopeful or now.stance.risk.odds:
                self._ring(now.spent, self.outlooks.of(now.stance)).seed(course.table.bit(now.place), now)
        seen: dict[Outlook, Mask] = {}
        seen_by_count = seen, {} if counts_diagonals_apart(course) else seen
        has_free_changes = bool(course.ground.free) or Mode.FLY in course.modes
        while self._queue:
            spent = heapq.heappop(self._queue)
            waiting = self._waiting[spent]
            # A free change adds to what is waiting.
            while waiting:
                ring = waiting.pop(next(iter(waiting)))
                if _keep_the_new(ring, seen_by_count[spent.odd]):
                    self.rings.append(ring)
                    if has_free_changes or not has_ended(ring.outlook.stance):
                        self._spread(ring)
            del self._waiting[spent]

    def _ring(self, spent: Spent, outlook: Outlook) -> Ring:
        if (waiting := self._waiting.get(spent)) is None:
            waiting = self._waiting[spent] = {}
            heapq.heappush(self._queue, spent)
        if (ring := waiting.get(outlook)) is None:
            ring = waiting[outlook] = Ring(spent, outlook)
        return ring

    def _spread(self, ring: Ring) -> None:
        spent, states = ring.spent, ring.states
        self.table.fill_in(ring.outlook.mode, states)
        sources = self.table.layers[ring.outlook.mode].sources
        for payments, after, shifts, _, _ in self.outlooks.branches(ring.outlook):
            if not (payment := payments[spent]) or not (reached := spread(states, shifts, sources)):
                continue
            if after.rank[0] or self._hopeful:
                next_ring = self._ring(payment.spent, after)
                next_ring.states |= reached
                next_ring.arrivals.append((ring, states, shifts))
            else:
                self.met_hopeless_checks = True
        if ring.outlook.stance.prone and (upright := self.outlooks.standing_up(ring)):
            next_ring = self._ring(*upright[:2])
            next_ring.states |= upright[2]
            next_ring.arrivals.append((ring, upright[2], []))


def _keep_the_new(ring: Ring, seen: dict[Outlook, Mask]) -> bool:
    """Drop the states that were reached sooner, in a stance at least as good. Returns whether any are left."""
    states = ring.states
    for rival in ring.outlook.rivals:
        if rival in seen:
            states ^= states & seen[rival]
    ring.states = states
    if states:
        seen[ring.outlook] = seen.get(ring.outlook, 0) | states
    return bool(states)
