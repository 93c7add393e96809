"""Which areas are floor. Files do not say, so this is only a proposal."""

from collections.abc import Collection, Container

from elbowroom.formats.maps.tracing.areas import Area
from elbowroom.formats.maps.tracing.free_space import FreeSpace
from elbowroom.formats.maps.tracing.lines import Cell
from elbowroom.formats.maps.tracing.masks import NORTH_SIDE, STEPS, WEST_SIDE, moved
from elbowroom.formats.maps.tracing.pieces import Piece

_CHAMBER = 25
"""Squares. An enclosure this big is more likely a cave in the rock than a boulder in a field."""
_CLOSET = 4
_SIDES = (WEST_SIDE, NORTH_SIDE, moved(WEST_SIDE, STEPS - 1, 0), moved(NORTH_SIDE, 0, STEPS - 1))


def guess_floor(areas: list[Area], walls: FreeSpace, at_doors: Collection[Piece], outdoors: bool) -> set[Area]:
    """Those with doors, the one that meets most wall, and enclosures that only rock adjoins."""
    rim = {area: rim_share(area, walls.columns, walls.rows) for area in areas}
    doubt = 0.9 if any(area.size >= _CHAMBER and not rim[area] for area in areas) else 0.5
    walled = {area: {piece.cell for piece in area.pieces if piece.cell in walls.touched} for area in areas}
    ranked = sorted(areas, key=lambda area: -(rim[area] if outdoors else len(walled[area]) * (1 - doubt * rim[area])))
    floor = {area for area in areas if any(piece in at_doors for piece in area.pieces)}
    claimed: set[Cell] = set().union(*(walled[area] for area in floor))
    for area in ranked:
        beside = ((x + dx, y + dy) for x, y in walled[area] for dx, dy in ((0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)))
        enclosed = not rim[area] and area.size >= _CLOSET and claimed.isdisjoint(beside)
        if enclosed or (area is ranked[0] and (outdoors or not floor or rim[area] < 0.5)):
            floor.add(area)
            claimed |= walled[area]
    return floor


def is_only_a_view(area: Area, lined: Container[Cell], columns: int, rows: int) -> bool:
    """Of ground behind windows: whether it is the outside, or a long strip such as the face of a cliff."""
    rim = rim_share(area, columns, rows)
    is_thin = not area.runs and all(piece.cell in lined for piece in area.pieces)
    return rim > 0.5 or (is_thin and (rim > 0 or area.size >= _CHAMBER))


def rim_share(area: Area, columns: int, rows: int) -> float:
    """How much of the map's edge the area lies open to."""
    sides, ends = (0, columns - 1), (0, rows - 1)
    count = 0
    for piece in area.pieces:
        x, y = piece.cell
        at_rim = (x == 0, y == 0, x == columns - 1, y == rows - 1)
        count += sum(1 for there, side in zip(at_rim, _SIDES, strict=True) if there and piece.mask & side)
    for run in area.runs:
        count += len(run.columns) * ends.count(run.row) + sum(1 for side in sides if side in run.columns)
    return min(1, count / (2 * (columns + rows)))
