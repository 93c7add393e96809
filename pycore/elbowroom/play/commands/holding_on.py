"""Checks that a creature makes where it is: to keep its hold, and to keep its breath."""

from elbowroom.geometry.standing import standing_of
from elbowroom.model.scene import Scene
from elbowroom.model.sheet import Condition, Mode
from elbowroom.play.commands.command import Command
from elbowroom.play.dice import Dice
from elbowroom.play.travel import fall
from elbowroom.rules.book import Reason, Rule
from elbowroom.rules.checks import Check
from elbowroom.rules.climbing import climb_check
from elbowroom.rules.water import breath_check
from elbowroom.search.course import Course


class TakeDamage(Command):
    """Damage makes a climber check, or fall."""

    label = "Takes damage"

    def is_offered(self, scene: Scene) -> bool:
        return standing_of(scene, self.creature).situation.mode is Mode.CLIMB

    def barred(self, scene: Scene) -> Reason | None:
        return None if self.is_offered(scene) else Reason("It is not climbing.", Rule.CLIMB)

    def _carried_out(self, scene: Scene, dice: Dice) -> Scene:
        creature, course = self.creature, Course(scene, self.creature)
        dc = course.strides.climb_dc(course.start.place.node)
        dice.told.append(f"{creature.name} is hurt while climbing.")
        if dice.margin(creature.name, climb_check(course.standing.situation, dc, threatened=True)) >= 0:
            return scene
        return scene.replacing(creature, fall(scene, creature, dice.told))


class HoldBreath(Command):
    """The Constitution check that it owes this round, once it is out of breath."""

    label = "Hold its breath"

    def is_offered(self, scene: Scene) -> bool:
        return self._check(scene) is not None

    def barred(self, scene: Scene) -> Reason | None:
        return None if self.is_offered(scene) else Reason("It owes no check for breath.", Rule.BREATH)

    def _carried_out(self, scene: Scene, dice: Dice) -> Scene:
        check, checked = self._check(scene), self.creature.with_turn(breath_checked=True)
        if check and dice.margin(checked.name, check) < 0:
            return self._becomes(scene, checked.with_condition(Condition.HELPLESS), dice, "begins to drown")
        return scene.replacing(self.creature, checked)

    def _check(self, scene: Scene) -> Check | None:
        creature = self.creature
        is_settled = creature.turn.breath_checked or creature.has(Condition.HELPLESS) or creature.sheet.speed.swim
        if is_settled or not standing_of(scene, creature).situation.under_water:
            return None
        return breath_check(creature, creature.timers.breath_held)
