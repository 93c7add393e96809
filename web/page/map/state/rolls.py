"""What a d20 is being asked for."""

from typing import NamedTuple

from elbowroom.model.errors import InputError
from elbowroom.model.scene import Scene
from elbowroom.play import commands
from elbowroom.play.commands import Command
from elbowroom.play.dice import Dice, Roll, RollNeeded
from elbowroom.play.travel import attacks_made
from elbowroom.rules.checks import Check
from page.map.state.intent import Intent

HALF_ROLLED = "Dice have been rolled for this move. Finish it, or press Cancel to take them back."


class Task(NamedTuple):
    """A command, the scene that it applies to, and the rolls made for it so far."""

    command: Command
    scene: Scene
    rolls: list[Roll]


def task_for(intent: Intent, command_key: str | None) -> Task | None:
    """The mover's command with that key or, given None, its move along the route being previewed."""
    if command_key is not None:
        offered = commands.available(intent.scene, intent.mover)
        return next((Task(command, intent.scene, []) for command in offered if command.key == command_key), None)
    if (preview := intent.preview) and preview.option:
        return Task(commands.Move.along(preview.option.route), intent.scene, preview.rolls)
    return None


def next_check(task: Task) -> tuple[Check | None, list[str]]:
    """The check that it now waits on, if it is not barred and needs another, and the story of its rolls so far."""
    dice = Dice(task.rolls)
    try:
        task.command.apply(task.scene, dice)
    except InputError:
        return None, []
    except RollNeeded as needed:
        return needed.check, dice.rolled
    return None, dice.rolled


def shows_a_new_attack(task: Task, roll: Roll) -> bool:
    """Whether that roll leads to an attack of opportunity, which the table must settle before the move goes on."""
    route = task.command.route if isinstance(task.command, commands.Move) else None
    return route is not None and attacks_made(route, [*task.rolls, roll]) != attacks_made(route, task.rolls)
