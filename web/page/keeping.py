"""Opening, following and tending the scenes of the library. An action that is given a `key` gets that record's text."""

import json
from dataclasses import replace

from elbowroom.edit.digging import blank_scene
from elbowroom.formats import values
from elbowroom.formats.scenes.migrations import NewerVersionError
from elbowroom.formats.scenes.records import DAMAGED, NEWER
from elbowroom.formats.scenes.samples import sample_scene
from elbowroom.formats.scenes.scene_file import read_scene_document
from elbowroom.model.errors import InputError
from elbowroom.model.scene import Scene
from page.actions import Action, action, typed
from page.downloads import file_name, offer_scene
from page.library import is_party, new_id, scene_id_of
from page.state import Inspected, Notice, State

_ALSO_CHANGED = Notice(
    "This scene was also changed elsewhere. That version is kept under Scenes, with the earlier ones.", lingers=True
)
_RESTORED = Notice("Restored. What it replaced is now an earlier version.")


@action
def catalog(state: State, _: str, text: str) -> None:
    """The store may have been changed by another tab, or by a restored backup."""
    library = state.library
    news = take_in(state, text)
    library.records.try_again()
    looked_at = library.newest(state.inspected.scene_id) if state.inspected and state.dialog == "scene" else None
    if looked_at and looked_at.key in news and looked_at.scene_id != library.scene_id:
        fetch(state, looked_at.key, inspected_again)
    mine = [version for version in library.versions(library.scene_id) if version.key in news]
    if mine and mine[0] == library.newest(library.scene_id):
        fetch(state, mine[0].key, follow)
    elif mine and mine[0].head.saved > state.opened_at:
        state.notice = _ALSO_CHANGED


@action
def fetch_failed(state: State, cause: str, __: str) -> None:
    # Even if it was the last scene that could not be read, work from here on must be saved.
    state.library.loaded = True
    raise InputError(f"could not read that scene: {cause}")


@action
def try_saving(state: State, _: str, __: str) -> None:
    state.library.records.try_again()


@action
def follow(state: State, key: str, text: str) -> None:
    library, scene_id = state.library, scene_id_of(key)
    if scene_id != library.scene_id:
        return
    if (newest := library.newest(scene_id)) and newest.key != key:
        state.notice = _ALSO_CHANGED
        return
    try:
        scene = read(state, key, text)
    except InputError:
        # Going on under a new name leaves the record that cannot be read as that scene's newest.
        library.switch_to(new_id(), state.scene)
        raise
    if scene != state.scene:
        state.travel(state.history.then(scene, "Take the change made elsewhere."))
        words = "This scene was changed in another tab or by a backup, and now matches that. Undo goes back."
        state.notice = Notice(words, lingers=True)
    if state.inspected and state.inspected.scene_id == scene_id:
        state.inspected = Inspected(scene_id, text, scene)
    library.switch_to(scene_id, state.scene, key)


@action
def new_scene(state: State, _: str, __: str) -> None:
    state.open(replace(blank_scene(), options=state.scene.options), keep=True)
    state.screen, state.building, state.editor.tool = "map", True, "room"


@action
def open_sample(state: State, name: str, _: str) -> None:
    state.open(replace(sample_scene(name), options=state.scene.options), sample=name)
    state.show_the_scene()


@action
def open_kept(state: State, scene_id: str, _: str) -> None:
    if scene_id == state.library.scene_id:
        state.dialog = ""
    elif newest := state.library.newest(scene_id):
        fetch(state, newest.key, inspected if newest.head.problem else opened)


@action
def opened(state: State, key: str, text: str) -> None:
    state.open(read(state, key, text), scene_id_of(key), read_from=key)
    state.show_the_scene()


@action
def inspect(state: State, scene_id: str, _: str) -> None:
    if newest := state.library.newest(scene_id):
        fetch(state, newest.key, inspected)


@action
def inspected(state: State, key: str, text: str) -> None:
    state.dialog = "scene"
    state.forget_drafts("scene")
    _look_at(state, key, text)


@action
def inspected_again(state: State, key: str, text: str) -> None:
    """The dialog keeps up with other tabs, so that what is done in it starts from their latest work."""
    if state.inspected and state.inspected.scene_id == scene_id_of(key):
        _look_at(state, key, text)


