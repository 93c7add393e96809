"""The start of a visit: the library first, then the last scene, and only then the turn that was being planned."""

import json

from elbowroom.formats.scenes.samples import SAMPLES, sample_scene
from page import place
from page.actions import action
from page.keeping import fetch, read, take_in
from page.library import PLACE, scene_id_of
from page.state import Notice, State


@action
def resume(state: State, last_place: str, catalog: str) -> None:
    """The first action of a visit. It is `wary` if the start before it did not finish."""
    library, found = state.library, place.read_place(last_place)
    visit = json.loads(catalog)
    state.screen, state.site, state.embedded = visit["screen"], visit["site"], visit["embedded"]
    if state.embedded:
        return
    take_in(state, catalog)
    if visit["wary"]:
        _start_with_the_library(state, found)
        return
    place.return_to_cards(state, found)
    newest = library.newest(found.get("scene") or "")
    if not newest and found.get("sample") in SAMPLES:
        state.open(sample_scene(found["sample"]), sample=found["sample"])
        state.last_place = found | {"scene": library.scene_id}
    elif newest := (newest if newest and not library.is_trashed(newest) else next(iter(library.scenes()), None)):
        state.last_place = found
        fetch(state, newest.key, resumed)
        return
    library.loaded = True


def _start_with_the_library(state: State, last_place: dict[str, object]) -> None:
    state.set_aside, state.library.loaded, state.dialog = last_place, True, "scenes"
    state.library.note(PLACE, place.write_place(state))
    words = "Elbowroom did not finish starting last time, so it has reopened nothing. Your scenes are all here."
    state.notice = Notice(words, lingers=True)


@action
def resumed(state: State, key: str, text: str) -> None:
    try:
        state.open(read(state, key, text), scene_id_of(key), read_from=key)
    finally:
        state.library.loaded = True


@action
def resume_turn(state: State, _: str, __: str) -> None:
    """Asked once the scene is on screen, since a range can take long. What the user has done by then comes first."""
    found, state.last_place = state.last_place, {}
    is_untouched = state.selected is None and not (state.placing or state.building or state.arrival)
    if is_untouched and found.get("scene") == state.library.scene_id:
        place.return_to_turn(state, found)
