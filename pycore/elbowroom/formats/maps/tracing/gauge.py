"""How wide a piece or a link is: the largest disc that fits there."""

from bisect import bisect_left
from collections.abc import Callable
from typing import NamedTuple

from elbowroom.formats.maps.tracing.free_space import NARROWEST, WIDE, FreeSpace
from elbowroom.formats.maps.tracing.masks import STEPS, Mask, Point, disc, moved, nearest_point, reaches, rectangle
from elbowroom.formats.maps.tracing.pieces import Piece, meet, ordered

SLACK = 1
"""Two measurements of one passage can differ by this much."""
_MIDDLE = (STEPS // 2, STEPS // 2)


class _Disc(NamedTuple):
    """The largest disc that covers a piece's clearest point. Points count from the square to its north-west."""

    width: int
    centre: Point


class Gauge:
    """A measurer of the widths of pieces and links, in steps, which remembers its results.

    Where all the walls follow the grid, the squares already tell the width, so all is taken as wide.
    """

    def __init__(self, free_space: FreeSpace) -> None:
        self._free_space = free_space
        self._fits: dict[Piece, _Disc] = {}
        self._links: dict[tuple[Piece, Piece], int] = {}

    def piece(self, piece: Piece) -> int:
        return WIDE if piece.cell not in self._free_space.rough or self._roomy(piece) else self._fit(piece).width

    def link(self, first: Piece, second: Piece) -> int:
        if first.cell not in self._free_space.rough and second.cell not in self._free_space.rough:
            return WIDE
        if (link := ordered(first, second)) not in self._links:
            plainly_wide = meet(self._roomy(link[0]), self._roomy(link[1]), eastward=first.cell[1] == second.cell[1])
            self._links[link] = WIDE if plainly_wide else self._slide(*link)
        return self._links[link]

    def _roomy(self, piece: Piece) -> Mask:
        return self._free_space.centres(piece.cell, WIDE) & piece.mask

    def _fit(self, piece: Piece) -> _Disc:
        if piece in self._fits:
            return self._fits[piece]

        def inside(width: int) -> Mask:
            return moved(self._free_space.centres(piece.cell, width) & piece.mask, STEPS, STEPS)

        def covering(width: int) -> Mask:
            return self._free_space.window((piece.cell[0] - 1, piece.cell[1] - 1), width, disc(clearest, width + 1))

        clear = _largest(NARROWEST, WIDE, inside)
        clearest = nearest_point(inside(clear), (STEPS + _MIDDLE[0], STEPS + _MIDDLE[1]))
        width = _largest(clear, WIDE, covering)
        self._fits[piece] = _Disc(width, nearest_point(covering(width), clearest))
        return self._fits[piece]

    def _slide(self, first: Piece, second: Piece) -> int:
        """The disc must stay by the two pieces, or it would find some other, wider way round."""
        dx, dy = (STEPS * (b - a) for a, b in zip(first.cell, second.cell, strict=True))
        here, (far_width, (x, y)) = self._fit(first), self._fit(second)
        there = _Disc(far_width, (x + dx, y + dy))

        def slides(width: int) -> bool:
            start, goal = (disc(fit.centre, fit.width - width) for fit in (here, there))
            margin = min(width // 2 + 2, STEPS)
            lane = rectangle(STEPS - margin, STEPS - margin, STEPS + dx + 2 * margin, STEPS + dy + 2 * margin)
            return reaches(
                start, goal, self._free_space.window((first.cell[0] - 1, first.cell[1] - 1), width, lane | start | goal)
            )

        return _largest(NARROWEST, min(here.width, there.width), slides)


def _largest(least: int, most: int, fits: Callable[[int], object]) -> int:
    """`least` is known to fit, and `most` usually does."""
    if fits(most):
        return most
    return least + bisect_left(range(least + 1, most), True, key=lambda width: not fits(width))
