"""A brush: the things about a square that a stroke sets. It leaves the rest as they are."""

from collections.abc import Mapping
from dataclasses import fields, replace
from typing import Any

from elbowroom.model.grid import FLOOR, Current, Terrain
from elbowroom.model.lengths import INCH, Feet
from elbowroom.model.squares import Direction
from elbowroom.rules.balance import GREASE_DC, LEDGES

Brush = Mapping[str, Any]
"""Fields of `Terrain`."""


def brush_of(terrain: Terrain) -> Brush:
    return {field.name: getattr(terrain, field.name) for field in fields(terrain)}


def brushed(terrain: Terrain | None, brush: Brush) -> Terrain:
    """Rock and loose earth are dug out, unless the brush lays earth."""
    return replace(terrain or FLOOR, **{"filled": False, **brush})


PASSAGES: Mapping[str, Brush] = {
    "Corridor": {"width": None, "ceiling": Feet(10)},
    "Wide hall": {"width": Feet(10), "ceiling": Feet(10)},
    "Goblin tunnel": {"width": None, "ceiling": Feet(4)},
    "Kobold run": {"width": None, "ceiling": 30 * INCH},
    "Narrow passage": {"width": Feet(3), "ceiling": Feet(7)},
    "Crawlway": {"width": Feet(3), "ceiling": Feet(2)},
    "Squeeze": {"width": 20 * INCH, "ceiling": Feet(6)},
}
ROOMS: Mapping[str, Brush] = {
    "Chamber": {"width": None, "ceiling": Feet(10)},
    "Cavern": {"width": None, "ceiling": Feet(30)},
    "Low den": {"width": None, "ceiling": Feet(5)},
    "Kobold den": {"width": None, "ceiling": Feet(3)},
    "Open sky": {"width": None, "ceiling": None},
}
FEATURES: Mapping[str, Brush] = {
    "Rubble": {"difficult": True},
    "Pit": {"elevation": Feet(-10), "climb_dc": 20, "ceiling": None, "width": None},
    "Chimney": {"elevation": Feet(-20), "climb_dc": 25, "ceiling": None, "width": Feet(3)},
    "Ledge": {"elevation": Feet(10), "climb_dc": 15},
    **{f"Ledge {width}": {"balance_dc": dc} for width, dc in LEDGES.items()},
    "Grease": {"balance_dc": GREASE_DC},
    "Stairs": {"stairs_up": Direction.NORTH},
    "Shallows": {"water": Feet(1), "current": Current.CALM},
    "Deep water": {"water": Feet(10), "current": Current.CALM, "ceiling": None},
    "Flooded": {"water": Feet(4), "ceiling": Feet(4)},
    "Loose earth": {"earthen": True, "filled": True},
    "Darkness": {"poor_visibility": True},
    "Bare floor": {key: value for key, value in brush_of(FLOOR).items() if key not in ("ceiling", "width")},
}
