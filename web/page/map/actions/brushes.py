"""Choosing a tool, and what it paints with."""

from elbowroom.formats.scenes.scene_file import TERRAIN_READERS
from elbowroom.model.lengths import SQUARE_FT, Feet
from page.map.state import MapState
from page.map.state.editor import PRESETS, Editor, Tool
from page.map.state.modes import Building
from page.shell.dispatch import action
from page.shell.page import Page
from page.ui.controls import nudged

_WORDS = {"yes": True, "no": False, "none": 0}


def brush_key(name: str) -> str:
    """The id of one of the brush's fields."""
    return f"brush/{name}"


@action("map.choose_tool")
def choose_tool(page: Page, tool: Tool) -> None:
    Editor.of(page).tool, MapState.of(page).mode = tool, Building()
    page.forget_drafts("brush")


@action("map.choose_preset")
def choose_preset(page: Page, name: str) -> None:
    editor = Editor.of(page)
    editor.load(PRESETS[editor.brush_tool][name])
    page.forget_drafts("brush")


@action("map.choose_fitting")
def choose_fitting(page: Page, name: str) -> None:
    editor = Editor.of(page)
    editor.fittings[editor.tool] = name


@action("map.set_brush")
def set_brush(page: Page, name: str, text: str) -> None:
    """An empty field leaves that thing about each square as it is."""
    said = text.strip().casefold()
    changes: dict[str, object]
    if not said:
        changes = {}
    elif name == "earthen":
        changes = {"earthen": said != "no", "filled": said == "solid"}
    elif said == "none" and name not in ("water", "elevation"):
        changes = {name: None}
    else:
        changes = {name: TERRAIN_READERS[name](_WORDS.get(said, text))}
    _replace_field(Editor.of(page), name, changes)


@action("map.nudge_brush")
def nudge_brush(page: Page, name: str, inches: int) -> None:
    editor = Editor.of(page)
    page.drafts.pop(brush_key(name), None)
    _replace_field(editor, name, {name: nudged(editor.brush.get(name) or Feet(SQUARE_FT), inches)})


def _replace_field(editor: Editor, name: str, changes: dict[str, object]) -> None:
    replaced = ("earthen", "filled") if name == "earthen" else (name,)
    kept = {key: value for key, value in editor.brush.items() if key not in replaced}
    editor.brushes[editor.brush_tool] = kept | changes
