"""The start of a visit: the library first, then the last scene, and only then the turn that was being planned."""

from typing import NamedTuple

from elbowroom.formats.scenes.samples import SAMPLES
from page.library.actions.reading import Catalog, fetch, read_version, take_in
from page.library.state.bookmark import (
    Bookmark,
    Resuming,
    bookmark_of,
    read_bookmark,
    return_to_cards,
    return_to_plan,
    return_to_the_players,
    return_to_turn,
    write_bookmark,
)
from page.library.state.versions import BOOKMARK, Library, open_sample_scene, open_scene, scene_id_of
from page.map.state import MapState
from page.map.state.modes import Playing
from page.shell.dispatch import action
from page.shell.page import Page
from page.shell.routing import Dialog, Screen
from page.shell.update import Notice


class Visit(NamedTuple):
    """How the page was opened. It is `wary` if the start before this one did not finish."""

    screen: Screen
    site: str
    embedded: bool
    wary: bool


@action("library.resume", scripted=True)
def resume(page: Page, visit: Visit, catalog: Catalog, stored_bookmark: str) -> None:
    """The first action of a visit. A frame keeps nothing, so it has nothing to return to."""
    page.screen, page.site, page.embedded = visit.screen, visit.site, visit.embedded
    if visit.embedded:
        return
    library, bookmark = Library.of(page), read_bookmark(stored_bookmark)
    take_in(library, catalog)
    if bookmark:
        return_to_the_players(page, bookmark)
    if visit.wary:
        _start_with_the_library(page, bookmark)
        return
    newest = library.newest(bookmark.scene or "") if bookmark else None
    if bookmark and not newest and bookmark.sample in SAMPLES:
        open_sample_scene(page, bookmark.sample)
        bookmark, library.loaded = bookmark._replace(scene=library.scene_id), True
    elif last := (newest if newest and not library.is_trashed(newest) else next(iter(library.scenes()), None)):
        fetch(page, last.key, resumed)
    else:
        library.loaded = True
    Resuming.of(page).pending = bookmark
    if bookmark:
        return_to_cards(page, bookmark)
        return_to_plan(page, bookmark)


def _start_with_the_library(page: Page, bookmark: Bookmark | None) -> None:
    library = Library.of(page)
    Resuming.of(page).set_aside, library.loaded, page.dialog = bookmark, True, Dialog.SCENES
    library.note(BOOKMARK, write_bookmark(bookmark_of(page)))
    words = "Elbowroom did not finish starting last time, so it has reopened nothing. Your scenes are all here."
    page.notice = Notice(words, lingers=True)


@action("library.resumed", quiet=True)
def resumed(page: Page, key: str, text: str) -> None:
    Library.of(page).loaded = True
    open_scene(page, read_version(page, key, text), scene_id_of(key), read_from=key)
    # Only now can a card find the creature that it names.
    if bookmark := Resuming.of(page).pending:
        return_to_cards(page, bookmark)
        return_to_plan(page, bookmark)


@action("library.resume_turn", quiet=True, scripted=True)
def resume_turn(page: Page) -> None:
    """Asked once the scene is on screen, since a range can take long. What the user has done by then comes first."""
    resuming, state = Resuming.of(page), MapState.of(page)
    bookmark, resuming.pending = resuming.pending, None
    acting = page.scene.order.acting if page.scene.order else None
    is_untouched = state.selected in (None, acting) and isinstance(state.mode, Playing)
    if bookmark and is_untouched and bookmark.scene == Library.of(page).scene_id:
        return_to_turn(page, bookmark)
