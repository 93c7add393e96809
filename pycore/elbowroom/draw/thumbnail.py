"""A scene at a glance."""

import re
from collections.abc import Sequence
from math import ceil

from elbowroom.draw.markup import Markup, tag
from elbowroom.model.grid import ROCK, Grid

_LAYERS = {"[.PF]+": "var(--floor)", "P": "var(--party)", "F": "var(--foes)"}
_OUTLINE_SIDE = 128


def thumbnail(rows: Sequence[str]) -> Markup:
    """The rows are those of `formats.records.Head`."""

    def runs(pattern: str) -> str:
        found = ((y, run) for y, row in enumerate(rows) for run in re.finditer(pattern, row))
        return "".join(f"M{run.start()} {y}h{len(run[0])}v1H{run.start()}z" for y, run in found)

    paths = (tag("path", d=runs(pattern), fill=colour) for pattern, colour in _LAYERS.items())
    box = f"-1 -1 {max(map(len, rows), default=0) + 2} {len(rows) + 2}"
    return tag("svg", paths, viewBox=box, class_="thumbnail", aria_hidden="true")


def outline(grid: Grid) -> Markup:
    """The floor of a big map, from a sample of its squares."""
    every = ceil(max(grid.column_count, grid.row_count) / _OUTLINE_SIDE)
    symbols = dict.fromkeys(map(ord, grid.legend), ROCK) | dict.fromkeys(map(ord, grid.open_legend), ".")
    return tag("div", thumbnail([row[::every].translate(symbols) for row in grid.rows[::every]]), class_="outline")
