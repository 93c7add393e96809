"""The other creatures in a mover's way. Each question is asked of an altitude in inches, and answered by a mask."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache

from elbowroom.geometry.engagement import Cube
from elbowroom.geometry.standing import Standing
from elbowroom.geometry.window import Mask, union
from elbowroom.model.creature import Creature
from elbowroom.rules.occupancy import can_pass, can_share
from elbowroom.search.ground import Ground


class Crowd:
    """A charger enters only squares that it could end in. A tumbler can pass through foes, if the option allows."""

    def __init__(self, ground: Ground, others: Sequence[Standing], charging: bool, tumbling: bool) -> None:
        self._ground, self._charging = ground, charging
        self._mover, self._options = ground.mover, ground.scene.options
        self._tumbles_through = tumbling and self._options.pass_foes_by_size_or_tumble
        self._others = [(other.creature, Cube.of(other)) for other in others]
        self._filled = {square for other in others for square in other.pose.squares}
        self._held = cache(self._held_by)

    def lets_pass(self, other: Creature) -> bool:
        if self._charging:
            return self.shares(other)
        return self._tumbles_through or self.yields(other)

    def yields(self, other: Creature) -> bool:
        """Whether the mover can pass it without tumbling."""
        return can_pass(self._mover, other, self._options)

    def shares(self, other: Creature) -> bool:
        return can_share(self._mover, other)

    def passable(self, altitude: int) -> Mask:
        return ~self._held(self.lets_pass, altitude)

    def vacant(self, altitude: int) -> Mask:
        """Where a move can end."""
        return ~self._held(self.shares, altitude)

    def tumbled_through(self, altitude: int) -> Mask:
        return self._held(self.yields, altitude) if self._tumbles_through else 0

    def occupants(self, cube: Cube) -> list[Creature]:
        if self._filled.isdisjoint(cube.squares):
            return []
        level_with_it = self._level_with(cube.altitude)
        return [other for other, theirs in level_with_it if not set(theirs.squares).isdisjoint(cube.squares)]

    def _level_with(self, altitude: int) -> Iterator[tuple[Creature, Cube]]:
        own = Cube((), altitude, self._ground.planes.span)
        return ((other, cube) for other, cube in self._others if cube.is_level_with(own))

    def _held_by(self, allows: Callable[[Creature], bool], altitude: int) -> Mask:
        """The states that overlap somebody who does not allow it."""
        holders = (cube for other, cube in self._level_with(altitude) if not allows(other))
        return self._ground.touching(union(self._ground.window.mask(cube.squares) for cube in holders))
