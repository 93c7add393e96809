"""Ending the round, once the checks that it owes are made."""

from elbowroom.model.errors import InputError
from elbowroom.model.scene import Scene
from elbowroom.plan.players.deeds import RoundEnded
from elbowroom.play import rounds
from elbowroom.play.dice import random_rolls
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
    before = page.scene
    reached = rounds.as_far_as_a_check(before)
    _play_on(page, reached)
    if reached is not before:
        page.deeds.append(RoundEnded())
    if reached.round == before.round and (owed := next(rounds.checks_owed(reached), None)):
        state.select(page, owed.creature.id)
        state.mode, state.acting = Playing(asking=owed.key, ends_the_round=True), owed.creature.id


@action("map.roll_for_everybody")
def roll_for_everybody(page: Page) -> None:
    _play_on(page, rounds.next_round(page.scene, random_rolls()))


def _play_on(page: Page, scene: Scene) -> None:
    state, told = MapState.of(page), scene.logged_since(page.scene)
    page.play(scene, "" if told else "Pass turns.")
    state.select(page, state.selected)
    state.acting = state.selected
    if told:
        page.notice = Notice(" ".join(told), lingers=len(told) > 1)
