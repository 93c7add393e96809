"""Universal VTT, in and out. What the format cannot say goes under `elbowroom` keys, which other programs ignore."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from math import atan2, dist
from typing import Any

from elbowroom.formats import values
from elbowroom.formats.maps.wall_plan import (
    MOST_PORTALS,
    MOST_SEGMENTS,
    Frame,
    Portal,
    WallPlan,
    check_segment_count,
    count_of,
    joined,
    number,
    squares_a_cell,
)
from elbowroom.formats.values import Reader, choice, flag, listed, optional, record
from elbowroom.model.errors import InputError
from elbowroom.model.grid import FLOOR, LONGEST_SIDE, ROCK, Door, DoorKind, Grid, Segment
from elbowroom.model.lengths import SQUARE_FT
from elbowroom.model.scene import Scene
from elbowroom.model.squares import Direction, Edge, Square, ends_of, straight_runs

_OPEN = "."
_OUTLINES = ("line_of_sight", "objects_line_of_sight")


def read_uvtt(document: Mapping[str, Any], feet_a_cell: float | None = None) -> WallPlan:
    feet = SQUARE_FT if feet_a_cell is None else feet_a_cell
    scale = squares_a_cell(feet)
    check_segment_count(sum(record(document, dict.fromkeys(_OUTLINES, _segment_count), lenient=True).values()))
    found = record(document, _READERS, required=["resolution"], lenient=True)
    frame = Frame(found["resolution"].get("map_origin", (0, 0)), found["resolution"]["map_size"], scale)
    walls, furniture = (
        frame.walls((line for outline in found.get(key) or () for line in joined(outline)), noun)
        for key, noun in zip(_OUTLINES, ("wall", "furniture line"), strict=True)
    )
    portals = frame.portals(found.get("portals") or ())
    frame.leave_out(found.get("lights", 0), "light", ": Elbowroom has no lighting")
    ours = found.get("elbowroom", {})
    return WallPlan(
        columns=frame.columns,
        rows=frame.rows,
        walls=walls,
        furniture=furniture,
        portals=portals,
        title=ours.get("title", ""),
        feet_a_cell=feet,
        picture_box=(0, 0, frame.width, frame.height),
        left_out=tuple(frame.left_out),
        floor=_named_floor(ours["floor"], frame, scale) if "floor" in ours else None,
    )


def embedded_picture(image: object) -> str:
    """Bare base64, or nothing if the file only names its picture."""
    bare = "".join(image.rpartition(";base64,")[2].split()) if isinstance(image, str) else ""
    return bare if re.fullmatch(r"[A-Za-z0-9+/=]*", bare) else ""


def uvtt_document(scene: Scene, pixels: int) -> dict[str, Any]:
    grid = scene.grid
    return {
        "format": 0.3,
        "resolution": {
            "map_origin": {"x": 0, "y": 0},
            "map_size": {"x": grid.column_count, "y": grid.row_count},
            "pixels_per_grid": pixels,
        },
        "line_of_sight": [_ends(line) for line in _wall_lines(grid)],
        "objects_line_of_sight": [],
        "portals": [_written_portal(door) for door in grid.doors],
        "environment": {"baked_lighting": True, "ambient_light": "ffffffff"},
        "lights": [],
        "elbowroom": {"title": scene.title, "floor": list(_floor_rows(grid))},
    }


def as_reopened(scene: Scene) -> Scene:
    """What its Universal VTT opens as, but for the picture, without the wait for its walls to be measured."""
    grid = scene.grid
    doorways = {edge for door in grid.doors for edge in door.edges}
    doors = (door for door in grid.doors if any(grid.terrain(at) for edge in door.edges for at in edge.between))
    bare = Grid(
        _floor_rows(grid),
        {_OPEN: FLOOR},
        walls=frozenset(edge for edge in grid.walls - doorways if all(map(grid.terrain, edge.between))),
        doors=tuple(replace(door, open=False) for door in doors),
        true_walls=tuple(_wall_lines(grid)) if grid.true_walls else (),
    )
    return Scene(bare, title=scene.title)


def _floor_rows(grid: Grid) -> tuple[str, ...]:
    symbols = {ord(symbol): _OPEN if symbol in grid.open_legend else ROCK for symbol in grid.legend}
    return tuple(row.translate(symbols) for row in grid.rows)


def _wall_lines(grid: Grid) -> Iterator[Segment]:
    floor = {
        Square(x, y) for y, row in enumerate(grid.rows) for x, symbol in enumerate(row) if symbol in grid.open_legend
    }
    offsets = [(side, *side.offset) for side in Direction]
    outline = {at.edge(side) for at in floor for side, x, y in offsets if (at.column + x, at.row + y) not in floor}
    return _merged((outline | grid.walls).difference(*(door.edges for door in grid.doors)))


def _merged(edges: Iterable[Edge]) -> Iterator[Segment]:
    """Each straight run of edges as one line."""
    return ((*start, *end) for start, end in map(ends_of, straight_runs(sorted(edges))))


def _ends(line: Segment) -> list[dict[str, float]]:
    return [{"x": line[0], "y": line[1]}, {"x": line[2], "y": line[3]}]


def _written_portal(door: Door) -> dict[str, Any]:
    parts = list(_merged(door.edges))
    corners = [corner for part in parts for corner in (part[:2], part[2:])]
    x1, y1 = max(corners, key=lambda corner: dist(corner, corners[0]))
    x0, y0 = max(corners, key=lambda corner: dist(corner, (x1, y1)))
    ours = {"kind": str(door.kind), "locked": door.locked, "secret": door.secret}
    return {
        "position": {"x": (x0 + x1) / 2, "y": (y0 + y1) / 2},
        "bounds": _ends((x0, y0, x1, y1)),
        "rotation": round(atan2(y1 - y0, x1 - x0), 6),
        "closed": door.kind is not DoorKind.WINDOW,
        "freestanding": False,
        "elbowroom": ours | ({"parts": [_ends(part) for part in parts]} if len(parts) > 1 else {}),
    }


def _named_floor(rows: tuple[str, ...], frame: Frame, scale: float) -> frozenset[Square]:
    columns = [int((x + 0.5) / scale) for x in range(frame.columns)]
    return frozenset(
        Square(x, y)
        for y in range(frame.rows)
        if (row := int((y + 0.5) / scale)) < len(rows)
        for x, column in enumerate(columns)
        if rows[row][column : column + 1] == _OPEN
    )


def _segment_count(outlines: object) -> int:
    return sum(max(count_of(outline) - 1, 0) for outline in outlines) if isinstance(outlines, list) else 0


def _point(value: object) -> tuple[float, float]:
    if isinstance(value, list) and len(value) == 2:
        return number(value[0]), number(value[1])
    found = record(value, {"x": number, "y": number}, required=["x", "y"], lenient=True)
    return found["x"], found["y"]


def _line(value: object) -> Segment:
    if len(ends := listed(_point, 2)(value)) < 2:
        raise InputError("a door needs two ends")
    return (*ends[0], *ends[1])


def _portal(value: object) -> Portal:
    extras: dict[str, Reader[Any]] = {
        "kind": choice(DoorKind),
        "locked": flag,
        "secret": flag,
        "parts": listed(_line, LONGEST_SIDE),
    }
    readers: dict[str, Reader[Any]] = {"bounds": _line, "closed": optional(flag), "elbowroom": _part(extras)}
    found = record(value, readers, required=["bounds"], lenient=True)
    kind = DoorKind.WINDOW if found.get("closed") is False else DoorKind.DOOR
    return Portal(found["bounds"], **{"kind": kind} | found.get("elbowroom", {}))


def _part(readers: Mapping[str, Reader[Any]], *required: str) -> Reader[dict[str, Any]]:
    return lambda value: record(value, readers, required, lenient=True)


_READERS: dict[str, Reader[Any]] = {
    "resolution": _part({"map_origin": _point, "map_size": _point}, "map_size"),
    **dict.fromkeys(_OUTLINES, optional(listed(listed(_point, MOST_SEGMENTS + 1), MOST_SEGMENTS))),
    "portals": optional(listed(_portal, MOST_PORTALS)),
    "lights": count_of,
    "elbowroom": _part({"title": values.text, "floor": listed(values.text, LONGEST_SIDE)}),
}
