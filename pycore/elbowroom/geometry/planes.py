"""Every pose that a space of n x n squares can take in a window, found for all positions at once.

A pose is a space and a core: a whole set of k x k blocks, joined by slides, that touches two opposite sides
of the space. Its body is the open squares of the space that are joined to the core. A plane holds at most one
pose for each position of the space's top-left square, its anchor, so one bit of one plane is one pose.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import product

from elbowroom.geometry.window import Mask, Window, union

Offset = tuple[int, int]
Layout = dict[Offset, Mask]
"""For each offset within the space, the anchors whose pose has a block, or a square, there."""


@dataclass(slots=True)
class Plane:
    block: int
    anchors: Mask
    core: Layout
    body: Layout = field(default_factory=dict)
    _covers: dict[int, Layout] = field(default_factory=dict)

    def covering(self, block: int) -> Layout:
        """Where smaller blocks lie within the core."""
        if block == self.block:
            return self.core
        if block not in self._covers:
            cover = self._covers[block] = {}
            for (x, y), anchors in self.covering(block + 1).items():
                for offset in ((x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)):
                    cover[offset] = cover.get(offset, 0) | anchors
        return self._covers[block]


class Planes:
    """The planes of one window and span, widest blocks first. The first holds the unsqueezed poses."""

    def __init__(self, window: Window, span: int) -> None:
        self.window, self.span = window, span
        blocks = self._blocks()
        whole = blocks[span]
        self.all = [Plane(span, whole, {(0, 0): whole}, dict.fromkeys(_offsets(span), whole))]
        for block in range(span - 1, 0, -1):
            # Where the whole space is open, squeezing opens no step that standing does not.
            layout = {at: window.beyond(blocks[block], *at) & ~whole for at in _offsets(span - block + 1)}
            self.all += self._stack(block, self._cores(block, layout))
        bodies = [plane for plane in self.all[1:] if plane.block == 1]
        for plane in self.all[1:]:
            squares = plane.covering(1)
            plane.body = dict.fromkeys(squares, 0)
            for body in bodies:
                joined = union(anchors & body.core[at] for at, anchors in squares.items())
                for at in squares:
                    plane.body[at] |= body.core[at] & joined

    def touching(self, plane: Plane, squares: Mask) -> Mask:
        """The anchors whose body has one of `squares`."""
        if not squares:
            return 0
        return union(anchors & self.window.beyond(squares, *at) for at, anchors in plane.body.items())

    def covered(self, plane: Plane, anchors: Mask) -> Mask:
        """The squares under the bodies at `anchors`."""
        if not anchors:
            return 0
        return union(self.window.beyond(anchors & has, -x, -y) for (x, y), has in plane.body.items())

    def side(self, plane: Plane, dx: int, dy: int) -> Layout:
        """The part of the body along the side of the space that faces that way."""
        axis, last = (0, dx > 0) if dx else (1, dy > 0)
        return {at: anchors for at, anchors in plane.body.items() if at[axis] == (self.span - 1) * last}

    def linked(self, here: Plane, there: Plane, dx: int, dy: int) -> Mask:
        """The anchors of `here` from which one straight step leads to the pose of `there`."""
        window = self.window
        if self.span == 1:
            joined = window.joined_east if dx else window.joined_south
            return window.beyond(joined, min(dx, 0), min(dy, 0))
        both = here.anchors & window.beyond(there.anchors, dx, dy)
        block = min(here.block, there.block)
        if block == self.span or not both:
            return both
        ahead = there.covering(block)
        return union(
            anchors & window.beyond(ahead[x - dx, y - dy], dx, dy)
            for (x, y), anchors in here.covering(block).items()
            if (x - dx, y - dy) in ahead
        )

    def keeps_body(self, here: Plane, there: Plane, dx: int, dy: int) -> Mask:
        """Among linked anchors, those whose step neither leaves a square behind nor gains one."""
        loses = union(self.side(here, -dx, -dy).values())
        gains = self.window.beyond(union(self.side(there, dx, dy).values()), dx, dy)
        return here.anchors & ~(loses | gains)

    def settled(self, plane: Plane) -> Mask:
        """The anchors where a move can end, counting each body once: anchored at the square that names it."""
        window = self.window
        named = union(self.side(plane, -1, 0).values()) & union(self.side(plane, 0, -1).values())
        for dx, dy, joined in ((-1, 0, window.joined_east), (0, -1, window.joined_south)):
            could_shift = named & ~union(self.side(plane, -dx, -dy).values())
            for (x, y), anchors in self.side(plane, dx, dy).items():
                named &= ~(could_shift & anchors & window.beyond(joined, x + dx, y + dy))
        return named

    def _blocks(self) -> dict[int, Mask]:
        window, beyond = self.window, self.window.beyond
        blocks = {1: window.open, 2: window.open_blocks()}
        for block in range(3, self.span + 1):
            pairs = blocks[block - 1] & beyond(blocks[block - 1], 1, 0)
            blocks[block] = pairs & beyond(pairs, 0, 1)
        return blocks

    def _cores(self, block: int, left: Layout) -> Iterator[tuple[Mask, Layout]]:
        """Peel one joined set of blocks from every space at a time, and keep those that span it."""
        slides = []
        for x, y in left:
            for other, joined in (
                ((x + 1, y), self.window.joined_east),
                ((x, y + 1), self.window.joined_south),
            ):
                if other in left:
                    slides.append(((x, y), other, left[x, y] & left[other] & self.window.beyond(joined, x, y)))
        last = self.span - block
        while any(left.values()):
            core, seeded = {}, 0
            for at, anchors in left.items():
                core[at] = anchors & ~seeded
                seeded |= anchors
            _spread(core, slides)
            left = {at: anchors ^ core[at] for at, anchors in left.items()}
            spans = 0
            for axis in (0, 1):
                near, far = (union(a for at, a in core.items() if at[axis] == end) for end in (0, last))
                spans |= near & far
            yield spans, core

    @staticmethod
    def _stack(block: int, cores: Iterator[tuple[Mask, Layout]]) -> list[Plane]:
        """Put each core in the first plane that has none at its anchor."""
        planes: list[Plane] = []
        for anchors, core in cores:
            depth = 0
            while anchors:
                if depth == len(planes):
                    planes.append(Plane(block, 0, dict.fromkeys(core, 0)))
                plane = planes[depth]
                fits = anchors & ~plane.anchors
                plane.anchors |= fits
                for at in core:
                    plane.core[at] |= core[at] & fits
                anchors ^= fits
                depth += 1
        return planes


def _spread(core: Layout, slides: list[tuple[Offset, Offset, Mask]]) -> None:
    growing = True
    while growing:
        growing = False
        for one, other, possible in slides:
            if crossing := (core[one] ^ core[other]) & possible:
                core[one] |= crossing
                core[other] |= crossing
                growing = True


def _offsets(count: int) -> list[Offset]:
    return [(x, y) for y, x in product(range(count), repeat=2)]
