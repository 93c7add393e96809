"""Somebody else's map on its way to being a scene, and the few choices that shape it."""

from collections.abc import Callable, Generator
from dataclasses import dataclass, field, replace

from elbowroom.edit.ceilings import with_ceilings
from elbowroom.formats.maps.tracing import Tracing, trace
from elbowroom.formats.maps.wall_plan import WallPlan
from elbowroom.model.grid import Backdrop
from elbowroom.model.lengths import Feet
from elbowroom.model.scene import Scene
from elbowroom.model.squares import Square

Drawn = tuple[Scene, tuple[str, ...]]
"""A map that comes as squares, and what was left out of it."""


@dataclass(frozen=True, slots=True)
class Choices:
    """What the user decides about an imported map. `rooms` and `corridors` are their ceilings.

    `feet_a_cell` is None for the file's own scale. `switched` are the regions whose guess is overruled.
    """

    feet_a_cell: int | None = None
    furniture: bool = False
    switched: frozenset[int] = frozenset()
    rooms: Feet | None = None
    corridors: Feet | None = None


@dataclass(frozen=True, slots=True)
class Import:
    """Another program's map, recognised but not yet measured.

    `read` takes the feet to a cell, and gives squares or wall lines.
    """

    kind: str
    read: Callable[[int | None], Drawn | WallPlan]
    usual_scale: int
    image: str = field(default="", repr=False)

    def measured(self, choices: Choices) -> Generator[float, None, "Measured"]:
        """The slow part, which depends only on the scale and the furniture. It yields how far it has got."""
        found = self.read(choices.feet_a_cell)
        if not isinstance(found, WallPlan):
            return Measured(found)
        return Measured(found, (yield from trace(found, choices.furniture)))

    def finished(self, choices: Choices) -> Drawn:
        """All at once, where there is no page to keep alive."""
        steps = self.measured(choices)
        while True:
            try:
                next(steps)
            except StopIteration as done:
                measured: Measured = done.value
                picture_id = "picture" if self.image else ""
                return measured.scene(choices, picture_id, self.image), measured.left_out


@dataclass(frozen=True, slots=True)
class Measured:
    """An imported map at one scale: its squares, or else its wall lines and their tracing."""

    found: Drawn | WallPlan
    tracing: Tracing | None = None

    @property
    def plan(self) -> WallPlan | None:
        return self.found if isinstance(self.found, WallPlan) else None

    @property
    def left_out(self) -> tuple[str, ...]:
        return self.found.left_out if isinstance(self.found, WallPlan) else self.found[1]

    def floor(self, choices: Choices) -> list[int]:
        regions = self.tracing.regions if self.tracing else ()
        return [index for index, region in enumerate(regions) if region.is_floor != (index in choices.switched)]

    def region_at(self, square: Square) -> int | None:
        regions = self.tracing.regions if self.tracing else ()
        return next((index for index, region in enumerate(regions) if square in region.squares), None)

    def clashes(self, choices: Choices) -> list[Square]:
        return self.tracing.clashes(self.floor(choices)) if self.tracing else []

    def scene(self, choices: Choices, picture: str = "", image: str = "") -> Scene:
        if not isinstance(plan := self.found, WallPlan):
            scene = plan[0]
        else:
            assert self.tracing
            grid = replace(
                self.tracing.grid(self.floor(choices)),
                true_walls=plan.walls + plan.furniture if choices.furniture else plan.walls,
                backdrop=Backdrop(picture, *plan.picture_box, image) if picture else None,
            )
            scene = Scene(grid, title=plan.title)
        return replace(scene, grid=with_ceilings(scene.grid, choices.rooms, choices.corridors))
