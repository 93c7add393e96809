"""Whatever a creature can do is a command. Buttons, "what is left", the log and chases all come from these.

To add one, subclass `Command` and list it in `_IN_PLACE`.
"""

from elbowroom.geometry.occupants import is_beside
from elbowroom.geometry.standing import hangs_from_a_flier
from elbowroom.model.creature import Creature
from elbowroom.model.scene import Scene
from elbowroom.model.turn import Action
from elbowroom.play.commands.command import Command
from elbowroom.play.commands.doors import UseDoor, doors_beside
from elbowroom.play.commands.fighting import Attack, Cast, SwitchWeapon, switches
from elbowroom.play.commands.gear import ShedGear, SkipTheWait
from elbowroom.play.commands.holding_on import Fall, HoldBreath, JumpDown, TakeDamage, TreadWater
from elbowroom.play.commands.moving import Move
from elbowroom.play.commands.pairing import (
    BreakFree,
    Carry,
    Dismount,
    Drag,
    DragInstead,
    Grapple,
    Join,
    LetGo,
    PutDown,
    Ride,
)
from elbowroom.play.commands.posture import Burrow, DropProne, Land, StandUp, StopBurrowing, TakeOff
from elbowroom.play.commands.shoving import BullRush, Contested, Overrun

__all__ = [
    "Attack",
    "BullRush",
    "Burrow",
    "Carry",
    "Cast",
    "Command",
    "Contested",
    "Dismount",
    "DragInstead",
    "DropProne",
    "Fall",
    "HoldBreath",
    "JumpDown",
    "Land",
    "Move",
    "Overrun",
    "Ride",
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
    "upon",
]

_IN_PLACE = (
    Dismount,
    DragInstead,
    PutDown,
    LetGo,
    BreakFree,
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
_ON_ITS_OWN_FEET = (StandUp, DropProne, TakeOff, Land, Burrow, JumpDown, Fall, TakeDamage, TreadWater)


def available(scene: Scene, creature: Creature) -> list[Command]:
    """What it might do without leaving its square, barred or not."""
    is_off_its_feet = creature.is_borne or hangs_from_a_flier(scene, creature)
    kinds = [kind for kind in _IN_PLACE if not (is_off_its_feet and kind in _ON_ITS_OWN_FEET)]
    in_place = [command for kind in kinds if (command := kind(creature)).is_offered(scene)]
    return [*doors_beside(scene, creature), *in_place, *switches(creature)]


def upon(scene: Scene, creature: Creature, other: Creature) -> list[Contested | Join]:
    """What it might do to move the other, or to move with it, barred or not. It must be beside it."""
    if other.id == creature.id or not is_beside(scene, creature, other):
        return []
    every = (kind(creature, other) for kind in (BullRush, Overrun, Grapple, Ride, Carry, Drag))
    return [command for command in every if command.is_offered(scene)]


def moves(creature: Creature) -> list[Move]:
    """The ways in which it might leave it."""
    return [Move(creature, action) for action in Action]
