"""A map or a picture that is being previewed. The open scene is untouched until it is accepted."""

from collections.abc import Generator
from dataclasses import dataclass, field
from math import ceil
from typing import NamedTuple, TypeAlias

from elbowroom.formats.maps.imports import Choices, Import, Measured
from elbowroom.model.grid import ROCK, Backdrop, Grid, check_extent
from elbowroom.model.scene import Scene

_SLIVER = 0.1
"""In squares: so little at the picture's edge is not worth a square."""
Point = tuple[float, float]


class Picture(NamedTuple):
    """An image that the browser holds under `id`. Its size is in pixels."""

    id: str
    width: int
    height: int


@dataclass(slots=True)
class MapArrival:
    """Another program's map. `steps` is the measuring that is still to do.

    `own_scale` is the feet to a cell that the file gives, once it has been read.
    """

    name: str
    source: Import
    choices: Choices
    picture: str = ""
    steps: Generator[float, None, Measured] | None = None
    progress: float = 0
    own_scale: float | None = None
    measured: Measured | None = None
    scene: Scene | None = None
    left_out: tuple[str, ...] = ()


@dataclass(slots=True)
class PictureArrival:
    """A picture whose grid is being lined up.

    `marks` are two opposite corners, in pixels, of a block that is `across` squares on its longer side.
    """

    name: str
    picture: Picture
    pixels_a_square: float
    corner: Point = (0, 0)
    across: int = 3
    marks: list[Point] = field(default_factory=list)
    scene: Scene | None = None

    def laid_out(self) -> Scene:
        """Solid rock over the picture, with a line of the grid through `corner`."""
        size = self.pixels_a_square
        left, top = (round((-at / size + _SLIVER) % 1 - _SLIVER, 3) for at in self.corner)
        width, height = round(self.picture.width / size, 3), round(self.picture.height / size, 3)
        columns, rows = (max(1, ceil(end - _SLIVER)) for end in (left + width, top + height))
        check_extent(columns, rows)
        backdrop = Backdrop(self.picture.id, left, top, width, height)
        return Scene(Grid((ROCK * columns,) * rows, {}, backdrop=backdrop), title=self.name)


Arrival: TypeAlias = MapArrival | PictureArrival
