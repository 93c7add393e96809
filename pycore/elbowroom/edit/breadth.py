"""How roomy the floor is at each square, which is what tells a room from a passage."""

from collections.abc import Collection

from elbowroom.geometry.window import Bits, Window, union
from elbowroom.model.grid import Grid
from elbowroom.model.squares import Square


def breadths(grid: Grid, squares: Collection[Square], most: int) -> dict[Square, int]:
    """For each that is floor, the side of the largest open block that it lies in, counted no further than `most`."""
    window = Window(grid, most)
    found = {square: 1 for square in squares if grid.terrain(square)}
    corners = window.joined_east & window.joined_south
    corners &= window.beyond(window.joined_east, 0, 1) & window.beyond(window.joined_south, 1, 0)
    for side in range(2, most + 1):
        across = union(window.beyond(corners, -x, 0) for x in range(side))
        covered = Bits(union(window.beyond(across, 0, -y) for y in range(side)))
        found |= {square: side for square in found if window.bit(square) in covered}
        corners &= window.beyond(corners, 1, 0)
        corners &= window.beyond(corners, 0, 1)
    return found
