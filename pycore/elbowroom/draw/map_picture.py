"""A map as a picture with its legend, or as tiles for the table."""

from collections.abc import Iterator
from math import ceil
from textwrap import wrap

from elbowroom.draw import map_layers
from elbowroom.draw.lasting_areas import area_symbols
from elbowroom.draw.map_layers import HATCHING, LINES, ROCK_GREY, TEXTURES, filled, layers, patterns, stroked
from elbowroom.draw.map_lettering import SMALL, UNIT, is_lettered, sign
from elbowroom.draw.map_tokens import token_swatch
from elbowroom.draw.markup import Content, Markup, tag
from elbowroom.draw.passage_labels import Measure, measures_of
from elbowroom.draw.pictures import INK, picture, shortened, text_width
from elbowroom.draw.tokens import faces_of
from elbowroom.draw.traps import drawn_sign, sample_signs
from elbowroom.geometry.poses import square_of
from elbowroom.model.errors import InputError
from elbowroom.model.grid import ROCK, Door, Grid
from elbowroom.model.scene import Scene
from elbowroom.model.squares import Box, Direction, Square, column_name
from elbowroom.model.work import Working, finished

PIXELS_A_SQUARE = 40
TILE_COLUMNS, TILE_ROWS = 7, 9
"""Inches that fit within the margins of both A4 and Letter."""
MOST_TILES = 100
_RULER, _LINE, _ENTRY, _MOST_LISTED = 28, 22, 210, 60
_MEASURES = "A square is 5 ft."
_MEASURE_NAMES: dict[Measure, str] = {
    "ceiling": "Height of the ceiling",
    "width": "Width",
    "elevation": "Floor level",
    "depth": "Depth of water",
    "balance": "Balance DC",
}


def whole_map(scene: Scene) -> Box:
    return Box(0, 0, scene.grid.column_count - 1, scene.grid.row_count - 1)


def bare_map(
    scene: Scene, box: Box | None = None, pixels: float = PIXELS_A_SQUARE, backdrop: str = ""
) -> Working[Markup]:
    """The squares alone, edge to edge."""
    box = box or whole_map(scene)
    squares = yield from squares_in(scene, box, pixels, backdrop)
    yield 1
    return picture(box.size[0] * pixels, box.size[1] * pixels, scene.title, squares)


def map_picture(scene: Scene) -> Markup:
    """With its title, the names of its rows and columns, and its legend."""
    return finished(drawing_map_picture(scene))


def drawing_map_picture(scene: Scene) -> Working[Markup]:
    box = whole_map(scene)
    apron = apron_of(scene.grid, box)
    width, height = box.size[0] * PIXELS_A_SQUARE, (box.size[1] + apron) * PIXELS_A_SQUARE
    # The lettering around a big map grows with it, so that it can be read when the whole is on one page.
    growth = max(1, width / 900, height / 1100)
    across, down, step = max(width / growth, 2 * _ENTRY), height / growth, PIXELS_A_SQUARE / growth
    every, top = ceil(26 / int(step + 1)), 30 + _RULER
    names = (
        [tag("text", column_name(x), x=_RULER + (x + 0.5) * step, y=top - 7) for x in range(0, box.size[0], every)],
        [tag("text", str(y + 1), x=_RULER / 2, y=top + 4 + (y + 0.5) * step) for y in range(0, box.size[1], every)],
    )
    squares = yield from squares_in(scene, box, step, apron=apron)
    yield 1
    key, key_height = _legend(scene, across)
    content = (
        tag("text", shortened(scene.title, int(across / 12)), x=_RULER, y=28, font_size=20, font_weight=700),
        tag("g", names, text_anchor="middle"),
        tag("g", squares, transform=f"translate({_RULER} {top})"),
        tag("g", key, transform=f"translate({_RULER} {top + down + 10:g})"),
    )
    whole = tag("g", content, transform=f"scale({growth:g})", font_size=13, fill=INK)
    yield 1
    return picture(
        round((across + _RULER + 12) * growth), round((top + down + key_height + 20) * growth), scene.title, whole
    )


def tiles(scene: Scene) -> list[Box]:
    """Those with any floor, in reading order."""
    boxes = boxes_with_floor(scene.grid, TILE_COLUMNS, TILE_ROWS)
    if len(boxes) > MOST_TILES:
        raise InputError(f"at an inch a square this map takes {len(boxes):,} pages, and the limit is {MOST_TILES}")
    return boxes


