"""The move being planned for the selected creature. This is the only module of the page that runs the searches."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from elbowroom.explain import routes, turns
from elbowroom.explain.verdict import Figure
from elbowroom.geometry.occupants import occupants
from elbowroom.geometry.poses import grid_for
from elbowroom.geometry.standing import Standing, standing_of
from elbowroom.geometry.targeting import Targeting
from elbowroom.geometry.vantage import Vantages
from elbowroom.model.creature import Creature
from elbowroom.model.errors import InputError
from elbowroom.model.gear import Weapon
from elbowroom.model.lengths import inches
from elbowroom.model.scene import Scene
from elbowroom.model.sheet import Mode
from elbowroom.model.squares import Grip, Square
from elbowroom.model.turn import Action, Goal, Manner
from elbowroom.model.work import Working
from elbowroom.plan.players.truth import is_the_players
from elbowroom.play.dice import Roll
from elbowroom.rules.action_table import ACTIONS
from elbowroom.rules.effects import in_effect
from elbowroom.search.charges import charge_positions
from elbowroom.search.course import Course
from elbowroom.search.grips import goal_of
from elbowroom.search.heights import other_heights
from elbowroom.search.ranges import Areas, Range
from elbowroom.search.refusals import Refusal, Refusals
from elbowroom.search.routes import Route
from elbowroom.search.vantages import vantages
from page.map.state import MapState
from page.map.state.modes import Playing
from page.shell.page import Page


class PaintedRange(NamedTuple):
    """Where the action can end, and which squares are threatened. It holds no names, so it outlasts a rename."""

    areas: Areas
    threatened: list[Square]


class Prospect(NamedTuple):
    """What could follow at one place: the other `heights` there, in inches, and what is `left` in words."""

    standing: Standing
    heights: list[int]
    could_hurry: bool
    left: str


@dataclass
class Option:
    """A route to the goal, and how things would be at its end."""

    route: Route
    prospect: Prospect
    can_go_on: bool


@dataclass
class Impasse:
    """Why the goal cannot be had. `overruled_to` is where Move anyway would put it."""

    refusal: Refusal
    overruled_to: Square | None


@dataclass
class Preview:
    """One goal, who else is there, the routes to it or else the impasse, and the rolls made so far."""

    goal: Goal
    others: list[Creature]
    options: list[Option]
    impasse: Impasse | None
    could_jump_down: bool
    choice: int = 0
    rolls: list[Roll] = field(default_factory=list)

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
        self._refusals = Refusals(self._range)
        self.standing, self.barred, self.is_tumbling = self._course.standing, self._range.barred, self._course.tumbling
        self.painted = painted or self._paint()
        self.via: Route | None = None
        self.waypoints: list[Goal] = []
        self.prospect: Prospect | None = None
        self.preview: Preview | None = None

    def in_manner(self, manner: Manner) -> "Intent":
        """The same, by the same waypoints, but tumbling or hurrying otherwise."""
        changed = Intent(self.scene, self.mover, manner)
        if missed := changed.go_by(self.waypoints):
            raise InputError(f"That way it cannot get to the waypoint at {missed.square}. Clear it first.")
        return changed

    def go_by(self, waypoints: list[Goal]) -> Goal | None:
        """Take each in turn. Returns the first that it cannot get to, if any."""
        for waypoint in waypoints:
            if not (found := self._range.routes_to(waypoint)):
                return waypoint
            self.go_via(waypoint.square, found[0])
        return None

    def look_around(self) -> None:
        """Work out the prospect where it stands."""
        if not self.prospect:
            self.prospect = self._prospect(self.standing.pose.squares[0], self.standing, climbs=False)

    @cached_property
    def threats(self) -> list[Figure]:
        return routes.threat_figures(self._course.threat_map, self.standing)

    def aim(self, goal: Goal | None) -> None:
        """Preview that goal, unless it is the one already previewed."""
        if goal is None:
            self.preview = None
        elif self.preview is None or self.preview.goal != goal:
            self.preview = self._preview_of(goal)

    def goal_of(self, grip: Grip) -> Goal:
        return goal_of(grip, self._range)

    def glance_at(self, goal: Goal) -> Route | Refusal:
        """The route that a preview of that goal would offer, without the rest of the preview."""
        found = self._routes_to(goal, self.others_at(goal))
        return found if isinstance(found, Refusal) else found[0]

    def go_via(self, square: Square, route: Route) -> None:
        self.via, self._range, self.preview = route, Range(route.course, route.last), None
        self._refusals, self.painted, self.prospect = Refusals(self._range), self._paint(), None
        self.waypoints.append(Goal(square, route.arrived.placement.height_inches))

    def vantages(self, targeting: Targeting, weapon: Weapon) -> Working[Vantages]:
        """The places in its range from which it can strike that target."""
        return vantages(self._range, targeting, weapon)

    def could_aim_at(self, square: Square, occupant: Creature) -> bool:
        """Whether a tap on another creature may be meant as a goal."""
        return square in self.painted.areas or (self.rules.has_a_target and occupant.side != self.mover.side)

    def _paint(self) -> PaintedRange:
        return PaintedRange(self._range.areas, self._range.threatened)

    def others_at(self, goal: Goal) -> list[Creature]:
        return [one for one in occupants(self.scene, goal.square) if one.id != self.mover.id]

    def _preview_of(self, goal: Goal) -> Preview:
        others = self.others_at(goal)
        found = self._routes_to(goal, others)
        if isinstance(found, Refusal):
            impasse = Impasse(found, self._overruled_to(goal, others))
            return Preview(goal, others, [], impasse, self._could_jump_down_to(goal))
        climbs_down = any(step.mode is Mode.CLIMB and step.rise < 0 for step in found[0].steps)
        options = [self._option(goal.square, route) for route in found]
        return Preview(goal, others, options, None, climbs_down and self._could_jump_down_to(goal))

    def _routes_to(self, goal: Goal, others: list[Creature]) -> list[Route] | Refusal:
        if self.rules.has_a_target and others:
            charge = self._range.charge_at(others[-1])
            return [charge] if isinstance(charge, Route) else Refusal((charge,))
        return self._range.routes_to(goal) or self._refusals.why_not(goal)

    def _option(self, square: Square, route: Route) -> Option:
        climbs = any(step.mode is Mode.CLIMB for step in route.steps)
        prospect = self._prospect(square, standing_of(self.scene, route.arrived), climbs)
        takes_waypoints = not (self.rules.is_free or self.rules.is_a_rush or self.rules.stays_prone)
        return Option(route, prospect, takes_waypoints and route.last.spent.ticks < route.course.budget.most_ticks)

    def _prospect(self, square: Square, standing: Standing, climbs: bool) -> Prospect:
        heights, mode = other_heights(self._range, square, standing), standing.situation.mode
        could_climb = climbs or mode is Mode.CLIMB or self.manner.action is Action.CLIMB
        could_hurry = could_climb and in_effect(self.mover).speed.climb is None
        return Prospect(standing, heights, could_hurry, turns.what_is_left(self._course, standing))

    def _could_jump_down_to(self, goal: Goal) -> bool:
        terrain = self.scene.grid.terrain(goal.square)
        if self.manner.action is not Action.MOVE or self.via or in_effect(self.mover).speed.fly or terrain is None:
            return False
        if inches(terrain.elevation) >= self.standing.altitude:
            return False
        route = None if self._jumps.barred else self._jumps.quickest_to(Goal(goal.square))
        return route is not None and any(step.leap and step.leap.drop for step in route.steps)

    @cached_property
    def _jumps(self) -> Range:
        return Range(Course(self.scene, self.mover, replace(self.manner, action=Action.JUMP)))

    def _overruled_to(self, goal: Goal, others: list[Creature]) -> Square | None:
        """The square itself, or for a charge the one that it would strike from."""
        if not others:
            is_open = grid_for(self.scene.grid, self.mover).terrain(goal.square) is not None
            return goal.square if is_open and goal.height_inches is None else None
        if not self.rules.has_a_target:
            return None
        positions = charge_positions(self._course, standing_of(self.scene, others[-1]), Mode.LAND)
        return positions[0].at if isinstance(positions, list) else None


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
    if page.for_players and not is_the_players(page.scene, mover):
        # Its range would tell its speed.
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
