"""Whatever a creature can do is a command. Buttons, "what is left", the log and chases all come from these.

To add one, subclass `Command` and list it in `_IN_PLACE`.
"""

from elbowroom.model.creature import Creature
from elbowroom.model.scene import Scene
from elbowroom.model.turn import Action
from elbowroom.play.commands.command import Command
from elbowroom.play.commands.doors import UseDoor, doors_beside
from elbowroom.play.commands.fighting import Attack, Cast, SwitchWeapon, switches
from elbowroom.play.commands.gear import ShedGear, SkipTheWait
from elbowroom.play.commands.holding_on import Fall, HoldBreath, JumpDown, TakeDamage, TreadWater
from elbowroom.play.commands.moving import Move
from elbowroom.play.commands.posture import Burrow, DropProne, Land, StandUp, StopBurrowing, TakeOff

__all__ = [
    "Attack",
    "Burrow",
    "Cast",
    "Command",
    "DropProne",
    "Fall",
    "HoldBreath",
    "JumpDown",
    "Land",
    "Move",
    "ShedGear",
    "SkipTheWait",
    "StandUp",
    "StopBurrowing",
    "SwitchWeapon",
    "TakeDamage",
    "TakeOff",
    "TreadWater",
    "UseDoor",
    "available",
    "moves",
]

_IN_PLACE = (
    Cast,
    StandUp,
    DropProne,
    TakeOff,
    Land,
    Burrow,
    StopBurrowing,
    JumpDown,
    Fall,
    TakeDamage,
    HoldBreath,
    TreadWater,
    SkipTheWait,
    ShedGear,
)


def available(scene: Scene, creature: Creature) -> list[Command]:
    """What it might do without leaving its square, barred or not."""
    in_place = [command for kind in _IN_PLACE if (command := kind(creature)).is_offered(scene)]
    return [*doors_beside(scene, creature), *in_place, *switches(creature)]


def moves(creature: Creature) -> list[Move]:
    """The ways in which it might leave it."""
    return [Move(creature, action) for action in Action]
