"""Which states could still get to a goal, were nothing on the way to hamper them."""

from collections.abc import Mapping
from functools import cache

from elbowroom.geometry.window import Mask, merged, shifted, union
from elbowroom.model.lengths import SQUARE_FT
from elbowroom.model.sheet import Mode
from elbowroom.rules.budget import Spent
from elbowroom.rules.pace import Gait
from elbowroom.rules.steps import STEP_INCHES
from elbowroom.search.course import Course
from elbowroom.search.progress import Progress
from elbowroom.search.stances import Stance


class Nearness:
    """It never leaves out a state that can. Distances are in half squares."""

    def __init__(self, course: Course, start: Progress, goals: Mapping[Mode, Mask]) -> None:
        self._course, layers, budget = course, course.table.layers, course.budget
        self._goals = goals
        self._nodes = [course.ground.with_free_steps(union(layers[mode].flattened(goals[mode]) for mode in Mode))]
        self._links = merged(
            ((shift, 3 if dx and dy else 2), sources) for dx, dy, shift, sources in course.ground.links
        )
        self._states = cache(self._states_within)
        on_foot = [budget.square_ticks(mode) for mode in course.modes if mode is not Mode.FLY]
        self._ticks_on_foot = min(on_foot, default=budget.most_ticks + 1)
        self._ticks = min([self._ticks_on_foot, *map(budget.square_ticks, course.modes)])
        # A diagonal that is crawled or jumped over can cost half a square less.
        motions = [shift.motion for mode in Mode for shift in layers[mode].shifts]
        is_crawled = start.stance.prone or any(motion.price.gait is not Gait.STRIDE for motion in motions)
        self._spare_halves = 3 if is_crawled or course.table.has_jumps else 0
        levels = course.spots.levels
        self._most_dives = (course.altitude(start.place) - min(levels)) // STEP_INCHES + 1 if len(levels) == 1 else None

    def within(self, stance: Stance, feet: float, spent: Spent, deadline: int) -> Mask:
        """The states, in that stance, that might get there in so many more feet and by that time."""
        if feet < 0 or spent.ticks > deadline:
            return 0
        if stance.landed:
            squares = (deadline - spent.ticks) // self._ticks_on_foot
            if not any(states for mode, states in self._goals.items() if mode is not Mode.FLY):
                return 0
        else:
            squares = (deadline - spent.ticks) // self._ticks
            if Mode.FLY in self._course.modes:
                # A dive saves at most a square's time, and the rise that it would take first costs more.
                squares += 1 + (squares if self._most_dives is None else min(squares, self._most_dives))
        # The first step is always affordable, as a minimum move.
        squares = int(min(squares if spent.ticks else squares + 1, feet / SQUARE_FT))
        return self._states(stance.mode, 2 * squares + 1 - spent.odd + self._spare_halves if squares else 0)

    def nodes(self, halves: int) -> Mask:
        nodes = self._nodes
        while len(nodes) <= halves and (len(nodes) < 4 or nodes[-1] != nodes[-4]):
            further = union(
                shifted(nodes[-cost], -shift) & sources
                for (shift, cost), sources in self._links.items()
                if cost <= len(nodes)
            )
            nodes.append(self._course.ground.with_free_steps(nodes[-1] | further))
        return nodes[min(halves, len(nodes) - 1)]

    def _states_within(self, mode: Mode, halves: int) -> Mask:
        layers = self._course.table.layers[mode]
        return layers.at_every_height(self.nodes(halves))
