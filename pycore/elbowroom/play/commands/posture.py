"""Lying down and standing up, taking off and landing, and burrowing."""

from elbowroom.geometry.occupants import in_the_way
from elbowroom.geometry.poses import find_pose
from elbowroom.geometry.standing import can_fly, standing_of
from elbowroom.model.creature import Posture
from elbowroom.model.scene import Scene
from elbowroom.model.sheet import Condition, Mode
from elbowroom.play.commands.command import Command
from elbowroom.play.dice import Dice
from elbowroom.play.travel import Travel
from elbowroom.rules.actions import unable
from elbowroom.rules.body import span_of
from elbowroom.rules.book import Reason, Rule
from elbowroom.rules.effects import in_effect
from elbowroom.rules.pairs import mode_barred
from elbowroom.rules.situation import Situation
from elbowroom.rules.speed import open_speed
from elbowroom.search.course import Course
from elbowroom.search.routes import route_of


class _Posture(Command):
    def _situation(self, scene: Scene) -> Situation:
        return standing_of(scene, self.creature).situation

    def _still_in_the_ground(self, scene: Scene) -> Reason | None:
        creature = self.creature
        if creature.burrowing and not (creature.at and find_pose(scene.grid, span_of(creature), creature.at)):
            return Reason("It is still inside the ground: burrow into the open first.", Rule.BURROWING)
        return None


class StandUp(_Posture):
    label = "Stand up"

    def is_offered(self, scene: Scene) -> bool:
        situation = self._situation(scene)
        return situation.mode is Mode.LAND and situation.prone

    def barred(self, scene: Scene) -> Reason | None:
        if not self.is_offered(scene):
            return Reason("It is not lying on the ground.", Rule.PRONE)
        course = Course(scene, self.creature)
        upright = unable(self.creature) or course.stand(course.start)
        return upright if isinstance(upright, Reason) else None

    def _carried_out(self, scene: Scene, dice: Dice) -> Scene:
        course = Course(scene, self.creature)
        upright = course.stand(course.start)
        assert not isinstance(upright, Reason), "`barred` has tried it"
        return Travel(route_of(course, upright), dice).played()


class DropProne(_Posture):
    label = "Drop prone"

    def is_offered(self, scene: Scene) -> bool:
        situation = self._situation(scene)
        return situation.mode is Mode.LAND and not situation.prone

    def barred(self, scene: Scene) -> Reason | None:
        if not self.is_offered(scene):
            return Reason("It is not standing on the ground.", Rule.PRONE)
        return unable(self.creature)

    def _carried_out(self, scene: Scene, dice: Dice) -> Scene:
        return self._becomes(scene, self.creature.with_condition(Condition.PRONE), dice, "drops prone")


class TakeOff(_Posture):
    label = "Take off"

    def is_offered(self, scene: Scene) -> bool:
        return bool(in_effect(self.creature).speed.fly) and self._situation(scene).mode is not Mode.FLY

    def barred(self, scene: Scene) -> Reason | None:
        creature, situation = self.creature, self._situation(scene)
        if reason := unable(creature) or self._still_in_the_ground(scene):
            return reason
        if grounded := open_speed(creature, Mode.FLY).barred:
            return Reason(f"It cannot fly: {grounded.text}.", grounded.rule)
        if situation.mode is Mode.FLY:
            return Reason("It is flying already.", Rule.FLY)
        if creature.turn.landed:
            return Reason("It has landed this turn, and cannot take off again.", Rule.SLANTING)
        if situation.under_water or not can_fly(situation):
            where = "under water" if situation.under_water else situation.fit_name
            return Reason(f"There is no room to fly here ({where}).", Rule.FLYING)
        if creature.has(Condition.PRONE) and not situation.clearance.forces_prone:
            return Reason("It must stand up first.", Rule.PRONE)
        return None

    def _carried_out(self, scene: Scene, dice: Dice) -> Scene:
        flier = self.creature.with_placement(posture=Posture.FLYING, heading=None)
        return self._becomes(scene, flier, dice, "takes off")


class Land(_Posture):
    label = "Land"

    def is_offered(self, scene: Scene) -> bool:
        return bool(in_effect(self.creature).speed.land) and self._situation(scene).mode is Mode.FLY

    def barred(self, scene: Scene) -> Reason | None:
        creature = self.creature
        if not self.is_offered(scene):
            return Reason("It is not flying, or has no land speed.", Rule.FLY)
        if reason := unable(creature):
            return reason
        if other := in_the_way(scene, creature.grounded(), standing_of(scene, creature).pose):
            return Reason(f"{other.name} is in the way below it.", Rule.OCCUPIED)
        if creature.placement.above_floor:
            return Reason("It is too high to land: fly it down to the floor first.", Rule.SLANTING)
        return None

    def _carried_out(self, scene: Scene, dice: Dice) -> Scene:
        return self._becomes(scene, self.creature.grounded().with_turn(landed=True), dice, "lands")


class Burrow(_Posture):
    label = "Burrow"

    def is_offered(self, scene: Scene) -> bool:
        return bool(in_effect(self.creature).speed.burrow) and not self.creature.burrowing

    def barred(self, scene: Scene) -> Reason | None:
        if not self.is_offered(scene) or self.creature.placement.above_floor:
            return Reason("It can start to burrow only from the floor, and with a burrow speed.", Rule.BURROWING)
        if held := mode_barred(self.creature, Mode.BURROW):
            return Reason(f"{held.text[0].upper()}{held.text[1:]}.", held.rule)
        return unable(self.creature)

    def _carried_out(self, scene: Scene, dice: Dice) -> Scene:
        return self._becomes(scene, self.creature.with_placement(posture=Posture.BURROWING), dice, "starts burrowing")


class StopBurrowing(_Posture):
    label = "Stop burrowing"

    def is_offered(self, scene: Scene) -> bool:
        return self.creature.burrowing

    def barred(self, scene: Scene) -> Reason | None:
        if not self.creature.burrowing:
            return Reason("It is not burrowing.", Rule.BURROWING)
        return unable(self.creature) or self._still_in_the_ground(scene)

    def _carried_out(self, scene: Scene, dice: Dice) -> Scene:
        return self._becomes(scene, self.creature.with_placement(posture=Posture.AFOOT), dice, "stops burrowing")
