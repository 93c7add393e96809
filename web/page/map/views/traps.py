"""A covered pit or a trap in the panel: its form in the editor, and what the game master can do to it in play."""

from elbowroom.draw.markup import Content, tag
from elbowroom.explain.verdict import capitalized
from elbowroom.model.lengths import say_exactly
from elbowroom.model.squares import Square
from elbowroom.model.traps import Trap
from page.map.actions import traps
from page.shell.page import Page
from page.ui.controls import button, button_group, row, text_field, toggle


def trap_form(page: Page, at: Square) -> Content:
    if not (trap := page.scene.grid.trap_at(at)):
        return None
    depth = trap.is_a_pit and text_field(
        page, "Depth", traps.type_trap_depth.awaiting(at), key=f"{traps.FORM}/depth", value=say_exactly(trap.depth)
    )
    note = text_field(
        page,
        "Note, shown when it springs",
        traps.type_trap_note.awaiting(at),
        key=f"{traps.FORM}/note",
        value=trap.note,
        placeholder="Spikes at the bottom" if trap.is_a_pit else "Darts: +10, 1d4",
    )
    sides = [
        toggle(capitalized(side), traps.set_trap_known.call(at, side, not knows), knows)
        for side, knows in _knowing(page, trap).items()
    ]
    return (
        tag("h3", f"{capitalized(trap.kind)} at {trap.at}"),
        depth,
        note,
        button_group("Known to", sides),
        row(button("Remove it", traps.remove_trap.call(at), "danger")),
    )


def trap_in_play(page: Page, at: Square) -> Content:
    if not (trap := page.scene.grid.trap_at(at)):
        return None
    sides = [
        toggle(capitalized(side), traps.set_trap_found.call(at, side, not knows), knows)
        for side, knows in _knowing(page, trap).items()
    ]
    return (
        trap.note and tag("p", trap.note, class_="hint"),
        not page.for_players
        and button_group(f"The {trap.kind} is known to", [*sides, button("Disarm it", traps.disarm_trap.call(at))]),
    )


def _knowing(page: Page, trap: Trap) -> dict[str, bool]:
    sides = ("party", "foes", *(one.side for one in page.scene.creatures), *sorted(trap.known_to))
    return {side: side in trap.known_to for side in sides}
