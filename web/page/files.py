"""Opening a file, or pasted text."""

import re
from dataclasses import replace

from elbowroom.draw.markup import Content, tag
from elbowroom.explain.verdict import capitalized, contents_words
from elbowroom.formats.creatures.cast_table import template
from elbowroom.formats.maps.imports import Import
from elbowroom.formats.opening import check_file_size, read_contents
from elbowroom.model.errors import InputError
from elbowroom.model.scene import Scene
from page.actions import action
from page.arrivals import Picture
from page.controls import button, file_button, row
from page.downloads import offer_table
from page.import_actions import begin_map, begin_picture
from page.links import open_link
from page.state import Draft, Notice, State

_PASTED = "dialog/pasted"
_PASTED_NAME = "the pasted text"
_EXAMPLE = "#########\n#F..44.k#\n#########\n\nF: human, longsword\nk: kobold, foes"


def open_content(state: State, name: str, content: str | bytes, picture: str = "") -> None:
    """`picture` is the id under which the page holds an image that it took out of the file."""
    try:
        contents = read_contents(content)
        if isinstance(contents, Import):
            begin_map(state, _stem(name), contents, picture)
    except InputError as error:
        raise _not_opened(name, error) from None
    if isinstance(contents, list):
        state.findings, state.dialog = contents, "findings"
    elif isinstance(contents, Scene):
        _open_scene(state, contents, picture)


def _open_scene(state: State, scene: Scene, picture: str) -> None:
    backdrop = scene.grid.backdrop
    is_lost = backdrop is not None and not picture and not state.library.has_picture(backdrop.id)
    backdrop = replace(backdrop, id=picture or backdrop.id, image="") if backdrop and not is_lost else None
    state.open(replace(scene, grid=replace(scene.grid, backdrop=backdrop)), keep=True)
    state.screen = "map"
    opened = f"Opened {scene.title}: {found}." if (found := contents_words(scene)) else f"Opened {scene.title}."
    if is_lost:
        state.notice = Notice(f"{opened} Its picture is damaged or missing, and is left out.", lingers=True)
    else:
        state.notice = Notice(opened)


@action
def open_picture(state: State, name: str, about: str) -> None:
    picture_id, width, height = about.split()
    begin_picture(state, _stem(name), Picture(picture_id, int(width), int(height)))


@action
def download_template(state: State, _: str, __: str) -> None:
    offer_table(state, "cast template", template())


def _stem(name: str) -> str:
    said = "" if name == _PASTED_NAME else name.rpartition(".")[0] or name
    return capitalized(re.sub(r"[-_\s]+", " ", said).strip()[:80] or "Imported map")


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
        open_content(state, _PASTED_NAME, text)


@action
def type_pasted(state: State, key: str, text: str) -> None:
    state.drafts[key] = Draft(text)


def open_form(state: State) -> Content:
    pasted = state.drafts.get(_PASTED, Draft("")).text
    return (
        tag("p", tag("b", "Maps: "), "a scene, a sketch, Universal VTT, Foundry, Watabou, donjon, or any picture."),
        tag("p", tag("b", "Creatures: "), "stat blocks, a CSV file, or cells from a spreadsheet."),
        row(file_button("Choose a file", "primary"), button("Download a CSV template", download_template)),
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
