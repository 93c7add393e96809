"""Part of a map as SVG shapes, ten units to a square. Every tint has a pattern too, so it prints in black and white."""

import re
from collections.abc import Callable, Iterable
from functools import cache

from elbowroom.draw.lasting_areas import drawn_area
from elbowroom.draw.map_lettering import SMALL, UNIT, Lettering
from elbowroom.draw.map_tokens import token
from elbowroom.draw.markup import Content, Markup, joined, tag
from elbowroom.draw.passage_labels import dashes_of, gloom_of
from elbowroom.draw.pictures import INK, PAPER
from elbowroom.draw.tokens import faces_of, layouts_of
from elbowroom.draw.traps import drawn_traps
from elbowroom.geometry.poses import pose_of
from elbowroom.model.grid import ROCK, Backdrop, Door, DoorKind, Grid, Terrain
from elbowroom.model.lengths import SQUARE_FT
from elbowroom.model.scene import Scene
from elbowroom.model.squares import Box, Direction, Edge, Square, straight_runs
from elbowroom.model.work import Working, as_part
from elbowroom.rules.body import span_of
from elbowroom.rules.water import Depth, depth_of

ROCK_GREY = "#c6c7c8"
"""Lighter than the board's, to spare ink."""
HATCHING = (
    "M.4 2.9l2.6-2.5M1 3.9l3-3M2.2 4.5l2.4-2.3M7.1.4l2.5 2.6M6 1l3 3M5.5 2.3l2.3 2.3"
    "M2.2 5.4l2.4 2.4M1 6l3 3M.4 7.2l2.5 2.4M5.4 7.8l2.4-2.4M6 9l3-3M7.1 9.6l2.5-2.5"
)
_GLOOM, _GLOOM_STEPS = "#bd7f58", 10
_WATERS = {Depth.SHALLOW: ("#4c9fd0", 0.22), Depth.DEEP: ("#3f8cc9", 0.4), Depth.FLOODED: ("#3f8cc9", 0.4)}
_WAVES = "".join(f"M0 {y}q1.25-1.6 2.5 0t2.5 0 2.5 0 2.5 0" for y in (1.7, 5, 8.3))
_BUBBLES = "".join(f"M{x} {y}a.7 .7 0 1 0 .01 0" for x, y in ((1.3, 2.2), (6.3, 2.2), (3.8, 6.3), (8.8, 6.3)))
_DASHES = {
    rows: "".join(
        f"M{x} {(row + 0.5) * UNIT / rows:.1f}h2.8" for row in range(rows) for x in ((3.6,) if row % 2 else (1.1, 6.1))
    )
    for rows in (3, 5)
}
_EDGES_AT_A_TIME = 500
_OPEN_END = "Unexplored"
TEXTURES: dict[str, tuple[Callable[[Terrain], object], str]] = {
    "Ceiling under 6 ft": (lambda kind: dashes_of(kind) == 3, _DASHES[3]),
    "Ceiling under 3 ft": (lambda kind: dashes_of(kind) == 5, _DASHES[5]),
    "Difficult terrain": (lambda kind: kind.difficult, "M1 3l1-2 1.5 2zM6 8l1.5-2 1 2zM7 2h1M2 8h1"),
    "Shallow water": (lambda kind: depth_of(kind) is Depth.SHALLOW, "M3 8q1-1.4 2 0t2 0"),
    "Deep water": (lambda kind: depth_of(kind) is Depth.DEEP, _WAVES),
    "Flooded to the roof": (lambda kind: depth_of(kind) is Depth.FLOODED, _WAVES + _BUBBLES),
    "Needs Balance": (lambda kind: kind.balance_dc, "M1.5 7.6l7-1.2M5 7l-1.3 2.2h2.6z"),
    "Loose earth": (lambda kind: kind.filled, "M1 1h.3M6 2h.3M3 4h.3M8 5h.3M1 7h.3M5 8h.3M9 9h.3"),
    "Poor visibility": (lambda kind: kind.poor_visibility, "M0 5l5-5M0 10L10 0M5 10l5-5"),
    "Stairs, north and south": (lambda kind: kind.stairs_up in ("north", "south"), "M1 2h8M1 5h8M1 8h8"),
    "Stairs, east and west": (lambda kind: kind.stairs_up in ("east", "west"), "M2 1v8M5 1v8M8 1v8"),
}
LINES: dict[str, dict[str, str | float]] = {
    "Wall": {"stroke_width": 0.9, "stroke_linecap": "square"},
    "Low obstacle": {"stroke_width": 1, "stroke_dasharray": "1 1"},
    "Change of floor level": {"stroke_width": 0.5},
    "Change of ceiling": {"stroke_width": 0.3, "stroke_dasharray": "1 1.5"},
    _OPEN_END: {"stroke_width": 0.6, "stroke_dasharray": "0 2", "stroke_linecap": "round"},
}


