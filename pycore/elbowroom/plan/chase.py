"""One creature flees to safety and another follows, round by round, by the rules of play."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import accumulate, product, repeat
from operator import or_

from elbowroom.edit.reshaping import relaid
from elbowroom.geometry.poses import Pose, find_pose, pose_of
from elbowroom.geometry.standing import can_fly, standing_of
from elbowroom.geometry.window import Mask, union
from elbowroom.model.creature import Creature, Posture
from elbowroom.model.errors import InputError
from elbowroom.model.scene import Scene
from elbowroom.model.sheet import Mode
from elbowroom.model.squares import Square
from elbowroom.model.turn import Action, Goal, Manner
from elbowroom.plan.refuges import squares_struck
from elbowroom.plan.survey import Survey, walker_in
from elbowroom.play.commands import Move, StandUp, UseDoor
from elbowroom.play.dice import Dice, Roll
from elbowroom.play.rounds import next_round
from elbowroom.rules.body import span_of
from elbowroom.rules.budget import Spent, actions_left
from elbowroom.rules.checks import Skill
from elbowroom.rules.speed import squares_a_move
from elbowroom.search.cost_field import flood
from elbowroom.search.course import Course, Progress
from elbowroom.search.distance import Way, by_time, cheapest_way, detour_radius
from elbowroom.search.ground import Ground
from elbowroom.search.judge import judge
from elbowroom.search.routes import Route, route_of
from elbowroom.search.rushes import straight_to

MOST_ROUNDS = 40
_RUNNER, _PURSUER = range(2)
"""Their places in the cast."""
_FARTHEST = 60
"""Steps along its way in which the pursuer looks for a square to strike from."""
EVEN_ODDS = 50
"""A runner stops running, for a round, when its chance on the Constitution check falls below this."""


@dataclass(frozen=True, slots=True)
class Leg:
    """One action. With no `route` it is the `deed`: opening a door, or standing up."""

    round: int
    who: str
    route: Route | None = None
    deed: str = ""


class Pursuit:
    """The runner goes first, and nobody else is there.

    `outcome` is `escapes`, `caught`, `cut off` (it has no way there) or `undecided`. `at` is the runner's square.
    """

    def __init__(self, scene: Scene, flees: Creature, follows: Creature, safety: Square) -> None:
        self._survey = Survey(scene)
        runner, pursuer = walker_in(scene, flees), walker_in(scene, follows)
        if not (runner and pursuer) or runner.id == pursuer.id:
            raise InputError("a chase needs two creatures, both on the map")
        if not scene.grid.terrain(safety):
            raise InputError(f"{safety} is not open floor, so it cannot be safety")
        runner = runner.with_sheet(side="fleeing").with_timers(moved_last_round=flees.timers.moved_last_round)
        pursuer = pursuer.with_sheet(side="following").with_timers(moved_last_round=follows.timers.moved_last_round)
        self.scene = replace(scene, creatures=(runner, pursuer), round=1, log=())
        self.safety, self.outcome = safety, "undecided"
        self.legs: list[Leg] = []

    @property
    def rounds(self) -> int:
        return min(self.scene.round, MOST_ROUNDS)

    @property
    def at(self) -> Square:
        return self._pose(_RUNNER).at

    def play(self) -> Iterator[float]:
        """Yields its progress. If the quickest way is fatal, the runner tries one that keeps ahead of the pursuer."""
        survey, start = self._survey, self.scene
        ours, theirs = (_by_action(survey, one) for one in start.creatures)
        yield from self._flee(survey, theirs[-1])
        if self.outcome != "caught":
            return
        shunned = union(mask & ~ours[min(actions, len(ours) - 1)] for actions, mask in enumerate(theirs))
        wary = Survey(replace(start, grid=relaid(start.grid, dict.fromkeys(survey.squares(shunned)))))
        caught, self.scene, self.legs = (self.scene, self.legs), start, []
        yield from self._flee(wary, theirs[-1])
        if self.outcome != "escapes":
            self.outcome, (self.scene, self.legs) = "caught", caught

    def _flee(self, ways: Survey, followed: Mask) -> Iterator[float]:
        trail, self.outcome = [self._pose(_RUNNER).squares[0]], "undecided"
        while self.scene.round <= MOST_ROUNDS:
            before, runner = len(self.legs), self.scene.creatures[_RUNNER]
            if self.safety not in self._pose(_RUNNER).squares and not _way(ways, self.scene, runner, self.safety):
                self.outcome = "cut off"
                return
            self.scene = _turn(ways, self.scene, _RUNNER, self.safety, self.legs)
            stuck = len(self.legs) == before and not runner.timers.busy
            trail += [pose.squares[0] for leg in self.legs[before:] if leg.route for pose in leg.route.poses]
            # It follows the runner's trail as far as it can.
            if goal := next((at for at in reversed(trail) if self._survey.holds(followed, at)), None):
                self.scene = _turn(self._survey, self.scene, _PURSUER, goal, self.legs)
            caught = _can_strike(self.scene, self._pose(_PURSUER))
            if caught or self.safety in self._pose(_RUNNER).squares:
                self.outcome = "caught" if caught else "escapes"
                return
            if stuck:
                self.outcome = "cut off"
                return
            yield self.scene.round / MOST_ROUNDS
            self.scene = next_round(self.scene, repeat(Roll(20)))

    def _pose(self, index: int) -> Pose:
        return pose_of(self.scene.grid, self.scene.creatures[index])


def _by_action(survey: Survey, mover: Creature) -> list[Mask]:
    """The squares that it can have covered after each number of move actions."""
    ground, squares = Ground(survey.scene, mover), squares_a_move(mover) or 1
    rings = flood(ground, ground.start, weigh=by_time(mover))
    by_move = (union(rings[first : first + 2 * squares]) for first in range(2, len(rings), 2 * squares))
    return [
        survey.shared(ground.window, ground.covered(states)) for states in accumulate(by_move, or_, initial=rings[0])
    ]


def _way(survey: Survey, scene: Scene, mover: Creature, goal: Square) -> Way | None:
    """The quickest way on the survey's map. It goes straight through doors that are still shut in the scene."""
    if not (mover.at and find_pose(survey.scene.grid, span_of(mover), mover.at) and squares_a_move(mover)):
        return None
    for radius in (detour_radius(scene, mover, goal), None):
        ground = Ground(survey.scene, mover, radius)
        if scene.grid.doors != survey.scene.grid.doors:
            _keep_diagonals_of(Ground(scene, mover, radius), ground)
        if way := cheapest_way(ground, ground.touching(ground.window.mask([goal])) & ground.ends, by_time(mover)):
            return way
    return None


