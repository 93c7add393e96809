"""Which of a creature's commands are likely to be wanted now. It bars nothing, and only says what to show first."""

from elbowroom.geometry.standing import Standing
from elbowroom.model.creature import Creature
from elbowroom.model.scene import Scene
from elbowroom.model.sheet import Condition, Mode
from elbowroom.model.turn import Action
from elbowroom.play import commands
from elbowroom.rules.attacks import attack_in, weapon_in_hand

_SELDOM = (commands.Burrow, commands.Cast, commands.DropProne, commands.Fall, commands.ShedGear)


def likely_actions(scene: Scene, standing: Standing) -> list[Action]:
    """Four at most, and none that is barred. A plain move climbs and jumps as it needs to."""
    creature, situation = standing.creature, standing.situation
    has_foes = any(one.at and one.side != creature.side and not one.has(Condition.HELPLESS) for one in scene.creatures)
    wanted = [Action.MOVE]
    if situation.mode is Mode.CLIMB:
        wanted.append(Action.CLIMB)
    elif situation.prone and situation.mode is Mode.LAND:
        wanted.append(Action.CRAWL)
    else:
        wanted.append(Action.STEP)
    wanted += [Action.WITHDRAW, Action.CHARGE] if has_foes else [Action.RUN]
    return [action for action in wanted if not commands.Move(creature, action).barred(scene)]


def is_likely(scene: Scene, standing: Standing, command: commands.Command) -> bool:
    """Switching weapons is, only where that puts a usable one in place of one that is not."""
    if isinstance(command, _SELDOM) or command.barred(scene):
        return False
    if isinstance(command, commands.SwitchWeapon):
        in_hand = attack_in(standing.situation, weapon_in_hand(standing.creature))
        return bool(in_hand.barred) and not attack_in(standing.situation, command.weapon).barred
    return True


def likely_upon(scene: Scene, creature: Creature, other: Creature) -> list[commands.Command]:
    """Of what it can do to a friend beside it: move it if it has fallen, and else ride it."""
    if other.side != creature.side:
        return []
    kind = commands.Carry if other.has(Condition.HELPLESS) else commands.Ride
    return [one for one in commands.upon(scene, creature, other) if isinstance(one, kind) and not one.barred(scene)]
