"""Selecting several creatures, and changing them together. Each change is one Undo."""

from collections.abc import Collection

from elbowroom.edit import groups
from elbowroom.explain.verdict import counted
from elbowroom.geometry.occupants import occupants
from elbowroom.geometry.poses import pose_of
from elbowroom.model.scene import Scene
from elbowroom.model.sheet import Condition
from elbowroom.model.squares import Box, Grip, Square
from elbowroom.play.fog_of_war import as_if_walked
from elbowroom.play.formation import shifted
from page.map.state import MapState, mode_of
from page.map.state.modes import Grouping, Playing
from page.shell.dispatch import OutOfDateError, action
from page.shell.page import Page
from page.shell.update import Notice

_MOST_TOLD = 4


@action("map.select_several")
def select_several(page: Page) -> None:
    state = MapState.of(page)
    state.select(page, None)
    state.mode = Grouping(state.lasting_mode)


@action("map.toggle_members")
def toggle_members(page: Page, ids: list[int]) -> None:
    """Add them, or take them out if they are all in."""
    grouping = mode_of(page, Grouping)
    _choose(page, grouping.ids - set(ids) if grouping.ids.issuperset(ids) else grouping.ids | set(ids))


@action("map.box_members", scripted=True)
def box_members(page: Page, corners: list[Square]) -> None:
    _choose(page, mode_of(page, Grouping).ids.union(groups.in_box(page.scene, Box.around(corners))))


def _choose(page: Page, ids: Collection[int]) -> None:
    grouping = mode_of(page, Grouping)
    grouping.ids = frozenset(ids)
    grouping.let_go()
    page.spoken = f"{len(groups.members(page.scene, ids))} selected."


def tap_in_group(page: Page, at: Square) -> None:
    grouping = mode_of(page, Grouping)
    if grouping.moving_by is not None:
        if not ((first := page.scene.by_id(grouping.moving_by)) and first.at):
            raise OutOfDateError
        drop_group(page, Grip(pose_of(page.scene.grid, first).squares[0], at))
    elif grouping.anchor:
        box_members(page, [grouping.anchor, at])
    elif there := occupants(page.scene, at):
        toggle_members(page, [one.id for one in there])
    else:
        grouping.anchor = at


@action("map.pick_up_group")
def pick_up_group(page: Page, first: int) -> None:
    """The next tap says where that one goes."""
    grouping = mode_of(page, Grouping)
    grouping.anchor, grouping.moving_by = None, first


def lift_group(page: Page, _: Square) -> None:
    mode_of(page, Grouping).let_go()


def drop_group(page: Page, grip: Grip) -> None:
    before = page.scene
    after = shifted(before, groups.members(before, _ids(page)), grip)
    is_in_play = isinstance(MapState.of(page).lasting_mode, Playing)
    page.change(as_if_walked(before, after) if is_in_play else after, f"Move {_how_many(page)}.")
    mode_of(page, Grouping).let_go()
    told = page.scene.logged_since(before)
    page.spoken = " ".join(told)
    if mishaps := told[1:]:
        page.notice = Notice(" ".join(mishaps[:_MOST_TOLD]), lingers=True)


@action("map.hide_group")
def hide_group(page: Page, hidden: bool) -> None:
    _commit(page, groups.hide_all(page.scene, _ids(page), hidden), "hidden" if hidden else "revealed")


@action("map.choose_group_side")
def choose_group_side(page: Page, side: str) -> None:
    _commit(page, groups.change_side_of_all(page.scene, _ids(page), side), f"with the {side}")


@action("map.give_group")
def give_group(page: Page, condition: Condition) -> None:
    _commit(page, groups.give_to_all(page.scene, _ids(page), condition), f"now {condition}")


@action("map.time_group")
def time_group(page: Page, condition: Condition, rounds: int | None) -> None:
    lasting = f"for {counted(rounds, 'round')}" if rounds else "until it is lifted"
    _commit(page, groups.time_for_all(page.scene, _ids(page), condition, rounds), f"{condition} {lasting}")


@action("map.lift_from_group")
def lift_from_group(page: Page, condition: Condition) -> None:
    _commit(page, groups.lift_from_all(page.scene, _ids(page), condition), f"no longer {condition}")


@action("map.remove_group")
def remove_group(page: Page) -> None:
    _commit(page, groups.remove_all(page.scene, _ids(page)), "removed")
    MapState.of(page).select(page, None)


def _ids(page: Page) -> frozenset[int]:
    return mode_of(page, Grouping).ids


def _how_many(page: Page) -> str:
    return counted(len(groups.members(page.scene, _ids(page))), "creature")


def _commit(page: Page, scene: Scene, outcome: str) -> None:
    """The log has a line for each, which the notice sums up. Any more lines tell of a fall or the like."""
    told, chosen = scene.logged_since(page.scene), groups.members(page.scene, _ids(page))
    changed = [one for one in chosen if scene.by_id(one.id) != one]
    summary = f"{counted(len(changed), 'creature')}: {outcome}."
    page.change(scene, summary)
    if len(told) <= len(changed):
        page.notice = Notice(summary) if changed else None
    elif len(told) <= _MOST_TOLD:
        page.notice = Notice(" ".join(told), lingers=True)
    else:
        page.notice = Notice(f"{summary} The log tells what came of it.", lingers=True)
