"""Dragging a token. In play it plans and makes a move, and in Edit mode it only puts the creature elsewhere."""

from elbowroom.explain.traps import trap_warning
from elbowroom.geometry.occupants import occupants
from elbowroom.model.errors import InputError
from elbowroom.model.squares import Grip, Square
from elbowroom.play.formation import shifted
from page.map.actions.rolling import attempt
from page.map.state import MapState, mode_of, selected_creature
from page.map.state.aiming import Aiming
from page.map.state.intent import Intent, refresh_intent
from page.map.state.modes import Playing
from page.map.state.rolls import HALF_ROLLED
from page.shell.dispatch import OutOfDateError
from page.shell.page import Page


def lift(page: Page, at: Square) -> None:
    """Select whoever is there. One that is selected already keeps its action, its waypoints and its foe."""
    state = MapState.of(page)
    if state.intent and state.intent.preview and state.intent.preview.rolls:
        raise InputError(HALF_ROLLED)
    if not (there := occupants(page.scene, at)):
        raise OutOfDateError
    # Of a pair, it is the one that moves it.
    lifted = max(reversed(there), key=lambda one: (not one.is_led, one.id == state.selected))
    if lifted.id != state.selected:
        state.select(page, lifted.id)
    elif isinstance(state.mode, Playing):
        state.mode = Playing(state.mode.manner)


def held_by(page: Page, grip: Grip) -> Intent:
    """The intent of the creature that was lifted."""
    intent = refresh_intent(page)
    if not (intent and grip.start in intent.standing.pose.squares):
        raise OutOfDateError
    return intent


def drop_in_play(page: Page, grip: Grip) -> None:
    """Preview the move, as a tap would, and make it if it is plain."""
    intent, playing = held_by(page, grip), mode_of(page, Playing)
    if not page.scene.grid.holds(grip.end):
        return
    playing.target = intent.goal_of(grip)
    intent.aim(playing.target)
    if not (preview := intent.preview):
        return
    if foes := [other for other in preview.others if other.side != intent.mover.side]:
        Aiming.of(page).choose(intent.mover, foes[-1])
    if preview.option and preview.option.route.is_plain and not trap_warning(preview.option.route):
        attempt(page, None)
        page.spoken = page.scene.log[-1]


def drop_in_edit(page: Page, grip: Grip) -> None:
    held_by(page, grip)
    before = page.scene
    page.change(shifted(before, [selected_creature(page)], grip))
    page.spoken = " ".join(page.scene.logged_since(before))
    MapState.of(page).select(page, None)
