"""The states of a ground, sorted into kinds that are alike in all that a step depends on.

The rules are then applied once to each kind, and not once to each square.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from math import inf
from typing import NamedTuple

from elbowroom.geometry.sites import Site, site_on, squeeze
from elbowroom.geometry.window import Bits, Mask, lowest_bit, merged, shifted, split, union
from elbowroom.model.squares import HEADINGS, Square
from elbowroom.rules.body import body_of
from elbowroom.rules.climbing import OPEN_WALL_INCHES, USUAL_DC
from elbowroom.rules.steps import STEP_INCHES
from elbowroom.search.ground import STRAIGHTS, Ground


class Face(NamedTuple):
    """Something to climb, on the side that `heading` points to. `top` is its altitude in inches."""

    heading: int
    top: float
    dc: int
    is_ledge: bool


@dataclass(frozen=True, slots=True, eq=False)
class Spot:
    """One kind of state, and all the `states` of that kind."""

    site: Site
    faces: tuple[Face, ...]
    states: Mask

    def faces_at(self, altitude: int) -> list[Face]:
        return [face for face in self.faces if altitude <= face.top]


def face_dc(lower: Site, upper: Site | None = None) -> int:
    dcs = (lower.climb_dc, upper.climb_dc if upper else None)
    return next((dc for dc in dcs if dc is not None), USUAL_DC)


class Spots:
    """Higher floors are always faces. Rock, walls and closed doors are faces only `with_walls`."""

    def __init__(self, ground: Ground, with_walls: bool) -> None:
        self._ground = ground
        self._site_by_symbol = cache(self._site_on)
        self.sites = self._sites()
        self.levels = merged((site.level, states) for site, states in self.sites.items())
        walls = list(self._walls()) if with_walls else []
        self.all = []
        for site, states in self.sites.items():
            kinds: dict[frozenset[Face], Mask] = {frozenset(): states}
            top = site.roof if site.roof < inf else max(site.level, 0) + OPEN_WALL_INCHES
            faces = [(Face(heading, top, face_dc(site), False), beside) for heading, beside in walls]
            for face, beside in merged((*faces, *self._ledges(site, states))).items():
                kinds = split(kinds, beside & states, frozenset([face]).union)
            self.all += [Spot(site, tuple(sorted(faces)), part) for faces, part in kinds.items()]
        self._lookup = [(Bits(spot.states), spot) for spot in self.all]
        self.at = cache(self._at)

    def among(self, states: Mask) -> Iterator[tuple[Spot, Mask]]:
        """Those states, kind by kind."""
        while states:
            spot = self.at(lowest_bit(states))
            yield spot, (part := states & spot.states)
            states ^= part

    def site_of_a_square(self, square: Square) -> Site:
        """Of that open square alone, whatever the mover's size."""
        return self._site_by_symbol(self._ground.window.grid.symbol(square))

    def _site_on(self, symbol: str) -> Site:
        ground = self._ground
        return site_on(ground.window.grid.legend[symbol], body_of(ground.mover), ground.scene.options)

    def _at(self, node: int) -> Spot:
        return next(spot for states, spot in self._lookup if node in states)

    def _sites(self) -> dict[Site, Mask]:
        ground = self._ground
        body, options = body_of(ground.mover), ground.scene.options
        kinds = ground.window.classify(lambda terrain: site_on(terrain, body, options))
        if ground.planes.span == 1:
            return kinds
        sites = merged((squeeze(width, body, options), states) for width, states in ground.squeezes())
        for kind, squares in kinds.items():
            sites = split(sites, ground.touching(squares), kind.joined_with)
        return sites

    def _ledges(self, site: Site, states: Mask) -> Iterator[tuple[Face, Mask]]:
        higher = {other: theirs for other, theirs in self.sites.items() if other.level > site.level + STEP_INCHES}
        any_higher = union(higher.values())
        for link in self._ground.links if higher else ():
            if not (link.dx and link.dy) and (ahead := shifted(states & link.sources, link.shift) & any_higher):
                for other, theirs in higher.items():
                    face = Face(HEADINGS.index((link.dx, link.dy)), other.level, face_dc(site, other), True)
                    yield face, shifted(ahead & theirs, -link.shift)

    def _walls(self) -> Iterator[tuple[int, Mask]]:
        for dx, dy in STRAIGHTS:
            yield HEADINGS.index((dx, dy)), self._ground.touching(self._ground.window.walled(dx, dy))
