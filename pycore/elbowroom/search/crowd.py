"""The other creatures in a mover's way, and those that a step provokes."""

from functools import cache

from elbowroom.model.creature import Creature
from elbowroom.model.sheet import Condition
from elbowroom.rules.book import Reason, Rule
from elbowroom.rules.occupancy import can_pass, can_share, level_with
from elbowroom.search.strides import Place, Strides
from elbowroom.search.threat_map import Foes, ThreatMap


class Crowd:
    """A charger can pass only the helpless. A tumbler can also pass through foes, if the option allows."""

    def __init__(self, strides: Strides, threat_map: ThreatMap, charging: bool, tumbling: bool) -> None:
        self._strides, self._threat_map, self._charging = strides, threat_map, charging
        ground = strides.ground
        self._mover, self._options, self._others = ground.mover, ground.scene.options, ground.others
        self._tumbles_through = tumbling and self._options.pass_foes_by_size_or_tumble
        self._filled = {square for _, pose in self._others for square in pose.squares}
        self.occupants = cache(self._occupants)
        self.threats = cache(self._threats)
        self.blocker = cache(self._blocker)
        self.tumbled_through = cache(self._tumbled_through)

    def provoked_by_entering(self, here: Place, there: Place) -> Foes:
        """The foes whose own square a swarm or a Tiny creature walks into."""
        entered = [
            one for one in self.occupants(there) if can_share(self._mover, one) and one not in self.occupants(here)
        ]
        return self._threat_map.with_ids({one.id for one in entered}) & self._threat_map.armed if entered else 0

    def holder(self, place: Place) -> Creature | None:
        """Whoever keeps a move from ending there."""
        return next((other for other in self.occupants(place) if not can_share(self._mover, other)), None)

    def _occupants(self, place: Place) -> tuple[Creature, ...]:
        squares = self._strides.pose(place.node).squares
        if self._filled.isdisjoint(squares):
            return ()
        return tuple(
            other
            for other, pose in self._others
            if any(square in squares for square in pose.squares) and level_with(self._mover, place.lift, other)
        )

    def _threats(self, place: Place) -> Foes:
        if not self._threat_map.armed:
            return 0
        return self._threat_map.threatening(self._strides.pose(place.node).squares, self._strides.altitude(place))

    def _blocker(self, place: Place) -> Reason | None:
        for other in self.occupants(place):
            at = self._strides.pose(place.node).at
            if self._charging and not other.has(Condition.HELPLESS):
                return Reason(f"{other.name} is in the way at {at}.", Rule.CHARGE)
            if not (can_pass(self._mover, other, self._options) or self._tumbles_through):
                return Reason(f"{other.name} blocks the way at {at}.", Rule.OCCUPIED)
        return None

    def _tumbled_through(self, place: Place) -> Foes:
        unyielding = {other.id for other in self.occupants(place) if not can_pass(self._mover, other, self._options)}
        return self._threat_map.with_ids(unyielding) if unyielding else 0
