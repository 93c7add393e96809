"""The foes around a mover, and which squares each of them threatens."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cache, cached_property
from math import dist

from elbowroom.geometry.engagement import Cube, Engagement
from elbowroom.geometry.poses import Pose
from elbowroom.geometry.standing import Standing, standing_of
from elbowroom.geometry.window import union
from elbowroom.model.creature import Creature
from elbowroom.model.lengths import SQUARE_FT
from elbowroom.model.scene import Scene
from elbowroom.model.sheet import Condition
from elbowroom.model.squares import Square
from elbowroom.rules.body import span_of
from elbowroom.rules.book import Reason
from elbowroom.rules.threats import Strike, threat_from

Foes = int
"""A set of a threat map's foes: bit n is its nth."""


@dataclass(frozen=True, slots=True)
class Foe:
    standing: Standing
    threat: Strike | Reason

    @property
    def id(self) -> int:
        return self.standing.creature.id

    @property
    def name(self) -> str:
        return self.standing.creature.name


class ThreatMap:
    """The foes of one mover, each with its attack of opportunity or why it has none."""

    def __init__(self, scene: Scene, mover: Creature, others: list[tuple[Creature, Pose]]) -> None:
        self._scene, self._span, self._others, self._at = scene, span_of(mover), others, mover.at or Square(0, 0)
        standings = [standing_of(scene, other, pose) for other, pose in others if other.side != mover.side]
        self.foes = [Foe(standing, threat_from(standing.situation, mover)) for standing in standings]
        self._threatening = cache(self._find_threats)

    def with_ids(self, ids: Collection[int]) -> Foes:
        return sum(1 << index for index, foe in enumerate(self.foes) if foe.id in ids)

    def members(self, foes: Foes) -> list[Foe]:
        return [foe for index, foe in enumerate(self.foes) if foes >> index & 1]

    def nearest(self, count: int) -> list[Foe]:
        return sorted(self.foes, key=lambda foe: dist(foe.standing.pose.at, self._at))[:count]

    @cached_property
    def armed(self) -> Foes:
        return self.with_ids({foe.id for foe in self.foes if isinstance(foe.threat, Strike)})

    @cached_property
    def nearby(self) -> dict[Square, list[tuple[int, Strike]]]:
        """For each square, the foes that might reach it at some height."""
        near: dict[Square, list[tuple[int, Strike]]] = {}
        for index, foe in enumerate(self.foes):
            if isinstance(foe.threat, Strike):
                (column, row), reach = foe.standing.pose.at, foe.threat.reach_ft // SQUARE_FT
                last = span_of(foe.standing.creature) + reach
                for x in range(column - reach, column + last):
                    for y in range(row - reach, row + last):
                        near.setdefault(Square(x, y), []).append((index, foe.threat))
        return near

    def threatening(self, squares: Iterable[Square], altitude: int) -> Foes:
        """Who threatens a mover on any of these squares."""
        return union(self._threatening(square, altitude) for square in squares if square in self.nearby)

    def _find_threats(self, square: Square, altitude: int) -> Foes:
        mover, found = Cube((square,), altitude, self._span), 0
        for index, strike in self.nearby[square]:
            foe = Cube.of(self.foes[index].standing)
            if Engagement(self._scene.grid, foe, mover, self._screens).exposed_to(strike):
                found |= 1 << index
        return found

    @cached_property
    def _screens(self) -> frozenset[Square]:
        upright = (pose for other, pose in self._others if not other.has(Condition.HELPLESS))
        return frozenset(square for pose in upright for square in pose.squares)
