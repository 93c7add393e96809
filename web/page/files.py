"""Scenes in and out as files."""

import re

from elbowroom.draw.markup import Content, tag
from elbowroom.explain.verdict import counted
from elbowroom.formats.opening import check_file_size, read_scene
from elbowroom.formats.scene_file import write_scene
from elbowroom.model.errors import InputError
from elbowroom.model.scene import Scene
from page.actions import action
from page.controls import button, file_button, row
from page.links import open_link
from page.state import Draft, Notice, State

_PASTED = "dialog/pasted"
_EXAMPLE = "#########\n#F..44.k#\n#########\n\nF: human, longsword\nk: kobold, foes"


def open_content(state: State, name: str, content: str | bytes) -> None:
    try:
        scene = read_scene(content)
    except InputError as error:
        raise _not_opened(name, error) from None
    state.open(scene, keep=True)
    state.screen, grid = "map", scene.grid
    counts = ((grid.open_count, "open square"), (len(grid.doors), "door"), (len(scene.creatures), "creature"))
    found = ", ".join(counted(count, noun) for count, noun in counts if count)
    state.notice = Notice(f"Opened {scene.title}{': ' * bool(found)}{found}.")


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
    text = text or state.drafts.get(_PASTED, Draft("")).text
    if re.match(r"\s*https?://\S*#/ruling\?", text):
        open_link(state, "", text.strip())
    else:
        open_content(state, "the pasted text", text)


@action
def type_pasted(state: State, key: str, text: str) -> None:
    state.drafts[key] = Draft(text)


@action
def save(state: State, _: str, __: str) -> None:
    offer_scene(state, state.scene)


def offer_scene(state: State, scene: Scene) -> None:
    state.download = file_name(scene.title, "elbowroom.json"), write_scene(scene)


def file_name(title: str, ending: str) -> str:
    stem = "-".join(re.findall(r"\w+", title.lower()))[:60]
    return f"{stem or 'scene'}.{ending}"


def open_form(state: State) -> Content:
    pasted = state.drafts.get(_PASTED, Draft("")).text
    return (
        tag("p", "A saved scene, a text sketch, or a Watabou One Page Dungeon exported as JSON."),
        row(file_button("Choose a file", "primary")),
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
