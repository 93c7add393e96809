"""The Map screen, and which part of it answers in each mode."""

from elbowroom.draw.markup import Content
from elbowroom.model.squares import Grip
from page.imports.actions.preview import tap_preview
from page.imports.views.preview import import_panel
from page.map.actions.aiming import go_on_marking
from page.map.actions.areas import tap_area
from page.map.actions.building import tap_with_tool
from page.map.actions.creatures import put_down
from page.map.actions.dragging import drop_in_edit, drop_in_play, held_by, lift
from page.map.actions.fog import tap_in_fog
from page.map.actions.groups import drop_group, lift_group, tap_in_group
from page.map.actions.marching import drop_the_leader, keep_marching, lift_the_leader, tap_in_march
from page.map.actions.playing import tap_in_play
from page.map.actions.selecting import cancel, describe_square
from page.map.actions.turns import follow_the_turn
from page.map.state import MapState
from page.map.state.aiming import refresh_aim
from page.map.state.intent import refresh_intent
from page.map.state.modes import Building, Grouping, Importing, Marching, Marking, Placing, Playing, Uncovering
from page.map.state.shoving import Shoving
from page.map.state.trial import Trial
from page.map.views.areas import area_panel
from page.map.views.board import board_view
from page.map.views.building_panel import building_panel
from page.map.views.fog import fog_panel
from page.map.views.glimpses import move_glimpse, placing_glimpse
from page.map.views.group_panel import group_panel
from page.map.views.marching import march_glimpse, march_panel
from page.map.views.placing_panel import placing_panel
from page.map.views.play_panel import play_panel
from page.map.views.strip import strip
from page.map.views.toolbar import toolbar
from page.map.views.what_if import trial_bar
from page.shell.effects import Continue
from page.shell.page import Page
from page.shell.payload import Glimpse
from page.shell.screens import BoardDefinition, DragDefinition, Regions, ScreenDefinition, Tap


def _prepare(page: Page) -> None:
    """Do whatever searching the board and the panel are about to show."""
    state = MapState.of(page)
    follow_the_turn(page)
    if isinstance(state.mode, Playing | Building):
        refresh_intent(page)
    Shoving.of(page).refresh(page)
    if aim := refresh_aim(page):
        aim.find_vantages()
        if not aim.vantages:
            page.effects.append(Continue(go_on_marking.call()))
    if isinstance(state.mode, Marking):
        state.mode.draft.prepare(page.scene)
    if isinstance(state.mode, Marching):
        keep_marching(page, state.mode.draft)
    aimed_at = state.mode.target if isinstance(state.mode, Playing) else None
    Trial.of(page).drop_if_stale(page, aimed_at.square if aimed_at else None)


def _regions(page: Page) -> Regions:
    return {"tools": toolbar(page), "strip": strip(page), "panel": (_panel(page), trial_bar(page)), "desk": None}


def _panel(page: Page) -> Content:
    match mode := MapState.of(page).mode:
        case Playing():
            return play_panel(page, mode)
        case Placing():
            return placing_panel(page, mode)
        case Grouping():
            return group_panel(page, mode)
        case Building():
            return building_panel(page, mode)
        case Importing():
            return import_panel(page, mode.arrival)
        case Marking():
            return area_panel(page, mode.draft)
        case Uncovering():
            return fog_panel(page)
        case Marching():
            return march_panel(page, mode.draft)


def _tap(page: Page, tap: Tap) -> None:
    match MapState.of(page).mode:
        case Playing():
            tap_in_play(page, tap.square)
        case Placing():
            put_down(page, tap.square)
        case Grouping():
            tap_in_group(page, tap.square)
        case Building():
            tap_with_tool(page, tap.square, tap.side)
        case Importing():
            tap_preview(page, tap)
        case Marking():
            tap_area(page, tap)
        case Uncovering():
            tap_in_fog(page, tap.square)
        case Marching():
            tap_in_march(page, tap.square)


def _glimpse_in_play(page: Page, grip: Grip) -> Glimpse:
    if not page.scene.grid.holds(grip.end):
        return placing_glimpse(page.scene, grip)
    intent = held_by(page, grip)
    goal = intent.goal_of(grip)
    return move_glimpse(intent, goal, intent.glance_at(goal))


def _glimpse_of_placing(page: Page, grip: Grip) -> Glimpse:
    return placing_glimpse(page.scene, grip)


def _drag(page: Page) -> DragDefinition | None:
    match MapState.of(page).mode:
        case Playing():
            return DragDefinition(lift, _glimpse_in_play, drop_in_play)
        case Building():
            return DragDefinition(lift, _glimpse_of_placing, drop_in_edit)
        case Grouping():
            return DragDefinition(lift_group, _glimpse_of_placing, drop_group)
        case Marching():
            return DragDefinition(lift_the_leader, march_glimpse, drop_the_leader)
    return None


SCREEN = ScreenDefinition(_regions, _prepare, BoardDefinition(board_view, _tap, describe_square, cancel, _drag))