def boxes_with_floor(grid: Grid, columns: int, rows: int) -> list[Box]:
    return [
        Box(x, y, min(x + columns, grid.column_count) - 1, min(y + rows, grid.row_count) - 1)
        for y in range(0, grid.row_count, rows)
        for x in range(0, grid.column_count, columns)
        if any(row[x : x + columns].strip(ROCK) for row in grid.rows[y : y + rows])
    ]


def apron_of(grid: Grid, box: Box) -> int:
    """Rows of rock to add below the box: one, if a passage along the map's last row needs it for its label."""
    last = {grid.open_legend.get(symbol) for symbol in grid.rows[-1][box.left : box.right + 1]}
    return 1 if box.bottom == grid.row_count - 1 and any(kind and measures_of(kind) for kind in last) else 0


def squares_in(
    scene: Scene, box: Box, pixels: float, backdrop: str = "", least_letter: float = SMALL, apron: int = 0
) -> Working[Markup]:
    columns, rows = box.size[0], box.size[1] + apron
    view = " ".join(str(edge * UNIT) for edge in (box.left, box.top, columns, rows))
    drawn = yield from layers(scene, box, backdrop, least_letter, apron)
    yield 1
    return tag("svg", patterns(), drawn, viewBox=view, width=columns * pixels, height=rows * pixels)


def _legend(scene: Scene, width: float) -> tuple[Content, int]:
    entries = [(swatch, shortened(words, int(width / 8))) for swatch, words in legend_symbols(scene, _MOST_LISTED)]
    entry = max(_ENTRY, *(30 + round(text_width(words, 11)) for _, words in entries))
    abreast = max(1, int(width // entry))
    key: list[Content] = [
        tag(
            "g",
            tag("g", swatch, transform="scale(1.8)", text_anchor="middle"),
            tag("text", words, x=25, y=14),
            transform=f"translate({index % abreast * entry} {index // abreast * _LINE})",
        )
        for index, (swatch, words) in enumerate(entries)
    ]
    notes = legend_notes(scene)[: _MOST_LISTED + 1]
    lines = [line for note in notes for line in wrap(note, int(width / 7), max_lines=6)]
    top = ceil(len(entries) / abreast) * _LINE
    key += [tag("text", line, y=top + 17 * number) for number, line in enumerate(lines, 1)]
    return key, top + 17 * len(lines)


def legend_notes(scene: Scene) -> list[str]:
    """The scale, and the labels that are too long for the map."""
    labels = enumerate(scene.grid.labels, 1)
    return [_MEASURES, *(f"({number}) {each.text}" for number, each in labels if not is_lettered(each.text))]


def legend_symbols(scene: Scene, most_creatures: int | None = None) -> Iterator[tuple[Content, str]]:
    grid, kinds = scene.grid, scene.grid.legend.values()
    yield (filled("M0 0h10v10H0z", ROCK_GREY), stroked(HATCHING, stroke_width=0.3)), "Rock"
    measured = {measure for kind in grid.open_legend.values() for measure, _ in measures_of(kind)}
    yield from ((sign(measure, 5, 5, 10), name) for measure, name in _MEASURE_NAMES.items() if measure in measured)
    for name, (test, marks) in TEXTURES.items():
        if any(map(test, kinds)):
            yield (stroked(marks, stroke_width=0.45), stroked("M0 0h10v10H0z", stroke_width=0.2)), name
    drawn = (
        True,
        grid.obstacles,
        len({kind.elevation for kind in kinds}) > 1,
        len({kind.ceiling for kind in kinds}) > 1,
        grid.open_ends,
    )
    yield from (
        (stroked("M0 5h10", **style), name) for (name, style), on in zip(LINES.items(), drawn, strict=True) if on
    )
    yield from area_symbols(grid.areas)
    yield from ((drawn_sign(sign), sign.words) for sign in sample_signs(grid.traps))
    doors = {_door_name(door): door for door in grid.doors}
    for name, door in doors.items():
        mark = map_layers.door_mark(door, Square(0, 0).edge(Direction.NORTH))
        yield tag("g", mark, transform="translate(0 4)"), name.capitalize()
    placed = [one for one in scene.creatures if one.at]
    faces = faces_of(placed)
    for creature in placed[:most_creatures]:
        yield token_swatch(faces[creature.id]), f"{creature.name}, {square_of(grid, creature)}"


def _door_name(door: Door) -> str:
    """Such as "secret locked door"."""
    states = {"open": door.open, "secret": door.secret, "locked": door.locked}
    return " ".join([*(word for word, holds in states.items() if holds), door.kind])
