"""donjon's random dungeons, as JSON or as a table of codes."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice, takewhile
from typing import Any, NamedTuple, TypeVar

from elbowroom.formats import values
from elbowroom.formats.maps.cells import corner_of, edges_of, squares_across
from elbowroom.formats.spreadsheets import SEPARATORS, rows_of
from elbowroom.model.errors import InputError, quoted
from elbowroom.model.grid import (
    FLOOR,
    LONGEST_SIDE,
    MOST_DOORS_OR_LABELS,
    ROCK,
    Door,
    DoorKind,
    Grid,
    Label,
    check_extent,
)
from elbowroom.model.scene import Scene
from elbowroom.model.squares import Direction, Edge, Square, column_name, straight_runs

Item = TypeVar("Item")
LONGEST_TSV = 1_500_000
_GLANCE = 20_000
_MOST_TITLE_ROWS = 20
_USUAL_BITS = {
    "room": 0x2,
    "corridor": 0x4,
    "door": 0x20000,
    "locked": 0x40000,
    "trapped": 0x80000,
    "secret": 0x100000,
    "portcullis": 0x200000,
    "stair_down": 0x400000,
    "stair_up": 0x800000,
    "label": 0xFF000000,
}
_SIDES = {"T": Direction.NORTH, "B": Direction.SOUTH, "L": Direction.WEST, "R": Direction.EAST}
_DOOR_STYLES = {"D": Door(()), "DS": Door((), secret=True), "DP": Door((), DoorKind.PORTCULLIS)}
_DOOR_CODES = {start + end: (side, door) for start, door in _DOOR_STYLES.items() for end, side in _SIDES.items()}
_UP, _DOWN = "Stairs up", "Stairs down"
_STAIR_CODES = {"SU": _UP, "SD": _DOWN}
_CODES = frozenset(("F", "SUU", "SDD", *_STAIR_CODES, *_DOOR_CODES))
_STAIRS_LEFT_OUT = "Stairs are labelled floor, because they lead to levels that are not in the file."


class _Doorway(NamedTuple):
    """A door that has no edges yet, on one `side` of a cell or `halfway` through it."""

    cell: Square
    side: Direction
    door: Door
    halfway: bool = False


def read_donjon(document: Mapping[str, Any], feet_a_cell: int | None = None) -> tuple[Scene, tuple[str, ...]]:
    """The scene, and sentences on what was left out. A cell is 10 ft unless `feet_a_cell` is 5."""
    scale = squares_across(feet_a_cell, usual=10)
    readers: dict[str, values.Reader[Any]] = {"cells": lambda value: _cells(value, scale), "cell_bit": _bits}
    found = values.record(document, readers | {"settings": _title}, required=["cells"], lenient=True)
    cells, bits = found["cells"], _USUAL_BITS | found.get("cell_bit", {})
    floor_bits = bits["room"] | bits["corridor"]
    floor = ["".join("." if cell & floor_bits else ROCK for cell in row) for row in cells]

    def marked(*names: str) -> list[Square]:
        mask = sum({bits[name] for name in names})
        places = (
            Square(x, y)
            for y, row in enumerate(cells)
            for x, cell in enumerate(row)
            if cell & mask and cell & floor_bits
        )
        return list(islice(places, MOST_DOORS_OR_LABELS + 1))

    doorways = []
    for at in marked("door", "locked", "trapped", "secret", "portcullis"):
        cell = cells[at.row][at.column]
        kind = DoorKind.PORTCULLIS if cell & bits["portcullis"] else DoorKind.DOOR
        door = Door((), kind, locked=bool(cell & bits["locked"]), secret=bool(cell & bits["secret"]))
        doorways.append(_Doorway(at, _way_through(floor, at), door, halfway=True))
    stairs = [Label(at, text) for bit, text in (("stair_up", _UP), ("stair_down", _DOWN)) for at in marked(bit)]
    grid, left_out = _built(floor, doorways, [*_room_numbers(cells, bits), *stairs], scale)
    if stairs:
        left_out.append(_STAIRS_LEFT_OUT)
    if marked("trapped"):
        left_out.append("Trapped doors are plain doors, because traps are not refereed.")
    if any(document.get(key) for key in ("rooms", "corridor_features", "wandering_monsters")):
        left_out.append("Monsters, treasure and descriptions are left out, because the file gives them only as prose.")
    return Scene(grid, title=found.get("settings") or "Dungeon"), tuple(left_out)


def looks_like_donjon_tsv(text: str) -> bool:
    cells = [cell for cell in re.split(r'[\t,;\r\n" ]+', text[:_GLANCE].upper()) if cell]
    codes = sum(1 for cell in cells if cell in _CODES)
    in_a_row = re.search(r'(?im)^[ "]?F"?[\t,;]|[\t,;][ "]?F"?(?:[\t,;\r]|$)', text[:_GLANCE])
    return bool(in_a_row) and codes > 1 and 2 * codes >= len(cells)


def read_donjon_tsv(text: str, feet_a_cell: int | None = None) -> tuple[Scene, tuple[str, ...]]:
    """As `read_donjon`, but a cell is 5 ft unless `feet_a_cell` is 10."""
    scale = squares_across(feet_a_cell, usual=5)
    if len(text) > LONGEST_TSV:
        raise InputError(f"a donjon table is at most {LONGEST_TSV:,} characters")
    title, numbered = _table(text)
    numbers, rows = list(numbered), list(numbered.values())
    check_extent(max(map(len, rows)) * scale, len(rows) * scale)
    doorways: list[_Doorway] = []
    labels: list[Label] = []
    for y, row in enumerate(rows):
        for x, cell in enumerate(row):
            if (code := cell.upper()) in _DOOR_CODES:
                doorways.append(_Doorway(Square(x, y), *_DOOR_CODES[code]))
            elif code in _STAIR_CODES:
                labels.append(Label(Square(x, y), _STAIR_CODES[code]))
            elif code and code not in _CODES:
                problem = f"{quoted(cell)} is not a donjon code: use F for floor, or leave the cell empty for rock"
                raise InputError(problem, f"row {numbers[y]}, column {column_name(x)}")
        _check_counts(doorways, labels)
    grid, left_out = _built(["".join("." if cell else ROCK for cell in row) for row in rows], doorways, labels, scale)
    if labels:
        left_out.append(_STAIRS_LEFT_OUT)
    if gaps := [numbers[y] for y in range(1, len(rows)) if rows[y - 1] and not rows[y]]:
        left_out.append(f"Row {gaps[0]} is empty, so it is rock that parts the map. If it is a slip, delete it.")
    return Scene(grid, title=title or "Dungeon"), tuple(left_out)


def _table(text: str) -> tuple[str, dict[int, list[str]]]:
    """The title, and the map's rows by their numbers in the file.

    Spreadsheets add and drop empty cells at the right and the bottom, so those do not count.
    Nor does a blank line, where a row of rock would have had its separators.
    """
    most = LONGEST_SIDE + _MOST_TITLE_ROWS
    read = rows_of(text.rstrip("\r\n"), max(SEPARATORS, key=text.count))
    rows = list(islice(read, most + 1))
    if len(rows) > most:
        raise InputError(f"the map has too many rows: the limit is {LONGEST_SIDE} x {LONGEST_SIDE} squares")
    first = next((y for y, row in enumerate(rows) if not _CODES.isdisjoint(map(str.upper, row))), None)
    if first is None:
        raise InputError("the map has no floor: no cell holds F")
    above = takewhile(lambda y: not any(rows[y]), reversed(range(first)))
    first = min((y for y in above if len(rows[y]) > 1), default=first)
    headings = (cell for row in rows[:first] for cell in row if cell and not cell.startswith("sep="))
    body = dict(enumerate(rows[first:], first + 1))
    written = {number: row for number, row in body.items() if row not in ([], [""])}
    if len(set(map(len, written.values()))) == 1 or not any(number + 1 in written for number in written):
        body = written
    trimmed = _trimmed([_trimmed(row) for row in body.values()])
    return " ".join(next(headings, "")[: values.LONGEST_NAME].split()), dict(zip(body, trimmed, strict=False))


def _trimmed(items: list[Item]) -> list[Item]:
    return items[: max((count for count, item in enumerate(items, 1) if item), default=0)]


def _cells(value: object, scale: int) -> list[list[int]]:
    if not isinstance(value, list) or not all(isinstance(row, list) for row in value):
        raise InputError("expected a list of rows, each a list of numbers")
    check_extent(max(map(len, value), default=0) * scale, len(value) * scale)
    for number, row in enumerate(value, 1):
        if not all(type(cell) is int for cell in row):
            raise InputError(f"row {number} holds something other than whole numbers")
    return value


def _bits(value: object) -> dict[str, int]:
    return values.record(value, dict.fromkeys(_USUAL_BITS, values.whole(-(2**31), 2**32)), lenient=True)


def _title(settings: object) -> str | None:
    return values.record(settings, {"name": values.optional(values.text)}, lenient=True).get("name")


def _is_open(floor: Sequence[str], at: Square) -> bool:
    return 0 <= at.row < len(floor) and 0 <= at.column < len(floor[at.row]) and floor[at.row][at.column] != ROCK


def _way_through(floor: Sequence[str], at: Square) -> Direction:
    open_sides = {side for side in Direction if _is_open(floor, at.moved(*side.offset))}
    north_south = open_sides & {Direction.NORTH, Direction.SOUTH}
    east_west = open_sides & {Direction.EAST, Direction.WEST}
    return Direction.NORTH if len(north_south) >= len(east_west) else Direction.WEST


def _room_numbers(cells: list[list[int]], bits: Mapping[str, int]) -> Iterator[Label]:
    """donjon spells each number across the middle of its room, a character a cell."""
    mask, room = bits["label"], bits["room"]

    def character(cell: int) -> int:
        """Its code is the highest of the cell's four bytes: 0x37000002 is a "7" in a room."""
        return ((cell & mask) >> 24) & 0xFF if cell & room else 0

    for y, row in enumerate(cells):
        spelled = bytes(map(character, row))
        yield from (Label(Square(digits.start(), y), digits[0].decode()) for digits in re.finditer(rb"\d+", spelled))