def _look_at(state: State, key: str, text: str) -> None:
    looked_at = state.inspected = Inspected(scene_id_of(key), text)
    try:
        looked_at.scene = read(state, key, text)
    except InputError as error:
        looked_at.problem = error.problem
    if looked_at.scene_id != state.library.scene_id:
        state.library.build_on(key)


@action
def type_title(state: State, key: str, text: str) -> None:
    def rename() -> None:
        title, looked_at = values.name(text), state.inspected
        if looked_at and is_party(looked_at.scene_id):
            others = (each for each in state.library.parties() if each.scene_id != looked_at.scene_id)
            if any(each.head.title.casefold() == title.casefold() for each in others):
                raise InputError("another party has that name")
        if looked_at and looked_at.scene:
            looked_at.scene = replace(looked_at.scene, title=title)
            if looked_at.scene_id == state.library.scene_id:
                state.change(replace(state.scene, title=title), "Rename the scene.", key)
            else:
                state.library.save(looked_at.scene_id, looked_at.scene)

    typed(state, key, text, rename)


@action
def duplicate_scene(state: State, _: str, __: str) -> None:
    if state.inspected and (scene := state.inspected.scene):
        state.library.save_apart(new_id(), replace(scene, title=f"{scene.title[:70]} (copy)"))
        state.dialog, state.notice = "scenes", Notice(f"Made a copy of {scene.title}.")


@action
def download_kept(state: State, _: str, __: str) -> None:
    if (looked_at := state.inspected) and looked_at.scene:
        offer_scene(state, looked_at.scene)
    elif looked_at:
        state.download = file_name("unreadable", "elbowroom.json"), looked_at.text


@action
def restore_version(state: State, key: str, _: str) -> None:
    fetch(state, key, restored)


@action
def restored(state: State, key: str, text: str) -> None:
    scene, looked_at = read(state, key, text), state.inspected
    if is_party(scene_id_of(key)):
        state.library.save_apart(scene_id_of(key), scene)
        state.dialog, state.notice = "scenes", _RESTORED
        return
    if not (looked_at and looked_at.scene):
        state.open(scene, keep=True)
        state.notice = Notice("Opened that version as a new scene. The one that cannot be read is untouched.")
    else:
        state.open(looked_at.scene, looked_at.scene_id)
        state.change(scene, "Restore an earlier version.")
        state.notice = _RESTORED
    state.screen = "map"


@action
def trash_scene(state: State, scene_id: str, _: str) -> None:
    state.library.set_trashed(scene_id, True)
    if scene_id == state.library.scene_id:
        state.open(sample_scene(), sample="warren")
    state.dialog, state.notice = "scenes", Notice("Moved to the trash.")


@action
def put_back(state: State, scene_id: str, _: str) -> None:
    state.library.set_trashed(scene_id, False)


@action
def empty_trash(state: State, _: str, __: str) -> None:
    history = state.history
    scenes = (history.scene, *(entry.scene for entry in (*history.past, *history.future)))
    state.library.empty_trash(scene.grid.backdrop.id for scene in scenes if scene.grid.backdrop)
    state.dialog = "scenes"


def take_in(state: State, catalog: str) -> list[str]:
    found = json.loads(catalog)
    state.library.persistent, state.library.readable = found["persistent"], found["readable"]
    return state.library.records.take_in(found["heads"])


def fetch(state: State, key: str, then: Action) -> None:
    """Give the record's text to an action: at once if it has yet to be stored, and else when the store answers."""
    if record := state.library.records.unwritten.get(key):
        then(state, key, record.text or "")
    else:
        state.fetch.append((key, then.__name__))


def read(state: State, key: str, text: str) -> Scene:
    head = state.library.head(key)
    problem = NEWER if head and head.problem == NEWER else ""
    try:
        if not problem:
            return read_scene_document(values.mapping(values.parse_json(text)))
    except InputError as error:
        problem = NEWER if isinstance(error, NewerVersionError) else DAMAGED
    state.library.report(key, problem)
    name = head.title if head else "that scene"
    raise InputError(f"the stored copy of {name} is {problem}. It is kept untouched, under Scenes")
