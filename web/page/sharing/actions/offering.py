"""The choices of the Share dialog, and the files and paper that it gives."""

import json
from collections.abc import Callable
from dataclasses import replace
from math import isqrt
from typing import Literal, TypeAlias

from elbowroom.draw.map_picture import bare_map
from elbowroom.draw.markup import Markup
from elbowroom.explain.wiki_pages import Dialect
from elbowroom.formats import values
from elbowroom.formats.creatures.cast_table import writing_cast_table
from elbowroom.formats.maps.uvtt import uvtt_document
from elbowroom.formats.scenes.sketch_writer import write_sketch
from elbowroom.model.scene import Scene
from elbowroom.model.work import Result, Working, finished
from page.plan.state import PlanState
from page.sharing.paper import laid_out, tiled
from page.sharing.state import Medium, Sharing
from page.sharing.state.losses import Losses, finding_losses
from page.sharing.state.shared import Shared, shared_now
from page.sharing.state.wiki import WikiPage, drawing_keyed_map, writing_wiki_page
from page.shell.dispatch import OutOfDateError, action
from page.shell.effects import Continue, Download, Print
from page.shell.page import Page
from page.shell.routing import Dialog, Screen
from page.shell.slices import advance
from page.ui.downloads import PICTURE_MARK, offer_file, offer_scene, offer_table
from page.ui.pictures import picture_address

MOST_PIXELS = 16_000_000
"""Safari draws no larger canvas."""
Export: TypeAlias = Literal["scene", "sketch", "csv", "png", "uvtt"]


@action("sharing.choose_medium")
def choose_medium(page: Page, medium: Medium) -> None:
    stop_working(page)
    Sharing.of(page).medium = medium
    write_wiki_page(page)
    find_losses(page)


@action("sharing.tick_players")
def tick_players(page: Page, is_on: bool) -> None:
    sharing = Sharing.of(page)
    sharing.for_players, sharing.work = is_on, None
    sharing.shared = shared_now(page)
    write_wiki_page(page)
    find_losses(page)


@action("sharing.choose_dialect")
def choose_dialect(page: Page, dialect: Dialect) -> None:
    Sharing.of(page).dialect = dialect


@action("sharing.choose_moment")
def choose_moment(page: Page, at_set_up: bool) -> None:
    Sharing.of(page).at_set_up = at_set_up
    write_wiki_page(page)


@action("sharing.write_wiki_page")
def write_wiki_page(page: Page) -> None:
    """If its tab is showing. The last one goes first, since it may have been for another reader."""
    sharing = Sharing.of(page)
    sharing.wiki_page = None

    def keep(made: WikiPage) -> None:
        sharing.wiki_page = made

    if sharing.medium == "wiki":
        shared = _offered(page)
        _begin(page, writing_wiki_page(shared, sharing.at_set_up or not shared.whole.set_up), keep)


@action("sharing.find_losses")
def find_losses(page: Page) -> None:
    """If the Export tab is showing. The last go first, since they may have been for another reader."""
    sharing = Sharing.of(page)
    sharing.losses = None

    def keep(found: Losses) -> None:
        sharing.losses = found

    if sharing.medium == "export":
        _begin(page, finding_losses(_offered(page).scene), keep)


@action("sharing.download_keyed_map")
def download_keyed_map(page: Page) -> None:
    if not (made := Sharing.of(page).wiki_page):
        raise OutOfDateError
    _begin(page, drawing_keyed_map(made.marked), lambda svg: page.effects.append(Download(made.picture_name, svg)))


@action("sharing.type_pixels")
def type_pixels(page: Page, text: str) -> None:
    Sharing.of(page).pixels_a_square = values.whole(1, 1_000)(text.casefold().strip().removesuffix("px"))


@action("sharing.download_picture")
def download_picture(page: Page, ending: Literal["svg", "png"]) -> None:
    shared = _offered(page)
    _begin(page, shared.drawing(), lambda picture: offer_file(page, shared.file_title, ending, picture))


@action("sharing.export")
def export(page: Page, kind: Export) -> None:
    shared = _offered(page)
    scene, title = shared.scene, shared.file_title
    pixels = pixels_for(page, scene)
    match kind:
        case "scene":
            offer_scene(page, scene, title)
        case "csv":
            _begin(page, writing_cast_table(scene.creatures), lambda table: offer_table(page, title, table))
        case "sketch":
            offer_file(page, title, "txt", write_sketch(scene).text)
        case "png":
            _begin(page, _drawn(scene, pixels), lambda picture: offer_file(page, title, "png", picture))
        case "uvtt":
            _begin(page, _drawn(replace(scene, creatures=()), pixels), lambda image: _offer_uvtt(page, shared, image))


@action("sharing.lay_out_page", quiet=True, scripted=True)
def lay_out_page(page: Page) -> None:
    """Fill the paper, for the browser's own Print. That cannot be kept waiting, so this is not done in slices."""
    report = PlanState.of(page).report if page.screen is Screen.PLAN else None
    if page.dialog is Dialog.SHARE:
        page.paper = finished(laid_out(page, _offered(page)))
    elif report and report.paper:
        page.paper = report.paper
    else:
        page.paper = finished(laid_out(page, shared_now(page)))


@action("sharing.print_page", quiet=True)
def print_page(page: Page) -> None:
    _begin(page, laid_out(page, _offered(page)), lambda paper: _print(page, paper))


@action("sharing.print_tiles", quiet=True)
def print_tiles(page: Page) -> None:
    _begin(page, tiled(_offered(page)), lambda paper: _print(page, paper))


@action("sharing.go_on_working", quiet=True)
def go_on_working(page: Page) -> None:
    """Do a slice of the work in hand, unless its dialog has been closed."""
    sharing = Sharing.of(page)
    work, sharing.work = sharing.work, None
    if work and page.dialog is Dialog.SHARE:
        sharing.progress, is_done = advance(work)
        if not is_done:
            sharing.work = work
            page.effects.append(Continue(go_on_working.call()))


@action("sharing.stop_working")
def stop_working(page: Page) -> None:
    Sharing.of(page).work = None


def _begin(page: Page, making: Working[Result], hand_over: Callable[[Result], None]) -> None:
    def work() -> Working[bool]:
        made = yield from making
        yield 1
        hand_over(made)
        return True

    Sharing.of(page).work = work()
    go_on_working(page)


def _print(page: Page, paper: Markup) -> None:
    page.paper = paper
    page.effects.append(Print())


def _offer_uvtt(page: Page, shared: Shared, image: Markup) -> None:
    document = uvtt_document(shared.scene, pixels_for(page, shared.scene)) | {"image": image}
    offer_file(page, shared.file_title, "dd2vtt", json.dumps(document))


def pixels_for(page: Page, scene: Scene) -> int:
    """The pixels to a square that were asked for, or the most that fit."""
    squares = scene.grid.column_count * scene.grid.row_count
    return min(Sharing.of(page).pixels_a_square, isqrt(MOST_PIXELS // squares))


def _offered(page: Page) -> Shared:
    if not (shared := Sharing.of(page).shared):
        raise OutOfDateError
    return shared


def _drawn(scene: Scene, pixels: int) -> Working[Markup]:
    grid = scene.grid
    backdrop = f"data:image/png;base64,{PICTURE_MARK}{picture_address(grid.backdrop)}" if grid.backdrop else ""
    return bare_map(scene, None, pixels, backdrop)
