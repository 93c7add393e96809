"""A d20, typed, taken as 10, or rolled here. It is for the command with that key or, given None, for the move."""

from elbowroom.formats import values
from elbowroom.model.errors import InputError
from elbowroom.plan.players.deeds import Commanded
from elbowroom.play.commands import Command, Fall, HoldBreath, JumpDown, TakeDamage, TreadWater
from elbowroom.play.dice import TAKE_10, Dice, Roll, RollNeeded, random_rolls
from page.map.actions.rounds import next_round
from page.map.state import MapForm, MapState, mode_of
from page.map.state.intent import refresh_intent
from page.map.state.modes import Playing
from page.map.state.rolls import shows_a_new_attack, task_for
from page.shell.dispatch import action
from page.shell.page import Page
from page.shell.update import Notice

D20_FIELD = f"{MapForm.SELECTED}/d20"
_read_d20 = values.whole(1, 20)


def attempt(page: Page, command_key: str | None, roll: Roll | None = None) -> None:
    """Carry it out, if the rolls are now enough."""
    if not ((intent := refresh_intent(page)) and (task := task_for(intent, command_key))):
        return
    more = [roll] if roll else []
    if (roll and shows_a_new_attack(task, roll)) or not carry_out(page, task.command, [*task.rolls, *more]):
        task.rolls.extend(more)
    page.drafts.pop(D20_FIELD, None)


def carry_out(page: Page, command: Command, rolls: list[Roll]) -> bool:
    """False if it needs more rolls than those."""
    dice, before, ends_the_round = Dice(rolls), page.scene, mode_of(page, Playing).ends_the_round
    try:
        scene = command.apply(before, dice)
    except RollNeeded:
        return False
    page.deeds.append(Commanded(command, dice, scene))
    is_owed = isinstance(command, HoldBreath | TreadWater)
    MapState.of(page).act(page, scene, takes_a_turn=not is_owed and not isinstance(command, Fall | TakeDamage))
    if ends_the_round and is_owed:
        next_round(page)
    if rolls or len(dice.told) > 1 or isinstance(command, Fall | JumpDown):
        page.notice = Notice(" ".join(page.scene.logged_since(before)), lingers=True)
    return True


@action("map.check_roll")
def check_roll(page: Page, text: str) -> None:
    if text:
        _read_d20(text)


@action("map.use_roll")
def use_roll(page: Page, command_key: str | None) -> None:
    if not (text := page.typed(D20_FIELD).strip()):
        raise InputError("type what the d20 shows, before modifiers")
    attempt(page, command_key, Roll(_read_d20(text)))


@action("map.take_10")
def take_10(page: Page, command_key: str | None) -> None:
    attempt(page, command_key, TAKE_10)


@action("map.roll")
def roll(page: Page, command_key: str | None) -> None:
    attempt(page, command_key, next(random_rolls()))