def _keep_diagonals_of(shut: Ground, opened: Ground) -> None:
    diagonals = {link.shift: link.sources for link in shut.links if link.dx and link.dy}
    opened.restrict(lambda move: diagonals.get(move.shift, move.sources))


def _can_strike(scene: Scene, pose: Pose) -> bool:
    runner, pursuer = scene.creatures
    standing, targets = standing_of(scene, pursuer, pose), set(pose_of(scene.grid, runner).squares)
    melee = (weapon for weapon in pursuer.sheet.weapons if not weapon.ranged)
    return any(squares_struck(scene.grid, standing, weapon, targets) for weapon in melee)


def _turn(survey: Survey, scene: Scene, index: int, goal: Square, legs: list[Leg]) -> Scene:
    """Its actions for one round, which are added to `legs`."""
    while actions_left(mover := scene.creatures[index]) and (way := _way(survey, scene, mover, goal)) and way.prices:
        poses = list(way.poses)
        if index == _PURSUER:
            stop = next((n for n, pose in enumerate(poses[:_FARTHEST]) if _can_strike(scene, pose)), len(poses))
            poses = poses[: stop + 1]
        if len(poses) < 2:
            break
        situation = standing_of(scene, mover).situation
        shut = (door for door in scene.grid.doors if not door.open)
        if door := next((door for door in shut if any(_parts(edge.between, *poses[:2]) for edge in door.edges)), None):
            scene, leg = UseDoor(mover, door).apply(scene), Leg(scene.round, mover.name, deed=f"opens the {door.kind}")
        elif situation.prone and not situation.clearance.forces_prone and not way.prices[0].makes_prone:
            scene, leg = StandUp(mover).apply(scene), Leg(scene.round, mover.name, deed="stands up")
        elif route := _farthest(scene, mover, Way(tuple(poses), way.prices)):
            scene, leg = (
                Move.along(route).apply(route.course.scene, Dice(repeat(Roll(20)))),
                Leg(scene.round, mover.name, route),
            )
        else:
            break
        legs.append(leg)
        if scene.creatures[index].turn == mover.turn:
            break
    return scene


def _parts(between: tuple[Square, Square], here: Pose, there: Pose) -> bool:
    """Whether that edge lies between a square of the body and one that its next step takes."""
    return any(a in here.squares and b in there.squares and b not in here.squares for a, b in (between, between[::-1]))


def _farthest(scene: Scene, mover: Creature, way: Way) -> Route | None:
    """The action that gets farthest along the way. Among equals it withdraws if that spares it an attack."""
    best, best_rank = None, (0, 0)
    for mode, action in product(_modes(scene, mover), (Action.MOVE, Action.WITHDRAW, Action.RUN)):
        # Taking off and landing are free.
        ready = mover.with_placement(
            posture=Posture.FLYING if mode is Mode.FLY else Posture.AFOOT,
            heading=mover.placement.heading if mover.flying else None,
        )
        course = Course(scene.replacing(mover, ready), ready, Manner(action))
        if course.barred() or (action is Action.WITHDRAW and not (best and best.attackers)):
            continue
        halves = course.budget.halves_left(Spent(), mode)
        costs = accumulate(price.halves if mode is Mode.LAND else 2 for price in way.prices)
        most = min(max(1, sum(cost <= halves for cost in costs)), len(way.poses) - 1)
        for steps in range(most, max(best_rank[0] - 1, 0), -1):
            if route := _along(course, way.poses[: steps + 1]):
                winded = any(check.skill is Skill.CONSTITUTION and check.chance < EVEN_ODDS for check in route.checks)
                if not winded and (steps, -len(route.attackers)) > best_rank:
                    best, best_rank = route, (steps, -len(route.attackers))
                break
    return best


def _modes(scene: Scene, mover: Creature) -> list[Mode]:
    situation = standing_of(scene, mover).situation
    return [Mode.LAND, Mode.FLY] if can_fly(situation) and not situation.prone else [Mode.LAND]


def _along(course: Course, poses: tuple[Pose, ...]) -> Route | None:
    if course.action is Action.RUN:
        run = straight_to(course, poses[-1].at)
        return route_of(course, run) if isinstance(run, Progress) else None
    route = judge(course, [Goal(pose.at) for pose in poses[1:]])
    return route if isinstance(route, Route) else None