def patterns() -> Markup:
    shapes = [(f"t{index}", path, 0.22) for index, (_, path) in enumerate(TEXTURES.values())]
    return tag(
        "defs",
        (
            tag(
                "pattern",
                stroked(path, stroke_width=width),
                id=name,
                width=UNIT,
                height=UNIT,
                patternUnits="userSpaceOnUse",
            )
            for name, path, width in (*shapes, ("grid", "M0 0H10V10H0z", 0.1), ("hatching", HATCHING, 0.2))
        ),
    )


def stroked(path: str, **style: str | float) -> Content:
    return bool(path) and tag("path", d=path, fill="none", stroke=INK, **style)


def filled(path: str, paint: str) -> Content:
    return bool(path) and tag("path", d=path, fill=paint)


def layers(scene: Scene, box: Box, backdrop: str = "", least_letter: float = SMALL, apron: int = 0) -> Working[Content]:
    """`backdrop` is the address of the scene's picture, if it is to be drawn. `apron` is rows of rock added below."""
    grid, near, least_letter = scene.grid, box.widened(1), max(least_letter, SMALL)
    floor = yield from _runs(grid, box, lambda kind: not kind.filled)
    tints = yield from _tints(grid, box)
    textures = []
    for index, (test, _) in enumerate(TEXTURES.values()):
        textures.append(filled((yield from _runs(grid, box, test)), f"url(#t{index})"))
    jambs = yield from _narrows(grid, box)
    lines = yield from as_part(_lines(grid, box), 0, 2)
    true_walls = yield from _true_walls(grid)
    areas, doors, tokens = [], [], []
    for area in grid.areas:
        areas.append(joined(drawn_area(area, box)))
        yield 0.5
    for door in grid.doors:
        doors += [joined(door_mark(door, edge, least_letter)) for edge in door.edges if near.holds(edge.square)]
        yield 0.5
    bodies = {}
    for one in scene.creatures:
        if one.at and box.widened(span_of(one)).holds(one.at):
            bodies[one.id] = pose_of(grid, one).squares
            yield 0.5
    faces, layouts = faces_of(one for one in scene.creatures if one.at), layouts_of(bodies)
    for key, body in sorted(bodies.items(), key=lambda each: -len(each[1])):
        tokens.append(joined(any(map(box.holds, body)) and token(faces[key], body, layouts[key], least_letter)))
        yield 0.5
    covered = [square for body in bodies.values() for square in body]
    covered += [square for trap in grid.traps if trap.is_armed for square in trap.squares]
    words = yield from as_part(Lettering(grid, box, covered, least_letter, apron).written(), 1, 2)
    columns, rows = box.size
    return (
        filled(
            f"M{box.left * UNIT} {box.top * UNIT}h{columns * UNIT}v{(rows + apron) * UNIT}h{-columns * UNIT}z",
            ROCK_GREY,
        ),
        tag("path", d=lines["Wall"], fill="none", stroke="url(#hatching)", stroke_width=UNIT, stroke_linecap="square"),
        bool(lines[_OPEN_END]) and [_haze(lines[_OPEN_END], depth) for depth in (0.3, 0.6, 0.9)],
        filled(floor, PAPER),
        backdrop and (at := grid.backdrop) is not None and _image(at, backdrop),
        filled(floor, "url(#grid)"),
        tints,
        textures,
        bool(jambs) and (stroked(jambs, stroke_width=0.4), filled(jambs, ROCK_GREY)),
        [stroked(path, **LINES[name]) for name, path in lines.items()],
        stroked(true_walls, stroke_width=0.3),
        doors,
        areas,
        drawn_traps(grid.traps, box),
        tag("g", tokens, words, text_anchor="middle", font_size=least_letter, fill=INK),
    )


