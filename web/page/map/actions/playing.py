"""Planning the selected creature's move, and making it."""

from dataclasses import replace

from elbowroom.model.errors import InputError
from elbowroom.model.squares import Square
from elbowroom.model.turn import Action, Goal
from elbowroom.play import game_master, rounds
from elbowroom.play.placing import occupants
from elbowroom.rules.threats import tumbling_barred
from page.map.actions.rolling import attempt
from page.map.state import MapState, mode_of, selected_creature
from page.map.state.intent import Intent, Preview, refresh_intent
from page.map.state.modes import Playing
from page.shell.dispatch import OutOfDateError, action
from page.shell.page import Page
from page.shell.update import Notice


def tap_in_play(page: Page, at: Square) -> None:
    state, playing = MapState.of(page), mode_of(page, Playing)
    intent, there = refresh_intent(page), occupants(page.scene, at)
    preview = intent.preview if intent and playing.target else None
    if not page.scene.grid.holds(at):
        state.select(page, None)
    elif preview and preview.option and at == preview.goal.square:
        attempt(page, None)
    elif intent and at in intent.standing.pose.squares:
        # A second tap on a shared square goes on to the next creature in it.
        ids = [creature.id for creature in there]
        state.select(page, intent.mover.id if playing.target else ids[ids.index(intent.mover.id) - 1])
    elif there and not (intent and intent.could_aim_at(at, there[-1])):
        state.select(page, there[-1].id)
    else:
        state.mode = Playing(playing.manner, target=Goal(at))


@action("map.choose_action")
def choose_action(page: Page, chosen: Action) -> None:
    """Choosing the same one again clears its waypoints."""
    state = MapState.of(page)
    state.mode, state.intent = Playing(replace(mode_of(page, Playing).manner, action=chosen)), None


@action("map.set_tumbling")
def set_tumbling(page: Page, tumbling: bool) -> None:
    playing = mode_of(page, Playing)
    if tumbling and (barred := tumbling_barred(selected_creature(page))):
        raise InputError(barred.text)
    playing.manner, playing.asking = replace(playing.manner, tumbling=tumbling), None


@action("map.set_hurried")
def set_hurried(page: Page, hurried: bool) -> None:
    playing = mode_of(page, Playing)
    playing.manner, playing.asking = replace(playing.manner, hurried=hurried), None


@action("map.aim")
def aim(page: Page, goal: Goal) -> None:
    mode_of(page, Playing).target = goal


@action("map.choose_route")
def choose_route(page: Page, index: int) -> None:
    _, preview = _previewed(page)
    preview.choice, preview.rolls, preview.dropped_at = index, [], None


@action("map.go_via")
def go_via(page: Page) -> None:
    intent, preview = _previewed(page)
    if preview.option:
        intent.go_via(preview.option.route)
        mode_of(page, Playing).target = None


@action("map.move")
def move(page: Page, dropped_at: int | None) -> None:
    """`dropped_at` is the step at which an attack of opportunity fells it, if one does."""
    _, preview = _previewed(page)
    preview.dropped_at = dropped_at
    attempt(page, None)


@action("map.move_anyway")
def move_anyway(page: Page, square: Square) -> None:
    chosen = mode_of(page, Playing).manner.action
    MapState.of(page).act(page, game_master.move_anyway(page.scene, selected_creature(page), square, chosen))


@action("map.give_command")
def give_command(page: Page, command_key: str) -> None:
    """Carry out one of the selected creature's commands, or ask for the roll that it needs."""
    playing = mode_of(page, Playing)
    playing.asking, playing.target = command_key, None
    attempt(page, command_key)


@action("map.go_on")
def go_on(page: Page) -> None:
    state = MapState.of(page)
    state.acting = state.selected


@action("map.next_round")
def next_round(page: Page) -> None:
    before = page.scene
    MapState.of(page).act(page, rounds.next_round(before))
    page.notice = Notice(" ".join(page.scene.logged_since(before)))


def _previewed(page: Page) -> tuple[Intent, Preview]:
    if not ((intent := refresh_intent(page)) and intent.preview):
        raise OutOfDateError
    return intent, intent.preview
