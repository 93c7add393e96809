"""The editor's tools, and what it remembers between uses."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from elbowroom.edit.brushes import FEATURES, PASSAGES, ROOMS, Brush
from elbowroom.edit.fittings import ARROW_SLIT, DOORS, NOTHING, OBSTACLE, WALL
from elbowroom.model.traps import TrapKind
from page.map.state import MapState
from page.map.state.modes import Building
from page.shell import payload
from page.shell.page import Page, ScreenState


class Tool(StrEnum):
    """A tool of Edit mode. Its value names its icon."""

    ROOM = "room"
    TUNNEL = "tunnel"
    PAINT = "paint"
    FILL = "fill"
    ERASE = "erase"
    WALL = "wall"
    DOOR = "door"
    TRAP = "trap"
    LABEL = "label"
    SELECT = "select"
    PICK = "pick"
    LOOK = "look"


class ToolUse(NamedTuple):
    """A tool's words and ways. `pen` is what a drag draws, and `brush` the tool whose brush it paints with."""

    name: str
    hint: str
    pen: payload.PenKind | None = None
    brush: Tool | None = None
    fittings: tuple[str, ...] = ()


TOOLS = {
    Tool.ROOM: ToolUse("Room", "Drag a room, or tap two corners.", pen="box", brush=Tool.ROOM),
    Tool.TUNNEL: ToolUse(
        "Tunnel", "Drag a tunnel, or tap its two ends. It spares the rooms it meets.", pen="path", brush=Tool.TUNNEL
    ),
    Tool.PAINT: ToolUse("Paint", "Tap or drag over squares.", pen="path", brush=Tool.PAINT),
    Tool.FILL: ToolUse("Fill", "Tap a room or a tunnel to change all of it.", brush=Tool.PAINT),
    Tool.ERASE: ToolUse("Erase", "Tap or drag to turn squares back to rock.", pen="path"),
    Tool.WALL: ToolUse(
        "Wall",
        "Tap an edge or drag along the lines. Tap again to remove.",
        pen="edges",
        fittings=(WALL, OBSTACLE, ARROW_SLIT, NOTHING),
    ),
    Tool.DOOR: ToolUse(
        "Door", "Tap an edge, or drag along a wide one. Tap again to remove.", pen="edges", fittings=tuple(DOORS)
    ),
    Tool.TRAP: ToolUse(
        "Trap",
        "Tap a square or drag an area. Tap a trap to change it, and then beside a pit to widen it.",
        pen="box",
        fittings=tuple(kind.capitalize() for kind in TrapKind),
    ),
    Tool.LABEL: ToolUse("Label", "Tap a square to name it."),
    Tool.SELECT: ToolUse("Select", "Drag over an area, or tap two corners.", pen="box", brush=Tool.PAINT),
    Tool.PICK: ToolUse("Eyedropper", "Tap a square to paint with its like."),
    Tool.LOOK: ToolUse("Who fits", "Tap a square to see who fits there, or a creature for its range."),
}
PRESETS: Mapping[Tool, Mapping[str, Brush]] = {
    Tool.ROOM: {**ROOMS, **{name: FEATURES[name] for name in ("Pit", "Ledge", "Deep water")}},
    Tool.TUNNEL: PASSAGES,
    Tool.PAINT: {**FEATURES, **{name: brush for name, brush in PASSAGES.items() if name != "Wide hall"}},
}
_MOST_FEATURED = 4


class Editor(ScreenState):
    """The tool in hand, and each tool's brush or fitting."""

    def __init__(self) -> None:
        self.tool = Tool.ROOM
        self.fittings = {Tool.WALL: WALL, Tool.DOOR: "Door", Tool.TRAP: "Covered pit"}
        self.brushes = {tool: next(iter(presets.values())) for tool, presets in PRESETS.items()}
        self.featured: dict[Tool, tuple[str, ...]] = {}
        """The fields that the form shows first: a preset's own, which stay there while they are edited."""

    @property
    def brush_tool(self) -> Tool:
        """The tool whose brush is in use."""
        return TOOLS[self.tool].brush or Tool.PAINT

    @property
    def brush(self) -> Brush:
        return self.brushes[self.brush_tool]

    def load(self, brush: Brush) -> None:
        self.brushes[self.brush_tool] = brush
        self.featured[self.brush_tool] = tuple(brush) if len(brush) <= _MOST_FEATURED else ()


def start_building(page: Page, tool: Tool) -> None:
    Editor.of(page).tool = tool
    MapState.of(page).start(page, Building())