def _haze(edges: str, depth: float) -> Markup:
    return tag("path", d=edges, fill="none", stroke=PAPER, stroke_opacity=0.35, stroke_width=round(2 * depth * UNIT))


def _tints(grid: Grid, box: Box) -> Working[Content]:
    """Tan under a low ceiling, blue for water and grey for a pit."""
    tints = {kind: _tint_of(kind) for kind in grid.legend.values()}
    paths = []
    for tint in sorted(set(filter(None, tints.values()))):
        kinds = {kind for kind in tints if tints[kind] == tint}
        squares = yield from _runs(grid, box, kinds.__contains__)
        paths.append(bool(squares) and tag("path", d=squares, fill=tint[0], fill_opacity=tint[1]))
    return paths


def _tint_of(kind: Terrain) -> tuple[str, float] | None:
    if depth := depth_of(kind):
        return _WATERS[depth]
    if kind.elevation < 0 and kind.ceiling is None:
        return INK, 0.12
    steps = round(gloom_of(kind) * _GLOOM_STEPS)
    return (_GLOOM, 0.4 * steps / _GLOOM_STEPS) if steps and not kind.filled else None


def _image(at: Backdrop, address: str) -> Markup:
    x, y, width, height = (side * UNIT for side in (at.left, at.top, at.width, at.height))
    return tag("image", href=address, x=x, y=y, width=width, height=height, preserveAspectRatio="none")


def _finder(grid: Grid, test: Callable[[Terrain], object]) -> re.Pattern[str] | None:
    symbols = "".join(symbol for symbol, kind in grid.legend.items() if test(kind))
    return re.compile(f"[{re.escape(symbols)}]+") if symbols else None


def _runs(grid: Grid, box: Box, test: Callable[[Terrain], object]) -> Working[str]:
    if not (run := _finder(grid, test)):
        return ""
    shapes = []
    for y in range(box.top, box.bottom + 1):
        for found in run.finditer(grid.rows[y], box.left, box.right + 1):
            shapes.append(f"M{found.start() * UNIT} {y * UNIT}h{len(found[0]) * UNIT}v{UNIT}h-{len(found[0]) * UNIT}z")
        yield 0
    return "".join(shapes)


def _narrows(grid: Grid, box: Box) -> Working[str]:
    if not (run := _finder(grid, lambda kind: not kind.filled and kind.width is not None and kind.width < SQUARE_FT)):
        return ""
    shapes = []
    for y in range(box.top, box.bottom + 1):
        for found in run.finditer(grid.rows[y], box.left, box.right + 1):
            shapes += [_jambs(grid, Square(x, y)) for x in range(*found.span())]
        yield 0
    return "".join(shapes)


def _lines(grid: Grid, box: Box) -> Working[dict[str, str]]:
    """The path of each of `LINES`."""
    names = list(LINES)

    @cache
    def line_between(one: str, other: str) -> str:
        """Its place in `names`, or a space."""
        first, second = grid.open_legend.get(one), grid.open_legend.get(other)
        if not (first and second):
            return str(names.index("Wall")) if first or second else " "
        if first.elevation != second.elevation:
            return str(names.index("Change of floor level"))
        return " " if first.ceiling == second.ceiling else str(names.index("Change of ceiling"))

    # The box, with a border of one square. The columns are then read just as the rows are.
    beyond = ROCK * grid.column_count
    rows = [f"{ROCK}{row}{ROCK}"[box.left : box.right + 3] for row in (beyond, *grid.rows, beyond)]
    rows = rows[box.top : box.bottom + 3]
    columns = list(map("".join, zip(*rows, strict=True)))
    paths: dict[str, list[str]] = {name: [] for name in names}
    open_ends: dict[tuple[str, int], list[int]] = {}
    for (x, y), side in grid.open_ends:
        way, strip, along = (
            ("v", x - box.left, y - box.top) if side is Direction.WEST else ("h", y - box.top, x - box.left)
        )
        open_ends.setdefault((way, strip), []).append(along)
    for way, strips in (("h", rows), ("v", columns)):
        for index in range(len(strips) - 1):
            marks = list(map(line_between, strips[index][1:-1], strips[index + 1][1:-1]))
            for along in open_ends.get((way, index), ()):
                if 0 <= along < len(marks) and marks[along] == str(names.index("Wall")):
                    marks[along] = str(names.index(_OPEN_END))
            for run in re.finditer(r"(\d)\1*", "".join(marks)):
                x, y = (run.start(), index) if way == "h" else (index, run.start())
                start = f"M{(box.left + x) * UNIT} {(box.top + y) * UNIT}"
                paths[names[int(run[1])]].append(f"{start}{way}{len(run[0]) * UNIT}")
            yield index / len(strips) / 2 + (0 if way == "h" else 0.5)
    near = box.widened(1)
    for name, edges in (("Wall", grid.walls), ("Low obstacle", grid.obstacles)):
        shown = sorted(edge for edge in edges if near.holds(edge.square))
        for first in range(0, len(shown), _EDGES_AT_A_TIME):
            paths[name].append(_joined(shown[first : first + _EDGES_AT_A_TIME]))
            yield 1
    return {name: "".join(parts) for name, parts in paths.items()}


