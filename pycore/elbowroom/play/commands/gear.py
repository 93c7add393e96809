"""Taking gear off in game time, and the wait that follows."""

from dataclasses import replace

from elbowroom.model.creature import Creature
from elbowroom.model.scene import Scene
from elbowroom.model.turn import ROUNDS_A_MINUTE, Turn
from elbowroom.play.commands.command import Command, lacks_a_move_action
from elbowroom.play.dice import Dice
from elbowroom.rules.book import Reason, Rule
from elbowroom.rules.budget import after_a_move_action
from elbowroom.rules.bulk import bulk_worn, minutes_to_remove, with_bulk_off


class ShedGear(Command):
    """A pack comes off for a move action, and armor over the coming rounds."""

    label = "Start shedding gear"

    def is_offered(self, scene: Scene) -> bool:
        return bool(bulk_worn(self.creature)) and not self.creature.timers.busy

    def aside(self, scene: Scene) -> str:
        return ", ".join(bulk.time for bulk in bulk_worn(self.creature))

    def barred(self, scene: Scene) -> Reason | None:
        if not bulk_worn(self.creature):
            return Reason("It wears nothing bulky.", Rule.BULKY_GEAR)
        return lacks_a_move_action(self.creature)

    def _carried_out(self, scene: Scene, dice: Dice) -> Scene:
        sheet = self.creature.sheet
        shedder = after_a_move_action(self.creature.with_sheet(bulky_gear_off=sheet.bulky_gear))
        if not (sheet.worn_armor and sheet.worn_armor.cumbersome):
            return self._becomes(scene, shedder, dice, "takes off its pack")
        rounds = minutes_to_remove(sheet.worn_armor, dice.die(4)) * ROUNDS_A_MINUTE
        deed = f"starts taking off its {sheet.worn_armor.name}: {rounds} rounds"
        return self._becomes(scene, shedder.with_timers(busy=rounds, shedding=True), dice, deed)


class SkipTheWait(Command):
    label = "Skip the wait"

    def is_offered(self, scene: Scene) -> bool:
        return self.creature.timers.busy > 0

    def barred(self, scene: Scene) -> Reason | None:
        return None if self.is_offered(scene) else Reason("It is not busy with anything.", Rule.BULKY_GEAR)

    def _carried_out(self, scene: Scene, dice: Dice) -> Scene:
        creature = self.creature
        dice.told.append(f"The game master skips the {creature.timers.busy} rounds that {creature.name} still needed.")
        return scene.replacing(creature, replace(finished(creature), turn=Turn()))


def finished(creature: Creature) -> Creature:
    """The creature, once what it is busy with is done."""
    done = with_bulk_off(creature) if creature.timers.shedding else creature
    return done.with_timers(busy=0, shedding=False)
