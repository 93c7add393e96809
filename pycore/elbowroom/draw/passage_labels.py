"""What each passage's one label says and where it may go, decided once for the board and the printed map.

Lettering keeps its size as the board zooms, so whoever draws a label takes the first of its spots where it fits.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from heapq import nlargest
from math import ceil
from typing import Literal, NamedTuple, TypeAlias

from elbowroom.geometry.patches import Stretch, joined_patches
from elbowroom.model.grid import ROCK, Grid, Terrain
from elbowroom.model.lengths import SQUARE_FT, say_short
from elbowroom.model.squares import Box
from elbowroom.model.work import Working

Measure: TypeAlias = Literal["ceiling", "width", "elevation", "depth", "balance"]
Line: TypeAlias = tuple[Measure, str]
LabelSpot: TypeAlias = tuple[int, int, int, int]
"""A square's column and row, and the step to the side of it that the label is on. No step is the square itself."""

SIGNS: dict[Measure, str] = {
    "ceiling": "M0-4.5v9M-2.3-2.2L0-4.5l2.3 2.3M-2.3 2.2L0 4.5l2.3-2.3",
    "width": "M-4.5 0h9M-2.2-2.3L-4.5 0l2.3 2.3M2.2-2.3L4.5 0 2.2 2.3",
    "elevation": "M-4 3h4v-6h4",
    "depth": "M-4.5-3.5C-1-7 1 0 4.5-3.5M0-1.5v6M-2.3 2.2L0 4.5l2.3-2.3",
    "balance": "M-4.5-1l9-2.4M0-2l-2.8 5.5h5.6z",
}
"""SVG paths, for lettering of size 12. They are drawn rather than typed, because tablets turn arrows into emoji."""
ROCKY, NARROW, BROAD = "#", "n", "."
LOW_CEILING_FT, CRAWLWAY_FT = 6, 3
_OPEN_CEILING_FT = 12
_SIDES = ((0, -1), (0, 1), (1, 0), (-1, 0))
_FEW_SQUARES, _SQUARES_A_SPOT = 24, 20


class PassageLabel(NamedTuple):
    """The measures of a joined area that reads alike. Its `spots` are in order of preference."""

    lines: tuple[Line, ...]
    spots: list[LabelSpot]


class Labelling(NamedTuple):
    """`breadths` has the map's rows in `ROCKY`, `NARROW` and `BROAD`. No label may cover a narrow square."""

    breadths: list[str]
    labels: list[PassageLabel]


def gloom_of(terrain: Terrain) -> float:
    """How deeply a floor is tinted: 0 under the open sky, and 1 under no headroom."""
    return 0 if terrain.ceiling is None else max(0.1, float(1 - terrain.ceiling / _OPEN_CEILING_FT))


def dashes_of(terrain: Terrain) -> int:
    """How many rows of dashes cross a square: none, unless a human must stoop or crawl there."""
    if terrain.ceiling is None or terrain.ceiling >= LOW_CEILING_FT or terrain.filled:
        return 0
    return 3 if terrain.ceiling >= CRAWLWAY_FT else 5


def measures_of(terrain: Terrain) -> tuple[Line, ...]:
    lines: list[Line] = []
    if terrain.ceiling is not None:
        lines.append(("ceiling", say_short(terrain.ceiling)))
    if terrain.width is not None:
        lines.append(("width", say_short(terrain.width)))
    if terrain.elevation:
        lines.append(("elevation", ("+" if terrain.elevation > 0 else "") + say_short(terrain.elevation)))
    if terrain.water:
        lines.append(("depth", say_short(terrain.water)))
    if terrain.balance_dc:
        lines.append(("balance", f"DC {terrain.balance_dc}"))
    return tuple(lines)


