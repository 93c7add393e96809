"""The Export tab of the Share dialog: the scene in other programs' formats."""

import json
from contextlib import suppress
from dataclasses import replace
from math import isqrt

from elbowroom.draw.map_picture import bare_map
from elbowroom.draw.markup import Content, tag
from elbowroom.formats import values
from elbowroom.formats.cast_table import write_cast_table
from elbowroom.formats.sketch_writer import write_sketch
from elbowroom.formats.uvtt import uvtt_document
from elbowroom.model.errors import InputError
from elbowroom.model.scene import Scene
from page.actions import action, typed
from page.controls import button, icon, row, text_field
from page.files import PICTURE_MARK, file_name, offer_scene, offer_table
from page.state import Notice, State

MOST_PIXELS = 16_000_000
"""Safari draws no larger canvas."""
_KINDS = {"png": "PNG", "uvtt": "Universal VTT"}


@action
def type_pixels(state: State, key: str, text: str) -> None:
    def apply() -> None:
        state.pixels_a_square = values.whole(1, 1_000)(text.casefold().strip().removesuffix("px"))

    typed(state, key, text, apply)


@action
def export(state: State, kind: str, _: str) -> None:
    if not state.shared:
        return
    scene, pixels = state.shared.scene, state.pixels_a_square
    if kind == "scene":
        offer_scene(state, scene)
    elif kind == "csv":
        offer_table(state, scene.title, write_cast_table(scene.creatures))
    elif kind == "sketch":
        state.download = file_name(scene.title, "txt"), write_sketch(scene).text
    elif kind == "png":
        state.download = file_name(scene.title, "png"), _drawn(scene, pixels)
    else:
        picture = _drawn(replace(scene, creatures=()), pixels)
        state.download = file_name(scene.title, "dd2vtt"), json.dumps(uvtt_document(scene, pixels) | {"image": picture})
        state.notice = Notice("Universal VTT holds the walls, the doors and a picture, but no ceilings or creatures.")


def _drawn(scene: Scene, pixels: int) -> str:
    grid = scene.grid
    if pixels > (most := isqrt(MOST_PIXELS // (grid.column_count * grid.row_count))):
        raise InputError(f"a picture may have {MOST_PIXELS:,} pixels, which for this map is {most} to a square")
    backdrop = f"data:image/png;base64,{PICTURE_MARK}{grid.backdrop.id}" if grid.backdrop else ""
    return bare_map(scene, None, pixels, backdrop)


def export_form(state: State, scene: Scene) -> Content:
    def offer(label: str, kind: str) -> Content:
        return button((icon("download"), label), export, kind)

    left_out = ["everything: this scene cannot be written as one"]
    with suppress(InputError):
        left_out = write_sketch(scene).left_out
    return (
        row(offer("Scene file", "scene"), offer("Sketch", "sketch"), offer("Cast as CSV", "csv")),
        bool(left_out) and tag("p", f"A sketch leaves out: {'; '.join(left_out)}.", class_="hint"),
        text_field(state, "Pixels to a square", "export/pixels", str(state.pixels_a_square), type_pixels, numeric=True),
        row(offer(label, kind) for kind, label in _KINDS.items()),
    )
