"""Planning the selected creature's move, and making it."""

from dataclasses import replace

from elbowroom.geometry.occupants import occupants
from elbowroom.model.creature import Creature
from elbowroom.model.errors import InputError
from elbowroom.model.squares import Square
from elbowroom.model.turn import Action, Goal, Manner, Moment
from elbowroom.play import game_master
from elbowroom.play.commands import Move
from elbowroom.play.fog_of_war import as_if_walked
from elbowroom.rules.threats import tumbling_barred
from page.map.actions.rolling import attempt, carry_out
from page.map.state import MapState, mode_of, selected_creature
from page.map.state.aiming import Aiming
from page.map.state.intent import Intent, Preview, refresh_intent
from page.map.state.modes import Playing
from page.map.state.rolls import HALF_ROLLED
from page.shell.dispatch import OutOfDateError, action
from page.shell.page import Page


def tap_in_play(page: Page, at: Square) -> None:
    state, playing = MapState.of(page), mode_of(page, Playing)
    # Of a pair, the one that moves it is taken first.
    intent, there = refresh_intent(page), sorted(occupants(page.scene, at), key=lambda one: not one.is_led)
    preview = intent.preview if intent and playing.target else None
    if not page.scene.grid.holds(at):
        state.select(page, None)
    elif preview and preview.rolls and at != preview.goal.square:
        raise InputError(HALF_ROLLED)
    elif preview and preview.option and at == preview.goal.square:
        attempt(page, None)
    elif intent and at in intent.standing.pose.squares:
        # A second tap on a shared square goes on to the next creature in it.
        ids = [creature.id for creature in there]
        state.select(page, intent.mover.id if playing.target else ids[ids.index(intent.mover.id) - 1])
    elif intent and there:
        _tap_another(page, intent, at, _next_to_aim_at(page, intent, there))
    elif there:
        state.select(page, there[-1].id)
    else:
        state.mode = Playing(playing.manner, target=Goal(at))


def _next_to_aim_at(page: Page, intent: Intent, there: list[Creature]) -> Creature:
    """Taps on a shared square take each foe in it as the target in turn, and stay with the last."""
    foes = [one for one in reversed(there) if one.side != intent.mover.side and not one.is_led]
    ids, aimed_at = [one.id for one in foes], Aiming.of(page).foe
    if aimed_at not in ids:
        return there[-1]
    return foes[min(ids.index(aimed_at) + 1, len(foes) - 1)]


def _tap_another(page: Page, intent: Intent, at: Square, other: Creature) -> None:
    """A foe becomes the target, and a second tap selects it or, if a move can end there, previews that."""
    state, playing, aiming = MapState.of(page), mode_of(page, Playing), Aiming.of(page)
    is_a_new_target = other.side != intent.mover.side and other.id != aiming.foe and not playing.editing
    if is_a_new_target:
        aiming.choose(intent.mover, other)
    if intent.could_aim_at(at, other) and (intent.rules.has_a_target or not is_a_new_target):
        state.mode = Playing(playing.manner, target=Goal(at))
    elif not is_a_new_target:
        state.select(page, other.id)
    elif not (intent.preview and intent.preview.option):
        state.mode = Playing(playing.manner)


@action("map.choose_action")
def choose_action(page: Page, chosen: Action) -> None:
    """Choosing the same one again clears its waypoints."""
    state = MapState.of(page)
    state.mode, state.intent = Playing(replace(mode_of(page, Playing).manner, action=chosen)), None


@action("map.jump_instead")
def jump_instead(page: Page) -> None:
    playing = mode_of(page, Playing)
    playing.manner = replace(playing.manner, action=Action.JUMP)


@action("map.set_tumbling")
def set_tumbling(page: Page, tumbling: bool) -> None:
    if tumbling and (barred := tumbling_barred(selected_creature(page))):
        raise InputError(barred.text)
    _change_manner(page, replace(mode_of(page, Playing).manner, tumbling=tumbling))


@action("map.set_hurried")
def set_hurried(page: Page, hurried: bool) -> None:
    _change_manner(page, replace(mode_of(page, Playing).manner, hurried=hurried))


def _change_manner(page: Page, manner: Manner) -> None:
    if not (intent := refresh_intent(page)):
        raise OutOfDateError
    MapState.of(page).intent = intent.in_manner(manner)
    playing = mode_of(page, Playing)
    playing.manner, playing.asking = manner, None


@action("map.aim")
def aim(page: Page, goal: Goal) -> None:
    mode_of(page, Playing).target = goal


@action("map.choose_route")
def choose_route(page: Page, index: int) -> None:
    _, preview = _previewed(page)
    preview.choice, preview.rolls = index, []


@action("map.go_via")
def go_via(page: Page) -> None:
    intent, preview = _previewed(page)
    if preview.option:
        intent.go_via(preview.goal.square, preview.option.route)
        mode_of(page, Playing).target = None


@action("map.move")
def move(page: Page, dropped_at: Moment | None) -> None:
    """`dropped_at` is when an attack of opportunity fells it, if one does."""
    _, preview = _previewed(page)
    if preview.option:
        carry_out(page, Move.along(preview.option.route, dropped_at), preview.rolls)


@action("map.move_anyway")
def move_anyway(page: Page, square: Square) -> None:
    chosen = mode_of(page, Playing).manner.action
    moved = game_master.move_anyway(page.scene, selected_creature(page), square, chosen)
    MapState.of(page).act(page, as_if_walked(page.scene, moved))


@action("map.give_command")
def give_command(page: Page, command_key: str) -> None:
    """Carry out one of the selected creature's commands, or ask for the roll that it needs."""
    playing = mode_of(page, Playing)
    playing.asking, playing.target, playing.ends_the_round = command_key, None, False
    attempt(page, command_key)


@action("map.go_on")
def go_on(page: Page) -> None:
    state = MapState.of(page)
    state.acting = state.selected


def _previewed(page: Page) -> tuple[Intent, Preview]:
    if not ((intent := refresh_intent(page)) and intent.preview):
        raise OutOfDateError
    return intent, intent.preview