def labelling(grid: Grid, box: Box, most: int) -> Working[Labelling]:
    """For the `most` biggest passages in the box. The smallest come first, since they have the fewest spots."""
    measures = {symbol: lines for symbol, kind in grid.open_legend.items() if (lines := measures_of(kind))}
    if not measures:
        return Labelling([], [])
    # Squares that read alike are one passage, whatever else is on them.
    standard = {lines: symbol for symbol, lines in measures.items()}
    alike = dict.fromkeys(map(ord, grid.legend), ROCK) | {ord(key): standard[lines] for key, lines in measures.items()}
    run = re.compile(rf"([^{ROCK}])\1*")

    def stretches_in(row: int) -> Iterator[Stretch]:
        runs = run.finditer(grid.rows[row].translate(alike), box.left, box.right + 1)
        return (Stretch(row, *each.span(), each[1]) for each in runs)

    patches = yield from joined_patches(range(box.top, box.bottom + 1), stretches_in)
    breadths, labels = _breadths(grid), []
    for patch in reversed(nlargest(most, patches, key=lambda patch: patch.size)):
        top, bottom = max(patch.stretches[0].row - 1, 0), patch.stretches[-1].row + 1
        spots = _spots(tuple(patch.stretches), top, tuple(breadths[top : bottom + 1]))
        labels.append(PassageLabel(measures[str(patch.stretches[0].kind)], spots))
        yield 1
    return Labelling(breadths, labels)


def _breadths(grid: Grid) -> list[str]:
    """A square is narrow if it is marked so, or is in no open block of two by two."""
    is_open = dict.fromkeys(map(ord, (ROCK, *grid.legend)), "0") | dict.fromkeys(map(ord, grid.open_legend), "1")
    is_wide = is_open | {
        ord(key): "0" for key, kind in grid.open_legend.items() if (kind.width or SQUARE_FT) < SQUARE_FT
    }
    # A hexadecimal digit to a square, so that adding two masks counts them.
    floors = [int(row.translate(is_open), 16) for row in grid.rows]
    pairs = [0, *(floor & floor >> 4 for floor in floors), 0]
    rows = []
    for index, (row, floor) in enumerate(zip(grid.rows, floors, strict=True)):
        blocks = pairs[index + 1] & (pairs[index] | pairs[index + 2])
        broad = (blocks | blocks << 4) & int(row.translate(is_wide), 16)
        rows.append(f"{floor + broad:0{grid.column_count}x}".translate(str.maketrans("012", ROCKY + NARROW + BROAD)))
    return rows


def breadth_at(breadths: Sequence[str], column: int, row: int) -> str:
    return breadths[row][column] if 0 <= row < len(breadths) and 0 <= column < len(breadths[0]) else ROCKY


@lru_cache(2_000)
def _spots(stretches: tuple[Stretch, ...], top: int, breadths: tuple[str, ...]) -> list[LabelSpot]:
    """On its broad floor, or else in the rock beside it, or else on the floor beside it. Each from its middle out.

    `breadths` has only the rows near it, from `top` down, so that a brush stroke elsewhere costs nothing here.
    """
    squares = [(column, row) for row, start, stop, _ in stretches for column in range(start, stop)]
    squares = squares[:: min(ceil(len(squares) / _FEW_SQUARES), _SQUARES_A_SPOT)]
    x, y = (sum(along) / len(squares) for along in zip(*squares, strict=True))
    squares.sort(key=lambda square: (square[0] - x) ** 2 + (square[1] - y) ** 2)
    on_it: list[LabelSpot] = []
    beside: dict[str, list[LabelSpot]] = {ROCKY: [], BROAD: [], NARROW: []}
    for column, row in squares:
        if breadths[row - top][column] == BROAD:
            on_it.append((column, row, 0, 0))
        if len(on_it) < _FEW_SQUARES:
            for dx, dy in _SIDES:
                beside[breadth_at(breadths, column + dx, row - top + dy)].append((column, row, dx, dy))
    return [*on_it, *beside[ROCKY], *beside[BROAD][: len(_SIDES)]]
