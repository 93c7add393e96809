"""What lies under a creature's body: all that its steps need to know of the squares that it covers."""

from functools import reduce
from math import inf
from typing import NamedTuple

from elbowroom.geometry.poses import Pose
from elbowroom.model.areas import AreaKind, Filling
from elbowroom.model.grid import Current, Grid, Terrain
from elbowroom.model.lengths import LONGEST_FT, Feet, inches
from elbowroom.model.options import Options
from elbowroom.model.squares import Direction
from elbowroom.rules.body import Body
from elbowroom.rules.steps import Footing, footing_on

_LOWEST = -2 * inches(Feet(LONGEST_FT))
_CURRENTS = list(Current)


class Site(NamedTuple):
    """`level`, `roof` and `bed` are altitudes in inches.

    `level` is where it stands, or the surface of deep water. `bed` is as low as it can dive, and else the same.
    """

    footing: Footing
    level: int = _LOWEST
    roof: float = inf
    bed: int = _LOWEST
    flooded: bool = False
    current: Current = Current.CALM
    climb_dc: int | None = None
    earthen: bool = True
    stairs_up: frozenset[Direction] = frozenset()
    fillings: frozenset[Filling] = frozenset()
    trapped: bool = False
    """Only a search for jumps marks this."""

    def in_the_air(self, footing: Footing, height: int) -> Footing:
        """That footing, with only the web and fog that there is at a height in inches. There is none under water."""
        if not self.fillings:
            return footing
        kinds = {kind for kind, height_ft in self.fillings if 0 <= height < 12 * height_ft}
        return footing._replace(
            fog=AreaKind.FOG in kinds, solid_fog=AreaKind.SOLID_FOG in kinds, web=AreaKind.WEB in kinds
        )

    def footing_at(self, height: int) -> Footing:
        return self.in_the_air(self.footing, height)

    @property
    def headroom(self) -> float:
        return self.roof - self.level

    @property
    def depth(self) -> int:
        return self.level - self.bed

    def rises(self, dx: int, dy: int) -> bool:
        """Whether a step that way goes up its stairs."""
        return any(up.offset[0] * dx + up.offset[1] * dy > 0 for up in self.stairs_up)

    def joined_with(self, other: "Site") -> "Site":
        """Under a body that covers both: the highest floor, the lowest ceiling, and the worst of the rest."""
        dcs = [dc for dc in (self.climb_dc, other.climb_dc) if dc is not None]
        return Site(
            footing=self.footing.worst_with(other.footing),
            level=max(self.level, other.level),
            roof=min(self.roof, other.roof),
            bed=max(self.bed, other.bed),
            flooded=self.flooded or other.flooded,
            current=max(self.current, other.current, key=_CURRENTS.index),
            climb_dc=max(dcs, default=None),
            earthen=self.earthen and other.earthen,
            stairs_up=self.stairs_up | other.stairs_up,
            fillings=self.fillings | other.fillings,
        )


def site_on(terrain: Terrain, body: Body, options: Options) -> Site:
    footing = footing_on(terrain, body, options)
    level = terrain.surface if footing.deep_water else terrain.elevation
    return Site(
        footing=footing,
        level=inches(level),
        roof=inf if terrain.headroom is None else inches(terrain.elevation + terrain.headroom),
        bed=inches(terrain.bed if footing.deep_water else level),
        flooded=terrain.flooded,
        current=terrain.current,
        climb_dc=terrain.climb_dc,
        earthen=terrain.earthen,
        stairs_up=frozenset([terrain.stairs_up] if terrain.stairs_up else []),
        fillings=frozenset(filling for filling in terrain.fillings if filling.kind.fills_the_air),
    )


def squeeze(width: Feet | None, body: Body, options: Options) -> Site:
    """What the map's own shape adds to a site, where it leaves that width."""
    return Site(footing_on(Terrain(width=width), body, options))


def site_of(pose: Pose, grid: Grid, body: Body, options: Options) -> Site:
    sites = [site_on(terrain, body, options) for terrain in set(pose.terrains(grid))]
    if pose.squeezed_to is not None:
        sites.append(squeeze(pose.squeezed_to, body, options))
    return reduce(Site.joined_with, sites)
