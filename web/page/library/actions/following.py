"""Keeping up with the store, which other tabs write to as well."""

from elbowroom.model.errors import InputError
from page.library.actions.reading import Catalog, fetch, read_version, take_in
from page.library.actions.scenes import inspected_again
from page.library.state.browsing import Browsing, Inspected
from page.library.state.versions import Library, new_id, scene_id_of
from page.shell.dispatch import action
from page.shell.page import Page
from page.shell.routing import Dialog
from page.shell.update import Notice

_ALSO_CHANGED = Notice(
    "This scene was also changed elsewhere. That version is kept under Scenes, with the earlier ones.", lingers=True
)


@action("library.hear_news", quiet=True, scripted=True)
def hear_news(page: Page, catalog: Catalog) -> None:
    """The store may have been changed by another tab, or by a restored backup."""
    library, inspected = Library.of(page), Browsing.of(page).inspected
    news = take_in(library, catalog)
    library.records.try_again()
    is_looking = page.dialog in (Dialog.SCENE, Dialog.PARTY)
    looked_at = library.newest(inspected.scene_id) if inspected and is_looking else None
    if looked_at and looked_at.key in news and looked_at.scene_id != library.scene_id:
        fetch(page, looked_at.key, inspected_again)
    mine = [version for version in library.versions(library.scene_id) if version.key in news]
    if mine and mine[0] == library.newest(library.scene_id):
        fetch(page, mine[0].key, follow)
    elif mine and mine[0].head.saved > library.opened_at:
        page.notice = _ALSO_CHANGED


@action("library.try_saving", quiet=True, scripted=True)
def try_saving(page: Page) -> None:
    Library.of(page).records.try_again()


@action("library.follow")
def follow(page: Page, key: str, text: str) -> None:
    library, browsing, scene_id = Library.of(page), Browsing.of(page), scene_id_of(key)
    if scene_id != library.scene_id:
        return
    if (newest := library.newest(scene_id)) and newest.key != key:
        page.notice = _ALSO_CHANGED
        return
    try:
        scene = read_version(page, key, text)
    except InputError:
        # Going on under a new name leaves the record that cannot be read as that scene's newest.
        library.switch_to(new_id(), page.scene)
        raise
    if scene != page.scene:
        page.move_history(page.history.then(scene, "Take the change made elsewhere."))
        words = "This scene was changed in another tab or by a backup, and now matches that. Undo goes back."
        page.notice = Notice(words, lingers=True)
    if browsing.inspected and browsing.inspected.scene_id == scene_id:
        browsing.inspected = Inspected(scene_id, text, scene)
    library.switch_to(scene_id, page.scene, key)
