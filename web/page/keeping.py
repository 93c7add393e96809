"""Opening, following and tending the scenes of the library. An action that is given a `key` gets that record's text."""

import json
from dataclasses import replace

from elbowroom.formats import values
from elbowroom.formats.migrations import NewerVersionError
from elbowroom.formats.records import DAMAGED, NEWER
from elbowroom.formats.samples import SAMPLES, sample_scene
from elbowroom.formats.scene_file import read_scene_document
from elbowroom.model.errors import InputError
from elbowroom.model.scene import Scene
from elbowroom.play.cast import fresh
from elbowroom.play.digging import blank_scene
from page import place
from page.actions import Action, action, typed
from page.downloads import file_name, offer_scene
from page.library import BACKUP, PARTY, new_id, now
from page.state import Inspected, Notice, State


@action
def resume(state: State, last_place: str, catalog: str) -> None:
    """The first action of a visit."""
    library, found = state.library, place.read_place(last_place)
    visit = json.loads(catalog)
    state.screen, state.site, state.embedded = visit["screen"], visit["site"], visit["embedded"]
    if state.embedded:
        return
    _take_in(state, catalog)
    place.return_to_cards(state, found)
    newest = library.newest(found.get("scene") or "")
    if not newest and found.get("sample") in SAMPLES:
        state.open(sample_scene(found["sample"]), sample=found["sample"])
        place.return_to_turn(state, found)
    elif newest := (newest if newest and not library.is_trashed(newest) else next(iter(library.listed()), None)):
        state.last_place = found if newest.scene_id == found.get("scene") else {}
        _fetch(state, newest.key, resumed)
        return
    library.loaded = True


@action
def resumed(state: State, key: str, text: str) -> None:
    try:
        state.open(_read(state, key, text), key.split("/")[1])
        place.return_to_turn(state, state.last_place)
    finally:
        state.library.loaded = True


@action
def catalog(state: State, _: str, text: str) -> None:
    """The store may have been changed by another tab, or by a restored backup."""
    library = state.library
    news = [key for key in _take_in(state, text) if key.startswith(f"scene/{library.scene_id}/")]
    if news and (newest := library.newest(library.scene_id)):
        if newest.key in news:
            _fetch(state, newest.key, follow)
        elif any(library.scenes[library.scene_id][key].saved > state.opened_at for key in news):
            words = "This scene was also changed elsewhere. That version is kept under Scenes, with the earlier ones."
            state.notice = Notice(words, lingers=True)


@action
def follow(state: State, key: str, text: str) -> None:
    if (scene_id := key.split("/")[1]) != state.library.scene_id:
        return
    try:
        scene = _read(state, key, text)
    except InputError:
        # Going on under a new name leaves the record that cannot be read as that scene's newest.
        state.library.switch_to(new_id(), state.scene)
        raise
    if scene != state.scene:
        state.travel(state.history.then(scene, "Take the change made elsewhere."))
        words = "This scene was changed in another tab or by a backup, and now matches that. Undo goes back."
        state.notice = Notice(words, lingers=True)
    state.library.switch_to(scene_id, state.scene)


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
        _fetch(state, newest.key, inspected if newest.head.problem else opened)


@action
def opened(state: State, key: str, text: str) -> None:
    state.open(_read(state, key, text), key.split("/")[1])
    state.show_the_scene()


@action
def inspect(state: State, scene_id: str, _: str) -> None:
    if newest := state.library.newest(scene_id):
        _fetch(state, newest.key, inspected)


@action
def inspected(state: State, key: str, text: str) -> None:
    state.dialog, state.inspected = "scene", Inspected(key.split("/")[1], text)
    state.forget_drafts("scene")
    try:
        state.inspected.scene = _read(state, key, text)
    except InputError as error:
        state.inspected.problem = error.problem


@action
def type_title(state: State, key: str, text: str) -> None:
    def rename() -> None:
        title, looked_at = values.name(text), state.inspected
        if looked_at and looked_at.scene:
            looked_at.scene = replace(looked_at.scene, title=title)
            if looked_at.scene_id == state.library.scene_id:
                state.change(replace(state.scene, title=title), "Rename the scene.", key)
            else:
                state.library.save(looked_at.scene_id, looked_at.scene, looked_at.version)

    typed(state, key, text, rename)


@action
def duplicate_scene(state: State, _: str, __: str) -> None:
    if state.inspected and (scene := state.inspected.scene):
        state.library.save(new_id(), replace(scene, title=f"{scene.title[:70]} (copy)"))
        state.dialog, state.notice = "scenes", Notice(f"Made a copy of {scene.title}.")


@action
def download_kept(state: State, _: str, __: str) -> None:
    if (looked_at := state.inspected) and looked_at.scene:
        offer_scene(state, looked_at.scene)
    elif looked_at:
        state.download = file_name("unreadable", "elbowroom.json"), looked_at.text


@action
def restore_version(state: State, key: str, _: str) -> None:
    _fetch(state, key, restored)


@action
def restored(state: State, key: str, text: str) -> None:
    scene, looked_at = _read(state, key, text), state.inspected
    if not (looked_at and looked_at.scene):
        state.open(scene, keep=True)
        state.notice = Notice("Opened that version as a new scene. The one that cannot be read is untouched.")
    else:
        state.open(looked_at.scene, looked_at.scene_id)
        state.change(scene, "Restore an earlier version.")
        state.notice = Notice("Restored. What it replaced is now an earlier version.")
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
    state.dialog, state.notice = "scenes", Notice("The trash is empty.")


@action
def back_up(state: State, _: str, __: str) -> None:
    state.errand = "back up", ""


@action
def backed_up(state: State, _: str, __: str) -> None:
    state.library.put(BACKUP, str(now()))
    state.notice = Notice("The backup is with your downloads. Keep a copy off this device.")


@action
def save_party(state: State, _: str, __: str) -> None:
    party = tuple(fresh(one) for one in state.scene.creatures if one.side == "party")
    names = ", ".join(one.name for one in party)
    state.library.save(PARTY, replace(blank_scene(1, 1), creatures=party, title=names[:200]))
    state.notice = Notice("Saved. Add drops this party into any scene.")


@action
def pick_party(state: State, _: str, __: str) -> None:
    if newest := state.library.newest(PARTY):
        _fetch(state, newest.key, party_arrived)


@action
def party_arrived(state: State, key: str, text: str) -> None:
    state.pick_up(*_read(state, key, text).creatures)


def _take_in(state: State, catalog: str) -> list[str]:
    found = json.loads(catalog)
    state.library.persistent = found["persistent"]
    return state.library.take_in(found["heads"])


def _fetch(state: State, key: str, then: Action) -> None:
    state.fetch = key, then.__name__


def _read(state: State, key: str, text: str) -> Scene:
    head = state.library.scenes.get(key.split("/")[1], {}).get(key)
    problem = NEWER if head and head.problem == NEWER else ""
    try:
        if not problem:
            return read_scene_document(values.mapping(values.parse_json(text)))
    except InputError as error:
        problem = NEWER if isinstance(error, NewerVersionError) else DAMAGED
    state.library.report(key, problem)
    name = head.title if head else "that scene"
    raise InputError(f"the stored copy of {name} is {problem}. It is kept untouched, under Scenes")
