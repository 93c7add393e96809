"""Lasting areas on a printed map. They differ by their marks, since it is all ink on white."""

from collections.abc import Iterable, Iterator

from elbowroom.draw.map_lettering import UNIT
from elbowroom.draw.markup import Content, tag
from elbowroom.draw.pictures import INK, PAPER
from elbowroom.model.areas import AreaKind, LastingArea
from elbowroom.model.squares import Box, Direction, Edge, Square

_MARKS = {
    AreaKind.HAMPERING: "m1.2 2 1 2 .3-2.6.3 2.6 1.2-2m2 4.6 1 2 .3-2.6.3 2.6 1.2-2",
    AreaKind.GREASE: "m2.7 1.7a1.3 1.3 0 1 0 .01 0m4.5 4.6a.9.9 0 1 0 .01 0",
    AreaKind.WEB: "l10 10m0-10-10 10m2.5-7.5 2.5.7 2.5-.7-.7 2.5.7 2.5-2.5-.7-2.5.7.7-2.5z",
    AreaKind.FOG: "m1 2.5h5.5m-3 5h5.5",
    AreaKind.SOLID_FOG: "m1 1.25h5.5m-5.5 2.5h5.5m-3 2.5h5.5m-5.5 2.5h5.5",
}


def drawn_area(area: LastingArea, box: Box) -> Content:
    """The part of it that is in the box."""
    if area.kind is AreaKind.WALL:
        wall = _along(edge for edge in area.edges if box.widened(1).holds(edge.square))
        return _path(wall, INK, 2.2), _path(wall, PAPER, 0.8, stroke_dasharray="1.5 1")
    squares = sorted(filter(box.holds, area.squares))
    marks = "".join(f"M{x * UNIT} {y * UNIT}{_MARKS[area.kind]}" for x, y in squares)
    outline = (at.edge(side) for at in squares for side in Direction if at.moved(*side.offset) not in area.squares)
    return _path(marks, INK, 0.25), _path(_along(outline), INK, 0.6, stroke_dasharray="2 1.2")


def area_symbols(areas: Iterable[LastingArea]) -> Iterator[tuple[Content, str]]:
    """For the legend: a swatch and a name for each kind."""
    corner, box = Square(0, 0), Box(0, 0, 0, 0)
    for kind in dict.fromkeys(area.kind for area in areas):
        swatch = drawn_area(LastingArea(kind, frozenset([corner]), frozenset([corner.edge(Direction.NORTH)])), box)
        if kind is AreaKind.WALL:
            yield tag("g", swatch, transform="translate(0 5)"), "Temporary wall"
        else:
            yield swatch, kind.noun.capitalize()


def _along(edges: Iterable[Edge]) -> str:
    return "".join(
        f"M{x * UNIT} {y * UNIT}{'v' if side is Direction.WEST else 'h'}{UNIT}" for (x, y), side in sorted(edges)
    )


def _path(path: str, paint: str, width: float, **style: str) -> Content:
    return bool(path) and tag("path", d=path, fill="none", stroke=paint, stroke_width=width, **style)
