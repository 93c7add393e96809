"""Among the ways to a goal that have the best odds and the fewest actions, the one that provokes least and is shortest.

The field has already found one such way, the quickest. This looks for a better, with rings that also keep apart the
foes provoked and the feet gone. It drops every state that is too far from the goal to beat the best so far.
"""

import heapq
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Mapping
from math import inf
from typing import NamedTuple

from elbowroom.geometry.window import Mask, bits_of, shifted, union
from elbowroom.model.lengths import SQUARE_FT
from elbowroom.model.sheet import Mode
from elbowroom.model.squares import Square
from elbowroom.model.turn import TICKS_A_MOVE
from elbowroom.rules.action_table import Provoking
from elbowroom.rules.budget import Spent
from elbowroom.rules.pace import Gait
from elbowroom.rules.steps import STEP_INCHES
from elbowroom.search.course import Course
from elbowroom.search.exposure import Exposure, by_foes
from elbowroom.search.motions import Change
from elbowroom.search.nearness import Nearness
from elbowroom.search.progress import Progress
from elbowroom.search.rings import (
    Branch,
    Outlook,
    Outlooks,
    Ring,
    counts_diagonals_apart,
    has_ended,
    seeds,
    spread,
    traced,
)
from elbowroom.search.step_table import Place
from elbowroom.search.threat_map import Foes

MOST_SETS_OF_FOES = 4
"""How many different sets of foes provoked are kept for one place, at any one time spent or less."""
_SMALL_DETOURS_FT = (5, 20)
"""They are tried first, since a way that spares an attack is seldom far off."""


class Merit(NamedTuple):
    """The lower, the better. `changes` are take-offs and landings."""

    foes: int
    feet: int
    changes: int


def merit_of(last: Progress) -> Merit:
    changes = sum(1 for now in last.steps if now.motion and now.motion.facts.change in (Change.TAKE_OFF, Change.LAND))
    return Merit(last.provoked.bit_count(), last.feet, changes)


def straying(course: Course, start: Progress, goal: Square) -> Callable[[Place], float]:
    """How far a place is off the straight line, and then off the height that the mover started at."""
    window, half_a_space = course.ground.window, (course.ground.planes.span - 1) / 2
    x0, y0 = window.square(start.place.node % window.size)
    across, down = goal.column - half_a_space - x0, goal.row - half_a_space - y0

    def stray(place: Place) -> float:
        x, y = window.square(place.node % window.size)
        return abs((x - x0) * down - (y - y0) * across) + abs(place.height - start.place.height) / STEP_INCHES

    return stray


class Errand(NamedTuple):
    """From `start` to any of the `goals`, in each mode, as likely to succeed as `quickest`, and by the same jump."""

    start: Progress
    goals: Mapping[Mode, Mask]
    quickest: Progress
    stray: Callable[[Place], float]


class Wayfinder:
    def __init__(self, course: Course, outlooks: Outlooks, exposure: Exposure, errand: Errand) -> None:
        self.course, self.outlooks, self.exposure, self.errand = course, outlooks, exposure, errand
        self.nearness = Nearness(course, errand.start, errand.goals)
        start = errand.start
        self.fewest_foes = (
            start.provoked | self.provoked_by_leaving(start.feet, course.occupancy(start.place).threats)
        ).bit_count()

    def improve(self, best: Progress, actions: int) -> Progress:
        course = self.course
        deadline = course.budget.most_ticks if course.rules.is_full_round else actions * TICKS_A_MOVE
        for detour_ft in (*_SMALL_DETOURS_FT, inf):
            is_safest = best.provoked.bit_count() <= self.fewest_foes
            if is_safest and (best is not self.errand.quickest or self._is_surely_shortest(best)):
                break
            best = _Search(self, best, deadline, self.errand.quickest.feet + detour_ft).better() or best
            if is_safest:
                break
        return best

    def provoked_by_leaving(self, feet: int, threats: Foes) -> Foes:
        provoking = self.course.rules.provoking
        return threats if provoking is Provoking.EVERY_STEP or (provoking is Provoking.AFTER_THE_FIRST and feet) else 0

    def _is_surely_shortest(self, quickest: Progress) -> bool:
        """Where every foot takes the same time, no search is needed to tell."""
        course, goals = self.course, self.errand.goals
        stays_aloft = self.errand.start.place.mode is Mode.FLY and not any(
            goals[mode] for mode in Mode if mode is not Mode.FLY
        )
        modes = [Mode.FLY] if stays_aloft else [mode for mode in course.modes if course.table.layers[mode].shifts]
        motions = (shift.motion for mode in modes for shift in course.table.layers[mode].shifts)
        is_diving = any(
            now.motion and now.motion.facts.rise < 0 and now.place.mode is Mode.FLY for now in quickest.steps
        )
        return (
            len({course.budget.squares_a_move[mode] for mode in modes}) == 1
            and not (is_diving or merit_of(quickest).changes or self.errand.start.stance.prone)
            and quickest.spent.ticks < course.budget.most_ticks
            and all(motion.price.gait is Gait.STRIDE for motion in motions)
        )


