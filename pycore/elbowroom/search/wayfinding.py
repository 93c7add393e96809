"""Among the ways to a goal that have the best odds and the fewest actions, the one that provokes least and is shortest.

The field has already found one such way, the quickest. This is a best-first search for a better, a step at a time.
"""

import heapq
from collections.abc import Callable, Iterator
from itertools import count
from typing import NamedTuple

from elbowroom.model.lengths import SQUARE_FT
from elbowroom.model.sheet import Mode
from elbowroom.model.squares import Square
from elbowroom.model.turn import TICKS_A_MOVE
from elbowroom.rules.action_table import Provoking
from elbowroom.rules.pace import Gait
from elbowroom.rules.steps import STEP_INCHES, Step
from elbowroom.search.course import Course, Progress
from elbowroom.search.field import counts_diagonals_apart, follow, has_ended, seeds
from elbowroom.search.motions import Change
from elbowroom.search.step_table import Place

MOST_SETS_OF_FOES = 4
"""How many different sets of foes provoked are kept for one place, at any one time spent or less."""
MOST_PLACES_TRIED = 2_500
"""After so many, the best way found so far is offered."""
_FOE_WORTH_FT = 30
"""What the first, rough search would go out of its way to spare an attack."""


class Merit(NamedTuple):
    """The lower, the better. `changes` are take-offs and landings."""

    foes: int
    feet: int
    changes: int


def merit_of(last: Progress) -> Merit:
    changes, now = 0, last
    while now.before:
        if now.motion and now.motion.facts.change in (Change.TAKE_OFF, Change.LAND):
            changes += 1
        now = now.before
    return Merit(last.provoked.bit_count(), last.feet, changes)


def straying(course: Course, start: Progress, goal: Square) -> Callable[[Place], float]:
    """How far a place is off the straight line, and then off the height that the mover started at."""
    x0, y0 = course.pose(start.place.node).centre
    across, down = goal.column + 0.5 - x0, goal.row + 0.5 - y0

    def stray(place: Place) -> float:
        x, y = course.pose(place.node).centre
        return abs((x - x0) * down - (y - y0) * across) + abs(place.height - start.place.height) / STEP_INCHES

    return stray


