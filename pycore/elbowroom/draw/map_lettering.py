"""The labels and measures on part of a map, each wholly inside it and clear of the others."""

from collections.abc import Iterable, Sequence
from itertools import product
from math import ceil, floor

from elbowroom.draw.markup import Content, Markup, joined, tag
from elbowroom.draw.passage_labels import NARROW, SIGNS, LabelSpot, Line, Measure, breadth_at, labelling
from elbowroom.draw.pictures import INK, PAPER, text_width
from elbowroom.model.grid import Grid, RoomNumber
from elbowroom.model.squares import Box, Square
from elbowroom.model.work import Working

UNIT = 10
SMALL, LARGE = 3.2, 4
"""The usual sizes of a measure and of a label, in a square of `UNIT`."""
_CELL = 2
"""Room is reserved in cells of this side."""
_NUDGES = (0, 1, -1, 2, -2)
_LEADER = 1.2
_MOST_PASSAGES = 20_000


def sign(measure: Measure, x: float, y: float, size: float) -> Markup:
    """About that point, for lettering of that size."""
    place = f"translate({x:.1f} {y:.1f}) scale({size / 12:.2f})"
    return tag("path", d=SIGNS[measure], transform=place, fill="none", stroke=INK, stroke_width=1.1)


def is_lettered(text: str) -> bool:
    """A longer label is numbered on the map, and written out in its legend."""
    return len(text) <= 24


class Lettering:
    """The room that is left in a box. Nothing is written smaller than `least`, and nothing over the `tokens`."""

    def __init__(self, grid: Grid, box: Box, tokens: Iterable[Square], least: float = SMALL, apron: int = 0) -> None:
        self._page = box._replace(bottom=box.bottom + apron)
        self._grid, self._box, self._least = grid, box, least
        self._tokens = set(tokens)
        self._used = {
            cell for x, y in self._tokens for cell in _cells(x * UNIT + 2, y * UNIT + 2, UNIT - 4.1, UNIT - 4.1)
        }

    def written(self) -> Working[Markup]:
        """Every label, and then each measure that has room."""
        parts: list[str] = []
        for number, label in enumerate(self._grid.labels, 1):
            if isinstance(label, RoomNumber):
                parts.append(self._ringed(label))
            elif self._box.holds(label.at):
                parts.append(self._label(label.at, label.text if is_lettered(label.text) else f"({number})"))
                yield 0
        breadths, passages = yield from labelling(self._grid, self._box, _MOST_PASSAGES)
        for index, (lines, spots) in enumerate(passages):
            parts.append(next(filter(None, (self._measures(lines, spot, breadths) for spot in spots)), ""))
            yield index / len(passages)
        return Markup("".join(parts))

    def _measures(self, lines: Sequence[Line], spot: LabelSpot, breadths: list[str]) -> Markup:
        """Nothing if they would hide something there. Above or below a passage they go in a row."""
        (column, row, dx, dy), size = spot, self._least
        widths, leading = [size * 1.1 + text_width(text, size) * 0.9 for _, text in lines], size * 1.1
        width, height = (sum(widths), leading) if dy else (max(widths), leading * len(lines))
        edge_x, edge_y = (column + 0.5 + dx / 2) * UNIT, (row + 0.5 + dy / 2) * UNIT
        left = edge_x + dx * (_LEADER + width / 2) - width / 2
        top = edge_y + dy * (_LEADER + height / 2) - height / 2
        if not self._take(left, top, width, height, breadths):
            return Markup()
        plate = {"x": round(left, 1), "y": round(top, 1), "width": round(width, 1), "height": round(height, 1), "rx": 1}
        parts = [tag("rect", **plate, fill=PAPER, stroke=bool(dx or dy) and INK, stroke_width=0.15)]
        if dx or dy:
            leader = f"M{edge_x:g} {edge_y:g}l{dx * _LEADER:g} {dy * _LEADER:g}"
            parts.append(tag("path", d=leader, stroke=INK, stroke_width=0.6))
        for index, (measure, text) in enumerate(lines):
            x, y = (left + sum(widths[:index]), top) if dy else (left, top + index * leading)
            parts.append(sign(measure, x + size * 0.55, y + leading / 2, size))
            parts.append(tag("text", text, x=round(x + (widths[index] + size) / 2, 1), y=round(y + size * 0.9, 1)))
        return joined(parts)

    def _take(self, left: float, top: float, width: float, height: float, breadths: list[str]) -> bool:
        """Reserve that room, if it is in the box and clear of narrow squares, tokens and other lettering."""
        columns = range(floor(left / UNIT), ceil((left + width) / UNIT))
        rows = range(floor(top / UNIT), ceil((top + height) / UNIT))
        for at in map(Square._make, product(columns, rows)):
            if not self._page.holds(at) or at in self._tokens or breadth_at(breadths, *at) == NARROW:
                return False
        cells = _cells(left, top, width, height)
        if not self._used.isdisjoint(cells):
            return False
        self._used.update(cells)
        return True

    def _ringed(self, number: RoomNumber) -> Markup:
        """Bigger and darker than the number on a token. On a big map it grows, to be read when the whole is shown."""
        radius = max(4.2, max(self._box.size) / 10)
        x, y = ((along + 0.5) * UNIT for along in number.at)
        if number.at in self._tokens:
            radius *= 0.7
            x, y = x - UNIT / 2, y - UNIT / 2
        self._used.update(_cells(x - radius, y - radius, 2 * radius - 0.5, 2 * radius - 0.5))
        size = radius * (1.25 if len(number.text) < 3 else 0.9)
        ring = tag("circle", cx=x, cy=y, r=radius, fill=PAPER, stroke=INK, stroke_width=radius / 6)
        return joined((ring, tag("text", number.text, x=x, y=y + size * 0.36, font_size=size, font_weight=700)))

    def _label(self, at: Square, words: str) -> Markup:
        room = self._box.size[0] * UNIT
        size = max(self._least, min(LARGE, room / text_width(words, 1) if words else LARGE))
        tries = (self._placed(at, [words], size, nudge) for nudge in _NUDGES)
        placed = next(filter(None, tries), None) or self._placed(at, [words], size, even_so=True)
        return tag("g", placed, font_size=size, font_weight=700)

    def _placed(self, at: Square, lines: Sequence[str], size: float, nudge: int = 0, even_so: bool = False) -> Markup:
        """Nothing if the place is taken. A `nudge` is so many lines down."""
        box, leading = self._box, size * 1.06
        width, height = max(text_width(line, size) for line in lines), leading * len(lines)
        left = _within(at.column * UNIT + 5 - width / 2, width, box.left, box.right)
        top = _within(at.row * UNIT + 5 - height / 2 + nudge * (leading + 1), height, box.top, box.bottom)
        cells = _cells(left, top, width, height - 1)
        if not even_so and not self._used.isdisjoint(cells):
            return Markup()
        self._used.update(cells)
        return joined(
            _haloed(line, round(left + width / 2, 1), round(top + size * 0.88 + index * leading, 1))
            for index, line in enumerate(lines)
        )


def _within(start: float, length: float, first: int, last: int) -> float:
    return max(first * UNIT, min(start, (last + 1) * UNIT - length))


def _cells(left: float, top: float, width: float, height: float) -> list[tuple[int, int]]:
    across = range(int(left // _CELL), int((left + width) // _CELL) + 1)
    return list(product(across, range(int(top // _CELL), int((top + height) // _CELL) + 1)))


def _haloed(words: str, x: float, y: float) -> Content:
    return tag("text", words, x=x, y=y, stroke=PAPER, stroke_width=1), tag("text", words, x=x, y=y)
