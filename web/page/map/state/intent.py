"""The move being planned for the selected creature. This is the only module of the page that runs the searches."""

from dataclasses import dataclass, field
from typing import NamedTuple

from elbowroom.search.lines import charge_positions

from elbowroom.explain import routes, turns
from elbowroom.explain.verdict import Figure
from elbowroom.geometry.poses import grid_for
from elbowroom.geometry.standing import Standing, standing_of
from elbowroom.model.creature import Creature
from elbowroom.model.scene import Scene
from elbowroom.model.sheet import Mode
from elbowroom.model.squares import Square
from elbowroom.model.turn import Goal, Manner
from elbowroom.play.dice import Roll
from elbowroom.play.placing import occupants
from elbowroom.rules.action_table import ACTIONS
from elbowroom.rules.book import Reason, Rule
from elbowroom.search.course import Course
from elbowroom.search.ranges import Areas, Range
from elbowroom.search.refusals import Refusal, why_not
from elbowroom.search.routes import Route
from page.map.state import MapState
from page.map.state.modes import Playing
from page.shell.page import Page


class PaintedRange(NamedTuple):
    """Where the action can end, and which squares are threatened. It holds no names, so it outlasts a rename."""

    areas: Areas
    threatened: list[Square]


class Outlook(NamedTuple):
    """What could follow at one place: the `heights` in inches of a step up or down, and what is `left` in words."""

    standing: Standing
    heights: set[int]
    involves_climbing: bool
    left: str


@dataclass
class Option:
    """A route to the goal, and how things would be at its end."""

    route: Route
    outlook: Outlook
    can_go_on: bool


@dataclass
class Impasse:
    """Why the goal cannot be had, and what could be done instead.

    `part_way` is how high it could climb toward it, and `overruled_to` is where Move anyway would put it.
    """

    refusal: Refusal
    part_way: Goal | None
    overruled_to: Square | None


@dataclass
class Preview:
    """One goal, who else is there, the routes to it or else the impasse, and the rolls made so far."""

    goal: Goal
    others: list[Creature]
    options: list[Option]
    impasse: Impasse | None
    choice: int = 0
    rolls: list[Roll] = field(default_factory=list)
    dropped_at: int | None = None

    @property
    def option(self) -> Option | None:
        return self.options[self.choice] if self.options else None


class Intent:
    """One creature's action in one scene. Any change to either makes a new one, which may be given the old range."""

    def __init__(self, scene: Scene, mover: Creature, manner: Manner, painted: PaintedRange | None = None) -> None:
        self.scene, self.mover, self.manner = scene, mover, manner
        self.rules = ACTIONS[manner.action]
        self._course = Course(scene, mover, manner)
        self._range = Range(self._course)
        self.standing, self.barred, self.is_tumbling = self._course.standing, self._range.barred, self._course.tumbling
        self.painted = painted or self._paint()
        self.via: Route | None = None
        self.waypoints: list[Square] = []
        self.outlook: Outlook | None = None
        self.threats: list[Figure] = []
        self.preview: Preview | None = None

    def look_around(self) -> None:
        """Work out the outlook and the threats where it stands."""
        if self.outlook:
            return
        course, place = self._course, self._course.start.place
        heights = course.heights_from(place)
        could_climb = place.mode is Mode.CLIMB or (place.mode is Mode.LAND and bool(heights))
        self.outlook = Outlook(self.standing, heights, could_climb, turns.what_is_left(course, self.standing))
        self.threats = list(routes.threat_figures(course.threat_map))

    def aim(self, goal: Goal | None) -> None:
        """Preview that goal, unless it is the one already previewed."""
        if goal is None:
            self.preview = None
        elif self.preview is None or self.preview.goal != goal:
            self.preview = self._preview_of(goal)

    def go_via(self, route: Route) -> None:
        self.via, self._range, self.preview = route, Range(self._course, route.last), None
        self.painted = self._paint()
        self.waypoints.append(route.end.at)

    def could_aim_at(self, square: Square, occupant: Creature) -> bool:
        """Whether a tap on another creature may be meant as a goal."""
        return square in self.painted.areas or (self.rules.has_a_target and occupant.side != self.mover.side)

    def _paint(self) -> PaintedRange:
        return PaintedRange(self._range.areas, self._range.threatened)

    def _preview_of(self, goal: Goal) -> Preview:
        others = [one for one in occupants(self.scene, goal.square) if one.id != self.mover.id]
        found = self._routes_to(goal, others)
        if not isinstance(found, Refusal):
            return Preview(goal, others, [self._option(route) for route in found], impasse=None)
        part_way = self._range.climb_toward(goal.square) if height_of(goal) is None else None
        return Preview(goal, others, [], Impasse(found, part_way, self._overruled_to(goal, others)))

    def _routes_to(self, goal: Goal, others: list[Creature]) -> list[Route] | Refusal:
        if self.rules.has_a_target and others:
            charge = self._range.charge_at(others[-1])
            return [charge] if isinstance(charge, Route) else Refusal((charge,))
        if found := self._range.routes_to(goal):
            return found
        if height_of(goal) is not None and not self.barred:
            return Refusal((Reason("It cannot get to that height there this turn.", Rule.HEIGHT),))
        return why_not(self._range, goal.square)

    def _option(self, route: Route) -> Option:
        course, there = self._course, standing_of(self.scene, route.arrived)
        climbs = any(step.mode is Mode.CLIMB for step in route.steps)
        outlook = Outlook(there, course.heights_from(route.last.place), climbs, turns.what_is_left(course, there))
        takes_waypoints = not (self.rules.is_free or self.rules.is_a_rush or self.rules.stays_prone)
        return Option(route, outlook, takes_waypoints and route.last.spent.ticks < course.budget.most_ticks)

    def _overruled_to(self, goal: Goal, others: list[Creature]) -> Square | None:
        """The square itself, or for a charge the one that it would strike from."""
        if not others:
            is_open = grid_for(self.scene.grid, self.mover).terrain(goal.square) is not None
            return goal.square if is_open and height_of(goal) is None else None
        positions = charge_positions(self._course, others[-1]) if self.rules.has_a_target else None
        return positions[0] if isinstance(positions, list) else None


def height_of(goal: Goal) -> int | None:
    """The height that is aimed for, in inches, if one is."""
    _, height_inches = goal
    return height_inches


def refresh_intent(page: Page) -> Intent | None:
    """Bring the searches up to date with the scene, the selection and the target. None if there is no mover."""
    state = MapState.of(page)
    playing = state.mode if isinstance(state.mode, Playing) else None
    intent = state.intent = _intent_now(page, state, playing.manner if playing else Manner())
    if intent and playing:
        intent.aim(playing.target)
        if not (playing.target or playing.editing):
            intent.look_around()
    return intent


def _intent_now(page: Page, state: MapState, manner: Manner) -> Intent | None:
    mover, old = page.scene.by_id(state.selected), state.intent
    if mover is None or mover.at is None:
        return None
    if old is None or (old.mover.id, old.manner) != (mover.id, manner):
        return Intent(page.scene, mover, manner)
    if old.scene is page.scene:
        return old
    if old.scene.position != page.scene.position:
        return Intent(page.scene, mover, manner)
    # Only words have changed. No move can be made from behind a dialog, so routes can wait until it closes.
    if page.dialog:
        return old
    return Intent(page.scene, mover, manner, painted=None if old.via else old.painted)
