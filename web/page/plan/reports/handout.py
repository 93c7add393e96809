"""The handout."""

from elbowroom.draw.map_sheets import MapSheet, map_sheets
from elbowroom.draw.markup import Content, joined, tag
from elbowroom.explain.lairs import abreast, handout_notes, handout_table
from elbowroom.explain.wiki_tables import markdown, wikitext
from elbowroom.model.errors import InputError
from elbowroom.model.work import as_part
from elbowroom.plan.handout import MOST_DRAWN_SQUARES, is_drawn, making_handout
from page.plan.actions import print_handout
from page.plan.reports import parts
from page.plan.state import Report, Work
from page.plan.state.roles import Role
from page.plan.state.study import Study
from page.shell.page import Page
from page.ui import verdicts
from page.ui.controls import button, copyable, icon, row, svg_image
from page.ui.printed_map import printed_legend, printed_sheets
from page.ui.words import rules_name


def report(page: Page, study: Study) -> Work:
    party = parts.cast(page, Role.PARTY)
    if not party.creatures:
        raise InputError("choose whom the handout is for")
    found = yield from as_part(making_handout(study.scene, party.creatures), 0, 2)
    rows = yield from handout_table(found)
    drawn = is_drawn(found.scene.grid)
    notes = handout_notes(found, rules_name(study.scene.options))
    if not drawn:
        notes.append(f"Left out: the map, as one of over {MOST_DRAWN_SQUARES:,} squares takes too many pages.")
    tables = [parts.table(part, "Who fits where") for part in abreast(rows)]
    lead = joined((tag("h2", found.scene.title), tables, tag("p", " ".join(notes), class_="hint")))
    sheets = (yield from as_part(map_sheets(found.scene), 1, 2)) if drawn else []
    legend = drawn and (yield from printed_legend(found.scene))
    desk = tag("div", lead, _preview(sheets), legend, class_="handout")
    paper = tag("div", lead, printed_sheets(sheets), legend, class_="handout")
    yield 1
    about = "Its map is as the party knows it, with no creatures or labels. Its table has nobody whom they cannot see."
    if len(sheets) > 1:
        about += f" The map takes {len(sheets)} sheets, of which the first is shown."
    panel = (
        verdicts.statement("A handout for the players.", about, "plain"),
        row(button((icon("printer"), "Print"), print_handout.call(), "primary")),
        copyable("Markdown table", markdown(rows)),
        copyable("Wikitext table", wikitext(rows)),
    )
    return Report(joined(panel), desk=desk, paper=paper)


def _preview(sheets: list[MapSheet]) -> Content:
    """The first sheet. Two drawings in one page would share their patterns' ids, so this copy is an image."""
    return [tag("figure", svg_image(sheet.picture, f"The map, {sheet.corners}, with its keys")) for sheet in sheets[:1]]
