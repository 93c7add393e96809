"""The handout."""

from elbowroom.draw.map_picture import map_picture
from elbowroom.draw.markup import joined, tag
from elbowroom.explain.plans import handout_rows
from elbowroom.explain.verdict import counted
from elbowroom.explain.wiki_tables import markdown, wikitext
from elbowroom.model.errors import InputError
from elbowroom.plan.handout import handout
from page import verdicts
from page.actions import action
from page.controls import button, icon, row
from page.planner import Sheet, Work
from page.planning import parts
from page.planning.roles import cast
from page.planning.study import Study
from page.rules_screen import rules_name
from page.share_dialog import copyable, preview
from page.state import State

MOST_DRAWN_SQUARES = 40_000


@action
def print_handout(state: State, _: str, __: str) -> None:
    state.errand = "print", ""


def view(state: State, study: Study) -> Work:
    party = cast(state, "party")
    if not party.creatures:
        raise InputError("choose whom the handout is for")
    found = handout(study.scene, party.creatures)
    yield 0.5
    rows, (kinds, sorts) = handout_rows(found), found.left_out
    drawn = found.scene.grid.column_count * found.scene.grid.row_count <= MOST_DRAWN_SQUARES
    notes = (
        f"Speeds are for one move on land, and AC is against melee. Rule set: {rules_name(study.scene.options)}.",
        f"Left out: {counted(kinds, 'rare kind')} of passage." * bool(kinds),
        f"Left out: {counted(sorts, 'more creature')}." * bool(sorts),
        f"Left out: the map, as one of over {MOST_DRAWN_SQUARES:,} squares cannot be read on a page." * (not drawn),
    )
    table = parts.table(rows, "Who fits where"), tag("p", " ".join(filter(None, notes)), class_="hint")
    picture = map_picture(found.scene) if drawn else ""
    # Two drawings in one page would share their patterns' ids, so the screen's copy is an image.
    desk, paper = (
        tag("div", table, drawn and tag("figure", each), class_="handout")
        for each in (preview(picture, "The map, with its passages keyed"), picture)
    )
    panel = (
        verdicts.statement(
            "One page for the players.", "It shows no creatures, labels, locks or secret doors.", "plain"
        ),
        row(button((icon("printer"), "Print"), print_handout, style="primary")),
        copyable("Markdown table", markdown(rows)),
        copyable("Wikitext table", wikitext(rows)),
    )
    return Sheet(joined(panel), desk=desk, paper=paper)
