"""Ways on land of any length, found with bit masks."""

from typing import NamedTuple

from elbowroom.geometry.poses import Pose, pose_of
from elbowroom.geometry.window import Mask, bits_of
from elbowroom.model.creature import Creature
from elbowroom.model.scene import Scene
from elbowroom.model.squares import Square
from elbowroom.model.turn import ROUNDS_A_MINUTE
from elbowroom.rules.effects import in_effect
from elbowroom.rules.pace import Gait
from elbowroom.rules.speed import squares_a_move
from elbowroom.rules.steps import Price, feet_of
from elbowroom.search.cost_field import Weigh, flood, striding, trace
from elbowroom.search.ground import Ground

DETOUR_SQUARES = 60
"""How far past its goal `Walks` looks for a way round, so that it is quick on any map."""
_ACTIONS_A_STEP = {Gait.ACTION_A_SQUARE: 1, Gait.MINUTE_A_SQUARE: 2 * ROUNDS_A_MINUTE}


class Way(NamedTuple):
    """A walk of any length: where it starts, and then each pose entered and its price."""

    poses: tuple[Pose, ...]
    prices: tuple[Price, ...]

    @property
    def feet(self) -> int:
        return feet_of(sum(price.halves or 2 for price in self.prices))

    @property
    def distance_ft(self) -> int:
        """The ground that it covers, whatever that costs."""
        return feet_of(sum(3 if price.diagonal else 2 for price in self.prices))


def walking_distance(scene: Scene, mover: Creature, to: Square) -> int | None:
    """Feet of the cheapest walk, however long, with no crawling or checks. None if no walk ends there."""
    ground = Ground(scene, mover)
    if to == mover.at:
        return 0
    if mover.is_led or not in_effect(mover).speed.land or not ground.start & ground.headroom:
        return None
    goal = ground.anchored(ground.window.mask([to])) & ground.ends
    rings = flood(ground, ground.start, goal=goal, weigh=_with_no_check) if goal else [0]
    return feet_of(len(rings) - 1) if rings[-1] & goal else None


def _with_no_check(price: Price) -> int | None:
    return None if price.balancing or price.from_a_web else striding(price)


class Walks:
    """The quickest ways on foot from where a creature is, in any number of turns. It keeps its ground for the next."""

    def __init__(self, scene: Scene, mover: Creature) -> None:
        self._scene, self._mover = scene, mover
        self._ground: Ground | None = None
        self._radius = 0

    def over(self, square: Square) -> Way | None:
        """To cover the square and stop there."""
        radius = detour_radius(self._scene, self._mover, square)
        if not self._ground or radius > self._radius:
            self._radius = radius + DETOUR_SQUARES // 2
            self._ground = Ground(self._scene, self._mover, self._radius)
        ground = self._ground
        return cheapest_way(ground, ground.touching(ground.window.mask([square])) & ground.ends, by_time(self._mover))


def detour_radius(scene: Scene, mover: Creature, square: Square) -> int:
    at = pose_of(scene.grid, mover).at
    return max(abs(at.column - square.column), abs(at.row - square.row)) + DETOUR_SQUARES


def by_time(mover: Creature) -> Weigh:
    """Charges a crawl or a squeeze the half squares that the mover could walk in the same time."""
    halves_a_move = 2 * (squares_a_move(mover) or 1)
    return lambda price: price.halves if price.gait is Gait.STRIDE else halves_a_move * _ACTIONS_A_STEP[price.gait]


def cheapest_way(ground: Ground, goal: Mask, weigh: Weigh) -> Way | None:
    rings = flood(ground, ground.start, goal=goal, weigh=weigh)
    if not rings[-1] & goal:
        return None
    steps = trace(ground, rings, next(bits_of(rings[-1] & goal)), weigh)
    return Way((ground.origin, *(ground.pose(state) for state, _ in steps)), tuple(price for _, price in steps))
