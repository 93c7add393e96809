"""The panel in Edit mode: the tools, and the brush."""

from collections.abc import Mapping

from elbowroom.draw.markup import Content, Markup, tag
from elbowroom.edit.brushes import Brush
from elbowroom.explain.verdict import capitalized
from elbowroom.model.grid import Current
from elbowroom.model.lengths import Feet, say_exactly
from elbowroom.model.squares import Direction, Square
from page.map.actions.brushes import brush_key, choose_fitting, choose_preset, choose_tool, nudge_brush, set_brush
from page.map.actions.building import carry_selection, erase_selection, paint_selection, type_label
from page.map.actions.scene import remove_picture
from page.map.actions.selecting import cancel, labels_at, select
from page.map.state import MapState
from page.map.state.editor import PRESETS, TOOLS, Editor, Tool
from page.map.state.modes import Building
from page.map.views import parts
from page.map.views.group_panel import several_button
from page.map.views.traps import trap_form
from page.shell.actions import open_dialog
from page.shell.page import Page
from page.shell.routing import Dialog
from page.ui.controls import button, disclosure, icon, options, row, select_field, text_field, toggle

_YES_NO = {"yes": "Yes", "no": "No"}
_FIELDS: Mapping[str, tuple[str, Mapping[str, str] | None]] = {
    "ceiling": ("Ceiling", None),
    "width": ("Width", None),
    "elevation": ("Floor level (− for a pit)", None),
    "climb_dc": ("Climb DC", None),
    "balance_dc": ("Balance DC", None),
    "water": ("Water depth", None),
    "current": ("Current", {current: capitalized(current) for current in Current}),
    "stairs_up": ("Steep stairs", {"none": "None"} | {str(way): f"Up to the {way}" for way in Direction}),
    "difficult": ("Difficult terrain", _YES_NO),
    "poor_visibility": ("Poor visibility", _YES_NO),
    "earthen": ("Loose earth", {"no": "No", "floor": "Open, earth floor", "solid": "Solid earth"}),
}
_ALWAYS_SHOWN = ("ceiling", "width")


def building_panel(page: Page, building: Building) -> Content:
    editor, selected = Editor.of(page), page.scene.by_id(MapState.of(page).selected)
    use = TOOLS[editor.tool]
    tools = [
        toggle((icon(tool), tag("span", each.name)), choose_tool.call(tool), tool is editor.tool, "quiet")
        for tool, each in TOOLS.items()
    ]
    shows_the_brush = use.brush is not None and (editor.tool is not Tool.SELECT or building.selection is not None)
    has_a_picture = page.scene.grid.backdrop is not None
    return (
        tag("div", tools, class_="toolbox", role="group", aria_label="Tool"),
        _prompt(editor.tool, building),
        row(toggle(name, choose_fitting.call(name), name == editor.fittings[editor.tool]) for name in use.fittings),
        shows_the_brush and _brush(page, editor),
        building.target is not None and _about_the_square(page, editor.tool, building.target),
        row(
            editor.tool is Tool.ERASE and has_a_picture and button("Remove the picture", remove_picture.call()),
            selected is not None
            and button((icon("x"), f"Hide the range of {selected.name}"), select.call(None), "chip"),
            several_button(page.scene, "quiet"),
            button((icon("pencil"), "Name and notes"), open_dialog.call(Dialog.ABOUT), "quiet"),
        ),
    )


def _prompt(tool: Tool, building: Building) -> Content:
    if building.anchor:
        words = "Now tap its other end." if tool is Tool.TUNNEL else "Now tap the opposite corner."
        return tag("p", words, class_="prompt"), row(button("Cancel", cancel.call()))
    if not building.selection:
        return tag("p", TOOLS[tool].hint, class_="prompt")
    size = "{} by {} selected.".format(*building.selection.size)
    return (
        tag("p", "Tap where its top-left corner goes, or drag it." if building.carrying else size, class_="prompt"),
        row(
            button("Apply brush", paint_selection.call()),
            toggle("Move", carry_selection.call("move"), building.carrying == "move", ""),
            toggle("Copy", carry_selection.call("copy"), building.carrying == "copy", ""),
            button("Erase it", erase_selection.call(), "danger"),
        ),
    )


def _brush(page: Page, editor: Editor) -> Content:
    brush, tool = editor.brush, editor.brush_tool
    # Grease and the widest ledge set the same fields, so the one that was pressed is told by identity.
    alike = [name for name, preset in PRESETS[tool].items() if preset == brush]
    chosen = [name for name in alike if PRESETS[tool][name] is brush] or alike[:1]
    presets = [toggle(name, choose_preset.call(name), name in chosen) for name in PRESETS[tool]]
    featured = (*_ALWAYS_SHOWN, *editor.featured.get(tool, ()))
    first = [_field(page, brush, name) for name in _FIELDS if name in featured]
    rest = [_field(page, brush, name) for name in _FIELDS if name not in featured]
    hint = tag("p", "An empty field leaves each square as it is. Type none to clear it.", class_="hint")
    return (
        tag("div", presets, class_="presets", role="group", aria_label="Brush"),
        tag("div", first, class_="fields brush"),
        disclosure("More about the brush", hint, tag("div", rest, class_="fields"), key="brush/more"),
    )


def _field(page: Page, brush: Brush, name: str) -> Markup:
    label, choices = _FIELDS[name]
    does, key, shown = set_brush.awaiting(name), brush_key(name), _shown(brush, name)
    if choices:
        return select_field(label, does, key=key, choices=options({"": "As it is", **choices}, shown))
    nudge = nudge_brush.awaiting(name) if name in _ALWAYS_SHOWN else None
    return text_field(page, label, does, key=key, value=shown, placeholder="as it is", nudge=nudge)


def _shown(brush: Brush, name: str) -> str:
    value = brush.get(name, "")
    if name == "earthen" and value:
        return "solid" if brush.get("filled") else "floor"
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Feet):
        return say_exactly(value)
    return "none" if value is None else str(value)


def _about_the_square(page: Page, tool: Tool, square: Square) -> Content:
    if tool is Tool.TRAP:
        return trap_form(page, square)
    if tool is not Tool.LABEL:
        return parts.square_report(page, square)
    text = next(iter(labels_at(page.scene.grid, square)), "")
    return text_field(
        page, f"Label at {square}", type_label.awaiting(square), key="label/text", value=text, placeholder="Guard room"
    )
