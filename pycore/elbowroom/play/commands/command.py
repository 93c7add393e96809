"""What every command has."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar

from elbowroom.model.creature import Creature
from elbowroom.model.errors import InputError
from elbowroom.model.scene import Scene
from elbowroom.play.areas import entangling_told
from elbowroom.play.dice import Dice
from elbowroom.play.pairs import mended
from elbowroom.play.traps import traps_sprung
from elbowroom.rules.actions import unable
from elbowroom.rules.book import Reason, Rule
from elbowroom.rules.budget import actions_left


@dataclass(frozen=True)
class Command(ABC):
    """Something that a creature of a scene can do. It says why it is barred, and applies itself."""

    creature: Creature
    label: ClassVar[str]
    """What its button says."""

    @property
    def key(self) -> str:
        """Tells it from the creature's other commands."""
        return type(self).__name__

    def is_offered(self, scene: Scene) -> bool:
        """Whether it makes sense for the creature as it now is. One that is offered may still be barred."""
        return True

    def aside(self, scene: Scene) -> str:
        """What should be known before it is given, in a few words."""
        return ""

    @abstractmethod
    def barred(self, scene: Scene) -> Reason | None: ...

    def apply(self, scene: Scene, dice: Dice | None = None) -> Scene:
        """The scene afterwards, with all that happened in its log. Raises `RollNeeded` if the dice run out."""
        if reason := self.barred(scene):
            raise InputError(reason.text)
        dice = dice or Dice()
        return with_what_follows(scene, self._carried_out(scene, dice).logging(*dice.told))

    @abstractmethod
    def _carried_out(self, scene: Scene, dice: Dice) -> Scene:
        """It tells what happens to `dice.told`, in order with the rolls."""

    def _becomes(self, scene: Scene, changed: Creature, dice: Dice, deed: str) -> Scene:
        dice.told.append(f"{self.creature.name} {deed}.")
        return scene.replacing(self.creature, changed)


def with_what_follows(before: Scene, after: Scene) -> Scene:
    """`after`, once traps have been sprung, pairs parted and webs entered."""
    return entangling_told(before, mended(traps_sprung(before, after)))


def lacks_a_move_action(creature: Creature) -> Reason | None:
    if reason := unable(creature):
        return reason
    return None if actions_left(creature) else Reason("It has no move action left this round.", Rule.TWO_MOVES)
