"""One creature flees to safety and another follows, round by round, by the rules of play."""

from collections.abc import Generator
from dataclasses import replace
from itertools import product

from elbowroom.edit.reshaping import relaid
from elbowroom.geometry.cover import Obstructions
from elbowroom.geometry.engagement import Cube, Engagement
from elbowroom.geometry.poses import find_pose
from elbowroom.geometry.standing import Standing, standing_of
from elbowroom.geometry.window import Mask, union
from elbowroom.model.creature import Creature
from elbowroom.model.errors import InputError
from elbowroom.model.scene import Scene
from elbowroom.model.sheet import Condition, Mode
from elbowroom.model.squares import Square
from elbowroom.model.turn import Goal
from elbowroom.model.work import Working, at_progress
from elbowroom.plan.sides import on_its_feet
from elbowroom.plan.survey import Survey, walker_in
from elbowroom.plan.travelling import Leg, Travels
from elbowroom.rules.body import span_of
from elbowroom.rules.book import Reason, Rule
from elbowroom.rules.threats import Strike, strike_with
from elbowroom.search.course import Course
from elbowroom.search.ranges import Range
from elbowroom.search.refusals import Refusals
from elbowroom.search.roaming import Roaming, States, Stop, is_possible

MOST_ROUNDS = 40
_RUNNER, _PURSUER = range(2)
"""Their places in the cast."""
_FARTHEST = 60
"""Stops along its way in which the pursuer looks for one to strike from."""
_Steps = Generator[None, None, list[Stop]]
_Trails = list[tuple[Roaming, States]]
"""The pursuer's `_roamings`, each with everywhere that it leads."""


