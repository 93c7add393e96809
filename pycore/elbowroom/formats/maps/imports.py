"""Somebody else's map on its way to being a scene, and the few choices that shape it."""

from collections.abc import Callable, Generator, Iterable
from dataclasses import dataclass, field, replace
from typing import TypeVar

from elbowroom.edit.ceilings import with_ceilings
from elbowroom.formats.maps.tokens import Peopled, with_tokens
from elbowroom.formats.maps.tracing import Tracing, trace
from elbowroom.formats.maps.wall_plan import WallPlan
from elbowroom.model.errors import InputError
from elbowroom.model.grid import Backdrop
from elbowroom.model.lengths import Feet
from elbowroom.model.scene import Scene
from elbowroom.model.squares import Square

Source = TypeVar("Source")
Drawn = tuple[Scene, tuple[str, ...]]
"""A map that comes as squares, and what was left out of it."""


@dataclass(frozen=True, slots=True)
class Choices:
    """What the user decides about an imported map. `rooms` and `corridors` are their ceilings.

    `feet_a_cell` is None for the file's own scale. `switched` are the regions whose guess is overruled.
    `scene` and `level` are names, where the file has several, and empty for the usual one.
    """

    feet_a_cell: int | None = None
    furniture: bool = False
    switched: frozenset[int] = frozenset()
    rooms: Feet | None = None
    corridors: Feet | None = None
    scene: str = ""
    level: str = ""
    tokens: bool = True


@dataclass(frozen=True, slots=True)
class Import:
    """Another program's map, recognised but not yet measured.

    `read` gives squares or wall lines.
    """

    kind: str
    read: Callable[[Choices], Drawn | WallPlan]
    usual_scale: int
    image: str = field(default="", repr=False)

    def measured(self, choices: Choices) -> Generator[float, None, "Measured"]:
        """The slow part, which depends on the scene, level, scale and furniture. It yields how far it has got."""
        found = self.read(choices)
        if not isinstance(found, WallPlan):
            return Measured(found)
        return Measured(found, (yield from trace(found, choices.furniture)))

    def finished(self, choices: Choices, switched_at: Iterable[Square] = ()) -> Drawn:
        """All at once, where there is no page to keep alive. The regions at those squares are switched."""
        steps = self.measured(choices)
        while True:
            try:
                next(steps)
            except StopIteration as done:
                measured: Measured = done.value
                break
        choices = replace(choices, switched=choices.switched | measured.regions_at(switched_at))
        scene, about_tokens = measured.peopled(choices, "picture" if self.image else "", self.image)
        return scene, (*measured.left_out(choices), *about_tokens)


def at_its_scale(
    read: Callable[[Source, int | None], Drawn | WallPlan], source: Source
) -> Callable[[Choices], Drawn | WallPlan]:
    """A reader for a format whose only choice is the feet to a cell."""
    return lambda choices: read(source, choices.feet_a_cell)


@dataclass(frozen=True, slots=True)
class Measured:
    """An imported map at one scale: its squares, or else its wall lines and their tracing."""

    found: Drawn | WallPlan
    tracing: Tracing | None = None

    @property
    def plan(self) -> WallPlan | None:
        return self.found if isinstance(self.found, WallPlan) else None

    def left_out(self, choices: Choices) -> tuple[str, ...]:
        if not isinstance(plan := self.found, WallPlan):
            return plan[1]
        return (*plan.left_out, "Its tokens") if plan.tokens and not choices.tokens else plan.left_out

    def floor(self, choices: Choices) -> list[int]:
        regions = self.tracing.regions if self.tracing else ()
        return [index for index, region in enumerate(regions) if region.is_floor != (index in choices.switched)]

    def region_at(self, square: Square) -> int | None:
        regions = self.tracing.regions if self.tracing else ()
        return next((index for index, region in enumerate(regions) if square in region.squares), None)

    def regions_at(self, squares: Iterable[Square]) -> frozenset[int]:
        found = set()
        for square in squares:
            if not self.tracing:
                raise InputError("this map says which squares are floor, so it has no regions to switch")
            if (region := self.region_at(square)) is None:
                raise InputError(f"there is no region to switch at {square}: it is off the map, or under a wall")
            found.add(region)
        return frozenset(found)

    def clashes(self, choices: Choices) -> list[Square]:
        return self.tracing.clashes(self.floor(choices)) if self.tracing else []

    def peopled(self, choices: Choices, picture: str = "", image: str = "") -> Peopled:
        tokens = self.plan.tokens if self.plan and choices.tokens else ()
        return with_tokens(self._map(choices, picture, image), tokens)

    def _map(self, choices: Choices, picture: str, image: str) -> Scene:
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
