"""The Export tab of the Share dialog: the scene in other programs' formats."""

from elbowroom.draw.markup import Content, tag
from elbowroom.explain.verdict import counted
from elbowroom.formats.exports import leaves_out
from page.sharing.actions.offering import Export, export, find_losses, pixels_for, type_pixels
from page.sharing.state import Sharing
from page.sharing.state.shared import Shared
from page.shell.page import Page
from page.ui.controls import button, icon, row, text_field


def export_form(page: Page, shared: Shared) -> Content:
    def offer(label: str, kind: Export, about: str, possible: bool = True) -> Content:
        return button((icon("download"), label), export.call(kind), disabled=not possible), tag(
            "p", about, class_="hint"
        )

    if not (losses := Sharing.of(page).losses):
        return row(button("Check each format", find_losses.call(), "primary"))
    scene, left_out = shared.scene, losses.sketch
    sketch = leaves_out("A sketch", left_out or []) or "Text for a chat or a wiki."
    table = f"{counted(len(scene.creatures), 'creature')}."
    if scene.creatures:
        table += " " + leaves_out("It", losses.table)
    uvtt = "Walls, doors and a picture. " + leaves_out("It", losses.uvtt)
    pixels, grid = pixels_for(page, scene), scene.grid
    size = f"{grid.column_count * pixels:,} x {grid.row_count * pixels:,} pixels"
    if pixels < Sharing.of(page).pixels_a_square:
        size += ", the most that fits"
    offers = (
        offer("Scene file", "scene", f"Holds {shared.holdings}, and opens here again."),
        offer("Sketch", "sketch", "This scene cannot be one." if left_out is None else sketch, left_out is not None),
        offer("Cast as CSV", "csv", table, bool(scene.creatures)),
        offer("PNG", "png", f"{size}."),
        offer("Universal VTT", "uvtt", uvtt),
        text_field(
            page, "Pixels to a square", type_pixels.awaiting(), key="export/pixels", value=str(pixels), numeric=True
        ),
    )
    return tag("div", offers, class_="exports")