def _check_counts(doorways: list[_Doorway], labels: list[Label]) -> None:
    if max(len(doorways), len(labels)) > MOST_DOORS_OR_LABELS:
        raise InputError(f"the limit is {MOST_DOORS_OR_LABELS:,} doors and as many labels")


def _built(floor: list[str], doorways: list[_Doorway], labels: list[Label], scale: int) -> tuple[Grid, list[str]]:
    _check_counts(doorways, labels)
    if not any("." in row for row in floor):
        raise InputError("the map has no floor")
    width = max(map(len, floor))
    wide = (row.ljust(width, ROCK).replace(".", "." * scale).replace(ROCK, ROCK * scale) for row in floor)
    rows = tuple(row for row in wide for _ in range(scale))
    styles: dict[Edge, Door] = {}
    blind = 0
    for doorway in doorways:
        edges = edges_of(doorway.cell, doorway.side, scale, doorway.halfway)
        if all(_is_open(rows, square) for square in edges[0].between):
            styles |= dict.fromkeys(edges, doorway.door)
        else:
            blind += 1
    placed = tuple(Label(corner_of(label.at, scale), label.text) for label in labels)
    left_out = [f"Doors that open onto rock are left out: {blind:,}."] if blind else []
    return Grid(rows, {".": FLOOR}, doors=tuple(_joined(styles)), labels=placed), left_out


def _joined(styles: Mapping[Edge, Door]) -> Iterator[Door]:
    """Edges of one style that lie end to end are one door."""
    by_style = ([edge for edge in styles if styles[edge] == door] for door in set(styles.values()))
    runs = {run[0]: run for edges in by_style for run in straight_runs(edges)}
    return (replace(door, edges=runs[edge]) for edge, door in styles.items() if edge in runs)
