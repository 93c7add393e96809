"""What taps and strokes do in Edit mode."""

from elbowroom.edit import digging, fittings
from elbowroom.edit.areas import shift_area
from elbowroom.edit.brushes import Brush, brush_of
from elbowroom.formats import values
from elbowroom.geometry.occupants import occupants
from elbowroom.model.errors import InputError
from elbowroom.model.grid import check_extent
from elbowroom.model.scene import Scene
from elbowroom.model.squares import Box, Direction, Edge, Square
from page.map.actions.brushes import choose_tool
from page.map.actions.traps import lay_or_choose
from page.map.state import MapState, mode_of
from page.map.state.editor import TOOLS, Editor, Tool
from page.map.state.modes import Building, Carrying
from page.shell.dispatch import OutOfDateError, action
from page.shell.page import Page
from page.shell.update import Notice

LONGEST_LABEL = 500


def tap_with_tool(page: Page, at: Square, side: Direction | None) -> None:
    state, building, editor, scene = MapState.of(page), mode_of(page, Building), Editor.of(page), page.scene
    chosen, building.target = building.target, None
    if building.selection and building.carrying:
        _shift(page, building.selection, at.moved(-building.selection.left, -building.selection.top))
    elif editor.tool in (Tool.ROOM, Tool.TUNNEL, Tool.SELECT):
        first = building.anchor
        building.anchor, building.selection = None if first else at, None
        if first:
            _draw(page, digging.elbow(first, at))
    elif editor.tool is Tool.TRAP:
        lay_or_choose(page, [at], chosen)
    elif editor.tool in editor.fittings:
        _toggle_fitting(page, fittings.edge_meant(scene.grid, at, side or Direction.NORTH))
    elif editor.tool is Tool.FILL:
        _commit(page, digging.fill(scene, at, _brush(page)), f"Fill from {at}.")
    elif editor.tool is Tool.PICK:
        _pick(page, at)
    elif TOOLS[editor.tool].pen:
        _draw(page, [at])
    elif editor.tool is Tool.LOOK and (there := occupants(scene, at)) and there[-1].id != state.selected:
        state.select(page, there[-1].id)
    elif scene.grid.holds(at):
        building.target = at
        page.forget_drafts("label")


@action("map.stroke", scripted=True)
def stroke(page: Page, path: list[Square]) -> None:
    """The path is the two corners of a box, each square of a line, or each corner along some edges."""
    building = mode_of(page, Building)
    building.anchor = None
    if building.selection and building.selection.holds(path[0]):
        _shift(page, building.selection, path[-1].moved(-path[0].column, -path[0].row))
    else:
        _draw(page, path)


@action("map.type_label")
def type_label(page: Page, square: Square, text: str) -> None:
    words = values.text(text, LONGEST_LABEL).strip()
    page.change(fittings.set_label(page.scene, square, words), "Label.", typing_in=f"label/{square}")


@action("map.paint_selection")
def paint_selection(page: Page) -> None:
    _commit(page, digging.paint(page.scene, _open_squares_selected(page), _brush(page)), "Change the selection.")


@action("map.erase_selection")
def erase_selection(page: Page) -> None:
    _commit(page, digging.erase(page.scene, _open_squares_selected(page)), "Erase the selection.")


@action("map.carry_selection")
def carry_selection(page: Page, how: Carrying) -> None:
    building = mode_of(page, Building)
    building.carrying = None if building.carrying == how else how


def _brush(page: Page) -> Brush:
    """It keeps its last good values, which are not what a field with an error shows."""
    page.check_fields("brush")
    return Editor.of(page).brush


def _open_squares_selected(page: Page) -> list[Square]:
    grid, selection = page.scene.grid, mode_of(page, Building).selection
    if not selection:
        raise OutOfDateError
    return [square for square in selection.squares() if grid.symbol(square) in grid.legend]


def _toggle_fitting(page: Page, edge: Edge) -> None:
    editor = Editor.of(page)
    fitting = editor.fittings[editor.tool]
    if fittings.fitting_on(page.scene.grid, edge) == fitting:
        fitting = fittings.NOTHING
    _commit(page, fittings.fit_out(page.scene, [edge], fitting), f"{fitting} at {edge}.")


def _draw(page: Page, path: list[Square]) -> None:
    editor, scene, box = Editor.of(page), page.scene, Box.around(path)
    check_extent(*box.size)
    if editor.tool is Tool.SELECT:
        building = mode_of(page, Building)
        building.selection, building.carrying = box, None
    elif editor.tool is Tool.ROOM:
        _commit(page, digging.paint(scene, box.squares(), _brush(page)), "Draw a room, {} by {}.".format(*box.size))
    elif editor.tool is Tool.TUNNEL:
        _commit(page, digging.tunnel(scene, path, _brush(page)), "Dig a tunnel.")
    elif editor.tool is Tool.PAINT:
        _commit(page, digging.paint(scene, path, _brush(page)), "Paint.")
    elif editor.tool is Tool.ERASE:
        _commit(page, digging.erase(scene, path), "Erase.")
    elif editor.tool is Tool.TRAP:
        lay_or_choose(page, box.squares())
    elif editor.tool in editor.fittings:
        fitting = editor.fittings[editor.tool]
        _commit(page, fittings.fit_out(scene, fittings.edges_along(path), fitting), f"{fitting}.")


def _pick(page: Page, at: Square) -> None:
    grid = page.scene.grid
    if (terrain := grid.legend.get(grid.symbol(at))) is None:
        raise InputError("that is rock: Erase paints rock")
    choose_tool(page, Tool.PAINT)
    Editor.of(page).load(brush_of(terrain))
    page.notice = Notice(f"Painting with the like of {at}.")


def _shift(page: Page, box: Box, by: Square) -> None:
    building = mode_of(page, Building)
    is_a_copy = building.carrying == "copy"
    scene, building.selection = shift_area(page.scene, box, by, is_a_copy)
    building.carrying = None
    _commit(page, scene, "Copy the selection." if is_a_copy else "Move the selection.")


def _commit(page: Page, scene: Scene, what: str) -> None:
    told = scene.logged_since(page.scene)
    page.spoken = what if scene != page.scene else "Nothing changed."
    page.change(scene, what)
    page.notice = Notice(" ".join(told[:3])) if told else None
