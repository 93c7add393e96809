"""Opening a file, or pasted text."""

import re
from dataclasses import replace

from elbowroom.explain.verdict import capitalized, contents_words
from elbowroom.formats.creatures.cast_table import template
from elbowroom.formats.maps.imports import Import
from elbowroom.formats.opening import check_file_size, read_contents
from elbowroom.formats.scenes.ruling_links import MOST_COMPARED
from elbowroom.model.errors import InputError
from elbowroom.model.scene import Scene, check_cast_size
from page.imports.actions.preview import begin_map, begin_picture
from page.imports.state import FoundCreatures
from page.imports.state.arrivals import Picture
from page.library.state.versions import Library, open_new_scene
from page.map.state import MapState
from page.ruling.state import RulingState
from page.sharing.actions.links import open_link
from page.shell.dispatch import action
from page.shell.page import Draft, Page
from page.shell.routing import Dialog, Screen
from page.shell.update import Notice
from page.ui.downloads import offer_table

PASTED_FIELD = "open/pasted"
_PASTED_NAME = "the pasted text"


@action("imports.check_file", scripted=True)
def check_file(page: Page, name: str, size: int) -> None:
    """Asked before a file is read, so that one past the limit never is."""
    try:
        check_file_size(size)
    except InputError as error:
        raise _not_opened(name, error) from None


@action("imports.open_file", scripted=True)
def open_file(page: Page, name: str, picture_id: str, content: bytes) -> None:
    """`picture_id` names an image that the browser took out of the file, and is empty if there was none."""
    _open_content(page, name, content, picture_id)


@action("imports.open_picture", scripted=True)
def open_picture(page: Page, name: str, picture: Picture) -> None:
    begin_picture(page, _stem(name), picture)


@action("imports.open_text", scripted=True)
def open_text(page: Page, text: str) -> None:
    if re.match(r"\s*https?://\S*#/ruling\?", text):
        open_link(page, text.strip())
    else:
        _open_content(page, _PASTED_NAME, text)


@action("imports.type_pasted")
def type_pasted(page: Page, text: str) -> None:
    page.drafts[PASTED_FIELD] = Draft(text)


@action("imports.open_pasted")
def open_pasted(page: Page) -> None:
    open_text(page, page.typed(PASTED_FIELD))


@action("imports.download_template")
def download_template(page: Page) -> None:
    offer_table(page, "cast template", template())


@action("imports.choose_side")
def choose_side(page: Page, first: int, count: int, side: str) -> None:
    """For `count` of the creatures in the preview, from the `first`."""
    found = FoundCreatures.of(page)
    found.findings = [
        replace(finding, creature=finding.creature.with_sheet(side=side)) if first <= index < first + count else finding
        for index, finding in enumerate(found.findings)
    ]


@action("imports.accept_creatures")
def accept_creatures(page: Page) -> None:
    creatures = [finding.creature for finding in FoundCreatures.of(page).findings]
    if page.screen is not Screen.RULING:
        check_cast_size(len(page.scene.creatures) + len(creatures))
        MapState.of(page).bring_in(page, creatures)
        return
    ruling = RulingState.of(page)
    if len(ruling.cards) + len(creatures) > MOST_COMPARED:
        raise InputError(f"the Ask screen compares up to {MOST_COMPARED} creatures: open these on the map")
    ruling.cards.update(enumerate(creatures, ruling.next_card))
    page.dialog = None


def _open_content(page: Page, name: str, content: str | bytes, picture: str = "") -> None:
    try:
        contents = read_contents(content)
        if isinstance(contents, Import):
            begin_map(page, _stem(name), contents, picture)
    except InputError as error:
        raise _not_opened(name, error) from None
    if isinstance(contents, list):
        FoundCreatures.of(page).findings, page.dialog = contents, Dialog.FINDINGS
    elif isinstance(contents, Scene):
        _open_scene(page, contents, picture)


def _open_scene(page: Page, scene: Scene, picture: str) -> None:
    backdrop = scene.grid.backdrop
    is_lost = backdrop is not None and not picture and not Library.of(page).has_picture(backdrop.id)
    backdrop = replace(backdrop, id=picture or backdrop.id, image="") if backdrop and not is_lost else None
    open_new_scene(page, replace(scene, grid=replace(scene.grid, backdrop=backdrop)))
    page.screen = Screen.MAP
    opened = f"Opened {scene.title}: {found}." if (found := contents_words(scene)) else f"Opened {scene.title}."
    if is_lost:
        page.notice = Notice(f"{opened} Its picture is damaged or missing, and is left out.", lingers=True)
    else:
        page.notice = Notice(opened)


def _stem(name: str) -> str:
    said = "" if name == _PASTED_NAME else name.rpartition(".")[0] or name
    return capitalized(re.sub(r"[-_\s]+", " ", said).strip()[:80] or "Imported map")


def _not_opened(name: str, error: InputError) -> InputError:
    ending = "" if str(error).endswith("?") else "."
    return InputError(f"could not open {name}: {error}{ending} The scene is unchanged")
