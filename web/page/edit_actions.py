"""What taps and strokes do in Edit mode."""

from elbowroom.edit import digging, fittings
from elbowroom.edit.areas import shift_area
from elbowroom.edit.brushes import brush_of
from elbowroom.formats import values
from elbowroom.formats.scenes.scene_file import TERRAIN_READERS
from elbowroom.model.errors import InputError
from elbowroom.model.grid import check_extent
from elbowroom.model.lengths import SQUARE_FT, Feet
from elbowroom.model.scene import Scene
from elbowroom.model.squares import Box, Direction, Square
from elbowroom.model.turn import Goal
from elbowroom.play.placing import occupants
from page.actions import action, typed
from page.controls import nudged
from page.editor import PRESETS, TOOLS
from page.state import Notice, State

LONGEST_LABEL = 500


@action
def choose_mode(state: State, mode: str, _: str) -> None:
    state.building = mode == "edit"
    state.editor.let_go()
    state.select(state.selected)


@action
def choose_tool(state: State, tool: str, _: str) -> None:
    state.editor.tool, state.target = tool, None
    state.editor.let_go()
    state.forget_drafts("brush")


@action
def choose_preset(state: State, name: str, _: str) -> None:
    state.editor.load(PRESETS[TOOLS[state.editor.tool].brush][name])
    state.forget_drafts("brush")


@action
def choose_fitting(state: State, name: str, _: str) -> None:
    state.editor.fittings[state.editor.tool] = name


@action
def type_brush(state: State, key: str, text: str) -> None:
    typed(state, key, text, lambda: choose_brush(state, key, text))


@action
def choose_brush(state: State, key: str, text: str) -> None:
    """An empty field leaves that thing about each square as it is."""
    name, said = key.removeprefix("brush/"), text.strip().casefold()
    changes: dict[str, object]
    if not said:
        changes = {}
    elif name == "earthen":
        changes = {"earthen": said != "no", "filled": said == "solid"}
    elif said == "none" and name not in ("water", "elevation"):
        changes = {name: None}
    else:
        changes = {name: TERRAIN_READERS[name]({"yes": True, "no": False, "none": 0}.get(said, text))}
    _set(state, name, changes)


@action
def nudge_brush(state: State, argument: str, _: str) -> None:
    key, inches = argument.split()
    name = key.removeprefix("brush/")
    state.drafts.pop(key, None)
    _set(state, name, {name: nudged(state.editor.brush.get(name) or Feet(SQUARE_FT), int(inches))})


def _set(state: State, name: str, changes: dict[str, object]) -> None:
    editor, gone = state.editor, (name, "filled" * (name == "earthen"))
    kept = {key: value for key, value in editor.brush.items() if key not in gone}
    editor.brushes[TOOLS[editor.tool].brush] = kept | changes


def tap(state: State, at: Square, side: str) -> None:
    editor, scene = state.editor, state.scene
    state.target = None
    if editor.selection and editor.carrying:
        _shift(state, editor.selection, at.moved(-editor.selection.left, -editor.selection.top))
    elif editor.tool in ("room", "tunnel", "select"):
        first, editor.anchor, editor.selection = editor.anchor, None if editor.anchor else at, None
        if first:
            _draw(state, digging.elbow(first, at))
    elif editor.tool in editor.fittings:
        edge, fitting = (
            fittings.edge_meant(scene.grid, at, Direction(side or Direction.NORTH)),
            editor.fittings[editor.tool],
        )
        fitting = fittings.NOTHING if fittings.fitting_on(scene.grid, edge) == fitting else fitting
        _commit(state, fittings.fit_out(scene, [edge], fitting), f"{fitting} at {edge}.")
    elif editor.tool == "fill":
        _commit(state, digging.fill(scene, at, editor.brush), f"Fill from {at}.")
    elif editor.tool == "pick":
        _pick(state, at)
    elif TOOLS[editor.tool].pen:
        _draw(state, [at])
    elif editor.tool == "look" and (there := occupants(scene, at)) and there[-1].name != state.selected:
        state.select(there[-1].name)
    elif scene.grid.holds(at):
        state.target = Goal(at)
        state.forget_drafts("label")


@action
def stroke(state: State, points: str, _: str) -> None:
    """The two corners of a box, each square of a path, or each corner along some edges."""
    numbers = list(map(int, points.split()))
    path, editor = list(map(Square, numbers[::2], numbers[1::2])), state.editor
    if not state.building:
        return
    editor.anchor = None
    if editor.selection and editor.selection.holds(path[0]):
        _shift(state, editor.selection, path[-1].moved(-path[0].column, -path[0].row))
    else:
        _draw(state, path)


def _draw(state: State, path: list[Square]) -> None:
    editor, scene, box = state.editor, state.scene, Box.around(path)
    check_extent(*box.size)
    if editor.tool == "select":
        editor.selection, editor.carrying = box, ""
    elif editor.tool == "room":
        _commit(state, digging.paint(scene, box.squares(), editor.brush), "Draw a room, {} by {}.".format(*box.size))
    elif editor.tool == "tunnel":
        _commit(state, digging.tunnel(scene, path, editor.brush), "Dig a tunnel.")
    elif editor.tool == "paint":
        _commit(state, digging.paint(scene, path, editor.brush), "Paint.")
    elif editor.tool == "erase":
        _commit(state, digging.erase(scene, path), "Erase.")
    elif editor.tool in editor.fittings:
        fitting = editor.fittings[editor.tool]
        _commit(state, fittings.fit_out(scene, fittings.edges_along(path), fitting), f"{fitting}.")


def _pick(state: State, at: Square) -> None:
    grid = state.scene.grid
    if (terrain := grid.legend.get(grid.symbol(at))) is None:
        raise InputError("that is rock: Erase paints rock")
    choose_tool(state, "paint", "")
    state.editor.load(brush_of(terrain))
    state.notice = Notice(f"Painting with the like of {at}.")


@action
def type_label(state: State, key: str, text: str) -> None:
    def apply() -> None:
        if state.target:
            words = values.text(text, LONGEST_LABEL).strip()
            state.change(fittings.set_label(state.scene, state.target.square, words), "Label.", key)

    typed(state, key, text, apply)


@action
def change_selection(state: State, how: str, _: str) -> None:
    editor, scene = state.editor, state.scene
    if not editor.selection:
        return
    squares = [square for square in editor.selection.squares() if scene.grid.symbol(square) in scene.grid.legend]
    if how == "paint":
        _commit(state, digging.paint(scene, squares, editor.brush), "Change the selection.")
    elif how == "erase":
        _commit(state, digging.erase(scene, squares), "Erase the selection.")
    else:
        editor.carrying = "" if editor.carrying == how else how


def _shift(state: State, box: Box, by: Square) -> None:
    copy = state.editor.carrying == "copy"
    scene, state.editor.selection = shift_area(state.scene, box, by, copy)
    state.editor.carrying = ""
    _commit(state, scene, "Copy the selection." if copy else "Move the selection.")


def _commit(state: State, scene: Scene, what: str) -> None:
    told = scene.logged_since(state.scene)
    state.spoken = what if scene != state.scene else "Nothing changed."
    state.change(scene, what)
    state.notice = Notice(" ".join(told[:3])) if told else None
