"""What a creature can still do this turn, by asking its commands and its budget."""

from dataclasses import dataclass

from elbowroom.geometry.standing import standing_of
from elbowroom.model.creature import Creature
from elbowroom.model.scene import Scene
from elbowroom.model.turn import Action
from elbowroom.play.commands import Move
from elbowroom.rules.actions import has_standard_action, unable
from elbowroom.rules.budget import Budget, Spent, actions_left


@dataclass(frozen=True, slots=True)
class TurnLeft:
    """`feet` are what is left of a move action that it has begun, and `move_actions` are whole ones."""

    feet: int = 0
    five_foot_step: bool = False
    move_actions: int = 0
    standard_action: bool = False
    charge_attack: bool = False


def turn_left(scene: Scene, creature: Creature) -> TurnLeft:
    if unable(creature):
        return TurnLeft()
    if creature.turn.action is Action.CHARGE:
        return TurnLeft(charge_attack=not creature.turn.standard_taken)
    mode = standing_of(scene, creature).situation.mode
    feet = Budget.of(creature).feet_left_of_this_move(Spent.in_turn(creature.turn), mode)
    return TurnLeft(
        feet=0 if Move(creature, Action.MOVE).barred(scene) else feet,
        five_foot_step=Move(creature, Action.STEP).barred(scene) is None,
        move_actions=actions_left(creature),
        standard_action=has_standard_action(creature),
    )
