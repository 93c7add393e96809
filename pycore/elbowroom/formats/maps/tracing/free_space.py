"""Where a disc of each width can stand among the lines."""

from collections import defaultdict

from elbowroom.formats.maps.tracing.lines import Cell, cells_along, on_grid
from elbowroom.formats.maps.tracing.masks import STEPS, WHOLE, Mask, moved, shadow
from elbowroom.model.grid import Segment

NARROWEST = 4
"""One foot: what is narrower is no way through."""
WIDE = 2 * STEPS
"""Ten feet: nothing is measured beyond this."""
_TOUCH = 0.1


class FreeSpace:
    """A map's lines, indexed by square, and the points among them where a disc fits.

    `touched` squares have a line in or beside them. `rough` ones are near a line that is off the grid.
    """

    def __init__(self, columns: int, rows: int) -> None:
        self.columns, self.rows = columns, rows
        self.touched: defaultdict[Cell, list[Segment]] = defaultdict(list)
        self.rough: set[Cell] = set()
        self._near: defaultdict[Cell, list[Segment]] = defaultdict(list)
        self._masks: dict[tuple[Cell, int], Mask] = {}

    def add(self, line: Segment) -> None:
        for cell in cells_along(line, _TOUCH):
            self.touched[cell].append(line)
        near = list(cells_along(line, 0.99))
        for cell in near:
            self._near[cell].append(line)
        if not on_grid(line):
            self.rough.update(near)

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.columns and 0 <= cell[1] < self.rows

    def centres(self, cell: Cell, width: int) -> Mask:
        """The points of a square where such a disc fits. Half a step is forgiven, as the best place lies between."""
        if not self.holds(cell):
            return 0
        if not (lines := (self.touched if width == NARROWEST else self._near).get(cell)):
            return WHOLE
        if (mask := self._masks.get((cell, width))) is None:
            left, top, mask = cell[0] * STEPS + 0.5, cell[1] * STEPS + 0.5, WHOLE
            for x0, y0, x1, y1 in lines:
                local = (x0 * STEPS - left, y0 * STEPS - top, x1 * STEPS - left, y1 * STEPS - top)
                if not (mask := mask & ~shadow(local, width / 2 - 0.5001)):
                    break
            self._masks[cell, width] = mask
        return mask

    def window(self, corner: Cell, width: int, wanted: Mask) -> Mask:
        """Those of the `wanted` points where such a disc fits, in the 4 x 4 squares from `corner`."""
        found = 0
        for dx, dy, square in _WINDOW:
            if wanted & square:
                found |= moved(self.centres((corner[0] + dx, corner[1] + dy), width), dx * STEPS, dy * STEPS)
        return found & wanted


_WINDOW = [(dx, dy, moved(WHOLE, dx * STEPS, dy * STEPS)) for dy in range(4) for dx in range(4)]
