"""The area or ruler that is being placed."""

from dataclasses import dataclass, field
from enum import StrEnum

from elbowroom.explain.areas import Measurement, measured
from elbowroom.geometry.aiming import MapPoint, aimed, cube_at, origin_near, square_about
from elbowroom.geometry.catching import Catch, catch_of, catch_over
from elbowroom.geometry.templates import AreaShape, Template
from elbowroom.model.areas import USUAL_HEIGHT_FT, AreaKind, LastingArea
from elbowroom.model.scene import Scene
from elbowroom.model.squares import Edge, Square


class AreaTool(StrEnum):
    """The four shapes, the ruler, and then the outlines that only a lasting area has."""

    BURST = "burst"
    SPREAD = "spread"
    CONE = "cone"
    LINE = "line"
    RULER = "ruler"
    SQUARE = "square"
    PAINTED = "painted"
    EDGES = "edges"

    @property
    def shape(self) -> AreaShape | None:
        return next((shape for shape in AreaShape if shape.value == self.value), None)

    @property
    def has_two_ends(self) -> bool:
        return self in (AreaTool.CONE, AreaTool.LINE, AreaTool.RULER)


USUAL_FEET = {AreaTool.BURST: 20, AreaTool.SPREAD: 20, AreaTool.CONE: 15, AreaTool.LINE: 60, AreaTool.SQUARE: 10}
USUAL_OUTLINES = {
    AreaKind.HAMPERING: (AreaTool.SPREAD, 40),
    AreaKind.GREASE: (AreaTool.SQUARE, 10),
    AreaKind.WEB: (AreaTool.SPREAD, 20),
    AreaKind.FOG: (AreaTool.SPREAD, 20),
    AreaKind.SOLID_FOG: (AreaTool.SPREAD, 20),
    AreaKind.WALL: (AreaTool.EDGES, 20),
}


@dataclass
class AreaDraft:
    """`source` is where a cone, a line or the ruler starts, and `point` where the finger last was.

    It `is_usual` until the user picks a shape or a size. The last three fields are worked out by `prepare`.
    """

    tool: AreaTool = AreaTool.SPREAD
    feet: int = 20
    is_usual: bool = True
    kind: AreaKind | None = None
    rounds: int | None = None
    source: Square | None = None
    point: MapPoint | None = None
    painted: set[Square] = field(default_factory=set)
    edges: set[Edge] = field(default_factory=set)
    template: Template | None = None
    catch: Catch | None = None
    measurement: Measurement | None = None

    @property
    def end(self) -> Square | None:
        return Square(int(self.point[0]), int(self.point[1])) if self.point else None

    def prepare(self, scene: Scene) -> None:
        self.template = self._template(scene)
        self.catch = self.measurement = None
        if self.template:
            self.catch = catch_of(scene, self.template)
        elif self.tool is AreaTool.PAINTED and self.painted:
            self.catch = catch_over(scene, self.painted, self._height_ft)
        elif self.tool is AreaTool.SQUARE and self.point:
            self.catch = catch_over(scene, square_about(scene.grid, self.point, self.feet), self._height_ft)
        elif self.tool is AreaTool.RULER and self.source and self.end:
            self.measurement = measured(scene, self.source, self.end)

    def lasting(self) -> LastingArea | None:
        """What would be left on the map, once there is something."""
        if self.kind is AreaKind.WALL:
            return LastingArea(self.kind, edges=frozenset(self.edges), rounds=self.rounds) if self.edges else None
        if not (self.kind and self.catch and self.catch.squares):
            return None
        height_ft = self._height_ft if self.kind.fills_the_air else USUAL_HEIGHT_FT
        return LastingArea(self.kind, self.catch.squares, rounds=self.rounds, height_ft=height_ft)

    @property
    def _height_ft(self) -> int:
        if self.kind and not self.kind.fills_the_air:
            return 0
        return self.feet if self.tool in (AreaTool.BURST, AreaTool.SPREAD) else USUAL_HEIGHT_FT

    def _template(self, scene: Scene) -> Template | None:
        if not ((shape := self.tool.shape) and self.point):
            return None
        if not shape.is_aimed:
            return Template(shape, self.feet, origin_near(scene.grid, self.point))
        return aimed(shape, self.feet, cube_at(scene, self.source).squares, self.point) if self.source else None
