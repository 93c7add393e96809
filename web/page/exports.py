"""The Export tab of the Share dialog: the scene in other programs' formats."""

import json
from contextlib import suppress
from dataclasses import replace
from math import isqrt

from elbowroom.draw.map_picture import bare_map
from elbowroom.draw.markup import Content, tag
from elbowroom.explain.verdict import counted
from elbowroom.formats import values
from elbowroom.formats.creatures.cast_table import write_cast_table
from elbowroom.formats.maps.uvtt import uvtt_document
from elbowroom.formats.scenes.sketch_writer import write_sketch
from elbowroom.model.errors import InputError
from elbowroom.model.scene import Scene
from page.actions import action, typed
from page.controls import button, icon, text_field
from page.downloads import PICTURE_MARK, file_name, offer_scene, offer_table
from page.state import State

MOST_PIXELS = 16_000_000
"""Safari draws no larger canvas."""


@action
def type_pixels(state: State, key: str, text: str) -> None:
    def apply() -> None:
        state.pixels_a_square = values.whole(1, 1_000)(text.casefold().strip().removesuffix("px"))

    typed(state, key, text, apply)


@action
def export(state: State, kind: str, _: str) -> None:
    if not state.shared:
        return
    scene, pixels = state.shared.scene, _pixels(state, state.shared.scene)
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


def _pixels(state: State, scene: Scene) -> int:
    return min(state.pixels_a_square, isqrt(MOST_PIXELS // (scene.grid.column_count * scene.grid.row_count)))


def _drawn(scene: Scene, pixels: int) -> str:
    grid = scene.grid
    backdrop = f"data:image/png;base64,{PICTURE_MARK}{grid.backdrop.id}" if grid.backdrop else ""
    return bare_map(scene, None, pixels, backdrop)


def export_form(state: State, scene: Scene) -> Content:
    def offer(label: str, kind: str, about: str, possible: bool = True) -> Content:
        return button((icon("download"), label), export, kind, disabled=not possible), tag("p", about, class_="hint")

    left_out = None
    with suppress(InputError):
        left_out = write_sketch(scene).left_out
    sketch = f"A sketch leaves out: {'; '.join(left_out)}." if left_out else "Text for a chat or a wiki."
    pixels, grid = _pixels(state, scene), scene.grid
    size = f"{grid.column_count * pixels:,} x {grid.row_count * pixels:,} pixels"
    offers = (
        offer("Scene file", "scene", "Holds everything, and opens here again."),
        offer("Sketch", "sketch", "This scene cannot be one." if left_out is None else sketch, left_out is not None),
        offer("Cast as CSV", "csv", f"{counted(len(scene.creatures), 'creature')}.", bool(scene.creatures)),
        offer("PNG", "png", f"{size}{', the most that fits' * (pixels < state.pixels_a_square)}."),
        offer("Universal VTT", "uvtt", "Walls, doors and a picture. No ceilings, widths or creatures."),
        text_field(state, "Pixels to a square", "export/pixels", str(pixels), type_pixels, numeric=True),
    )
    return tag("div", offers, class_="exports")
