"""One creature going a long way, turn by turn, through the commands of play. Every d20 shows 20."""

from collections.abc import Generator
from dataclasses import dataclass, replace
from itertools import repeat

from elbowroom.geometry.poses import Pose
from elbowroom.geometry.standing import standing_of
from elbowroom.model.creature import Creature
from elbowroom.model.grid import Door
from elbowroom.model.scene import Scene
from elbowroom.model.turn import Action
from elbowroom.play.commands import Command, Move, StandUp, UseDoor
from elbowroom.play.dice import Dice, Roll
from elbowroom.play.rounds import next_round
from elbowroom.rules.budget import actions_left
from elbowroom.rules.checks import Check, Skill
from elbowroom.search.following import Stage, farthest
from elbowroom.search.roaming import Stop
from elbowroom.search.routes import RouteStep
from elbowroom.search.springing import springing_on

EVEN_ODDS = 50
"""A runner stops running, for a round, when its chance on the Constitution check falls below this."""
BEST_ROLL = Roll(20)


@dataclass(frozen=True, slots=True)
class Leg:
    """One command, as it was played: what the log `told` of it, the `checks` rolled, and any `steps` taken.

    What the end of a round does to somebody has no command.
    """

    round: int
    who: str
    told: tuple[str, ...]
    command: Command | None = None
    checks: tuple[Check, ...] = ()
    start: Pose | None = None
    steps: tuple[RouteStep, ...] = ()

    @property
    def poses(self) -> list[Pose]:
        return [self.start, *(step.pose for step in self.steps)] if self.start else []


class Travels:
    """A scene, and the legs that have been played in it. One who is `in_haste` also runs and withdraws."""

    def __init__(self, scene: Scene, in_haste: bool) -> None:
        self.scene, self._in_haste = replace(scene, round=1, log=()), in_haste
        self.legs: list[Leg] = []

    def turn(self, index: int, way: list[Stop]) -> Generator[None, None, list[Stop]]:
        """Play the turn of that member of the cast. What is left of its way is empty if it has arrived, or strayed."""
        while way and actions_left(mover := self.scene.creatures[index]):
            if door := self._shut_door_before(mover, way[0].pose):
                self._play(UseDoor(mover, door))
                continue
            if stage := (yield from self._best_stage(mover, way)):
                self._play(Move.along(stage.route))
                if springing_on(stage.route):
                    return []
                way = self.rest_of(index, way[: stage.stops], way[stage.stops :])
            elif not StandUp(mover).barred(self.scene):
                self._play(StandUp(mover))
            else:
                break
            yield
        return way

    def rest_of(self, index: int, passed: list[Stop], ahead: list[Stop]) -> list[Stop]:
        """A bad landing can stop it short, and the end of a round can bring it down."""
        placement = self.scene.creatures[index].placement
        for count in range(len(passed), 0, -1):
            if (passed[count - 1].pose.at, passed[count - 1].height) == (placement.at, placement.height_inches):
                return passed[count:] + ahead
        return []

    def end_the_round(self) -> list[int]:
        """The indexes of those whom that moves."""
        before = self.scene
        self.scene = next_round(before, repeat(BEST_ROLL))
        told, moved = self.scene.logged_since(before), []
        for index, (was, now) in enumerate(zip(before.creatures, self.scene.creatures, strict=True)):
            if (was.at, was.placement.height_inches, was.sheet) != (now.at, now.placement.height_inches, now.sheet):
                self.legs.append(Leg(before.round, was.name, tuple(line for line in told if line.startswith(was.name))))
                moved.append(index)
        return moved

    def _best_stage(self, mover: Creature, way: list[Stop]) -> Generator[None, None, Stage | None]:
        """The action that gets farthest. Among equals it withdraws if that spares it an attack."""
        best = farthest(self.scene, mover, Action.MOVE, way)
        for action in (Action.WITHDRAW, Action.RUN) if self._in_haste else ():
            yield
            if action is Action.WITHDRAW and not (best and best.route.attackers):
                continue
            stage = farthest(self.scene, mover, action, way)
            if stage and not _would_tire(stage) and (best is None or _merit(stage) > _merit(best)):
                best = stage
        return best

    def _shut_door_before(self, mover: Creature, there: Pose) -> Door | None:
        here = standing_of(self.scene, mover).pose.squares
        entered = set(there.squares) - set(here)
        for door in self.scene.grid.doors:
            sides = [set(edge.between) for edge in door.edges]
            if not door.open and any(side & entered and side.intersection(here) for side in sides):
                return None if UseDoor(mover, door).barred(self.scene) else door
        return None

    def _play(self, command: Command) -> None:
        before, dice, mover = self.scene, Dice(repeat(BEST_ROLL)), command.creature
        self.scene = command.apply(before, dice)
        told = (line for line in self.scene.logged_since(before) if line not in dice.rolled)
        leg = Leg(before.round, mover.name, tuple(told), command)
        if isinstance(command, Move) and (route := command.route):
            now = next(one for one in self.scene.creatures if one.id == mover.id)
            places = [(step.pose.at, step.after.placement.height_inches) for step in route.steps]
            taken = max(
                (n for n, place in enumerate(places, 1) if place == (now.at, now.placement.height_inches)), default=0
            )
            checks = route.checks
            if (met := springing_on(route)) and met.save:
                checks = [*(check for step in route.steps[: met.steps] for check in step.checks), met.save]
            leg = replace(
                leg, checks=tuple(checks[: len(dice.rolled)]), start=route.poses[0], steps=route.steps[:taken]
            )
        self.legs.append(leg)


def _merit(stage: Stage) -> tuple[int, int]:
    return stage.stops, -len(stage.route.attackers)


def _would_tire(stage: Stage) -> bool:
    return any(check.skill is Skill.CONSTITUTION and check.chance < EVEN_ODDS for check in stage.route.checks)
