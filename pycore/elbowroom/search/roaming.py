"""Where a creature can get to in any number of turns, by the steps that a move is made of.

It reads the same `StepTable` as a range does, laid over the whole map. It keeps no stance, so a flier is taken to have
room to turn. The searches are generators, which pause after each ring.
"""

import heapq
from collections.abc import Callable, Generator, Iterator
from functools import cache
from typing import NamedTuple

from elbowroom.geometry.poses import Pose
from elbowroom.geometry.standing import Standing
from elbowroom.geometry.window import Mask, lowest_bit, merged, shifted, union
from elbowroom.model.creature import Creature
from elbowroom.model.scene import Scene
from elbowroom.model.sheet import Mode
from elbowroom.model.squares import Square
from elbowroom.model.turn import ROUNDS_A_MINUTE, TICKS_A_MOVE
from elbowroom.rules.book import Reason
from elbowroom.rules.budget import Spent
from elbowroom.rules.checks import Skill
from elbowroom.rules.pace import Gait
from elbowroom.rules.steps import PLAIN_HALVES
from elbowroom.search.course import Course
from elbowroom.search.motions import Motion
from elbowroom.search.stances import Bar, Stance
from elbowroom.search.step_table import Place, Shift

States = dict[Mode, Mask]
Allows = Callable[[Motion], bool]


class Stop(NamedTuple):
    """A place on a long way. A turn does not end `in_a_run_up`, since the jump would then be harder."""

    pose: Pose
    height: int
    altitude: int
    is_strode_to: bool
    in_a_run_up: bool = False


class Wave(NamedTuple):
    """The states of one mode that are first reached at one `time`."""

    time: int
    mode: Mode
    states: Mask


def is_possible(motion: Motion) -> bool:
    """Whether a natural 20 passes each of its checks."""
    return all(hazard.check.chance for hazard in motion.hazards)


