"""The panel in Edit mode: the tools, and the brush."""

from collections.abc import Mapping

from elbowroom.draw.markup import Content, Markup, tag
from elbowroom.edit.brushes import Brush
from elbowroom.explain.verdict import capitalized
from elbowroom.model.grid import Current
from elbowroom.model.lengths import Feet, say_exactly
from elbowroom.model.squares import Direction
from page import edit_actions as does
from page import panel_parts as parts
from page.controls import button, disclosure, icon, options, row, select_field, text_field, toggle
from page.editor import PRESETS, TOOLS
from page.import_actions import remove_picture
from page.map_actions import cancel, select
from page.state import State

_YES_NO = {"yes": "Yes", "no": "No"}
_FIELDS: Mapping[str, tuple[str, Mapping[str, str] | None]] = {
    "ceiling": ("Ceiling", None),
    "width": ("Width", None),
    "elevation": ("Floor level (− for a pit)", None),
    "climb_dc": ("Climb DC", None),
    "water": ("Water depth", None),
    "current": ("Current", {current: capitalized(current) for current in Current}),
    "stairs_up": ("Steep stairs", {"none": "None"} | {str(way): f"Up to the {way}" for way in Direction}),
    "difficult": ("Difficult terrain", _YES_NO),
    "poor_visibility": ("Poor visibility", _YES_NO),
    "earthen": ("Loose earth", {"no": "No", "floor": "Open, earth floor", "solid": "Solid earth"}),
}
_ALWAYS_SHOWN = ("ceiling", "width")


def edit_panel(state: State) -> Content:
    editor = state.editor
    tool = TOOLS[editor.tool]
    tools = [
        toggle((icon(key), tag("span", each.name)), does.choose_tool, key, key == editor.tool, "quiet")
        for key, each in TOOLS.items()
    ]
    fittings = [toggle(name, does.choose_fitting, name, name == editor.fittings[editor.tool]) for name in tool.fittings]
    return (
        tag("div", tools, class_="toolbox", role="group", aria_label="Tool"),
        _prompt(state),
        row(fittings),
        bool(tool.brush) and (editor.tool != "select" or bool(editor.selection)) and _brush(state, tool.brush),
        _about_the_square(state),
        row(
            editor.tool == "erase"
            and state.scene.grid.backdrop is not None
            and button("Remove the picture", remove_picture),
            state.named(state.selected) is not None
            and button((icon("x"), f"Hide the range of {state.selected}"), select, style="chip"),
        ),
    )


def _prompt(state: State) -> Content:
    editor = state.editor
    if editor.anchor:
        words = "Now tap its other end." if editor.tool == "tunnel" else "Now tap the opposite corner."
        return tag("p", words, class_="prompt"), row(button("Cancel", cancel))
    if not editor.selection:
        return tag("p", TOOLS[editor.tool].hint, class_="prompt")
    size = "{} by {} selected.".format(*editor.selection.size)
    return (
        tag("p", "Tap where its top-left corner goes, or drag it." if editor.carrying else size, class_="prompt"),
        row(
            button("Apply brush", does.change_selection, "paint"),
            [
                toggle(capitalized(how), does.change_selection, how, editor.carrying == how, "")
                for how in ("move", "copy")
            ],
            button("Erase it", does.change_selection, "erase", "danger"),
        ),
    )


def _brush(state: State, kind: str) -> Content:
    brush = state.editor.brush
    presets = [toggle(name, does.choose_preset, name, preset == brush) for name, preset in PRESETS[kind].items()]
    first = [name for name in _FIELDS if name in (*_ALWAYS_SHOWN, *state.editor.featured.get(kind, ()))]
    shown, rest = ([_field(state, brush, name) for name in _FIELDS if (name in first) == up] for up in (True, False))
    hint = tag("p", "An empty field leaves each square as it is. Type none to clear it.", class_="hint")
    return (
        tag("div", presets, class_="presets", role="group", aria_label="Brush"),
        tag("div", shown, class_="fields brush"),
        disclosure("More about the brush", hint, tag("div", rest, class_="fields"), key="brush/more"),
    )


def _field(state: State, brush: Brush, name: str) -> Markup:
    (label, choices), key, value = _FIELDS[name], f"brush/{name}", brush.get(name, "")
    if name == "earthen" and value:
        shown = "solid" if brush.get("filled") else "floor"
    elif isinstance(value, bool):
        shown = "yes" if value else "no"
    else:
        shown = "none" if value is None else say_exactly(value) if isinstance(value, Feet) else str(value)
    if choices:
        return select_field(label, key, options({"": "As it is", **choices}, shown), does.choose_brush)
    nudge = does.nudge_brush if name in _ALWAYS_SHOWN else None
    return text_field(state, label, key, shown, does.type_brush, "as it is", nudge)


def _about_the_square(state: State) -> Content:
    if not state.target:
        return None
    square = state.target.square
    if state.editor.tool != "label":
        return parts.square_report(state, square)
    text = next((label.text for label in state.scene.grid.labels if label.at == square), "")
    return text_field(state, f"Label at {square}", "label/text", text, does.type_label, "Guard room")
