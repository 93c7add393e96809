"""Dialogs and actions that concern the whole scene: files, the ceiling and the log."""

import re

from elbowroom.draw.markup import Content, tag
from elbowroom.formats import values
from elbowroom.formats.opening import check_file_size, read_scene, sample_scene
from elbowroom.formats.scene_file import write_scene
from elbowroom.model.errors import InputError
from elbowroom.model.lengths import say
from elbowroom.model.scene import Scene
from elbowroom.play.edits import set_ceiling
from page.actions import action, typed
from page.controls import button, checkbox, icon, row, text_field
from page.state import Draft, Notice, State

_CEILING, _PASTED = "dialog/ceiling", "dialog/pasted"
_EXAMPLE = "#########\n#F..44.k#\n#########\n\nF: human, longsword\nk: kobold, foes"


@action
def open_dialog(state: State, name: str, _: str) -> None:
    """An empty name closes it."""
    state.dialog = name
    state.drafts.pop(_CEILING, None)


def open_content(state: State, name: str, content: str | bytes) -> None:
    try:
        scene = read_scene(content)
    except InputError as error:
        raise _not_opened(name, error) from None
    _opened(state, scene)


@action
def check_file(state: State, name: str, size: str) -> None:
    """Asked before a file is read, so that one past the limit never is."""
    try:
        check_file_size(int(size))
    except InputError as error:
        raise _not_opened(name, error) from None


def _not_opened(name: str, error: InputError) -> InputError:
    return InputError(f"could not open {name}: {error}{'.' * (str(error)[-1] != '?')} The scene is unchanged")


@action
def open_pasted(state: State, _: str, text: str) -> None:
    open_content(state, "the pasted text", text or state.drafts.get(_PASTED, Draft("")).text)


@action
def type_pasted(state: State, key: str, text: str) -> None:
    state.drafts[key] = Draft(text)


@action
def open_sample(state: State, _: str, __: str) -> None:
    _opened(state, sample_scene())


def _opened(state: State, scene: Scene) -> None:
    # A card keeps its creature when the scene that held it goes.
    state.cards = {owner: creature for owner in state.cards if (creature := state.creature(owner))}
    state.change(scene, f"Open {scene.title}.")
    state.select(None)
    state.saved, state.dialog, state.screen = scene, "", "map"
    state.scenes_opened += 1
    grid = scene.grid
    counts = ((grid.open_count, "open square"), (len(grid.doors), "door"), (len(scene.creatures), "creature"))
    found = ", ".join(f"{count:,} {noun}{'s' * (count != 1)}" for count, noun in counts if count)
    state.notice = Notice(f"Opened {scene.title}: {found}.")


@action
def save(state: State, _: str, __: str) -> None:
    name = "-".join(re.findall(r"\w+", state.scene.title.lower()))[:60] or "scene"
    state.download, state.saved = (f"{name}.elbowroom.json", write_scene(state.scene)), state.scene


def open_form(state: State) -> Content:
    picker = tag("input", type="file", id="file", class_="unseen")
    pasted = state.drafts.get(_PASTED, Draft("")).text
    return (
        tag("p", "A saved scene, a text sketch, or a Watabou One Page Dungeon exported as JSON."),
        row(
            tag("label", icon("folder-open"), "Choose a file", picker, class_="button primary"),
            button("Open the sample warren", open_sample),
        ),
        tag("label", "Or paste or type it here. You can also drop a file anywhere on the page.", for_=_PASTED),
        tag(
            "textarea",
            pasted,
            id=_PASTED,
            rows=7,
            wrap="off",
            placeholder=_EXAMPLE,
            spellcheck="false",
            autocapitalize="off",
            data_do=type_pasted.__name__,
            data_arg=_PASTED,
        ),
        row(button("Open this text", open_pasted, disabled=not pasted.strip())),
    )


@action
def type_ceiling(state: State, key: str, text: str) -> None:
    typed(state, key, text, lambda: values.limit(text))


@action
def tick_keep_lower(state: State, _: str, value: str) -> None:
    state.keep_lower_ceilings = bool(value)


@action
def apply_ceiling(state: State, preset: str, _: str) -> None:
    text = preset or state.drafts.get(_CEILING, Draft("")).text
    if not text.strip():
        raise InputError("type a height, or choose one")
    ceiling = values.limit(text)
    words = "no ceiling" if ceiling is None else f"a ceiling of {say(ceiling)}"
    state.change(set_ceiling(state.scene, ceiling, state.keep_lower_ceilings), f"Give the map {words}.")
    where = "except where it was already lower" if state.keep_lower_ceilings else "everywhere"
    state.dialog, state.notice = "", Notice(f"The map has {words}, {where}.")


def ceiling_form(state: State) -> Content:
    presets = (*(f"{feet} ft" for feet in (3, 4, 5, 6, 8, 10)), "No limit")
    apply = button("Set", apply_ceiling, style="primary", data_default=True)
    return (
        row(button(preset, apply_ceiling, preset, "chip") for preset in presets),
        text_field(
            state,
            "Or any height",
            _CEILING,
            "",
            type_ceiling,
            "4'6\", 54 in or 1.4 m",
            beside=apply,
        ),
        checkbox("Keep ceilings that are already lower", "dialog/keep", state.keep_lower_ceilings, tick_keep_lower),
    )


def log(state: State) -> Content:
    sentences = [tag("li", sentence) for sentence in reversed(state.scene.log)]
    return tag("ol", sentences, class_="log") if sentences else tag("p", "Nothing has happened yet.", class_="hint")
