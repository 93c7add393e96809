"""Opening, renaming, copying, restoring and throwing away scenes."""

from dataclasses import replace

from elbowroom.edit.digging import blank_scene
from elbowroom.formats import values
from elbowroom.model.errors import InputError
from page.library.actions.reading import fetch, read_version
from page.library.state.browsing import Browsing, Inspected
from page.library.state.versions import (
    Library,
    is_party,
    new_id,
    open_new_scene,
    open_sample_scene,
    open_scene,
    scene_id_of,
)
from page.map.state.editor import Tool, start_building
from page.shell.actions import open_dialog
from page.shell.dispatch import OutOfDateError, action
from page.shell.page import Page
from page.shell.routing import Dialog, Screen
from page.shell.update import Notice
from page.ui.downloads import offer_file, offer_scene

_RESTORED = Notice("Restored. What it replaced is now an earlier version.")


@action("library.new_scene")
def new_scene(page: Page) -> None:
    open_new_scene(page, replace(blank_scene(), options=page.scene.options))
    start_building(page, Tool.ROOM)
    open_dialog(page, Dialog.ABOUT)


@action("library.open_sample")
def open_sample(page: Page, name: str) -> None:
    open_sample_scene(page, name, page.scene.options)
    _show_the_scene(page)


@action("library.download_scene", scripted=True)
def download_scene(page: Page) -> None:
    offer_scene(page, page.scene)


@action("library.open_kept")
def open_kept(page: Page, scene_id: str) -> None:
    library = Library.of(page)
    if scene_id == library.scene_id:
        page.dialog = None
    elif newest := library.newest(scene_id):
        fetch(page, newest.key, inspected if newest.head.problem else opened)


@action("library.opened")
def opened(page: Page, key: str, text: str) -> None:
    open_scene(page, read_version(page, key, text), scene_id_of(key), read_from=key)
    _show_the_scene(page)


@action("library.inspect")
def inspect(page: Page, scene_id: str) -> None:
    if newest := Library.of(page).newest(scene_id):
        fetch(page, newest.key, inspected)


@action("library.inspected")
def inspected(page: Page, key: str, text: str) -> None:
    page.dialog = Dialog.PARTY if is_party(scene_id_of(key)) else Dialog.SCENE
    page.forget_drafts("scene")
    _look_at(page, key, text)


@action("library.inspected_again", quiet=True)
def inspected_again(page: Page, key: str, text: str) -> None:
    """The dialog keeps up with other tabs, so that what is done in it starts from their latest work."""
    if _looked_at(page).scene_id == scene_id_of(key):
        _look_at(page, key, text)


@action("library.type_title")
def type_title(page: Page, text: str) -> None:
    title, library, looked_at = values.name(text), Library.of(page), _looked_at(page)
    if is_party(looked_at.scene_id):
        others = (each for each in library.parties() if each.scene_id != looked_at.scene_id)
        if any(each.head.title.casefold() == title.casefold() for each in others):
            raise InputError("another party has that name")
    if not looked_at.scene:
        return
    looked_at.scene = replace(looked_at.scene, title=title)
    if looked_at.scene_id == library.scene_id:
        page.change(replace(page.scene, title=title), "Rename the scene.", typing_in="title")
    else:
        library.save(looked_at.scene_id, looked_at.scene)


@action("library.duplicate_scene")
def duplicate_scene(page: Page) -> None:
    if scene := _looked_at(page).scene:
        Library.of(page).save_apart(new_id(), replace(scene, title=f"{scene.title[:70]} (copy)"))
        page.dialog, page.notice = Dialog.SCENES, Notice(f"Made a copy of {scene.title}.")


@action("library.download_kept")
def download_kept(page: Page) -> None:
    looked_at = _looked_at(page)
    if looked_at.scene:
        offer_scene(page, looked_at.scene)
    else:
        offer_file(page, "unreadable", "elbowroom.json", looked_at.text)


@action("library.restore_version")
def restore_version(page: Page, key: str) -> None:
    fetch(page, key, restored)


@action("library.restored")
def restored(page: Page, key: str, text: str) -> None:
    scene, looked_at = read_version(page, key, text), _looked_at(page)
    if is_party(scene_id_of(key)):
        Library.of(page).save_apart(scene_id_of(key), scene)
        page.dialog, page.notice = Dialog.SCENES, _RESTORED
        return
    if looked_at.scene:
        open_scene(page, looked_at.scene, looked_at.scene_id)
        page.change(scene, "Restore an earlier version.")
        page.notice = _RESTORED
    else:
        open_new_scene(page, scene)
        page.notice = Notice("Opened that version as a new scene. The one that cannot be read is untouched.")
    page.screen = Screen.MAP


@action("library.trash_scene")
def trash_scene(page: Page, scene_id: str) -> None:
    library = Library.of(page)
    library.set_trashed(scene_id, True)
    if scene_id == library.scene_id:
        open_sample_scene(page)
    page.dialog, page.notice = Dialog.SCENES, Notice("Moved to the trash.")


@action("library.put_back")
def put_back(page: Page, scene_id: str) -> None:
    Library.of(page).set_trashed(scene_id, False)


@action("library.empty_trash")
def empty_trash(page: Page) -> None:
    history = page.history
    scenes = (history.scene, *(entry.scene for entry in (*history.past, *history.future)))
    Library.of(page).empty_trash(scene.grid.backdrop.id for scene in scenes if scene.grid.backdrop)
    page.dialog = Dialog.SCENES


def _look_at(page: Page, key: str, text: str) -> None:
    looked_at = Browsing.of(page).inspected = Inspected(scene_id_of(key), text)
    try:
        looked_at.scene = read_version(page, key, text)
    except InputError as error:
        looked_at.problem = error.problem
    if looked_at.scene_id != Library.of(page).scene_id:
        Library.of(page).build_on(key)


def _looked_at(page: Page) -> Inspected:
    if not (looked_at := Browsing.of(page).inspected):
        raise OutOfDateError
    return looked_at


def _show_the_scene(page: Page) -> None:
    if page.screen is not Screen.PLAN:
        page.screen = Screen.MAP
