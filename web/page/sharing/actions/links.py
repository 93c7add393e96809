"""Opening a link, in the site or in a frame."""

from zlib import crc32

from elbowroom.formats.scenes import links
from elbowroom.formats.scenes.ruling_links import read_ruling_link
from elbowroom.model.errors import InputError
from page.library.state.versions import Library, open_new_scene, open_sample_scene, open_scene
from page.ruling.state import RulingState
from page.ruling.state.questions import RulingQuestion
from page.sharing.state import FrameState
from page.sharing.state.shared import ruling_link
from page.shell.actions import open_dialog
from page.shell.dispatch import action
from page.shell.effects import OpenTab
from page.shell.page import Page
from page.shell.routing import Dialog, Screen
from page.shell.update import Notice


@action("sharing.open_link", scripted=True)
def open_link(page: Page, link: str) -> None:
    frame = FrameState.of(page)
    if page.embedded:
        # A frame is its link, good or bad.
        frame.link, frame.problem = link, ""
    try:
        if link.partition("#")[2].startswith("/ruling"):
            _open_ruling(page, link)
        else:
            _open_scene(page, link)
    except InputError as error:
        if not page.embedded:
            raise InputError(f"could not open the link: {error}") from None
        page.screen, frame.problem = Screen.BROKEN, str(error)
    frame.link, page.dialog = link, None


@action("sharing.reset")
def reset(page: Page) -> None:
    open_link(page, FrameState.of(page).link or "#/ruling")


@action("sharing.open_in_full")
def open_in_full(page: Page) -> None:
    fragment = ruling_link(page) if page.screen is Screen.RULING else links.scene_fragment(page.scene)
    address = FrameState.of(page).full_link = page.site + fragment
    page.effects.append(OpenTab(address, if_blocked=open_dialog.call(Dialog.FULL_LINK)))


def _open_ruling(page: Page, link: str) -> None:
    if link.endswith("#/ruling?"):
        raise InputError(links.CUT_SHORT)
    ruling, asked = RulingState.of(page), read_ruling_link(link)
    question = RulingQuestion.from_link(asked.more)
    if not page.embedded:
        ruling.make_way_for_a_link(None if asked.options == page.scene.options else asked.options)
    elif asked.options != page.scene.options:
        open_sample_scene(page, options=asked.options)
    if asked.creatures:
        ruling.deal(asked.creatures)
    ruling.question, ruling.given_passage = question, asked.passage
    page.drafts, page.screen = {}, Screen.RULING


def _open_scene(page: Page, link: str) -> None:
    """A link opened again is the same scene of the library, unless the reader has changed that one."""
    library, scene = Library.of(page), links.read_scene_link(link)
    scene_id = f"link-{crc32(link.partition('#')[2].encode()):x}"
    versions = library.versions(scene_id)
    if not versions:
        open_new_scene(page, scene, scene_id)
    elif len(versions) == 1 and not versions[0].head.problem and not library.is_trashed(versions[0]):
        open_scene(page, scene, scene_id)
    else:
        open_new_scene(page, scene)
    page.screen = Screen.MAP
    if not page.embedded:
        page.notice = Notice(f"Opened {scene.title} as a scene of its own.")