class Roaming:
    """Time is counted in half squares at the mover's best speed. A `radius` crops the map to so many squares around."""

    def __init__(self, scene: Scene, mover: Creature, radius: int | None = None) -> None:
        self.course = course = Course(scene, mover)
        course.radius = radius or max(scene.grid.column_count, scene.grid.row_count)
        self._unit = min((course.budget.square_ticks(mode) for mode in course.modes), default=TICKS_A_MOVE) // 2
        self.time_a_move = TICKS_A_MOVE // self._unit
        self._time_of = cache(self._time)

    def laid_out(self) -> Iterator[None]:
        """Make its tables now, with a pause after each. Otherwise the first search makes them all at once."""
        for part in ("ground", "spots", "table"):
            getattr(self.course, part)
            yield

    def place_of(self, standing: Standing) -> Place:
        node = lowest_bit(self.course.ground.state_at(standing.pose.at))
        return Place(standing.situation.mode, standing.creature.placement.height_inches, node)

    def states_of(self, place: Place) -> States:
        return {place.mode: 1 << self.course.table.bit(place)}

    def nodes(self, states: States) -> Mask:
        """Whatever the mode and height."""
        return union(self.course.table.layers[mode].flattened(mask) for mode, mask in states.items())

    def over(self, square: Square, height: int) -> States:
        """The states in which a move could end with the body on that square, at that height."""
        ground = self.course.ground
        return self.among(ground.touching(ground.window.mask([square])), height)

    def among(self, nodes: Mask, height: int) -> States:
        """The states in which a move could end at one of those nodes, at that height."""
        nodes &= self.course.ground.settled
        return {
            mode: (nodes & each.one_layer) << each.offset(height) for mode, each in self.course.table.layers.items()
        }

    def takes(self, mode: Mode, shift: Shift) -> bool:
        """Whether it has the speed for that step, and a turn is long enough for it."""
        return self._time_of(mode, shift.motion, shift.run_up) is not None

    def spread(self, start: States, allows: Callable[[Mode, Shift], bool]) -> Generator[None, None, States]:
        """Everywhere that those steps lead. It keeps no time, so it is quicker than `waves`."""
        hops = _Hops(self, lambda mode, shift: 0 if allows(mode, shift) else None)
        reached, fronts = dict.fromkeys(Mode, 0) | start, dict(start)
        while fronts:
            # Land comes first, since it has the fewest heights.
            mode = next(mode for mode in Mode if mode in fronts)
            yield from self.course.table.filling_in(mode, fronts[mode])
            for (_, to), states in hops.out_of(mode, fronts.pop(mode)).items():
                if fresh := states & ~reached[to]:
                    reached[to] |= fresh
                    fronts[to] = fronts.get(to, 0) | fresh
            yield
        return reached

    def waves(
        self, start: Place, allows: Allows, stops_anywhere: bool = False, within: Mask | None = None
    ) -> Iterator[Wave | None]:
        """Dijkstra's search, in order of time. None is only a pause. It keeps `within` any nodes given."""
        hops = _Hops(self, lambda mode, shift: self._time_if(allows, mode, shift))
        waiting, queue, seen = {0: self.states_of(start)}, [0], dict.fromkeys(Mode, 0)
        while queue:
            time = heapq.heappop(queue)
            # A free change adds to what is waiting now.
            while waiting[time]:
                mode, states = waiting[time].popitem()
                if not (states := states & ~seen[mode]):
                    continue
                seen[mode] |= states
                yield Wave(time, mode, states)
                yield from self.course.table.filling_in(mode, states)
                for (takes, to), ahead in hops.out_of(mode, states).items():
                    if time + takes not in waiting:
                        heapq.heappush(queue, time + takes)
                    layers, settled = self.course.table.layers[to], self.course.ground.settled
                    kept = ahead & layers.at_every_height(settled) if stops_anywhere and takes else ahead
                    if within is not None:
                        kept &= layers.at_every_height(within)
                    later = waiting.setdefault(time + takes, {})
                    later[to] = later.get(to, 0) | kept
            del waiting[time]

    def quickest(
        self, start: Place, goal: States, allows: Allows, stops_anywhere: bool = False, within: Mask | None = None
    ) -> Generator[None, None, list[Stop] | None]:
        """Each stop after the start. Among equal ways it keeps nearest the straight line.

        A big creature can pass through poses that it cannot stop in. A way that `stops_anywhere` has none.
        """
        by_time: dict[int, list[Wave]] = {}
        for wave in self.waves(start, allows, stops_anywhere, within):
            if wave:
                by_time.setdefault(wave.time, []).append(wave)
                if arrived := wave.states & goal[wave.mode]:
                    return (yield from self._traced(by_time, wave, lowest_bit(arrived), allows))
            yield
        return None

    def _traced(
        self, by_time: dict[int, list[Wave]], wave: Wave, bit: int, allows: Allows
    ) -> Generator[None, None, list[Stop]]:
        table, window, first = self.course.table, self.course.ground.window, by_time[0][0]
        origin, end = (window.square(each % window.size) for each in (lowest_bit(first.states), bit))
        steps = [
            (mode, shift, sources, takes)
            for mode, layers in table.layers.items()
            for shift, sources in zip(layers.shifts, layers.sources, strict=True)
            if (takes := self._time_if(allows, mode, shift)) is not None
        ]

        def stray(source: int) -> int:
            column, row = window.square(source % window.size)
            across, down = end.column - origin.column, end.row - origin.row
            return abs((column - origin.column) * down - (row - origin.row) * across)

        stops: list[Stop] = []
        while wave is not first:
            same_time = by_time[wave.time]
            ways_in = [
                (earlier, source, shift)
                for mode, shift, sources, takes in steps
                if shift.motion.facts.ends_in is wave.mode and (source := bit - shift.bits) >= 0
                for earlier in (by_time.get(wave.time - takes, ()) if takes else same_time[: same_time.index(wave)])
                if earlier.mode is mode and earlier.states >> source & 1 and sources >> source & 1
            ]
            earlier, source, shift = min(ways_in, key=lambda way_in: stray(way_in[1]))
            stops += reversed(self._stops(table.place(earlier.mode, source), shift, table.place(wave.mode, bit)))
            wave, bit = earlier, source
            yield
        return stops[::-1]

    def _stops(self, start: Place, shift: Shift, end: Place) -> list[Stop]:
        course, motion = self.course, shift.motion
        if motion.facts.change:
            return []
        on = course.ground.window.shift_of(motion.facts.heading or 0)
        run_up = (start._replace(node=start.node + steps * on) for steps in range(1, shift.run_up + 1))
        return [
            *(Stop(course.pose(each.node), 0, course.altitude(each), True, in_a_run_up=True) for each in run_up),
            Stop(course.pose(end.node), end.height, course.altitude(end), motion.price.gait is Gait.STRIDE),
        ]

    def _time_if(self, allows: Allows, mode: Mode, shift: Shift) -> int | None:
        return self._time_of(mode, shift.motion, shift.run_up) if allows(shift.motion) else None

    def _time(self, mode: Mode, motion: Motion, run_up: int) -> int | None:
        budget, effect = self.course.budget, self.course.stances.after(Stance(mode), motion)
        if isinstance(effect, Bar):
            return None
        if not (cost := effect.cost):
            return 0
        # The mean of both diagonal counts.
        ticks, halves_before = 0.0, run_up * PLAIN_HALVES[motion.facts.step.diagonal, False]
        for spent in (Spent(), Spent(odd=1)):
            payment = budget.pay(budget.after_striding(spent, halves_before, mode) if run_up else spent, cost)
            if isinstance(payment, Reason):
                return None
            ticks += payment.spent.ticks / 2
        if cost.gait is Gait.MINUTE_A_SQUARE:
            ticks = 2 * ROUNDS_A_MINUTE * TICKS_A_MOVE
        elif motion.price.from_a_web:
            ticks = 2 * TICKS_A_MOVE
        # A poor chance counts as the tries that it would take. A squeeze is no quicker for being easy.
        for check in (hazard.check for hazard in motion.hazards if hazard.check.skill is not Skill.ESCAPE_ARTIST):
            ticks *= 100 / max(check.chance, 1)
        return max(1, round(ticks / self._unit))


class _Hops:
    """The table's shifts that have a time, with those merged that differ in nothing else."""

    def __init__(self, roaming: Roaming, time_of: Callable[[Mode, Shift], int | None]) -> None:
        self._table, self._time_of = roaming.course.table, time_of
        self._known: dict[Mode, tuple[Mask, dict[tuple[int, Mode, int], Mask]]] = {}

    def out_of(self, mode: Mode, states: Mask) -> dict[tuple[int, Mode], Mask]:
        """Where one step leads, by its time and the mode that it ends in. The table has been filled in for them."""
        layers = self._table.layers[mode]
        if mode not in self._known or self._known[mode][0] != layers.filled:
            timed = (
                ((time, shift.motion.facts.ends_in, shift.bits), sources)
                for shift, sources in zip(layers.shifts, layers.sources, strict=True)
                if (time := self._time_of(mode, shift)) is not None
            )
            self._known[mode] = layers.filled, merged(timed)
        hops = self._known[mode][1].items()
        return merged(((time, to), shifted(some, bits)) for (time, to, bits), own in hops if (some := states & own))
