"""Changing a covered pit or a trap. Each is named by one of its squares."""

from dataclasses import replace

from elbowroom.edit import traps as editing
from elbowroom.formats import values
from elbowroom.model.squares import Square
from elbowroom.model.traps import LONGEST_NOTE, Trap, TrapKind
from elbowroom.play import traps
from page.map.state import mode_of
from page.map.state.editor import Editor, Tool
from page.map.state.modes import Building
from page.shell.dispatch import OutOfDateError, action
from page.shell.page import Page

FORM = "trap"


def lay_or_choose(page: Page, squares: list[Square], chosen: Square | None = None) -> None:
    """A tap on a trap chooses it, and one beside the `chosen` covered pit widens that."""
    grid, kind = page.scene.grid, TrapKind(Editor.of(page).fittings[Tool.TRAP].casefold())
    if not (len(squares) == 1 and grid.trap_at(squares[0])):
        beside = grid.trap_at(chosen) if chosen else None
        page.spoken = f"{kind.capitalize()} at {squares[0]}."
        page.change(editing.lay_trap(page.scene, kind, squares, beside), page.spoken)
    mode_of(page, Building).target = next(filter(page.scene.grid.trap_at, squares))
    page.forget_drafts(FORM)


@action("map.type_trap_depth")
def type_trap_depth(page: Page, at: Square, text: str) -> None:
    trap = _trap(page, at)
    changed = traps.with_trap(page.scene, trap, replace(trap, depth=values.length(text)))
    page.change(changed, "Depth of the covered pit.", typing_in=f"{FORM}/depth/{trap.at}")


@action("map.type_trap_note")
def type_trap_note(page: Page, at: Square, text: str) -> None:
    trap = _trap(page, at)
    changed = traps.with_trap(page.scene, trap, replace(trap, note=values.text(text, LONGEST_NOTE).strip()))
    page.change(changed, f"Note on the {trap.kind}.", typing_in=f"{FORM}/note/{trap.at}")


@action("map.set_trap_known")
def set_trap_known(page: Page, at: Square, side: str, is_known: bool) -> None:
    """From the start, so that it outlasts a reset."""
    trap = _trap(page, at)
    page.change(traps.with_trap(page.scene, trap, trap.known(side, is_known)), f"Who knows of {trap.words}.")


@action("map.set_trap_found")
def set_trap_found(page: Page, at: Square, side: str, is_known: bool) -> None:
    page.play(traps.set_found(page.scene, _trap(page, at), side, is_known))


@action("map.disarm_trap")
def disarm_trap(page: Page, at: Square) -> None:
    page.play(traps.disarm(page.scene, _trap(page, at)))


@action("map.remove_trap")
def remove_trap(page: Page, at: Square) -> None:
    trap = _trap(page, at)
    page.change(editing.remove_trap(page.scene, trap), f"Remove {trap.words}.")
    mode_of(page, Building).target = None


def _trap(page: Page, at: Square) -> Trap:
    if not (trap := page.scene.grid.trap_at(at)):
        raise OutOfDateError
    return trap
