"""The editor's tools, and what it remembers."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from elbowroom.edit.brushes import FEATURES, PASSAGES, ROOMS, Brush
from elbowroom.edit.fittings import DOORS, NOTHING, OBSTACLE, WALL
from elbowroom.model.squares import Box, Square


class Tool(NamedTuple):
    """`pen` is what a drag draws. Without one, a drag moves the view."""

    name: str
    hint: str
    pen: str = ""
    brush: str = ""
    fittings: tuple[str, ...] = ()


TOOLS = {
    "room": Tool("Room", "Drag a room, or tap two corners.", "box", "room"),
    "tunnel": Tool("Tunnel", "Drag a tunnel, or tap its two ends. It spares the rooms it meets.", "path", "tunnel"),
    "paint": Tool("Paint", "Tap or drag over squares.", "path", "paint"),
    "fill": Tool("Fill", "Tap a room or a tunnel to change all of it.", brush="paint"),
    "erase": Tool("Erase", "Tap or drag to turn squares back to rock.", "path"),
    "wall": Tool(
        "Wall", "Tap an edge or drag along the lines. Tap again to remove.", "edges", "", (WALL, OBSTACLE, NOTHING)
    ),
    "door": Tool("Door", "Tap an edge, or drag along a wide one. Tap again to remove.", "edges", "", (*DOORS,)),
    "label": Tool("Label", "Tap a square to name it."),
    "select": Tool("Select", "Drag over an area, or tap two corners.", "box", "paint"),
    "pick": Tool("Eyedropper", "Tap a square to paint with its like."),
    "look": Tool("Who fits", "Tap a square to see who fits there, or a creature for its range."),
}
PRESETS: Mapping[str, Mapping[str, Brush]] = {
    "room": {**ROOMS, **{name: FEATURES[name] for name in ("Pit", "Ledge", "Deep water")}},
    "tunnel": PASSAGES,
    "paint": {**FEATURES, **{name: brush for name, brush in PASSAGES.items() if name != "Wide hall"}},
}


def _first_brushes() -> dict[str, Brush]:
    return {kind: next(iter(presets.values())) for kind, presets in PRESETS.items()}


@dataclass(slots=True)
class Editor:
    """`anchor` is the first of two taps. `carrying` is "move" or "copy" while the selection awaits its place."""

    tool: str = "room"
    brushes: dict[str, Brush] = field(default_factory=_first_brushes)
    featured: dict[str, tuple[str, ...]] = field(default_factory=dict)
    fittings: dict[str, str] = field(default_factory=lambda: {"wall": WALL, "door": "Door"})
    anchor: Square | None = None
    selection: Box | None = None
    carrying: str = ""

    @property
    def brush(self) -> Brush:
        return self.brushes.get(TOOLS[self.tool].brush, {})

    def load(self, brush: Brush) -> None:
        """The form shows a preset's own fields first, and keeps them there while they are edited."""
        kind = TOOLS[self.tool].brush
        self.brushes[kind], self.featured[kind] = brush, tuple(brush) if len(brush) < 5 else ()

    def let_go(self) -> None:
        self.anchor, self.selection, self.carrying = None, None, ""