class Pursuit:
    """The runner goes first, and nobody else is there.

    `outcome` is `escapes`, `caught`, `cut off` (it is `stopped_by` something) or `undecided`.
    """

    def __init__(self, scene: Scene, flees: Creature, follows: Creature, safety: Square) -> None:
        runner, pursuer = _ready(scene, flees, "fleeing"), _ready(scene, follows, "following")
        if not (runner and pursuer) or runner.id == pursuer.id:
            raise InputError("a chase needs two creatures, both on the map")
        if not scene.grid.terrain(safety):
            raise InputError(f"{safety} is not open floor, so it cannot be safety")
        scene = _with_traps_known(scene, {runner.side: flees.side, pursuer.side: follows.side})
        self._survey, self._start = (
            Survey(scene, with_traps=True),
            replace(scene, creatures=(runner, pursuer), order=None),
        )
        self._travels = Travels(self._start, in_haste=True)
        self.safety, self.outcome = safety, "undecided"
        self.stopped_by: Reason | None = None

    @property
    def scene(self) -> Scene:
        return self._travels.scene

    @property
    def legs(self) -> list[Leg]:
        return self._travels.legs

    @property
    def rounds(self) -> int:
        return min(self.scene.round, MOST_ROUNDS)

    @property
    def at(self) -> Square:
        """The runner's square."""
        return self._standing(_RUNNER).pose.at

    @property
    def named(self) -> Square:
        """The square of the runner's that people are told."""
        return self._standing(_RUNNER).pose.named

    def play(self) -> Working[None]:
        """If the quickest way is fatal, the runner tries one that keeps ahead of the pursuer."""
        opened, (runner, pursuer) = self._survey.scene, self._start.creatures
        ours = yield from at_progress(0, _roamings(self._survey, runner))
        theirs = yield from at_progress(0, _trails(self._survey, pursuer))
        yield from self._flee(ours, theirs)
        if self.outcome != "caught":
            return
        shunned = yield from at_progress(0.5, self._got_to_first(theirs[0][0], ours[0]))
        wary = replace(opened, grid=relaid(opened.grid, dict.fromkeys(self._survey.squares(shunned))))
        if not (runner.at and find_pose(wary.grid, span_of(runner), runner.at)):
            return
        caught, self._travels = self._travels, Travels(self._start, in_haste=True)
        yield from self._flee([(yield from at_progress(0.5, self._survey.roaming(runner, on=wary)))], theirs)
        if self.outcome != "escapes":
            self.outcome, self._travels, self.stopped_by = "caught", caught, None

    def _flee(self, ours: list[Roaming], theirs: _Trails) -> Working[None]:
        travels, way, self.outcome = self._travels, list[Stop](), "undecided"
        trail = [Goal(self._standing(_RUNNER).pose.squares[0], 0)]
        traps = self.scene.grid.traps
        while self.scene.round <= MOST_ROUNDS:
            progress, before = self.scene.round / MOST_ROUNDS, len(self.legs)
            if self.scene.grid.traps != traps:
                # One has been sprung, so both think again.
                traps, survey, way = self.scene.grid.traps, Survey(self.scene, with_traps=True), []
                ours = yield from at_progress(progress, _roamings(survey, self.scene.creatures[_RUNNER]))
                theirs = yield from at_progress(progress, _trails(survey, self.scene.creatures[_PURSUER]))
            for roaming in ours:
                way = way or (yield from at_progress(progress, self._way_to_safety(roaming)))
            is_busy, has_a_way = self._standing(_RUNNER).creature.timers.busy, bool(way)
            way = yield from at_progress(progress, self._runners_turn(way))
            is_stuck = len(self.legs) == before and not is_busy
            steps = (step for leg in self.legs[before:] for step in leg.steps)
            trail += [Goal(step.pose.squares[0], step.after.placement.height_inches) for step in steps]
            if has_a_way or self._is_safe():
                yield from at_progress(progress, self._pursuers_turn(theirs, trail))
                if _can_strike(self.scene, self._standing(_PURSUER)):
                    self.outcome = "caught"
                    return
            if self._is_safe() or is_stuck:
                self.outcome = "escapes" if self._is_safe() else "cut off"
                self.stopped_by = None if self._is_safe() else self._what_stops_it()
                return
            if _RUNNER in travels.end_the_round():
                way = []

    def _runners_turn(self, way: list[Stop]) -> _Steps:
        """If it gets nowhere, it tries once more, by a way round the pursuer on which it can stop anywhere."""
        before, (runner, pursuer) = len(self.legs), self.scene.creatures
        way = yield from self._travels.turn(_RUNNER, way)
        if way and len(self.legs) == before and not runner.timers.busy:
            round_it = yield from self._survey_now().roaming(runner, pursuer)
            way = yield from self._travels.turn(
                _RUNNER, (yield from self._way_to_safety(round_it, stops_anywhere=True))
            )
        return way

    def _survey_now(self) -> Survey:
        is_as_it_was = self.scene.grid.traps == self._start.grid.traps
        return self._survey if is_as_it_was else Survey(self.scene, with_traps=True)

    def _pursuers_turn(self, theirs: _Trails, trail: list[Goal]) -> Generator[None, None, None]:
        before = len(self.legs)
        for stops_anywhere in (False, True):
            way = yield from self._way_after_it(theirs, trail, stops_anywhere)
            yield from self._travels.turn(_PURSUER, way)
            if not way or len(self.legs) > before:
                return

    def _way_to_safety(self, roaming: Roaming, stops_anywhere: bool = False) -> _Steps:
        standing, grid = self._standing(_RUNNER), roaming.course.scene.grid
        if not find_pose(grid, span_of(standing.creature), standing.pose.at):
            return []
        return (
            yield from roaming.quickest(
                roaming.place_of(standing), roaming.over(self.safety, 0), is_possible, stops_anywhere
            )
        ) or []

    def _way_after_it(self, theirs: _Trails, trail: list[Goal], stops_anywhere: bool) -> _Steps:
        """It follows the trail as far as it can, in the air or else beneath it, and stops where it can strike."""
        standing = self._standing(_PURSUER)
        if _can_strike(self.scene, standing):
            return []
        places = ((square, each) for square, height in reversed(trail) for each in dict.fromkeys((height or 0, 0)))
        for (square, height), (roaming, followed) in product(places, theirs):
            goal = roaming.over(square, height)
            if any(goal[mode] & followed[mode] for mode in Mode):
                way = (yield from roaming.quickest(roaming.place_of(standing), goal, is_possible, stops_anywhere)) or []
                for count, stop in enumerate(way[:_FARTHEST], 1):
                    if _can_strike(self.scene, _standing_at(self.scene, standing.creature, stop)):
                        return way[:count]
                return way
            yield
        return []

    def _got_to_first(self, theirs: Roaming, ours: Roaming) -> Generator[None, None, Mask]:
        """The squares that the pursuer can cover in fewer move actions than the runner."""
        sooner, later = (yield from self._by_action(theirs)), (yield from self._by_action(ours))
        return union(mask & ~later[min(actions, len(later) - 1)] for actions, mask in enumerate(sooner))

    def _by_action(self, roaming: Roaming) -> Generator[None, None, list[Mask]]:
        """The squares that it can have covered after each number of move actions."""
        ground, found, reached = roaming.course.ground, list[Mask](), dict.fromkeys(Mode, 0)
        for wave in roaming.waves(roaming.course.start.place, is_possible):
            yield
            if not wave:
                continue
            # The last odd half square of a move is free.
            while wave.time > len(found) * roaming.time_a_move + 1 and len(found) <= 2 * MOST_ROUNDS:
                found.append(self._survey.shared(ground.window, ground.covered(roaming.nodes(reached))))
                yield
            if len(found) > 2 * MOST_ROUNDS:
                return found
            reached[wave.mode] |= wave.states
        return [*found, self._survey.shared(ground.window, ground.covered(roaming.nodes(reached)))]

    def _what_stops_it(self) -> Reason:
        scene = replace(self.scene, grid=self._survey_now().scene.grid)
        runner, pursuer = scene.creatures
        if runner.has(Condition.HELPLESS):
            return Reason("It has run out of breath.", Rule.BREATH)
        rested = replace(on_its_feet(runner), placement=runner.placement)
        refusal = Refusals(Range(Course(replace(scene, creatures=(rested, pursuer)), rested))).why_not(
            Goal(self.safety)
        )
        return Reason("No turn takes it any farther.", Rule.CHASE) if refusal.way else refusal.reasons[0]

    def _is_safe(self) -> bool:
        standing = self._standing(_RUNNER)
        return self.safety in standing.pose.squares and not standing.creature.placement.height_inches

    def _standing(self, index: int) -> Standing:
        return standing_of(self.scene, self.scene.creatures[index])


