"""Changing a creature: the actions behind its form, on either screen."""

from collections.abc import Iterable
from typing import Any

from elbowroom.edit.cast import wielding
from elbowroom.formats.creatures.document import read_creature
from elbowroom.formats.values import written
from elbowroom.model.creature import Creature
from elbowroom.model.lengths import say_exactly
from elbowroom.play.game_master import change_creature
from elbowroom.rules.body import body_of
from elbowroom.rules.bulk import with_bulk_off, with_bulk_on
from page.actions import action, typed
from page.controls import nudged
from page.state import PLACING, SELECTED, State


@action
def type_trait(state: State, key: str, text: str) -> None:
    typed(state, key, text, lambda: _edit(state, key, text.strip()))


@action
def choose_trait(state: State, key: str, value: str) -> None:
    _edit(state, key, value)


@action
def pick_trait(state: State, argument: str, _: str) -> None:
    key, value = argument.split("=")
    state.drafts.pop(key, None)
    _edit(state, key, value)


@action
def tick_trait(state: State, key: str, value: str) -> None:
    _edit(state, key, bool(value))


@action
def nudge_height(state: State, argument: str, _: str) -> None:
    key, inches = argument.split()
    if creature := state.creature(key.split("/")[0]):
        state.drafts.pop(key, None)
        _edit(state, key, say_exactly(nudged(creature.sheet.height or body_of(creature).height, int(inches))))


@action
def shed_gear(state: State, owner: str, _: str) -> None:
    if creature := state.creature(owner):
        _store(state, owner, creature, with_bulk_off(creature), f"{creature.name} has its bulky gear off.")


@action
def wield(state: State, index: str, _: str) -> None:
    if creature := state.creature(SELECTED):
        armed = wielding(creature, int(index))
        _store(state, SELECTED, creature, armed, f"{creature.name} switches to its {armed.sheet.weapons[0].name}.")


@action
def wear_gear(state: State, owner: str, _: str) -> None:
    if creature := state.creature(owner):
        _store(state, owner, creature, with_bulk_on(creature), f"{creature.name} has its gear back on.")


def _edit(state: State, key: str, value: str | bool) -> None:
    """A key is `owner/trait`, or `owner/trait/part` for a trait with several parts."""
    owner, trait, *part = key.split("/")
    if creature := state.creature(owner):
        whole = _with_part(creature, trait, part[0], value) if part else value
        _store(state, owner, creature, read_creature({trait: whole}, creature), f"Change {creature.name}.", key)


def _with_part(creature: Creature, trait: str, part: str, value: str | bool) -> Any:
    current = written(getattr(creature.sheet, trait))
    if trait == "weapons":
        current[int(part) : int(part) + 1] = [value] if value else []
        return current
    if isinstance(current, dict):
        return {key: item for key, item in (current | {part: value}).items() if item != ""}
    return _toggled(current, part, bool(value))


def _toggled(members: Iterable[str], member: str, wanted: bool) -> list[str]:
    return [other for other in members if other != member] + [member] * wanted


def _store(state: State, owner: str, old: Creature, new: Creature, what: str, typing_in: str = "") -> None:
    if owner == PLACING:
        state.placing = (new,) * len(state.placing)
        return
    if isinstance(state.cards.get(owner), Creature):
        state.cards[owner] = new
        return
    scene = change_creature(state.scene, old, new)
    state.change(scene if typing_in else scene.logging(what), what, typing_in)
    state.cards = {key: new.name if held == old.name else held for key, held in state.cards.items()}
    if state.selected == old.name:
        state.selected = new.name
    if state.acting == old.name:
        state.acting = new.name
