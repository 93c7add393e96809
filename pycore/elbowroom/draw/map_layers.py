"""Part of a map as SVG shapes, ten units to a square. It is all ink on white, so it prints as it looks."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from math import dist

from elbowroom.draw.markup import Content, Markup, tag
from elbowroom.draw.pictures import INK, PAPER
from elbowroom.explain.verdict import initials
from elbowroom.geometry.poses import pose_of
from elbowroom.model.creature import Creature
from elbowroom.model.grid import Backdrop, Door, DoorKind, Grid, Terrain
from elbowroom.model.lengths import SQUARE_FT, say_short
from elbowroom.model.scene import Scene
from elbowroom.model.squares import Box, Direction, Edge, Square, straight_runs
from elbowroom.rules.water import Depth, depth_of

UNIT = 10
ROCK_GREY = "#d8d4cc"
_WAVES = "".join(f"M0 {y}q1.25-1.6 2.5 0t2.5 0 2.5 0 2.5 0" for y in (1.7, 5, 8.3))
_BUBBLES = "".join(f"M{x} {y}a.7 .7 0 1 0 .01 0" for x, y in ((1.3, 2.2), (6.3, 2.2), (3.8, 6.3), (8.8, 6.3)))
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


def layers(scene: Scene, box: Box, backdrop: str = "") -> Content:
    """`backdrop` is the address of the scene's picture, if it is to be drawn."""
    grid, near = scene.grid, box.widened(1)
    kinds = {at: kind for at in near.squares() if (kind := grid.terrain(at))}
    floor, lines = _runs(grid, box, lambda kind: not kind.filled), _lines(grid, kinds, near)
    cast = [(one, pose_of(grid, one).squares) for one in scene.creatures if one.at]
    taken = {at for _, body in cast for at in body} | {label.at for label in grid.labels}
    return (
        filled(
            f"M{box.left * UNIT} {box.top * UNIT}h{box.size[0] * UNIT}v{box.size[1] * UNIT}H{box.left * UNIT}z",
            ROCK_GREY,
        ),
        filled(floor, PAPER),
        backdrop and (at := grid.backdrop) is not None and _image(at, backdrop),
        filled(floor, "url(#grid)"),
        [filled(_runs(grid, box, test), f"url(#t{index})") for index, (test, _) in enumerate(TEXTURES.values())],
        filled("".join(_jambs(at, kind, kinds) for at, kind in kinds.items()), "#a9a49a"),
        [stroked(_joined(edges), **LINES[name]) for name, edges in lines.items()],
        stroked(
            "".join("M{:.1f} {:.1f}L{:.1f} {:.1f}".format(*(end * UNIT for end in line)) for line in grid.true_walls),
            stroke_width=0.3,
        ),
        [door_mark(door, edge) for door in grid.doors for edge in door.edges if near.holds(edge.square)],
        tag(
            "g",
            _measures({at: kind for at, kind in kinds.items() if box.holds(at)}, taken),
            [
                _note(label.at, label.text, number)
                for number, label in enumerate(grid.labels, 1)
                if near.holds(label.at)
            ],
            [token(one, body) for one, body in cast if any(map(near.holds, body))],
            text_anchor="middle",
            font_size=3.2,
            fill=INK,
        ),
    )


def _image(at: Backdrop, address: str) -> Markup:
    x, y, width, height = (side * UNIT for side in (at.left, at.top, at.width, at.height))
    return tag("image", href=address, x=x, y=y, width=width, height=height, preserveAspectRatio="none")


def _runs(grid: Grid, box: Box, test: Callable[[Terrain], object]) -> str:
    if not (symbols := "".join(symbol for symbol, kind in grid.legend.items() if test(kind))):
        return ""
    run = re.compile(f"[{re.escape(symbols)}]+")
    return "".join(
        f"M{found.start() * UNIT} {y * UNIT}h{len(found[0]) * UNIT}v{UNIT}h-{len(found[0]) * UNIT}z"
        for y in range(box.top, min(box.bottom + 1, grid.row_count))
        for found in run.finditer(grid.rows[y], box.left, box.right + 1)
    )


def _lines(grid: Grid, kinds: dict[Square, Terrain], near: Box) -> dict[str, set[Edge]]:
    lines: dict[str, set[Edge]] = {name: set() for name in LINES}
    lines["Wall"] |= {edge for edge in grid.walls if near.holds(edge.square)}
    lines["Low obstacle"] |= {edge for edge in grid.obstacles if near.holds(edge.square)}
    sides = [(side, side.offset) for side in Direction]
    for at, kind in kinds.items():
        for side, offset in sides:
            if (beside := kinds.get(at.moved(*offset))) is None:
                lines["Wall"].add(at.edge(side))
            elif beside is not kind and (beside.elevation, beside.ceiling) != (kind.elevation, kind.ceiling):
                lines[f"Change of {'ceiling' if beside.elevation == kind.elevation else 'floor level'}"].add(
                    at.edge(side)
                )
    return lines


def _joined(edges: Iterable[Edge]) -> str:
    """Edges in a line are one stroke."""
    return "".join(
        f"M{x * UNIT} {y * UNIT}{'v' if side is Direction.WEST else 'h'}{len(run) * UNIT}"
        for run in straight_runs(sorted(edges))
        for (x, y), side in run[:1]
    )


