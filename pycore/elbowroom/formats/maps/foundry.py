"""A Foundry VTT scene, from before version 10 or after."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import Any

from elbowroom.edit.cast import unused_names
from elbowroom.formats import values
from elbowroom.formats.maps.wall_plan import (
    MOST_PORTALS,
    MOST_SEGMENTS,
    Alternatives,
    Frame,
    PlacedToken,
    Portal,
    WallPlan,
    count_of,
    number,
    squares_a_cell,
)
from elbowroom.formats.names import some_of
from elbowroom.formats.values import LONGEST_NAME, Reader, flag, listed, optional, record, whole
from elbowroom.model.errors import InputError, quoted, unknown
from elbowroom.model.grid import DoorKind, Segment
from elbowroom.model.lengths import GRID_METRE, SQUARE_FT
from elbowroom.model.scene import MOST_CREATURES

_GRIDLESS, _SQUARE = 0, 1
_SECRET = _LOCKED = 2
_SEEN_THROUGH = (0, 30)
"""A wall that never stops sight, and one that stops it only from afar, which Foundry's window tool draws."""
_SIDES = {1: "party", 0: "neutral"}
"""By disposition. Hostile and secret tokens are foes."""
_MOST_LEVELS, _MOST_TOKENS = 200, 10_000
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
    "tiles": ("tile", ": a scene file does not hold their pictures"),
    "notes": ("note", ": their text is in the journal"),
}


def looks_like_foundry(document: Mapping[str, Any]) -> bool:
    keys = {key.casefold() for key in document}
    return "width" in keys and ("walls" in keys or "grid" in keys)


def read_foundry(document: Mapping[str, Any], feet_a_cell: float | None = None, level: str = "") -> WallPlan:
    """One level of it: the one of that name, or else the one that it opens on."""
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
    levels, level_id = _level(given, level)
    if others := [name for name in levels.names if name != levels.chosen]:
        frame.left_out.append(f"The other levels: {some_of(others)}")
    walls, portals = _walls_and_doors([wall for wall in given.get("walls", ()) if _is_on(wall, level_id)], frame)
    tokens = _tokens([token for token in given.get("tokens", ()) if _is_on(token, level_id)], frame)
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
        tokens=tokens,
        levels=levels,
    )


def names_of(said: Sequence[object], noun: str) -> tuple[str, ...]:
    """A different name for each, whatever the file calls them."""
    return tuple(unused_names([_name(each) or noun for each in said], ()))


def choose(wanted: str, names: Sequence[str], what: str) -> int:
    """The index of a name in any letter case, or of a number from 1."""
    spellings = [name.casefold() for name in names] + [str(index + 1) for index in range(len(names))]
    if (said := " ".join(wanted.split()).casefold()) not in spellings:
        raise unknown(wanted, what, names)
    return spellings.index(said) % len(names)


def _name(value: object) -> str:
    return " ".join(values.text(value[:LONGEST_NAME]).split()) if isinstance(value, str) else ""


def _level(given: Mapping[str, Any], wanted: str) -> tuple[Alternatives, str | None]:
    """The levels, and the id of the one to read. That is None in a scene with no levels."""
    levels = given.get("levels", ())
    names, ids = names_of([level.get("name") for level in levels], "Level"), [level.get("_id") for level in levels]
    if wanted:
        index = choose(wanted, names, "a level of this scene")
    elif not levels:
        return Alternatives(), None
    else:
        index = ids.index(given["initiallevel"]) if given.get("initiallevel", "") in ids else 0
    return Alternatives(names, names[index]), ids[index]


def _is_on(thing: Mapping[str, Any], level_id: str | None) -> bool:
    """What names no level is on all of them."""
    named = [thing["level"]] if thing.get("level") else thing.get("levels")
    return level_id is None or not named or level_id in named


def _walls_and_doors(
    lines: Sequence[Mapping[str, Any]], frame: Frame
) -> tuple[tuple[Segment, ...], tuple[Portal, ...]]:
    solid, portals = [], []
    for line in (line for line in lines if line.get("move") != 0):
        # Before version 9, `sight` was called `sense`.
        is_clear, is_secret = line.get("sight", line.get("sense")) in _SEEN_THROUGH, line.get("door") == _SECRET
        if line.get("door") or is_clear:
            kind = DoorKind.WINDOW if is_clear and not is_secret else DoorKind.DOOR
            is_locked = bool(line.get("door")) and line.get("ds") == _LOCKED
            portals.append(Portal(line["c"], kind, locked=is_locked, secret=is_secret))
        else:
            solid.append(line["c"])
    if len(portals) > MOST_PORTALS:
        raise InputError(f"there are {len(portals):,} doors and windows, and the limit is {MOST_PORTALS:,}", "walls")
    found = frame.walls(solid, "wall"), frame.portals(portals)
    passable = [line for line in lines if line.get("move") == 0]
    curtains = [line for line in passable if line.get("door")]
    frame.leave_out(len(passable) - len(curtains), "wall", " that anyone can walk through")
    frame.leave_out(len(curtains), "curtain", " that anyone can walk through")
    return found


def _tokens(found: Sequence[Mapping[str, Any]], frame: Frame) -> tuple[PlacedToken, ...]:
    standing = [token for token in found if token.get("x") is not None and token.get("y") is not None]
    frame.leave_out(len(found) - len(standing), "token", " with no place on the map")
    frame.leave_out(len(standing[MOST_CREATURES:]), "token", f" past the limit of {MOST_CREATURES} creatures")
    if raised := [token.get("name") or "Token" for token in standing if token.get("elevation")]:
        frame.left_out.append(f"The elevation of {some_of(raised)}")
    return tuple(
        PlacedToken(
            name=token.get("name") or "Token",
            at=frame.square_at(token["x"], token["y"]),
            across=token.get("width") or 1,
            side=_SIDES.get(token.get("disposition", -1), "foes"),
            hidden=bool(token.get("hidden")),
        )
        for token in standing[:MOST_CREATURES]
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
_level_ids = optional(listed(values.text, _MOST_LEVELS))
_WALL: dict[str, Reader[Any]] = {
    "c": _line,
    **dict.fromkeys(("move", "sight", "sense", "door", "ds"), _code),
    "levels": _level_ids,
}
_LEVEL: dict[str, Reader[Any]] = {"_id": optional(values.text), "name": _name}
_TOKEN: dict[str, Reader[Any]] = {
    "name": _name,
    **dict.fromkeys(("x", "y", "width", "elevation"), optional(number)),
    "disposition": optional(whole(-9, 9)),
    "hidden": optional(flag),
    "level": optional(values.text),
    "levels": _level_ids,
}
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
    "initiallevel": optional(values.text),
    "levels": optional(listed(lambda value: record(value, _LEVEL, lenient=True), _MOST_LEVELS)),
    "tokens": optional(listed(lambda value: record(value, _TOKEN, lenient=True), _MOST_TOKENS)),
    **dict.fromkeys(_NOT_IMPORTED, count_of),
}