class Wayfinder:
    """Looks for ways that end on `goal` as `arrives` says, within so many `actions`, at odds as good as `quickest`."""

    def __init__(
        self, course: Course, start: Progress, goal: Square, arrives: Callable[[Progress], bool], quickest: Progress
    ) -> None:
        self._course, self._start, self._goal, self._arrives = course, start, goal, arrives
        self._risk = quickest.stance.risk
        self._stray = straying(course, start, goal)
        self._counts_apart = counts_diagonals_apart(course)
        self._square_ticks = min((course.budget.square_ticks(mode) for mode in course.modes), default=0)
        self._lowest = min(course.spots.levels)
        gaits = {course.ground.price(Step(site.footing)).gait for site in course.spots.sites}
        may_crawl = start.stance.prone or not gaits <= {Gait.STRIDE, Gait.BARRED}
        self._has_cheap_diagonals = may_crawl or course.table.has_jumps
        self._halves_to_go: dict[int, int] = {}

    def improve(self, best: Progress, actions: int) -> Progress:
        """A rough search comes first where foes are provoked, so that the exact one has a good way to beat."""
        if best.provoked != self._start.provoked:
            best = self._search(best, actions, lambda merit: (merit.foes * _FOE_WORTH_FT + merit.feet,))
        return self._search(best, actions, lambda merit: merit)

    def _search(self, best: Progress, actions: int, order: Callable[[Merit], tuple[int, ...]]) -> Progress:
        deadline = self._course.budget.most_ticks if self._course.rules.is_full_round else actions * TICKS_A_MOVE
        to_beat, tickets = merit_of(best), count()
        queue: list[tuple[tuple[int, ...], int, float, int, int, Progress]] = []
        kept: dict[object, list[tuple[int, int, int]]] = {}

        def offer(now: Progress, changes: int) -> None:
            squares = self._squares_to_go(now)
            if now.spent.ticks + self._ticks_for(squares, now) > deadline or now.stance.risk.rank > self._risk.rank:
                return
            least = Merit(self._least_foes(now, squares), now.feet + squares * SQUARE_FT, changes)
            if least < to_beat and not self._is_beaten(now, kept, keep=False):
                heapq.heappush(queue, (order(least), squares, self._stray(now.place), next(tickets), changes, now))

        for seed in seeds(self._course, self._start):
            offer(seed, merit_of(seed).changes)
        tried = 0
        while queue and tried < MOST_PLACES_TRIED:
            changes, now = heapq.heappop(queue)[-2:]
            if self._arrives(now):
                return now
            if not self._is_beaten(now, kept, keep=True):
                tried += 1
                for after in self._following(now):
                    is_a_change = after.motion and after.motion.facts.change in (Change.TAKE_OFF, Change.LAND)
                    offer(after, changes + 1 if is_a_change else changes)
        return best

    def _following(self, now: Progress) -> Iterator[Progress]:
        course, place = self._course, now.place
        exits = course.table.exits(place)
        if has_ended(now.stance):
            exits = [leaving for leaving in exits if leaving.motion.facts.change]
        elif course.rules.allows_jumps and place.mode is Mode.LAND:
            exits = exits + course.table.jumps(place)
            for move, sources in course.table.run_ups:
                to = Place(move.motion.facts.ends_in, 0, place.node + move.shift)
                if place.node in sources and (jumped := follow(course, now, move, to)):
                    yield jumped
        if now.stance.prone and course.rules.allows_standing_up and isinstance(stood := course.stand(now), Progress):
            yield stood
        for leaving in exits:
            if course.allows(now, leaving.motion) and isinstance(after := course.advance(now, leaving), Progress):
                yield after

    def _is_beaten(self, now: Progress, kept: dict[object, list[tuple[int, int, int]]], keep: bool) -> bool:
        """Whether an earlier arrival was at least as good in every way, or enough of them were as quick."""
        odd = now.spent.odd
        rivals = kept.setdefault((now.place, now.stance, odd if self._counts_apart else 0), [])
        # An odd diagonal is half a square.
        ticks, feet, as_quick = 2 * now.spent.ticks + odd, 2 * now.feet + odd, 0
        for their_ticks, their_feet, their_foes in rivals:
            if their_ticks <= ticks:
                as_quick += 1
                if as_quick >= MOST_SETS_OF_FOES or (their_feet <= feet and not their_foes & ~now.provoked):
                    return True
        if keep:
            rivals.append((ticks, feet, now.provoked))
        return False

    def _least_foes(self, now: Progress, squares_to_go: int) -> int:
        """To go on from here provokes whoever threatens it."""
        provoking = self._course.rules.provoking
        is_spared = provoking is Provoking.NEVER or (provoking is Provoking.AFTER_THE_FIRST and not now.feet)
        if is_spared or not squares_to_go:
            return now.provoked.bit_count()
        return (now.provoked | self._course.occupancy(now.place).threats).bit_count()

    def _squares_to_go(self, now: Progress) -> int:
        """The least that any way can cost."""
        node = now.place.node
        if node not in self._halves_to_go:
            ground, (column, row) = self._course.ground, self._goal
            pose, span = self._course.pose(node), ground.planes.span
            # A squeezed body can spread across its space at no cost.
            slack = span - 1 if pose.squeezed_to is not None else 0
            left, top = pose.at
            gaps = [
                max(0, low - slack - goal, goal - slack - (low + span - 1))
                for low, goal in ((left, column), (top, row))
            ]
            # A diagonal that is crawled or jumped over can be only 5 ft. More than two in a turn are not allowed for.
            diagonals = max(0, min(gaps) - 2) if self._has_cheap_diagonals else min(gaps)
            self._halves_to_go[node] = 2 * max(gaps) + diagonals
        halves = self._halves_to_go[node]
        return 0 if not halves else 1 if self._course.rules.is_free else (halves + now.spent.odd) // 2

    def _ticks_for(self, squares: int, now: Progress) -> int:
        """The least time that they can take. Each 5 ft that it can dive saves a square's."""
        if self._course.rules.is_free or (squares == 1 and not now.spent.ticks):
            return 0
        if Mode.FLY in self._course.modes:
            dives = -((self._lowest - self._course.altitude(now.place)) // STEP_INCHES)
            squares = max(squares // 2, squares - dives - 1)
        return squares * self._square_ticks