def _jambs(at: Square, kind: Terrain, floor: Collection[Square]) -> str:
    if kind.width is None or kind.width >= SQUARE_FT:
        return ""
    depth = round((UNIT - max(float(kind.width / SQUARE_FT), 0.08) * UNIT) / 2, 1)
    spans = {-1: (0, depth), 0: (depth, UNIT - 2 * depth), 1: (UNIT - depth, depth)}
    return "".join(
        f"M{at.column * UNIT + x:g} {at.row * UNIT + y:g}h{width:g}v{height:g}h-{width:g}z"
        for dx, (x, width) in spans.items()
        for dy, (y, height) in spans.items()
        if (dx and dy) or at.moved(dx, dy) not in floor
    )


def door_mark(door: Door, edge: Edge) -> Content:
    (x, y), west = (at * UNIT for at in edge.square), edge.side is Direction.WEST
    depth = 1 if door.kind is DoorKind.WINDOW else 2.6
    shape = f"M1.5 {-depth / 2}h7v{depth}h-7z" if not door.open else "M1 0h1v7h-1z"
    mark = tag("path", d=shape, fill=PAPER, stroke=INK, stroke_width=0.5)
    if door.kind is DoorKind.PORTCULLIS and not door.open:
        mark = tag("path", d="M2 0h7", stroke=INK, stroke_width=1.6, stroke_dasharray="0 3", stroke_linecap="round")
    letter = ""
    if door.secret:
        letter = "S"
    elif door.locked:
        letter = "L"
    middle_x, middle_y = (x, y + 5) if west else (x + 5, y)
    return (
        tag("g", mark, transform=f"matrix({'0 1 1 0' if west else '1 0 0 1'} {x} {y})"),
        letter and tag("text", letter, x=middle_x - 1, y=middle_y + 1.1, font_size=3, font_weight=700),
    )


def _measures(kinds: dict[Square, Terrain], taken: Collection[Square]) -> Iterator[Content]:
    """One label for each joined area that has a ceiling, a width, a floor level, water or a Balance DC."""
    words = {id(kind): measure_words(kind) for kind in {id(kind): kind for kind in kinds.values()}.values()}
    left = {at: lines for at, kind in kinds.items() if (lines := words[id(kind)])}
    while left:
        start, lines = left.popitem()
        area = [start]
        for at in area:
            for side in Direction:
                beside = at.moved(*side.offset)
                if left.get(beside) == lines:
                    del left[beside]
                    area.append(beside)
        middle = [sum(axis) / len(area) for axis in zip(*area, strict=True)]
        x, y = min(area, key=lambda at: (at in taken, dist(at, middle)))
        for index, line in enumerate(() if (x, y) in taken else lines):
            yield _haloed(line, x * UNIT + 5, y * UNIT + 6.1 + (index - (len(lines) - 1) / 2) * 3.4)


def measure_words(kind: Terrain) -> list[str]:
    sign = "+" if kind.elevation > 0 else ""
    lengths = (("H", kind.ceiling), ("W", kind.width), (sign, kind.elevation or None))
    words = [mark + say_short(length) for mark, length in lengths if length is not None]
    if kind.water:
        words.append(f"{say_short(kind.water)} deep")
    if kind.balance_dc:
        words.append(f"DC {kind.balance_dc}")
    return words


def is_lettered(text: str) -> bool:
    """A longer label is numbered on the map, and written out in its legend."""
    return len(text) <= 24


def _note(at: Square, text: str, number: int) -> Content:
    words = text if is_lettered(text) else f"({number})"
    return tag("g", _haloed(words, at.column * UNIT + 5, at.row * UNIT + 6.3), font_size=4, font_weight=700)


def _haloed(words: str, x: float, y: float) -> Content:
    return tag("text", words, x=x, y=y, stroke=PAPER, stroke_width=1), tag("text", words, x=x, y=y)


def _slides_within(body: Collection[Square]) -> Iterator[str]:
    """Strokes between the middles of a body's squares. Drawn thick with round ends, they fill a rounded shape."""
    for x, y in body:
        offsets = [(0, 0), (1, 0), (0, 1)]
        if Square(x + 1, y) in body:
            offsets.append((1, 1))
        for dx, dy in offsets:
            if Square(x + dx, y + dy) in body:
                yield f"M{x * UNIT + 5} {y * UNIT + 5}l{dx * UNIT + 0.01:g} {dy * UNIT}"


def token(creature: Creature, body: Collection[Square]) -> Content:
    """The party is round and white, and the rest are square and black."""
    party = creature.side == "party"
    dots = (f"M{x * UNIT + 5} {y * UNIT + 5}h.01" for x, y in body)
    slides = "".join(_slides_within(body) if party else dots)
    box, cap = Box.around(body), "round" if party else "square"
    x, y = ((box.left + box.right) / 2, (box.top + box.bottom) / 2) if len(box.squares()) == len(body) else min(body)
    x, y, colour = x * UNIT + 5, y * UNIT + 6.3, INK if party else PAPER
    return (
        stroked(slides, stroke_width=8 if party or len(body) == 1 else UNIT, stroke_linecap=cap),
        party and tag("path", d=slides, stroke=PAPER, stroke_width=6.8, stroke_linecap=cap),
        tag("text", initials(creature.name), x=x, y=y, font_size=3.8, font_weight=700, fill=colour),
    )
