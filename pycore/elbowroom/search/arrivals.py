"""Which states of a field a tap on a square asks for, and the rings that come to them."""

from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from typing import NamedTuple

from elbowroom.geometry.window import Mask, bits_of, union
from elbowroom.model.sheet import Mode
from elbowroom.model.squares import Square
from elbowroom.model.turn import Goal
from elbowroom.rules.steps import STEP_INCHES
from elbowroom.search.course import Course
from elbowroom.search.field import Field
from elbowroom.search.progress import Progress
from elbowroom.search.rings import Ring
from elbowroom.search.step_table import Layers

Goals = dict[Mode, Mask]


class Arrival(NamedTuple):
    """The states of one ring that are at a goal."""

    ring: Ring
    states: Mask


class Arrivals:
    """Reads the field of a course from `start`, which is searched only when it is first needed."""

    def __init__(self, course: Course, start: Progress, hopeful: bool) -> None:
        self.course, self.start, self._hopeful = course, start, hopeful
        self.ends = cache(self._ends_in)

    @cached_property
    def field(self) -> Field:
        return Field(self.course, self.start, self._hopeful)

    def at(self, goals: Goals) -> list[Arrival]:
        return [
            Arrival(ring, states)
            for ring in self.field.rings
            if (states := ring.states & goals[ring.outlook.mode]) and self.can_end_in(ring)
        ]

    def best_at(self, goals: Goals) -> list[Arrival]:
        """In order of time. Of jumps, only those over what is most worth jumping."""
        arrivals = self.at(goals)
        gap = min((arrival.ring.outlook.stance.jumped or 0 for arrival in arrivals), default=0)
        return [arrival for arrival in arrivals if (arrival.ring.outlook.stance.jumped or 0) == gap]

    def wanted(self, goal: Goal) -> Goals:
        """With no height asked for, a climber gets down unless it means to stay up, and else as low as it can."""
        if goal.height_inches is not None:
            return self.over(goal.square, goal.height_inches)
        anyhow, nowhere = self.over(goal.square), dict.fromkeys(Mode, 0)
        if level := self._flown_level_to(goal.square, anyhow):
            return level
        down, hanging = anyhow | {Mode.CLIMB: 0}, nowhere | {Mode.CLIMB: anyhow[Mode.CLIMB]}
        if not (holds := union(arrival.states for arrival in self.at(hanging))):
            return down
        if self.course.rules.uses_walls and self.start.place.mode is Mode.CLIMB:
            return hanging
        if self.at(down):
            return down
        lowest = min(self.course.table.place(Mode.CLIMB, bit).height for bit in bits_of(holds))
        return nowhere | {Mode.CLIMB: self.over(goal.square, lowest)[Mode.CLIMB]}

    def _flown_level_to(self, square: Square, anyhow: Goals) -> Goals | None:
        """A dive is quicker, but a flier keeps its altitude, or follows the floor, where that costs it no action."""
        course, start = self.course, self.start.place
        if Mode.FLY not in course.modes or not (everything := self.at(anyhow)):
            return None
        level, over = dict.fromkeys(Mode, 0), course.ground.touching(course.ground.window.mask([square]))
        # A big creature's poses over one square may stand on different floors.
        for floor, nodes in ((floor, nodes) for floor, nodes in course.spots.levels.items() if nodes & over):
            height = course.altitude(start) - floor
            goals = self.over(square, 0 if height <= (0 if start.height else STEP_INCHES) else height)
            for mode, states in goals.items():
                level[mode] |= states & self._layers[mode].at_every_height(nodes)
        if not (kept := self.at(level)):
            return None
        best, ours = (likeliest_of(arrivals).ring for arrivals in (everything, kept))
        return level if (ours.outlook.rank, ours.spent.actions) == (best.outlook.rank, best.spent.actions) else None

    def over(self, square: Square, only_at: int | None = None) -> Goals:
        """The states that cover the square and can end a move, at any height or only at one."""
        ground, start, goals = self.course.ground, self.start.place, {}
        nodes = ground.touching(ground.window.mask([square]))
        elsewhere = nodes & ~ground.with_free_steps(1 << start.node)
        for mode, layers in self._layers.items():
            goals[mode] = self.ends(mode) & union(
                ((elsewhere if height == start.height else nodes) & layers.one_layer) << offset
                for height, offset in layers.offsets.items()
                if only_at in (None, height)
            )
        return goals

    def can_end_in(self, ring: Ring) -> bool:
        return ring.outlook.stance.jumped is not None or not self.course.rules.ends_with_a_jump

    def _ends_in(self, mode: Mode) -> Mask:
        """The mode's states where a move can end. It is asked once the search has met all its heights."""
        course, layers = self.course, self.course.table.layers[mode]
        settled = course.ground.settled & layers.one_layer
        return union(
            (settled & nodes & course.crowd.vacant(level + height)) << offset
            for height, offset in layers.offsets.items()
            for level, nodes in course.spots.levels.items()
        )

    @cached_property
    def _layers(self) -> Mapping[Mode, Layers]:
        """The table's, once the field has met all their heights."""
        return self.field.table.layers


def likeliest_of(arrivals: Iterable[Arrival]) -> Arrival:
    """They are in order of time, so it is also the quickest at those odds."""
    return min(arrivals, key=lambda arrival: arrival.ring.outlook.rank)
