"""The labels and measures on part of a map, each wholly inside it and clear of the others."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import product

from elbowroom.draw.markup import Content, Markup, joined, tag
from elbowroom.draw.pictures import PAPER, text_width
from elbowroom.geometry.patches import Stretch, joined_patches
from elbowroom.model.grid import Grid, Terrain
from elbowroom.model.lengths import say_short
from elbowroom.model.squares import Box, Square
from elbowroom.model.work import Working

UNIT = 10
SMALL, LARGE = 3.2, 4
"""The usual sizes of a measure and of a label, in a square of `UNIT`."""
_CELL = 2
"""Room is reserved in cells of this side."""
_NUDGES = (0, 1, -1, 2, -2)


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


class Lettering:
    """The room that is left in a box. Nothing is written smaller than `least`, and nothing over the `tokens`."""

    def __init__(self, grid: Grid, box: Box, tokens: Iterable[Square], least: float = SMALL) -> None:
        self._grid, self._box, self._least = grid, box, least
        self._taken = set(tokens)
        self._used = {
            cell for x, y in self._taken for cell in _cells(x * UNIT + 2, y * UNIT + 2, UNIT - 4.1, UNIT - 4.1)
        }

    def written(self) -> Working[Markup]:
        """Every label, and then each measure that has room."""
        parts: list[str] = []
        for number, label in enumerate(self._grid.labels, 1):
            if self._box.holds(label.at):
                parts.append(self._label(label.at, label.text if is_lettered(label.text) else f"({number})"))
                yield 0
        measures = {symbol: tuple(measure_words(kind)) for symbol, kind in self._grid.open_legend.items()}
        rows = range(self._box.top, self._box.bottom + 1)
        patches = yield from joined_patches(rows, lambda row: self._stretches(row, measures))
        for index, patch in enumerate(patches):
            first, last = patch.stretches[0], patch.stretches[-1]
            places = patch.middle(self._taken), Square(first.start, first.row), Square(last.stop - 1, last.row)
            tries = (self._placed(at, measures[self._grid.symbol(at)], self._least) for at in places)
            parts.append(next(filter(None, tries), ""))
            yield index / len(patches)
        return Markup("".join(parts))

    def _stretches(self, row: int, measures: dict[str, tuple[str, ...]]) -> Iterator[Stretch]:
        """Squares that read alike are one area, whatever else is on them."""
        last = None
        for run in re.compile(r"(.)\1*").finditer(self._grid.rows[row], self._box.left, self._box.right + 1):
            lines = measures.get(run[1])
            if last and last.kind == lines:
                last = last._replace(stop=run.end())
                continue
            if last:
                yield last
            last = Stretch(row, run.start(), run.end(), lines) if lines else None
        if last:
            yield last

    def _label(self, at: Square, words: str) -> Markup:
        self._taken.add(at)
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
