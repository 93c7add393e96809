"""Ending the round, once the checks that it owes are made."""

from collections.abc import Iterable

from elbowroom.model.errors import InputError
from elbowroom.play import rounds
from elbowroom.play.dice import Roll, random_rolls
from page.map.state import MapState
from page.map.state.modes import Playing
from page.map.state.rolls import HALF_ROLLED
from page.shell.dispatch import action
from page.shell.page import Page
from page.shell.update import Notice


@action("map.next_round")
def next_round(page: Page) -> None:
    state = MapState.of(page)
    if state.intent and state.intent.preview and state.intent.preview.rolls:
        raise InputError(HALF_ROLLED)
    if owed := next(rounds.checks_owed(page.scene), None):
        state.select(page, owed.creature.id)
        state.mode, state.acting = Playing(asking=owed.key, ends_the_round=True), owed.creature.id
    else:
        _end_the_round(page, ())


@action("map.roll_for_everybody")
def roll_for_everybody(page: Page) -> None:
    _end_the_round(page, random_rolls())


def _end_the_round(page: Page, rolls: Iterable[Roll]) -> None:
    before = page.scene
    MapState.of(page).act(page, rounds.next_round(before, rolls))
    told = page.scene.logged_since(before)
    page.notice = Notice(" ".join(told), lingers=len(told) > 1)
