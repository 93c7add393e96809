"""The handout."""

from elbowroom.draw.map_picture import map_picture
from elbowroom.draw.markup import joined, tag
from elbowroom.explain.plans import handout_rows
from elbowroom.explain.verdict import counted
from elbowroom.explain.wiki_tables import markdown, wikitext
from elbowroom.model.errors import InputError
from elbowroom.plan.handout import handout
from page.plan.actions import print_handout
from page.plan.reports import parts
from page.plan.state import Report, Work
from page.plan.state.roles import Role
from page.plan.state.study import Study
from page.shell.page import Page
from page.ui import verdicts
from page.ui.controls import button, copyable, icon, row, svg_image
from page.ui.words import rules_name

MOST_DRAWN_SQUARES = 40_000


def report(page: Page, study: Study) -> Work:
    party = parts.cast(page, Role.PARTY)
    if not party.creatures:
        raise InputError("choose whom the handout is for")
    found = handout(study.scene, party.creatures)
    yield 0.5
    rows, (kinds, sorts) = handout_rows(found), found.left_out
    drawn = found.scene.grid.column_count * found.scene.grid.row_count <= MOST_DRAWN_SQUARES
    notes = [f"Speeds are for one move on land, and AC is against melee. Rule set: {rules_name(study.scene.options)}."]
    if kinds:
        notes.append(f"Left out: {counted(kinds, 'rare kind')} of passage.")
    if sorts:
        notes.append(f"Left out: {counted(sorts, 'more creature')}.")
    if not drawn:
        notes.append(f"Left out: the map, as one of over {MOST_DRAWN_SQUARES:,} squares cannot be read on a page.")
    table = parts.table(rows, "Who fits where"), tag("p", " ".join(notes), class_="hint")
    picture = map_picture(found.scene) if drawn else ""
    # Two drawings in one page would share their patterns' ids, so the screen's copy is an image.
    desk, paper = (
        tag("div", table, drawn and tag("figure", each), class_="handout")
        for each in (svg_image(picture, "The map, with its passages keyed"), picture)
    )
    panel = (
        verdicts.statement(
            "One page for the players.", "It shows no creatures, labels, locks or secret doors.", "plain"
        ),
        row(button((icon("printer"), "Print"), print_handout.call(), "primary")),
        copyable("Markdown table", markdown(rows)),
        copyable("Wikitext table", wikitext(rows)),
    )
    return Report(joined(panel), desk=desk, paper=paper)
