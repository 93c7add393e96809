"""A Foundry VTT scene, from before version 10 or after."""

from collections.abc import Mapping
from math import ceil
from typing import Any

from elbowroom.formats import values
from elbowroom.formats.maps.wall_plan import (
    MOST_PORTALS,
    MOST_SEGMENTS,
    Frame,
    Portal,
    WallPlan,
    count_of,
    number,
    squares_a_cell,
)
from elbowroom.formats.values import Reader, listed, optional, record, whole
from elbowroom.model.errors import InputError, quoted
from elbowroom.model.grid import DoorKind, Segment
from elbowroom.model.lengths import GRID_METRE, SQUARE_FT

_GRIDLESS, _SQUARE = 0, 1
_SECRET = _LOCKED = 2
_USUAL_PADDING = 0.25
_USUAL_PIXELS = 100
_LEAST_FEET, _MOST_FEET = 2, 30
"""A cell outside these is a region's map, or a scale that nobody set."""
_FEET_IN = {
    **dict.fromkeys(("", "'", "ft", "feet", "foot"), 1.0),
    **dict.fromkeys(("m", "meter", "meters", "metre", "metres"), float(GRID_METRE)),
    **dict.fromkeys(("yd", "yds", "yard", "yards"), 3.0),
    **dict.fromkeys(("sq", "square", "squares"), float(SQUARE_FT)),
    **dict.fromkeys(("mi", "mile", "miles"), 5_280.0),
    "km": 1_000 * float(GRID_METRE),
}
_NOT_IMPORTED = {
    "lights": ("light", ": Elbowroom has no lighting"),
    "tokens": ("token", ": a scene file does not hold their statistics"),
    "tiles": ("tile", ": a scene file does not hold their pictures"),
    "notes": ("note", ": their text is in the journal"),
}


def read_foundry(document: Mapping[str, Any], feet_a_cell: float | None = None) -> WallPlan:
    found = record(document, _READERS, required=["width", "height"], lenient=True)
    given = {key: value for key, value in found.items() if value is not None}
    grid = {key: given[f"grid{key}"] for key in _GRID if f"grid{key}" in given} | given.get("grid", {})
    if grid.get("type", _SQUARE) not in (_GRIDLESS, _SQUARE):
        raise InputError("this scene has a hex grid, and Elbowroom needs squares", "grid")
    distance, units = grid.get("distance", SQUARE_FT), grid.get("units", "")
    own_feet = round(distance * _FEET_IN.get(units.strip().rstrip(".").casefold(), 0), 3)
    usable = _LEAST_FEET <= own_feet <= _MOST_FEET
    feet = (own_feet if usable else SQUARE_FT) if feet_a_cell is None else feet_a_cell
    pixels, size = grid.get("size", _USUAL_PIXELS), (found["width"], found["height"])
    scale = squares_a_cell(feet) / pixels
    # Multiplying by the reciprocal rounds as Foundry does, which can differ from dividing by a whole cell.
    left, top = (ceil(given.get("padding", _USUAL_PADDING) * extent * (1 / pixels)) * pixels for extent in size)
    frame = Frame((left, top), size, scale)
    blocking = [wall for wall in given.get("walls", ()) if wall.get("move") != 0 or wall.get("door")]
    doors = [wall for wall in blocking if wall.get("door")]
    if len(doors) > MOST_PORTALS:
        raise InputError(f"there are {len(doors):,} doors, and the limit is {MOST_PORTALS:,}", "walls")
    walls = frame.walls((wall["c"] for wall in blocking if not wall.get("door")), "wall")
    portals = frame.portals(
        Portal(door["c"], DoorKind.DOOR, door.get("ds") == _LOCKED, door["door"] == _SECRET) for door in doors
    )
    frame.leave_out(len(given.get("walls", ())) - len(blocking), "wall", " that anyone can walk through")
    for key, (noun, why) in _NOT_IMPORTED.items():
        frame.leave_out(given.get(key, 0), noun, why)
    if not usable:
        frame.left_out.append(f"Its scale of {quoted(f'{distance:g} {units}'.strip())} a cell, which fits no fight")
    background = given.get("background", {})
    x, y = (round(-(background.get(f"offset{axis}") or given.get(f"shift{axis}", 0)) * scale, 3) for axis in "xy")
    title = " ".join(given.get("name", "").split())
    box = (x + 0.0, y + 0.0, frame.width, frame.height)
    return WallPlan(
        columns=frame.columns,
        rows=frame.rows,
        walls=walls,
        furniture=(),
        portals=portals,
        title=title,
        feet_a_cell=feet,
        picture_box=box,
        left_out=tuple(frame.left_out),
    )


def _line(value: object) -> Segment:
    if len(ends := listed(number, 4)(value)) < 4:
        raise InputError("a wall needs four coordinates")
    return ends[0], ends[1], ends[2], ends[3]


def _wall(value: object) -> dict[str, Any]:
    return record(value, _WALL, required=["c"], lenient=True)


def _grid(value: object) -> dict[str, Any]:
    if not isinstance(value, Mapping):
        return {"size": _pixels(value)}
    return {key: item for key, item in record(value, _GRID, lenient=True).items() if item is not None}


def _pixels(value: object) -> float:
    return number(value, least=1)


_code = optional(whole(0, 99))
_WALL: dict[str, Reader[Any]] = {"c": _line, "move": _code, "door": _code, "ds": _code}
_GRID: dict[str, Reader[Any]] = {
    "type": _code,
    "size": optional(_pixels),
    "distance": optional(number),
    "units": optional(values.text),
}
_READERS: dict[str, Reader[Any]] = {
    "name": optional(values.text),
    "width": _pixels,
    "height": _pixels,
    "padding": optional(lambda value: number(value, 0, 1)),
    "grid": optional(_grid),
    **{f"grid{key}": read for key, read in _GRID.items()},
    **dict.fromkeys(("shiftx", "shifty"), optional(number)),
    "background": optional(
        lambda value: record(value, dict.fromkeys(("offsetx", "offsety"), optional(number)), lenient=True)
    ),
    "walls": optional(listed(_wall, MOST_SEGMENTS)),
    **dict.fromkeys(_NOT_IMPORTED, count_of),
}
