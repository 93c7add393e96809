"""The choices of the Share dialog, and the files and paper that it gives."""

import json
from dataclasses import replace
from math import isqrt
from typing import Literal, TypeAlias

from elbowroom.draw.map_picture import bare_map
from elbowroom.formats import values
from elbowroom.formats.creatures.cast_table import write_cast_table
from elbowroom.formats.maps.uvtt import uvtt_document
from elbowroom.formats.scenes.sketch_writer import write_sketch
from elbowroom.model.scene import Scene
from page.sharing.paper import one_page, tiled
from page.sharing.state import Medium, Sharing
from page.sharing.state.shared import Shared, shared_now
from page.shell.dispatch import OutOfDateError, action
from page.shell.effects import Print
from page.shell.page import Page
from page.shell.routing import Dialog
from page.ui.downloads import PICTURE_MARK, offer_file, offer_scene, offer_table

MOST_PIXELS = 16_000_000
"""Safari draws no larger canvas."""
Export: TypeAlias = Literal["scene", "sketch", "csv", "png", "uvtt"]


@action("sharing.choose_medium")
def choose_medium(page: Page, medium: Medium) -> None:
    Sharing.of(page).medium = medium


@action("sharing.tick_players")
def tick_players(page: Page, is_on: bool) -> None:
    sharing = Sharing.of(page)
    sharing.for_players = is_on
    sharing.shared = shared_now(page)


@action("sharing.type_pixels")
def type_pixels(page: Page, text: str) -> None:
    Sharing.of(page).pixels_a_square = values.whole(1, 1_000)(text.casefold().strip().removesuffix("px"))


@action("sharing.download_picture")
def download_picture(page: Page, ending: Literal["svg", "png"]) -> None:
    shared = _offered(page)
    offer_file(page, shared.title, ending, shared.picture)


@action("sharing.export")
def export(page: Page, kind: Export) -> None:
    scene = _offered(page).scene
    pixels = pixels_for(page, scene)
    match kind:
        case "scene":
            offer_scene(page, scene)
        case "csv":
            offer_table(page, scene.title, write_cast_table(scene.creatures))
        case "sketch":
            offer_file(page, scene.title, "txt", write_sketch(scene).text)
        case "png":
            offer_file(page, scene.title, "png", _drawn(scene, pixels))
        case "uvtt":
            picture = _drawn(replace(scene, creatures=()), pixels)
            offer_file(page, scene.title, "dd2vtt", json.dumps(uvtt_document(scene, pixels) | {"image": picture}))


@action("sharing.lay_out_page", quiet=True, scripted=True)
def lay_out_page(page: Page) -> None:
    """Fill the paper, for the browser's own Print."""
    page.paper = one_page(page, _offered(page) if page.dialog is Dialog.SHARE else shared_now(page))


@action("sharing.print_page", quiet=True)
def print_page(page: Page) -> None:
    lay_out_page(page)
    page.effects.append(Print())


@action("sharing.print_tiles", quiet=True)
def print_tiles(page: Page) -> None:
    page.paper = tiled(_offered(page))
    page.effects.append(Print())


def pixels_for(page: Page, scene: Scene) -> int:
    """The pixels to a square that were asked for, or the most that fit."""
    squares = scene.grid.column_count * scene.grid.row_count
    return min(Sharing.of(page).pixels_a_square, isqrt(MOST_PIXELS // squares))


def _offered(page: Page) -> Shared:
    if not (shared := Sharing.of(page).shared):
        raise OutOfDateError
    return shared


def _drawn(scene: Scene, pixels: int) -> str:
    grid = scene.grid
    backdrop = f"data:image/png;base64,{PICTURE_MARK}{grid.backdrop.id}" if grid.backdrop else ""
    return bare_map(scene, None, pixels, backdrop)
