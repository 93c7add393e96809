"""The foes around a mover, and which squares each of them threatens."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property
from math import dist

from elbowroom.geometry.poses import Pose
from elbowroom.geometry.sight import has_cover, has_line_of_effect
from elbowroom.geometry.standing import Standing, standing_of
from elbowroom.model.creature import Creature
from elbowroom.model.grid import Grid
from elbowroom.model.lengths import SQUARE_FT
from elbowroom.model.scene import Scene
from elbowroom.model.sheet import Condition
from elbowroom.model.squares import Square
from elbowroom.rules.body import span_of
from elbowroom.rules.book import Reason
from elbowroom.rules.steps import STEP_INCHES
from elbowroom.rules.threats import Strike, threat_from

Foes = int
"""A set of a watch's foes: bit n is its nth."""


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


def levels_apart(one: Standing, altitude: int, span: int) -> int:
    """The 5-ft steps of height from its cube to another of that span. Touching cubes are one apart."""
    top, other_top = one.altitude + span_of(one.creature) * STEP_INCHES, altitude + span * STEP_INCHES
    return max(0, max(altitude - top, one.altitude - other_top) // STEP_INCHES + 1)


def within_reach(strike: Strike, body: Iterable[Square], square: Square, levels: int = 0) -> bool:
    """Reach is measured from the nearest square of the body."""
    gaps = [(abs(square.column - column), abs(square.row - row)) for column, row in body]
    return strike.reaches(*min(gaps, key=lambda gap: (max(gap), min(gap))), levels)


def struck(
    grid: Grid, strike: Strike, body: Collection[Square], targets: Iterable[Square], levels: int = 0
) -> set[Square]:
    """The targets within reach of the body that no rock, wall or bars shut off from it."""
    near = (at for at in targets if within_reach(strike, body, at, levels))
    return {at for at in near if has_line_of_effect(grid, body, at)}


class ThreatMap:
    def __init__(self, scene: Scene, mover: Creature, others: list[tuple[Creature, Pose]]) -> None:
        self._scene, self._span, self._others, self._at = scene, span_of(mover), others, mover.at or Square(0, 0)
        standings = [standing_of(scene, other, pose) for other, pose in others if other.side != mover.side]
        self.foes = [Foe(standing, threat_from(standing.situation, mover)) for standing in standings]
        self._uncovered: dict[tuple[int, Square], bool] = {}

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
        found = 0
        for square in squares:
            for index, strike in self.nearby.get(square, ()):
                standing = self.foes[index].standing
                levels = levels_apart(standing, altitude, self._span)
                if within_reach(strike, standing.pose.squares, square, levels) and self._in_the_open(index, square):
                    found |= 1 << index
        return found

    def _in_the_open(self, index: int, square: Square) -> bool:
        if (index, square) not in self._uncovered:
            body = self.foes[index].standing.pose.squares
            screens = self._screens.difference(body) if len(body) > 1 else self._screens
            self._uncovered[index, square] = not all(has_cover(self._scene.grid, at, square, screens) for at in body)
        return self._uncovered[index, square]

    @cached_property
    def _screens(self) -> frozenset[Square]:
        upright = (pose for other, pose in self._others if not other.has(Condition.HELPLESS))
        return frozenset(square for pose in upright for square in pose.squares)
