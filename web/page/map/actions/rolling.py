"""A d20, typed, taken as 10, or rolled here. It is for the command with that key or, given None, for the move."""

from random import randint

from elbowroom.formats import values
from elbowroom.model.errors import InputError
from elbowroom.play.dice import TAKE_10, Dice, Roll, RollNeeded
from page.map.state import MapForm, MapState
from page.map.state.intent import refresh_intent
from page.map.state.rolls import task_for
from page.shell.dispatch import action
from page.shell.page import Page
from page.shell.update import Notice

D20_FIELD = f"{MapForm.SELECTED}/d20"
_read_d20 = values.whole(1, 20)


def attempt(page: Page, command_key: str | None, *more: Roll) -> None:
    """Carry it out, if the rolls are now enough."""
    if not ((intent := refresh_intent(page)) and (task := task_for(intent, command_key))):
        return
    dice = Dice([*task.rolls, *more])
    try:
        scene = task.command.apply(page.scene, dice)
    except RollNeeded:
        task.rolls.extend(more)
    else:
        MapState.of(page).act(page, scene)
        if more or len(dice.told) > 1:
            page.notice = Notice(" ".join(dice.told), lingers=True)
    page.drafts.pop(D20_FIELD, None)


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
    attempt(page, command_key, Roll(randint(1, 20)))
