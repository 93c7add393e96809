"""Trying one passage at another size."""

from collections import Counter
from dataclasses import dataclass, replace
from itertools import product
from math import ceil

from elbowroom.edit.brushes import Brush, brush_of
from elbowroom.edit.digging import paint
from elbowroom.edit.reshaping import grown
from elbowroom.geometry.window import Mask, Window, shifted, union
from elbowroom.model.grid import LONGEST_SIDE, Grid
from elbowroom.model.lengths import SQUARE_FT, Feet
from elbowroom.model.scene import Scene
from elbowroom.model.squares import Box, Square
from elbowroom.plan.passages import Layout


@dataclass(frozen=True, slots=True)
class Resizing:
    """A change to a scene that is not yet made. Its masks are of `window`.

    The `passage` takes the `brush`, and the rock in `dug` is added to it.
    It stays `short` of the width where digging would break through to somewhere else.
    """

    scene: Scene
    window: Window
    brush: Brush
    passage: Mask
    dug: Mask = 0
    short: Mask = 0

    def applied(self) -> Scene:
        grid, passage, dug = self.scene.grid, self.window.squares(self.passage), self.window.squares(self.dug)
        scene = paint(self.scene, passage, self.brush)
        if not dug:
            return scene
        commonest = grid.legend[Counter(map(grid.symbol, passage)).most_common(1)[0][0]]
        scene = paint(scene, dug, {**brush_of(commonest), **self.brush})
        # An imported map has walls along its rock, and they go with it.
        opened = set(dug)
        faces = {edge for edge in grid.walls if opened.intersection(edge.between)}
        inside = {edge for edge in faces if all(map(scene.grid.terrain, edge.between))}
        return replace(scene, grid=replace(scene.grid, walls=grid.walls - inside))


def width_at(grid: Grid, square: Square) -> Feet:
    """As marked, or else as dug."""
    terrain = grid.terrain(square)
    return terrain.width if terrain and terrain.width else Feet(Layout(grid, square).breadth(square) * SQUARE_FT)


def to_ceiling(scene: Scene, square: Square, ceiling: Feet) -> Resizing:
    layout = Layout(scene.grid)
    return Resizing(scene, layout.window, {"ceiling": ceiling}, layout.passage(square))


def to_width(scene: Scene, square: Square, width: Feet) -> Resizing:
    """The passage is marked narrower than it is dug, or dug wider on whichever side has the rock for it."""
    wanted = ceil(width / SQUARE_FT)
    # The map may grow to the south and east, where that renames no square.
    right, bottom = (min(side + wanted, LONGEST_SIDE) - 1 for side in (scene.grid.column_count, scene.grid.row_count))
    layout = Layout(grown(scene, Box(0, 0, right, bottom))[0].grid)
    passage, breadth = layout.passage(square), layout.breadth(square)
    brush = {"width": None if width == max(breadth, wanted) * SQUARE_FT else width}
    if wanted <= breadth or not passage:
        return Resizing(scene, layout.window, brush, passage)
    dug, widened = _widening(layout, passage, wanted, wanted - breadth)
    return Resizing(scene, layout.window, brush, passage, dug, short=passage & ~widened)


def _widening(layout: Layout, passage: Mask, wanted: int, more: int) -> tuple[Mask, Mask]:
    """The rock to dig so that blocks of the wanted side cover the passage, and all that those blocks cover."""
    window, grid = layout.window, layout.window.grid

    def beside(mask: Mask) -> Mask:
        return union(shifted(mask, shift) for shift in (1, -1, window.width, -window.width))

    # A wider passage has a wider mouth, so it may meet what it opens into already, but only there.
    own = layout.spread(passage, window.open, more + 1)
    on_map = window.edges(dict.fromkeys(window.rows, -1))
    rock = on_map & ~Window(grid.earth_dug, window.margin).open
    spare = rock & ~beside(window.open & ~own)
    fitting = layout.corners(own | spare, wanted)

    # The offset that serves most of the passage goes first, so that one side is dug all along.
    offsets = sorted(product(range(more + 1), repeat=2), key=sum)
    breadth, widened = wanted - more, 0
    while True:
        left = layout.corners(passage, breadth) & ~layout.corners(widened, breadth)
        corners = max((window.beyond(left, *offset) & fitting for offset in offsets), key=int.bit_count)
        if not corners:
            break
        widened |= layout.covered(corners, wanted)

    # A block at the mouth may reach along the room's wall, which is no part of the passage.
    reach = range(-more, more + 1)
    across, down = (union(window.beyond(passage, n * dx, n * dy) for n in reach) for dx, dy in ((1, 0), (0, 1)))
    along_rooms = beside(window.open & ~passage) & ~(across | down)
    dug, front = 0, passage
    while front := beside(front) & widened & rock & ~along_rooms & ~dug:
        dug |= front
    return dug, layout.covered(layout.corners(window.open | dug, wanted), wanted)
