"""Part of a map as SVG shapes, ten units to a square. It is all ink on white, so it prints as it looks."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cache

from elbowroom.draw.lasting_areas import drawn_area
from elbowroom.draw.map_lettering import SMALL, UNIT, Lettering
from elbowroom.draw.markup import Content, Markup, joined, tag
from elbowroom.draw.pictures import INK, PAPER
from elbowroom.explain.verdict import initials
from elbowroom.geometry.poses import pose_of
from elbowroom.model.creature import Creature
from elbowroom.model.grid import ROCK, Backdrop, Door, DoorKind, Grid, Terrain
from elbowroom.model.lengths import SQUARE_FT
from elbowroom.model.scene import Scene
from elbowroom.model.squares import Box, Direction, Edge, Square, straight_runs
from elbowroom.model.work import Working, as_part
from elbowroom.rules.body import span_of
from elbowroom.rules.water import Depth, depth_of

ROCK_GREY = "#d8d4cc"
_WAVES = "".join(f"M0 {y}q1.25-1.6 2.5 0t2.5 0 2.5 0 2.5 0" for y in (1.7, 5, 8.3))
_BUBBLES = "".join(f"M{x} {y}a.7 .7 0 1 0 .01 0" for x, y in ((1.3, 2.2), (6.3, 2.2), (3.8, 6.3), (8.8, 6.3)))
_EDGES_AT_A_TIME = 500
TEXTURES: dict[str, tuple[Callable[[Terrain], object], str]] = {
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
}


def patterns() -> Markup:
    shapes = [(f"t{index}", path, 0.3) for index, (_, path) in enumerate(TEXTURES.values())]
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
            for name, path, width in (*shapes, ("grid", "M0 0H10V10H0z", 0.1))
        ),
    )


def stroked(path: str, **style: str | float) -> Content:
    return bool(path) and tag("path", d=path, fill="none", stroke=INK, **style)


def filled(path: str, paint: str) -> Content:
    return bool(path) and tag("path", d=path, fill=paint)


def layers(scene: Scene, box: Box, backdrop: str = "", least_letter: float = SMALL) -> Working[Content]:
    """`backdrop` is the address of the scene's picture, if it is to be drawn."""
    grid, near, least_letter = scene.grid, box.widened(1), max(least_letter, SMALL)
    floor = yield from _runs(grid, box, lambda kind: not kind.filled)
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
    covered: list[Square] = []
    for one in scene.creatures:
        if one.at and box.widened(span_of(one)).holds(one.at):
            body = pose_of(grid, one).squares
            covered += body
            tokens.append(joined(any(map(box.holds, body)) and _in_its_half(one, body, least_letter)))
            yield 0.5
    words = yield from as_part(Lettering(grid, box, covered, least_letter).written(), 1, 2)
    return (
        filled(
            f"M{box.left * UNIT} {box.top * UNIT}h{box.size[0] * UNIT}v{box.size[1] * UNIT}H{box.left * UNIT}z",
            ROCK_GREY,
        ),
        filled(floor, PAPER),
        backdrop and (at := grid.backdrop) is not None and _image(at, backdrop),
        filled(floor, "url(#grid)"),
        textures,
        filled(jambs, "#a9a49a"),
        [stroked(path, **LINES[name]) for name, path in lines.items()],
        stroked(true_walls, stroke_width=0.3),
        doors,
        areas,
        tag("g", tokens, words, text_anchor="middle", font_size=least_letter, fill=INK),
    )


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
    for way, strips in (("h", rows), ("v", columns)):
        for index in range(len(strips) - 1):
            marks = "".join(map(line_between, strips[index][1:-1], strips[index + 1][1:-1]))
            for run in re.finditer(r"(\d)\1*", marks):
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
    spans = {-1: (0, depth), 0: (depth, UNIT - 2 * depth), 1: (UNIT - depth, depth)}
    return "".join(
        f"M{at.column * UNIT + x:g} {at.row * UNIT + y:g}h{width:g}v{height:g}h-{width:g}z"
        for dx, (x, width) in spans.items()
        for dy, (y, height) in spans.items()
        if (dx and dy) or not grid.terrain(at.moved(dx, dy))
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


def _slides_within(body: Collection[Square]) -> Iterator[str]:
    """Strokes between the middles of a body's squares. Drawn thick with round ends, they fill a rounded shape."""
    for x, y in body:
        offsets = [(0, 0), (1, 0), (0, 1)]
        if Square(x + 1, y) in body:
            offsets.append((1, 1))
        for dx, dy in offsets:
            if Square(x + dx, y + dy) in body:
                yield f"M{x * UNIT + 5} {y * UNIT + 5}l{dx * UNIT + 0.01:g} {dy * UNIT}"


def _in_its_half(creature: Creature, body: Collection[Square], least_letter: float) -> Content:
    """Two that share a space are drawn smaller, in opposite corners of it."""
    drawn = token(creature, body, least_letter)
    if not (creature.pairing and creature.shares_a_space):
        return drawn
    box = Box.around(body)
    x, y = (box.left, box.top) if creature.pairing.leads else (box.right + 1, box.bottom + 1)
    return tag("g", drawn, transform=f"translate({x * UNIT} {y * UNIT}) scale(.62) translate({-x * UNIT} {-y * UNIT})")


def token(creature: Creature, body: Collection[Square], least_letter: float = SMALL) -> Content:
    """The party is round and white, and the rest are square and black."""
    party = creature.side == "party"
    dots = (f"M{x * UNIT + 5} {y * UNIT + 5}h.01" for x, y in body)
    slides = "".join(_slides_within(body) if party else dots)
    box, cap = Box.around(body), "round" if party else "square"
    x, y = ((box.left + box.right) / 2, (box.top + box.bottom) / 2) if len(box.squares()) == len(body) else min(body)
    size, colour = max(3.8, least_letter), INK if party else PAPER
    across = max(8, size * 1.5)
    x, y = x * UNIT + 5, y * UNIT + 5 + size * 0.35
    return (
        stroked(slides, stroke_width=across if party or len(body) == 1 else UNIT, stroke_linecap=cap),
        party and tag("path", d=slides, stroke=PAPER, stroke_width=across - 1.2, stroke_linecap=cap),
        tag("text", initials(creature.name), x=x, y=y, font_size=size, font_weight=700, fill=colour),
    )
