"""The dialogs that concern the whole scene: its name and notes, the ceiling and the log."""

from elbowroom.draw.markup import Content, tag
from elbowroom.model.lengths import Feet
from page.map.actions.scene import (
    CEILING_FIELD,
    check_ceiling,
    give_ceiling,
    tick_keep_lower,
    type_notes,
    type_title,
    use_typed_ceiling,
)
from page.map.state import MapState
from page.shell.actions import close_dialog
from page.shell.page import Page
from page.ui.controls import button, checkbox, row, text_box, text_field


def about_form(page: Page) -> Content:
    scene, example = page.scene, "What lives here, and what to remember"
    return (
        text_field(
            page, "Name of the scene", type_title.awaiting(), key="dialog/title", value=scene.title, restores=True
        ),
        text_box(page, "Notes", type_notes.awaiting(), key="dialog/notes", value=scene.notes, placeholder=example),
        tag("p", "Notes show beside the map. What is shared for players leaves them out.", class_="hint"),
        row(button("Done", close_dialog.call(), "primary")),
    )


def ceiling_form(page: Page) -> Content:
    presets = {f"{feet} ft": Feet(feet) for feet in (3, 4, 5, 6, 8, 10)} | {"No limit": None}
    use = button("Set", use_typed_ceiling.call(), "primary", data_default=True)
    keep_lower = MapState.of(page).keep_lower_ceilings
    return (
        row(button(words, give_ceiling.call(ceiling), "chip") for words, ceiling in presets.items()),
        text_field(
            page,
            "Or any height",
            check_ceiling.awaiting(),
            key=CEILING_FIELD,
            placeholder="4'6\", 54 in or 1.4 m",
            beside=use,
        ),
        checkbox(
            "Keep ceilings that are already lower", tick_keep_lower.awaiting(), key="dialog/keep", checked=keep_lower
        ),
    )


def log(page: Page) -> Content:
    sentences = [tag("li", sentence) for sentence in reversed(page.scene.log)]
    return tag("ol", sentences, class_="log") if sentences else tag("p", "Nothing has happened yet.", class_="hint")
