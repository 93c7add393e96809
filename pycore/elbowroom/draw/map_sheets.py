"""A map for paper, cut into as many sheets as it takes for its lettering to be read."""

from typing import NamedTuple

from elbowroom.draw.map_lettering import UNIT
from elbowroom.draw.map_picture import apron_of, boxes_with_floor, squares_in, whole_map
from elbowroom.draw.markup import Markup, tag
from elbowroom.draw.pictures import INK, picture
from elbowroom.model.scene import Scene
from elbowroom.model.squares import Box, Square, column_name
from elbowroom.model.work import Working, as_part

LETTER_PIXELS = 9.6
"""7.2 pt, at 96 pixels to the inch."""
_WIDTH, _HEIGHT, _RULER = 660, 870, 22
"""Pixels. With its rulers and a heading, a sheet fits within half-inch margins on both A4 and Letter."""
_SCALES = (60, 48, 40, 30)
"""Pixels to a square at which no lettering need be enlarged."""
_SMALL_SCALES = (22, 14)
_FEW_SHEETS = 4


class MapSheet(NamedTuple):
    """One page of a map. `corners` are such as "A1 to V29"."""

    corners: str
    picture: Markup


def sheet_layout(scene: Scene) -> tuple[int, list[Box]]:
    """The pixels to a square, and each sheet's squares. Sheets of solid rock are left out."""
    columns, rows = whole_map(scene).size
    for pixels in _SCALES:
        # Half a page is enough for a small map, and leaves room for what goes with it.
        if columns * pixels <= _WIDTH and rows * pixels <= _HEIGHT / 2:
            return pixels, [whole_map(scene)]
    for pixels in (_SCALES[-1], *_SMALL_SCALES):
        boxes = boxes_with_floor(scene.grid, _evenly(columns, _WIDTH // pixels), _evenly(rows, _HEIGHT // pixels))
        if len(boxes) <= _FEW_SHEETS:
            break
    return pixels, boxes


def map_sheets(scene: Scene) -> Working[list[MapSheet]]:
    (pixels, boxes), sheets = sheet_layout(scene), []
    for index, box in enumerate(boxes):
        apron = apron_of(scene.grid, box) if (box.size[1] + 1) * pixels <= _HEIGHT else 0
        drawing = squares_in(scene, box, pixels, least_letter=LETTER_PIXELS * UNIT / pixels, apron=apron)
        squares = yield from as_part(drawing, index, len(boxes))
        sheets.append(MapSheet(corners_of(box), _ruled(scene.title, box, pixels, squares, apron)))
    return sheets


def corners_of(box: Box) -> str:
    return f"{Square(box.left, box.top)} to {Square(box.right, box.bottom)}"


def _evenly(length: int, most: int) -> int:
    """The size of equal parts, so that the last sheet is no sliver."""
    parts = -(-length // most)
    return -(-length // parts)


def _ruled(title: str, box: Box, pixels: int, squares: Markup, apron: int) -> Markup:
    every = 1 if pixels >= _RULER else 2
    columns, rows = box.size
    names = (
        [tag("text", column_name(box.left + x), x=_RULER + (x + 0.5) * pixels, y=11) for x in range(0, columns, every)],
        [tag("text", str(box.top + y + 1), x=_RULER / 2, y=19 + (y + 0.5) * pixels) for y in range(rows)],
    )
    return picture(
        _RULER + columns * pixels + 4,
        16 + (rows + apron) * pixels,
        title,
        tag("g", names, text_anchor="middle", font_size=10, fill=INK),
        tag("g", squares, transform=f"translate({_RULER} 15)"),
    )
