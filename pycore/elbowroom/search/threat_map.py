"""The foes around a mover, and which squares each of them threatens."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from elbowroom.geometry.cover import Obstructions
from elbowroom.geometry.engagement import Cube, Engagement, screens_of
from elbowroom.geometry.standing import Standing
from elbowroom.geometry.window import union
from elbowroom.model.creature import Creature
from elbowroom.model.grid import Grid
from elbowroom.model.lengths import SQUARE_FT
from elbowroom.model.squares import Box, Square
from elbowroom.rules.body import span_of
from elbowroom.rules.book import Reason
from elbowroom.rules.threats import Strike, threat_from

Foes = int
"""A set of a threat map's foes: bit n is its nth."""


@dataclass(frozen=True, slots=True)
class Foe:
    """`threat` is its attack of opportunity on the mover, or why it has none."""

    standing: Standing
    threat: Strike | Reason

    @property
    def id(self) -> int:
        return self.standing.creature.id

    @property
    def name(self) -> str:
        return self.standing.creature.name


class ThreatMap:
    """For one mover. `others` are all the creatures near it, allies too, since they screen it."""

    def __init__(self, grid: Grid, mover: Creature, others: Sequence[Standing]) -> None:
        self.obstructions = Obstructions(grid)
        self._screens = screens_of(other for other in others if not mover.is_paired_with(other.creature))
        self._span = span_of(mover)
        hostile = (other for other in others if other.creature.side != mover.side)
        self.foes = [Foe(standing, threat_from(standing.situation, mover)) for standing in hostile]
        self.threatens = cache(self._find_threat)
        self._threatening = cache(self._find_threats)

    def with_ids(self, ids: Collection[int]) -> Foes:
        return sum(1 << index for index, foe in enumerate(self.foes) if foe.id in ids)

    def members(self, foes: Foes) -> list[Foe]:
        return [foe for index, foe in enumerate(self.foes) if foes >> index & 1] if foes else []

    @cached_property
    def strikes(self) -> dict[int, Strike]:
        """Those of the foes that have an attack ready, by their index."""
        return {index: foe.threat for index, foe in enumerate(self.foes) if isinstance(foe.threat, Strike)}

    @cached_property
    def armed(self) -> Foes:
        return sum(1 << index for index in self.strikes)

    @cached_property
    def squares_near(self) -> dict[int, list[Square]]:
        """For the index of each foe with an attack ready, the open squares that it might reach at some height."""
        grid, near = self.obstructions.grid, {}
        for index, strike in self.strikes.items():
            standing, reach = self.foes[index].standing, strike.reach_ft // SQUARE_FT
            (column, row), last = standing.pose.at, span_of(standing.creature) + reach - 1
            near[index] = list(
                filter(grid.terrain, Box(column - reach, row - reach, column + last, row + last).squares())
            )
        return near

    @cached_property
    def nearby(self) -> dict[Square, list[int]]:
        """The same, by square."""
        foes: dict[Square, list[int]] = {}
        for index, squares in self.squares_near.items():
            for square in squares:
                foes.setdefault(square, []).append(index)
        return foes

    def might_reach(self, index: int, altitude: int) -> bool:
        """Whether that foe's reach is long enough for the difference in height."""
        engagement = Engagement(self.obstructions, Cube.of(self.foes[index].standing), Cube((), altitude, self._span))
        return engagement.layers_apart * SQUARE_FT <= self.strikes[index].reach_ft

    def threatening(self, squares: Iterable[Square], altitude: int) -> Foes:
        """Who threatens a mover on any of these squares."""
        return union(self._threatening(square, altitude) for square in squares if square in self.nearby)

    def is_threatened(self, square: Square, altitude: int) -> bool:
        return any(self.threatens(index, square, altitude) for index in self.nearby.get(square, ()))

    def _find_threats(self, square: Square, altitude: int) -> Foes:
        return sum(1 << index for index in self.nearby[square] if self.threatens(index, square, altitude))

    def _find_threat(self, index: int, square: Square, altitude: int) -> bool:
        foe, mover = Cube.of(self.foes[index].standing), Cube((square,), altitude, self._span)
        return Engagement(self.obstructions, foe, mover, self._screens).exposed_to(self.strikes[index])
