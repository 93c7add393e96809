"""Turning the tablet round and back, and what a touch of the map does for the players."""

from elbowroom.geometry.occupants import occupants
from elbowroom.model.errors import InputError
from elbowroom.model.squares import Square
from elbowroom.model.turn import Goal
from elbowroom.plan.players.deeds import why_not_theirs
from elbowroom.plan.players.truth import is_the_players
from page.map.actions.dragging import lift
from page.map.actions.playing import tap_in_play
from page.map.state import MapState, mode_of, selected_creature
from page.map.state.modes import Playing
from page.map.state.rolls import HALF_ROLLED
from page.players.state import Tablet
from page.shell.dispatch import action
from page.shell.page import Page


@action("players.turn_round")
def turn_round(page: Page) -> None:
    state = MapState.of(page)
    if state.intent and state.intent.preview and state.intent.preview.rolls:
        raise InputError(HALF_ROLLED)
    page.dialog, Tablet.of(page).faces_the_players = None, True


@action("players.turn_back")
def turn_back(page: Page) -> None:
    Tablet.of(page).faces_the_players = False


def tap_as_a_player(page: Page, at: Square) -> None:
    """A tap on a foe never sizes it up. It is a goal, as for a charge, or else shows what can be seen of it."""
    state, playing, there = MapState.of(page), mode_of(page, Playing), occupants(page.scene, at)
    intent = state.intent
    preview = intent.preview if intent else None
    goes_on_with_a_move = preview and (preview.rolls or (preview.option and preview.goal.square == at))
    if not there or goes_on_with_a_move or (intent and at in intent.standing.pose.squares):
        tap_in_play(page, at)
    elif intent and intent.could_aim_at(at, there[-1]):
        state.mode = Playing(playing.manner, target=Goal(at))
    else:
        state.select(page, max(there, key=lambda one: (is_the_players(page.scene, one), not one.is_led)).id)


def lift_as_a_player(page: Page, at: Square) -> None:
    lift(page, at)
    if refusal := why_not_theirs(page.scene, selected_creature(page)):
        raise InputError(refusal)
