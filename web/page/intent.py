"""The move being planned for the selected creature."""

from dataclasses import dataclass, field
from functools import cached_property

from elbowroom.search.lines import charge_positions

from elbowroom.model.creature import Creature
from elbowroom.model.scene import Scene
from elbowroom.model.squares import Square
from elbowroom.model.turn import Action, Goal, Manner
from elbowroom.play.dice import Roll
from elbowroom.play.placing import occupants
from elbowroom.rules.book import Reason, Rule
from elbowroom.search.course import Course
from elbowroom.search.ranges import Range
from elbowroom.search.refusals import Refusal, why_not
from elbowroom.search.routes import Route


@dataclass
class Preview:
    """One goal, and the rolls made so far on the way to it."""

    within: Range
    goal: Goal
    choice: int = 0
    rolls: list[Roll] = field(default_factory=list)
    dropped_at: int | None = None

    @cached_property
    def others(self) -> list[Creature]:
        course = self.within.course
        return [one for one in occupants(course.scene, self.goal.square) if one.id != course.mover.id]

    @cached_property
    def _ways(self) -> list[Route] | Refusal:
        if self.within.course.action is Action.CHARGE and self.others:
            charge = self.within.charge_at(self.others[-1])
            return [charge] if isinstance(charge, Route) else Refusal((charge,))
        if routes := self.within.routes_to(self.goal):
            return routes
        if self.goal.lift is not None and not self.within.barred:
            return Refusal((Reason("It cannot get to that height there this turn.", Rule.HEIGHT),))
        return why_not(self.within, self.goal.square)

    @property
    def routes(self) -> list[Route]:
        return self._ways if isinstance(self._ways, list) else []

    @property
    def route(self) -> Route | None:
        return self.routes[self.choice] if self.routes else None

    @property
    def refusal(self) -> Refusal | None:
        return self._ways if isinstance(self._ways, Refusal) else None

    @property
    def overruled_to(self) -> Square | None:
        """Where Move anyway would put it: the square, or for a charge the one that it would strike from."""
        course, (square, lift) = self.within.course, self.goal
        if not self.others:
            return square if lift is None and course.ground.window.grid.terrain(square) else None
        positions = charge_positions(course, self.others[-1]) if course.action is Action.CHARGE else None
        return positions[0] if isinstance(positions, list) else None


class Intent:
    """Good for one scene: any change makes a new one."""

    def __init__(self, scene: Scene, mover: Creature, manner: Manner) -> None:
        self.scene, self.mover, self.manner = scene, mover, manner
        self.course = Course(scene, mover, manner)
        self.within = Range(self.course)
        self.via: Route | None = None
        self.waypoints: list[Square] = []
        self._preview: Preview | None = None

    def preview(self, goal: Goal) -> Preview:
        if self._preview is None or self._preview.goal != goal or self._preview.within is not self.within:
            self._preview = Preview(self.within, goal)
        return self._preview

    def forget_preview(self) -> None:
        self._preview = None

    def go_via(self, route: Route) -> None:
        self.via, self.within = route, Range(self.course, route.last)
        self.waypoints.append(route.end.at)