def _roamings(survey: Survey, mover: Creature) -> Generator[None, None, list[Roaming]]:
    """Its ways round the traps that it knows of and then, for want of any, those straight over them."""
    found = [(yield from survey.roaming(mover))]
    if found[0].course.ground.trapped:
        heedless = replace(survey.scene, grid=replace(survey.scene.grid, traps=()))
        found.append((yield from survey.roaming(mover, on=heedless)))
    return found


def _trails(survey: Survey, pursuer: Creature) -> Generator[None, None, _Trails]:
    trails = []
    for roaming in (yield from _roamings(survey, pursuer)):
        followed = yield from _everywhere(roaming)
        trails.append((roaming, followed))
    return trails


def _everywhere(roaming: Roaming) -> Generator[None, None, States]:
    start = roaming.states_of(roaming.course.start.place)
    return roaming.spread(start, lambda mode, shift: roaming.takes(mode, shift) and is_possible(shift.motion))


def _with_traps_known(scene: Scene, sides: dict[str, str]) -> Scene:
    """`sides` has each side of the chase, and the side of the scene that it knows as much as."""
    traps = (
        replace(trap, known_to=frozenset(new for new, old in sides.items() if old in trap.known_to))
        for trap in scene.grid.traps
    )
    return replace(scene, grid=replace(scene.grid, traps=tuple(traps))) if scene.grid.traps else scene


def _ready(scene: Scene, creature: Creature, side: str) -> Creature | None:
    """Unspent, and on the floor unless it is flying."""
    if not (walker := walker_in(scene, creature)):
        return None
    if creature.flying and walker.at == creature.at:
        walker = replace(walker, placement=creature.placement)
    return walker.with_sheet(side=side).with_timers(moved_last_round=creature.timers.moved_last_round)


def _standing_at(scene: Scene, creature: Creature, stop: Stop) -> Standing:
    return standing_of(scene, creature.with_placement(at=stop.pose.at, height_inches=stop.height), stop.pose)


def _can_strike(scene: Scene, pursuer: Standing) -> bool:
    runner = standing_of(scene, scene.creatures[_RUNNER])
    engagement = Engagement(Obstructions(scene.grid), Cube.of(pursuer), Cube.of(runner))
    strikes = (strike_with(pursuer.situation, weapon) for weapon in pursuer.creature.sheet.weapons)
    return any(isinstance(strike, Strike) and engagement.struck(strike) for strike in strikes)
