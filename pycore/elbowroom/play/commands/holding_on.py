"""Keeping a hold, a footing, one's head above water and one's breath, and letting go."""

from abc import abstractmethod

from elbowroom.geometry.standing import standing_of
from elbowroom.model.scene import Scene
from elbowroom.model.sheet import Condition, Mode
from elbowroom.play.commands.command import Command
from elbowroom.play.dice import Dice
from elbowroom.play.falls import damage_of_a_fall, fall, gone_under, jump_down, unbalanced
from elbowroom.rules.actions import unable
from elbowroom.rules.balance import balance_check
from elbowroom.rules.book import Reason, Rule
from elbowroom.rules.checks import Check, Skill
from elbowroom.rules.climbing import BAD_MISS, USUAL_DC, climb_check
from elbowroom.rules.effects import in_effect
from elbowroom.rules.water import breath_owed, swim_check
from elbowroom.search.course import is_threatened
from elbowroom.search.holds import Holds


class _Checking(Command):
    """It is offered whenever there is a check to make."""

    no_need: Reason

    @abstractmethod
    def check(self, scene: Scene) -> Check | None: ...

    def is_offered(self, scene: Scene) -> bool:
        return self.check(scene) is not None

    def barred(self, scene: Scene) -> Reason | None:
        return None if self.is_offered(scene) else self.no_need

    def _margin(self, scene: Scene, dice: Dice) -> int:
        check = self.check(scene)
        assert check, "`barred` has asked"
        return dice.margin(self.creature.name, check)


class TakeDamage(_Checking):
    """Damage makes one that is climbing or balancing check again."""

    label = "Takes damage"
    no_need = Reason("It is neither climbing nor balancing, or needs no check to.", Rule.CLIMB)

    def check(self, scene: Scene) -> Check | None:
        creature, standing = self.creature, standing_of(scene, self.creature)
        if standing.situation.balancing and not standing.situation.prone:
            return balance_check(creature, standing.site.footing.balance_dc, threatened=True)
        if standing.situation.mode is not Mode.CLIMB or in_effect(creature).walks_ceilings:
            return None
        dc = Holds(scene, creature).dc_at(creature.placement.height_inches)
        return climb_check(standing.situation, USUAL_DC if dc is None else dc, threatened=True)

    def _carried_out(self, scene: Scene, dice: Dice) -> Scene:
        creature, check = self.creature, self.check(scene)
        is_balancing = check is not None and check.skill is Skill.BALANCE
        dice.told.append(f"{creature.name} is hurt while {'balancing' if is_balancing else 'climbing'}.")
        margin = self._margin(scene, dice)
        if is_balancing:
            return scene.replacing(creature, unbalanced(scene, creature, dice.told)) if margin <= -BAD_MISS else scene
        return scene.replacing(creature, fall(scene, creature, dice.told)) if margin < 0 else scene


class HoldBreath(_Checking):
    """The Constitution check that it owes this round, once it is out of breath."""

    label = "Hold its breath"
    no_need = Reason("It owes no check for breath.", Rule.BREATH)

    def check(self, scene: Scene) -> Check | None:
        return breath_owed(standing_of(scene, self.creature).situation)

    def _carried_out(self, scene: Scene, dice: Dice) -> Scene:
        checked = self.creature.with_turn(breath_checked=True)
        if self._margin(scene, dice) < 0:
            return self._becomes(scene, checked.with_condition(Condition.HELPLESS), dice, "begins to drown")
        return scene.replacing(self.creature, checked)


class TreadWater(_Checking):
    """The Swim check of a round in which it stays where it is. Under water it would change nothing."""

    label = "Tread water"
    no_need = Reason("It owes no Swim check.", Rule.SWIM)

    def check(self, scene: Scene) -> Check | None:
        creature = self.creature
        if creature.turn.swim_checked or in_effect(creature).speed.swim is not None or creature.has(Condition.HELPLESS):
            return None
        standing = standing_of(scene, creature)
        if standing.situation.mode is not Mode.SWIM or standing.situation.under_water:
            return None
        return swim_check(creature, standing.site.current, is_threatened(scene, creature))

    def _carried_out(self, scene: Scene, dice: Dice) -> Scene:
        margin, swimmer = self._margin(scene, dice), self.creature.with_turn(swim_checked=True)
        swimmer = swimmer.with_turn(swim_failed=margin < 0)
        return scene.replacing(self.creature, gone_under(scene, swimmer, dice.told) if margin <= -BAD_MISS else swimmer)


class JumpDown(Command):
    """A climber lets go, which is free. From the top of a ledge, jumping down is a move."""

    label = "Jump down"

    def is_offered(self, scene: Scene) -> bool:
        return standing_of(scene, self.creature).situation.mode is Mode.CLIMB

    def aside(self, scene: Scene) -> str:
        return str(damage_of_a_fall(scene, self.creature, jumped=True))

    def barred(self, scene: Scene) -> Reason | None:
        return unable(self.creature) if self.is_offered(scene) else Reason("It is not climbing.", Rule.FALLING)

    def _carried_out(self, scene: Scene, dice: Dice) -> Scene:
        creature = self.creature
        return scene.replacing(creature, jump_down(scene, creature, dice, is_threatened(scene, creature)))


class Fall(Command):
    """It loses its hold, or its flight, for whatever cause the table has."""

    label = "Fall"

    def is_offered(self, scene: Scene) -> bool:
        return self.creature.placement.height_inches > 0

    def aside(self, scene: Scene) -> str:
        return str(damage_of_a_fall(scene, self.creature))

    def barred(self, scene: Scene) -> Reason | None:
        return None if self.is_offered(scene) else Reason("It is not off the floor.", Rule.FALLING)

    def _carried_out(self, scene: Scene, dice: Dice) -> Scene:
        return scene.replacing(self.creature, fall(scene, self.creature, dice.told))
