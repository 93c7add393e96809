"""Ground with a free-standing wall in it. Nobody draws one inside rock, so that ground is floor."""

from collections.abc import Container, Generator, Iterable, Iterator, Mapping

from elbowroom.formats.maps.tracing.areas import Area
from elbowroom.formats.maps.tracing.free_space import FreeSpace
from elbowroom.formats.maps.tracing.lines import Cell, cells_along, distance_to
from elbowroom.formats.maps.tracing.pieces import Piece
from elbowroom.formats.maps.wall_plan import length_of
from elbowroom.model.grid import Segment

_JOINED = 0.2
"""In squares: walls under a foot apart are one."""
_SHORTEST = 0.9
"""Less wall than this is a slip of the pen."""


def find_yards(
    areas: Iterable[Area], walls: FreeSpace, pieces: Mapping[Cell, list[Piece]], at_doors: Container[Cell]
) -> Generator[float, None, dict[Area, list[Piece]]]:
    """Each area that lies all round some wall, and its pieces around one such wall.

    A wall that comes to a door or a window is part of a building.
    """
    yards: dict[Area, list[Piece]] = {}
    for area in areas:
        own = set(area.pieces)
        inside = {piece.cell for piece in own if own.issuperset(pieces[piece.cell]) and piece.cell not in at_doors}
        seen: set[Segment] = set()
        for piece in area.pieces:
            yield 1
            for line in walls.touched.get(piece.cell, ()):
                if area not in yards and line not in seen and (yield from _stands_free(line, walls, inside, seen)):
                    yards[area] = [
                        each for cell in cells_along(line, 1) for each in pieces.get(cell, ()) if each in own
                    ]
    return yards


def _stands_free(
    start: Segment, walls: FreeSpace, inside: set[Cell], seen: set[Segment]
) -> Generator[float, None, bool]:
    """Whether this line and all that is joined to it lie among those squares. `seen` lines are known not to."""
    found, known = [start], {start}
    for line in found:
        yield 1
        if line in seen or not inside.issuperset(cells_along(line, _JOINED / 2)):
            seen.update(found)
            return False
        more = [other for other in dict.fromkeys(_near(line, walls)) if other not in known and _meet(line, other)]
        found += more
        known.update(more)
    seen.update(found)
    return sum(map(length_of, found)) >= _SHORTEST


def _near(line: Segment, walls: FreeSpace) -> Iterator[Segment]:
    return (other for cell in cells_along(line, _JOINED) for other in walls.touched.get(cell, ()))


def _meet(one: Segment, other: Segment) -> bool:
    pairs = ((one, other[:2]), (one, other[2:]), (other, one[:2]), (other, one[2:]))
    return any(distance_to(line, *end) <= _JOINED for line, end in pairs)
