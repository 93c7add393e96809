"""Selecting, pointing and backing out, in any mode."""

from elbowroom.explain.sight import square_sight_words
from elbowroom.explain.squares import square_words
from elbowroom.explain.verdict import counted
from elbowroom.model.grid import Grid
from elbowroom.model.squares import Square
from page.map.state import MapForm, MapState
from page.map.state.aiming import Aiming
from page.map.state.modes import Building, Grouping, Importing, Marching, Marking, Placing, Playing
from page.shell.dispatch import action
from page.shell.page import Page


@action("map.select")
def select(page: Page, creature_id: int | None) -> None:
    MapState.of(page).select(page, creature_id)


@action("map.choose_mode")
def choose_mode(page: Page, is_building: bool) -> None:
    MapState.of(page).start(page, Building() if is_building else Playing())


@action("map.cancel")
def cancel(page: Page) -> None:
    """Take one step back from whatever is under way."""
    state = MapState.of(page)
    match mode := state.mode:
        case Importing():
            state.stop_importing(page)
        case Building() if mode.anchor or mode.selection:
            mode.let_go()
        case Grouping() if mode.anchor or mode.moving_by is not None:
            mode.let_go()
        case Building() if mode.target:
            mode.target = None
        case Marching() if mode.draft.goal:
            mode.draft.aim(page.scene, None)
        case Playing() if mode.target or mode.asking:
            mode.target = mode.asking = None
            page.forget_drafts(MapForm.SELECTED)
        case Playing() if mode.shoving:
            mode.shoving = None
            page.forget_drafts(MapForm.SELECTED)
        case Playing() if Aiming.of(page).foe is not None:
            Aiming.of(page).drop()
        case Placing() | Marking() | Playing(editing=True):
            state.select(page, state.selected)
        case _:
            state.select(page, None)


def describe_square(page: Page, square: Square) -> None:
    """Speak what is at the keyboard's cursor."""
    state = MapState.of(page)
    scene = (isinstance(state.mode, Importing) and state.mode.arrival.scene) or page.scene
    sentences = [square_words(scene, square), *labels_at(scene.grid, square)]
    if sight := square_sight_words(scene, square):
        sentences.append(sight)
    if state.intent and not isinstance(state.mode, Placing) and square in state.intent.painted.areas:
        actions, going = state.intent.painted.areas[square]
        threat = ", threatened" if square in state.intent.painted.threatened else ""
        sentences.append(f"In {counted(actions, 'move')}, {going.name.lower()}{threat}.")
    page.spoken = " ".join(sentences)


def labels_at(grid: Grid, square: Square) -> list[str]:
    return [label.text for label in grid.labels if label.at == square]
