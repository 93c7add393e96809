"""Watabou's One Page Dungeon, as JSON."""

from collections.abc import Mapping
from itertools import product, starmap
from math import floor, hypot
from typing import Any

from elbowroom.formats import values
from elbowroom.formats.maps.cells import corner_of, edges_of, squares_across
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
_STAIR_TYPES = {3: "Entrance stairs", 8: "Stairs down", 9: "Steps"}
_NARROW_TYPE, _SECRET_TYPE, _STEEL_TYPE = 2, 6, 7


def read_watabou(document: Mapping[str, Any], feet_a_cell: int | None = None) -> tuple[Scene, tuple[str, ...]]:
    """The scene, and what was left out. A cell is 5 ft unless `feet_a_cell` is 10."""
    scale = squares_across(feet_a_cell, usual=5)
    found = record(document, _READERS, required=["rects"], lenient=True)
    if not (rects := found["rects"]):
        raise InputError("the dungeon has no rooms", "rects")
    left, top = min(rect["x"] for rect in rects), min(rect["y"] for rect in rects)
    columns = scale * (max(rect["x"] + rect["w"] for rect in rects) - left)
    rows = scale * (max(rect["y"] + rect["h"] for rect in rects) - top)
    check_extent(columns, rows)

    def cell(point: Mapping[str, int]) -> Square:
        return Square(point["x"] - left, point["y"] - top)

    def square(point: Mapping[str, int]) -> Square:
        return corner_of(cell(point), scale)

    def is_floor(at: Square) -> bool:
        return 0 <= at.row < rows and 0 <= at.column < columns and squares[at.row][at.column] != ord(ROCK)

    squares = [bytearray(ROCK.encode() * columns) for _ in range(rows)]
    for rect in rects:
        (x, y), width, height = square(rect), scale * rect["w"], scale * rect["h"]
        for row in range(height):
            inset = _round_inset(width, height, row) if rect.get("rotunda") else 0
            squares[y + row][x + inset : x + width - inset] = b"." * (width - 2 * inset)
    wet = (square(point).moved(x, y) for point in found.get("water", ()) for x, y in product(range(scale), repeat=2))
    for at in filter(is_floor, wet):
        squares[at.row][at.column] = ord("w")
    openings = [door for door in found.get("doors", ()) if is_floor(square(door))]
    doors = tuple(
        Door(edges_of(cell(door), _side(door), scale), _DOOR_TYPES[door["type"]], secret=door["type"] == _SECRET_TYPE)
        for door in openings
        if door["type"] in _DOOR_TYPES
    )
    stairs = {square(door): _STAIR_TYPES[door["type"]] for door in openings if door["type"] in _STAIR_TYPES}
    notes = [Label(square(note["pos"]), note["text"]) for note in found.get("notes", ())]
    labels = (*(note for note in notes if is_floor(note.at)), *starmap(Label, stairs.items()))
    text = tuple(row.decode() for row in squares)
    legend = {symbol: terrain for symbol, terrain in _LEGEND.items() if any(symbol in row for row in text)}
    losses = {
        "Stairs are labelled floor, because the file gives no heights.": stairs,
        "Narrow openings are a whole cell wide, because the file gives no widths.": any(
            door["type"] == _NARROW_TYPE for door in openings
        ),
        "Columns stand between squares, and block none.": document.get("columns"),
    }
    title = " ".join((found.get("title") or "").split()) or "Dungeon"
    scene = Scene(Grid(text, legend, doors=doors, labels=labels), title=title, notes=found.get("story", ""))
    return scene, tuple(loss for loss, lost in losses.items() if lost)


def _side(door: Mapping[str, Any]) -> Direction:
    """The side of its cell that a door is on. Secret and steel doors lie flush with the room that they lead from."""
    facing: Direction = door["dir"]
    return facing.opposite if door["type"] in (_SECRET_TYPE, _STEEL_TYPE) else facing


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
