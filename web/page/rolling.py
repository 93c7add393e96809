"""Asking for a d20: typed, taken as 10, or rolled here."""

from collections.abc import Callable
from functools import partial
from random import randint

from elbowroom.draw.markup import Content, tag
from elbowroom.explain.verdict import modifier_words
from elbowroom.formats import values
from elbowroom.model.errors import InputError
from elbowroom.model.scene import Scene
from elbowroom.play import commands
from elbowroom.play.dice import TAKE_10, Dice, Roll, RollNeeded
from elbowroom.rules.checks import Check
from page.actions import action, typed
from page.controls import button, icon, row, text_field
from page.state import SELECTED, Draft, Notice, State

MOVE = "move"
"""The purpose of rolls for the route being previewed. That of any other is the key of its command."""
_FIELD = f"{SELECTED}/d20"
_d20 = values.whole(1, 20)


def _task(state: State, purpose: str) -> tuple[Callable[[Dice], Scene], list[Roll]] | None:
    """What the rolls are for, and those made so far."""
    creature, preview = state.creature(SELECTED), state.preview
    if creature is None:
        return None
    if purpose != MOVE:
        command = next((one for one in commands.available(state.scene, creature) if one.key == purpose), None)
        return (partial(command.apply, state.scene), []) if command else None
    if preview and (route := preview.route):
        return partial(commands.Move.along(route, preview.dropped_at).apply, state.scene), preview.rolls
    return None


def attempt(state: State, purpose: str, *more: Roll) -> None:
    """Carry it out, if the rolls are now enough."""
    if not (task := _task(state, purpose)):
        return
    carry_out, rolls = task
    dice = Dice([*rolls, *more])
    try:
        scene = carry_out(dice)
    except RollNeeded:
        rolls += more
    else:
        state.act(scene)
        if more or len(dice.told) > 1:
            state.notice = Notice(" ".join(dice.told), lingers=True)
    state.drafts.pop(_FIELD, None)


@action
def type_roll(state: State, key: str, text: str) -> None:
    typed(state, key, text, lambda: text and _d20(text))


@action
def use_roll(state: State, purpose: str, _: str) -> None:
    if not (text := state.drafts.get(_FIELD, Draft("")).text.strip()):
        raise InputError("type what the d20 shows, before modifiers")
    attempt(state, purpose, Roll(_d20(text)))


@action
def take_10(state: State, purpose: str, _: str) -> None:
    attempt(state, purpose, TAKE_10)


@action
def roll(state: State, purpose: str, _: str) -> None:
    attempt(state, purpose, Roll(randint(1, 20)))


def roller(state: State, purpose: str) -> Content:
    """The form for the next check, or nothing if none is needed."""
    if not (task := _task(state, purpose)):
        return None
    dice = Dice(task[1])
    try:
        task[0](dice)
    except InputError:
        return None
    except RollNeeded as needed:
        return _form(state, purpose, needed.check, dice.told if task[1] else [])
    return None


def _form(state: State, purpose: str, check: Check, so_far: list[str]) -> Content:
    against = f" {'through' if check.through else 'past'} {check.foe.name}" if check.foe else ""
    odds = f" at {modifier_words(check)}: {check.chance}% chance"
    use = button("Use", use_roll, purpose, data_default=True)
    return tag(
        "div",
        [tag("p", sentence, class_="hint") for sentence in so_far],
        tag("p", tag("b", f"{check.skill}{against}, DC {check.dc},"), odds),
        row(
            button((icon("dices"), "Roll"), roll, purpose, "primary"),
            check.may_take_10 and button("Take 10", take_10, purpose),
            text_field(state, "Your d20", _FIELD, "", type_roll, "d20", beside=use, numeric=True),
        ),
        class_="roller",
        role="group",
        aria_label="Check",
    )
