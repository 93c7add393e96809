"""Watabou's One Page Dungeon, as JSON."""

from collections.abc import Mapping
from math import floor, hypot
from typing import Any

from elbowroom.formats import values
from elbowroom.formats.values import Reader, flag, listed, record, whole
from elbowroom.model.errors import InputError
from elbowroom.model.grid import FLOOR, ROCK, Door, DoorKind, Grid, Label, Terrain, check_extent
from elbowroom.model.lengths import Feet
from elbowroom.model.scene import Scene
from elbowroom.model.squares import Direction, Square

MOST_PARTS = 2_000
_MOST_WATER = 100_000
_FARTHEST = 1_000_000
_LEGEND = {".": FLOOR, "w": Terrain(water=Feet(1))}
_DOOR_TYPES = {1: DoorKind.DOOR, 4: DoorKind.PORTCULLIS, 5: DoorKind.DOOR, 6: DoorKind.DOOR, 7: DoorKind.DOOR}
_SECRET_TYPE = 6


def read_watabou(document: Mapping[str, Any]) -> Scene:
    found = record(document, _READERS, required=["rects"], lenient=True)
    if not (rects := found["rects"]):
        raise InputError("the dungeon has no rooms", "rects")
    left, top = min(rect["x"] for rect in rects), min(rect["y"] for rect in rects)
    columns = max(rect["x"] + rect["w"] for rect in rects) - left
    rows = max(rect["y"] + rect["h"] for rect in rects) - top
    check_extent(columns, rows)

    def square(point: Mapping[str, int]) -> Square:
        return Square(point["x"] - left, point["y"] - top)

    def is_floor(at: Square) -> bool:
        return 0 <= at.row < rows and 0 <= at.column < columns and cells[at.row][at.column] != ord(ROCK)

    cells = [bytearray(ROCK.encode() * columns) for _ in range(rows)]
    for rect in rects:
        x, y = square(rect)
        for row in range(rect["h"]):
            inset = _round_inset(rect["w"], rect["h"], row) if rect.get("rotunda") else 0
            cells[y + row][x + inset : x + rect["w"] - inset] = b"." * (rect["w"] - 2 * inset)
    for at in filter(is_floor, map(square, found.get("water", ()))):
        cells[at.row][at.column] = ord("w")
    doors = tuple(
        Door((square(door).edge(door["dir"]),), _DOOR_TYPES[door["type"]], secret=door["type"] == _SECRET_TYPE)
        for door in found.get("doors", ())
        if door["type"] in _DOOR_TYPES and is_floor(square(door))
    )
    labels = (Label(square(note["pos"]), note["text"]) for note in found.get("notes", ()))
    text = tuple(row.decode() for row in cells)
    legend = {symbol: terrain for symbol, terrain in _LEGEND.items() if any(symbol in row for row in text)}
    grid = Grid(text, legend, doors=doors, labels=tuple(label for label in labels if is_floor(label.at)))
    return Scene(grid, title=found.get("title") or "Dungeon", notes=found.get("story", ""))


def _round_inset(width: int, height: int, row: int) -> int:
    """How many squares at each end of a round room's row have their centres outside it."""
    y = (2 * row + 1) / height - 1
    return next((x for x in range(width // 2) if hypot((2 * x + 1) / width - 1, y) <= 1), (width - 1) // 2)


def _coordinate(value: object) -> int:
    inside = isinstance(value, float) and abs(value) <= _FARTHEST
    return whole(-_FARTHEST, _FARTHEST)(floor(value) if isinstance(value, float) and inside else value)


def _part(optional: Mapping[str, Reader[Any]] | None = None, **required: Reader[Any]) -> Reader[dict[str, Any]]:
    return lambda value: record(value, required | dict(optional or {}), required, lenient=True)


def _direction(value: object) -> Direction:
    point = _point(value)
    for direction in Direction:
        if direction.offset == (point["x"], point["y"]):
            return direction
    raise InputError("a door must face along a row or a column")


_point = _part(x=_coordinate, y=_coordinate)
_extent = whole(1, _FARTHEST)
_READERS: dict[str, Reader[Any]] = {
    "title": values.optional(values.text),
    "story": lambda value: values.text(value or ""),
    "rects": listed(_part({"rotunda": flag}, x=_coordinate, y=_coordinate, w=_extent, h=_extent), MOST_PARTS),
    "doors": listed(_part(x=_coordinate, y=_coordinate, dir=_direction, type=whole(0, 99)), MOST_PARTS),
    "notes": listed(_part(text=values.text, pos=_point), MOST_PARTS),
    "water": listed(_point, _MOST_WATER),
}