def _true_walls(grid: Grid) -> Working[str]:
    strokes = []
    for line in grid.true_walls:
        strokes.append("M{:.1f} {:.1f}L{:.1f} {:.1f}".format(*(end * UNIT for end in line)))
        yield 0.5
    return "".join(strokes)


def _joined(edges: Iterable[Edge]) -> str:
    """Edges in a line are one stroke."""
    return "".join(
        f"M{x * UNIT} {y * UNIT}{'v' if side is Direction.WEST else 'h'}{len(run) * UNIT}"
        for run in straight_runs(sorted(edges))
        for (x, y), side in run[:1]
    )


def _jambs(grid: Grid, at: Square) -> str:
    width = grid.legend[grid.symbol(at)].width or SQUARE_FT
    depth = round((UNIT - max(float(width) / SQUARE_FT, 0.08) * UNIT) / 2, 1)
    beside = (side for side in Direction if grid.terrain(at.moved(*side.offset)) or at.edge(side) in grid.open_ends)
    ways = {(0, 0), *(side.offset for side in beside)}
    spans = {-1: (0, depth), 0: (depth, UNIT - 2 * depth), 1: (UNIT - depth, depth)}
    return "".join(
        f"M{at.column * UNIT + x:g} {at.row * UNIT + y:g}h{width:g}v{height:g}h-{width:g}z"
        for dx, (x, width) in spans.items()
        for dy, (y, height) in spans.items()
        if (dx and dy) or (dx, dy) not in ways
    )


def door_mark(door: Door, edge: Edge, letter_size: float = SMALL) -> Content:
    (x, y), west = (at * UNIT for at in edge.square), edge.side is Direction.WEST
    depth = 1 if door.kind is DoorKind.WINDOW else 2.6
    shape = f"M1.5 {-depth / 2}h7v{depth}h-7z" if not door.open else "M1 0h1v7h-1z"
    mark = tag("path", d=shape, fill=PAPER, stroke=INK, stroke_width=0.5)
    if door.kind is DoorKind.PORTCULLIS and not door.open:
        mark = tag("path", d="M2 0h7", stroke=INK, stroke_width=1.6, stroke_dasharray="0 3", stroke_linecap="round")
    elif door.kind is DoorKind.ARROW_SLIT:
        mark = tag("path", d="M0 -1.3h2l2.4 1.3L2 1.3H0zM10 -1.3H8L5.6 0L8 1.3h2z", fill=INK)
    letter = ""
    if door.secret:
        letter = "S"
    elif door.locked:
        letter = "L"
    middle_x, middle_y = (x, y + 5) if west else (x + 5, y)
    place = {"x": middle_x, "y": middle_y + letter_size * 0.35}
    return (
        tag("g", mark, transform=f"matrix({'0 1 1 0' if west else '1 0 0 1'} {x} {y})"),
        letter and tag("text", letter, **place, text_anchor="middle", font_size=letter_size, font_weight=700),
    )