class _Timetable:
    """The states that have been reached by each time."""

    def __init__(self) -> None:
        self._times: list[int] = []
        self._states: list[Mask] = []

    def by(self, time: int) -> Mask:
        index = bisect_right(self._times, time)
        return self._states[index - 1] if index else 0

    def add(self, time: int, states: Mask) -> None:
        index = bisect_left(self._times, time)
        if self._times[index : index + 1] != [time]:
            self._states.insert(index, self.by(time))
            self._times.insert(index, time)
        self._states[index:] = [known | states for known in self._states[index:]]


class _Mark(NamedTuple):
    """All that the states of a ring share, in the order that rings are taken."""

    foe_count: int
    feet: int
    spent: Spent
    provoked: Foes
    outlook: int


class _Search:
    """For a way that beats `best`, by the `deadline` in ticks and in at most `most_ft`."""

    def __init__(self, finder: Wayfinder, best: Progress, deadline: int, most_ft: float) -> None:
        self._finder, self._course, self._errand = finder, finder.course, finder.errand
        self._to_beat, self._deadline, self._most_ft = merit_of(best), deadline, most_ft
        self._rank = self._errand.quickest.stance.risk.rank
        self._counts_apart = counts_diagonals_apart(self._course)
        self._queue: list[_Mark] = []
        self._rings: dict[_Mark, Ring] = {}
        self._reached: dict[tuple[Outlook, int, Foes], _Timetable] = {}
        self._crowds: dict[tuple[Outlook, int], list[_Timetable]] = {}
        self._useful: dict[object, Mask] = {}
        self._subsets: dict[Foes, set[Foes]] = {}
        self._branches: dict[Outlook, tuple[list[Branch], list[Branch], Mask]] = {}

    def better(self) -> Progress | None:
        course, errand = self._course, self._errand
        for now in seeds(course, errand.start):
            outlook, bit = self._finder.outlooks.of(now.stance), course.table.bit(now.place)
            if outlook.rank <= self._rank and self._of_use(now.provoked, now.feet, now.spent, outlook) >> bit & 1:
                self._ring(now.provoked, now.feet, now.spent, outlook).seed(bit, now)
        ways: list[Progress] = []
        while self._queue and not (ways and self._queue[0][:2] > merit_of(ways[0])[:2]):
            ring = self._rings.pop(mark := heapq.heappop(self._queue))
            if not self._keep_the_new(ring, mark):
                continue
            mode, stance = ring.outlook.mode, ring.outlook.stance
            if (there := ring.states & errand.goals[mode]) and stance.jumped == errand.quickest.stance.jumped:
                bit = min(bits_of(there), key=lambda bit: errand.stray(course.table.place(mode, bit)))
                ways.append(traced(course, ring, bit, errand.stray))
            self._spread(ring, mark)
        best = min(ways, key=merit_of, default=None)
        return best if best and merit_of(best) < self._to_beat else None

    def _of_use(self, provoked: Foes, feet: int, spent: Spent, outlook: Outlook) -> Mask:
        """The states that are near enough to the goal."""
        key = provoked.bit_count(), feet, spent, outlook.prospects
        if (states := self._useful.get(key)) is None:
            foes, most_ft = key[0], self._most_ft
            if max(foes, self._finder.fewest_foes) >= self._to_beat.foes:
                most_ft = min(most_ft, self._to_beat.feet - (0 if self._to_beat.changes else SQUARE_FT))
            if has_ended(outlook.stance):
                most_ft = min(most_ft, feet)
            near = self._finder.nearness.within(outlook.stance, most_ft - feet, spent, self._deadline)
            states = self._useful[key] = near if foes <= self._to_beat.foes else 0
        return states

    def _ring(self, provoked: Foes, feet: int, spent: Spent, outlook: Outlook) -> Ring:
        mark = _Mark(provoked.bit_count(), feet, spent, provoked, outlook.number)
        if (ring := self._rings.get(mark)) is None:
            ring = self._rings[mark] = Ring(spent, outlook)
            heapq.heappush(self._queue, mark)
        return ring

    def _keep_the_new(self, ring: Ring, mark: _Mark) -> bool:
        """Drop the states that were reached as soon with no other foes, or by enough other sets of them."""
        # An odd diagonal is half a square.
        time, odd = 2 * ring.spent.ticks + ring.spent.odd, ring.spent.odd if self._counts_apart else 0
        states, outlook, provoked = ring.states, ring.outlook, mark.provoked
        for foes in (provoked, *self._subsets.get(provoked, ())):
            if (earlier := self._reached.get((outlook, odd, foes))) is not None:
                states ^= states & earlier.by(time)
        if states and provoked != self._errand.start.provoked:
            crowds = self._crowds.setdefault((outlook, odd), [])
            crowds += (_Timetable() for _ in range(MOST_SETS_OF_FOES - len(crowds)))
            unfiled = states = states ^ states & crowds[-1].by(time)
            for crowd in crowds:
                if not unfiled:
                    break
                again = unfiled & crowd.by(time)
                crowd.add(time, unfiled)
                unfiled = again
        ring.states = states
        if states:
            self._reached.setdefault((outlook, odd, provoked), _Timetable()).add(time, states)
        return bool(states)

    def _spread(self, ring: Ring, mark: _Mark) -> None:
        finder, mode, exposure = self._finder, ring.outlook.mode, self._finder.exposure
        sources = self._course.table.layers[mode].sources
        unprovoking = leaving = {mark.provoked: ring.states}
        if finder.provoked_by_leaving(mark.feet, 1):
            leaving = by_foes(unprovoking, exposure.threatened(mode))
        branches, last_jumps, take_offs = self._open_to(ring.outlook)
        for payments, after, shifts, is_free, is_a_jump in (
            branches + last_jumps if ring.states & take_offs else branches
        ):
            if not (payment := payments[ring.spent]):
                continue
            feet, spent = mark.feet + payment.squares * SQUARE_FT, payment.spent
            on_arriving = () if is_free else exposure.on_arriving(after)
            for provoked, states in (unprovoking if is_free else leaving).items():
                of_use = self._of_use(provoked, feet, spent, after)
                if not (of_use and (reached := of_use & spread(states, shifts, sources))):
                    continue
                if not (is_a_jump or on_arriving):
                    self._arrive(mark, (provoked, feet, spent, after), reached, (ring, states, shifts))
                    continue
                for index, bits in shifts:
                    parts = {provoked: states & sources[index] & shifted(of_use, -bits)}
                    if is_a_jump and parts[provoked]:
                        parts = by_foes(parts, exposure.on_the_way(index))
                    for zones in on_arriving:
                        parts = by_foes(parts, zones, bits)
                    for foes, part in parts.items():
                        there = shifted(part, bits) & self._of_use(foes, feet, spent, after)
                        self._arrive(mark, (foes, feet, spent, after), there, (ring, part, [(index, bits)]))
        if upright := finder.outlooks.standing_up(ring):
            spent, after, states = upright
            for foes, part in by_foes({mark.provoked: states}, exposure.threatened(mode)).items():
                there = part & self._of_use(foes, mark.feet, spent, after)
                self._arrive(mark, (foes, mark.feet, spent, after), there, (ring, part, []))

    def _arrive(
        self,
        before: _Mark,
        after: tuple[Foes, int, Spent, Outlook],
        states: Mask,
        arrival: tuple[Ring, Mask, list[tuple[int, int]]],
    ) -> None:
        if not states:
            return
        ring = self._ring(*after)
        ring.states |= states
        ring.arrivals.append(arrival)
        if after[0] != before.provoked:
            self._subsets.setdefault(after[0], set()).update((before.provoked,), self._subsets.get(before.provoked, ()))

    def _open_to(self, outlook: Outlook) -> tuple[list[Branch], list[Branch], Mask]:
        """The branches that are likely enough. Jumps that end a move are apart, with their take-offs for the goal."""
        if outlook not in self._branches:
            sources, landings = self._course.table.layers[outlook.mode].sources, self._finder.nearness.nodes(0)
            likely = [branch for branch in self._finder.outlooks.branches(outlook) if branch.after.rank <= self._rank]
            last = [branch for branch in likely if branch.is_a_jump and has_ended(branch.after.stance)]
            take_offs = union(sources[index] & shifted(landings, -bits) for each in last for index, bits in each.shifts)
            others = [branch for branch in likely if not (branch.is_a_jump and has_ended(branch.after.stance))]
            self._branches[outlook] = others, last, take_offs
        return self._branches[outlook]
