"""The dialog that takes a file or pasted text."""

from elbowroom.draw.markup import Content, tag
from page.imports.actions.opening import PASTED_FIELD, download_template, open_pasted, type_pasted
from page.shell.page import Page
from page.ui.controls import button, file_button, row, sends

_EXAMPLE = "#########\n#F..44.k#\n#########\n\nF: human, longsword\nk: kobold, foes"


def open_form(page: Page) -> Content:
    pasted = page.typed(PASTED_FIELD)
    return (
        tag("p", tag("b", "Maps: "), "a scene, a sketch, Universal VTT, Foundry, Watabou, donjon, or any picture."),
        tag("p", tag("b", "Creatures: "), "stat blocks, a CSV file, or cells from a spreadsheet."),
        row(file_button("Choose a file", "primary"), button("Download a CSV template", download_template.call())),
        tag("label", "Or paste or type it here. You can also drop a file anywhere on the page.", for_=PASTED_FIELD),
        tag(
            "textarea",
            pasted,
            id=PASTED_FIELD,
            rows=7,
            wrap="off",
            placeholder=_EXAMPLE,
            spellcheck="false",
            autocapitalize="off",
            **sends(type_pasted.awaiting().so_far),
        ),
        row(button("Open this text", open_pasted.call(), disabled=not pasted.strip())),
    )
