"""How one creature stands to another: distance, line, cover and threat. Whatever asks that, asks it here."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from itertools import product
from math import dist, floor
from typing import NamedTuple

from elbowroom.geometry.between import CoverLine, Slab
from elbowroom.geometry.cover import Obstructions, badness
from elbowroom.geometry.lines import CORNERS
from elbowroom.geometry.standing import Standing
from elbowroom.geometry.veils import FOGS
from elbowroom.model.areas import AreaKind
from elbowroom.model.lengths import SQUARE_FT, inches
from elbowroom.model.sheet import Condition
from elbowroom.model.squares import Square
from elbowroom.rules.body import span_of
from elbowroom.rules.steps import STEP_INCHES
from elbowroom.rules.targets import Cover
from elbowroom.rules.threats import Strike, squares_apart


class Cube(NamedTuple):
    """The space that a creature fills: its squares, from `altitude` in inches up through `layers` of 5 ft."""

    squares: Collection[Square]
    altitude: int
    layers: int = 1

    @classmethod
    def of(cls, standing: Standing) -> "Cube":
        return cls(standing.pose.squares, standing.altitude, span_of(standing.creature))

    @property
    def top(self) -> int:
        return self.altitude + self.layers * STEP_INCHES

    def is_level_with(self, other: "Cube") -> bool:
        """Whether they would overlap, were they in one square."""
        return self.altitude < other.top and other.altitude < self.top


def screens_of(bystanders: Iterable[Standing]) -> dict[Square, list[Cube]]:
    """The cubes that screen lines through each square."""
    screens: dict[Square, list[Cube]] = {}
    for standing in bystanders:
        if not standing.creature.has(Condition.HELPLESS):
            for square in standing.pose.squares:
                screens.setdefault(square, []).append(Cube.of(standing))
    return screens


@dataclass(frozen=True, slots=True)
class Engagement:
    """`screens` are the other creatures, if they are to count as cover."""

    obstructions: Obstructions
    attacker: Cube
    target: Cube
    screens: dict[Square, list[Cube]] | None = None

    @property
    def layers_apart(self) -> int:
        """In 5-ft steps of height, between their nearest layers. Cubes that touch are one apart, as squares are."""
        gap = max(self.target.altitude - self.attacker.top, self.attacker.altitude - self.target.top)
        return max(0, gap // STEP_INCHES + 1)

    @property
    def feet(self) -> int:
        on_the_floor = min(squares_apart(*self._gap_to(square)) for square in self.target.squares)
        return squares_apart(on_the_floor, self.layers_apart) * SQUARE_FT

    @property
    def in_sight(self) -> bool:
        is_in_line = any(self.has_line_to(square, by_sight=True) for square in self.target.squares)
        return is_in_line and not self.is_lost_in_fog

    def is_veiled_by(self, *kinds: AreaKind) -> bool:
        """Whether every line between them starts in, ends in or passes through a lasting area of those kinds."""
        veils, attacker, target = self.obstructions.veils, self.attacker, self.target
        return not veils.kinds.isdisjoint(kinds) and all(
            veils.touches(self._column(attacker, own).middle, self._column(target, square).middle, *kinds)
            for own, square in product(attacker.squares, target.squares)
        )

    @property
    def is_behind_a_web(self) -> bool:
        """Whether a web gives the target cover from every square of the attacker."""
        obstructions = self.obstructions
        if AreaKind.WEB not in obstructions.veils.kinds:
            return False
        return all(obstructions.is_behind_a_web(*self._facing(own)) for own in self.attacker.squares)

    @property
    def is_lost_in_fog(self) -> bool:
        """Whether fog gives the target total concealment."""
        return self.is_veiled_by(*FOGS) and self.feet > SQUARE_FT

    def within_reach(self, strike: Strike) -> list[Square]:
        """The target's squares that the strike is long enough for, from the attacker's nearest square."""
        layers = self.layers_apart
        return [square for square in self.target.squares if strike.reaches(*self._gap_to(square), layers)]

    def struck(self, strike: Strike) -> list[Square]:
        """Those of them that do not have total cover."""
        return list(filter(self.has_line_to, self.within_reach(strike)))

    def exposed_to(self, strike: Strike) -> bool:
        """Whether one of them has no cover at all, as an attack of opportunity needs."""
        if self.is_lost_in_fog:
            return False
        pairs = product(self.within_reach(strike), self._attackers_squares())
        return any(self._melee_cover(own, square) is Cover.NONE for square, own in pairs)

    def melee_cover(self, square: Square) -> Cover:
        """What the target has in that square of its body, from the attacker's best."""
        return min((self._melee_cover(own, square) for own in self._with_a_line_to([square])), default=Cover.TOTAL)

    def shot_cover(self) -> Cover:
        """What the target has against a ranged attack, from the attacker's best square."""
        best = Cover.TOTAL
        for own in self._with_a_line_to(self.target.squares):
            best = min(best, self.obstructions.cover_at_a_distance(*self._facing(own), self._screens_in))
            if best is Cover.NONE:
                break
        return best

    def shot_lines(self) -> list[CoverLine]:
        """The lines that `shot_cover` rests on."""
        squares = list(self._with_a_line_to(self.target.squares))
        fans = (self.obstructions.lines_at_a_distance(*self._facing(own), self._screens_in) for own in squares)
        return min(fans, key=badness) if squares else self._fan(self.target.squares, Cover.TOTAL)

    def melee_lines(self, square: Square) -> list[CoverLine]:
        """The lines that `melee_cover` rests on. Next door, cover is not traced, and there are none."""
        squares = list(self._with_a_line_to([square]))
        if not squares:
            return self._fan([square], Cover.TOTAL)
        own = min(squares, key=lambda each: self._melee_cover(each, square))
        if self._is_adjacent(own, square):
            return []
        return self.obstructions.lines_at_a_distance(*self._facing(own, [square]), self._screens_in)

    def squares_of_water(self) -> int:
        """How many 5-ft lengths of the line between the middles of their nearest squares end under water."""
        if not self.obstructions.has_water:
            return 0
        own, square = min(product(self.attacker.squares, self.target.squares), key=lambda pair: dist(*pair))
        near, (far,) = self._facing(own, [square])
        lengths, wet = self.feet // SQUARE_FT, 0
        for length in range(1, lengths + 1):
            share = length / lengths
            column, row = (floor(start + 0.5 + (end - start) * share) for start, end in zip(own, square, strict=True))
            terrain = self.obstructions.grid.terrain(Square(column, row))
            altitude = near.bottom + (far.bottom - near.bottom) * share
            if terrain and terrain.water and (terrain.flooded or altitude < inches(terrain.surface)):
                wet += 1
        return wet

    def has_line_to(self, square: Square, by_sight: bool = False) -> bool:
        there = self._column(self.target, square)
        columns = (self._column(self.attacker, own) for own in self._attackers_squares())
        return any(self.obstructions.has_a_line(column, there, by_sight) for column in columns)

    def _melee_cover(self, own: Square, square: Square) -> Cover:
        obstructions, attacker, target = self.obstructions, self.attacker, self.target
        near, (far,) = self._facing(own, [square])
        if not self._is_adjacent(own, square):
            return obstructions.cover_at_a_distance(near, [far], self._screens_in)
        if not obstructions.has_a_line(self._column(attacker, own), self._column(target, square)):
            return Cover.TOTAL
        return obstructions.cover_when_adjacent(near, far)

    def _is_adjacent(self, own: Square, square: Square) -> bool:
        return squares_apart(own.column - square.column, own.row - square.row) <= 1 and self.layers_apart <= 1

    def _facing(self, own: Square, squares: Collection[Square] = ()) -> tuple[Slab, list[Slab]]:
        """The parts of the two that lesser cover is traced between: in those squares of the target, or else in all."""
        attacker, target = self.attacker, self.target
        theirs = [self._upper_half(target, square, attacker.altitude) for square in squares or target.squares]
        return self._upper_half(attacker, own, target.altitude), theirs

    def _with_a_line_to(self, squares: Collection[Square]) -> Iterator[Square]:
        """The attacker's squares from which any line reaches one of those."""
        theirs = [self._column(self.target, square) for square in squares]
        for own in self._attackers_squares():
            if any(self.obstructions.has_a_line(self._column(self.attacker, own), there) for there in theirs):
                yield own

    def _fan(self, squares: Collection[Square], cover: Cover) -> list[CoverLine]:
        """From the attacker's nearest corner to each corner of those squares."""
        ends = sorted({square.moved(*corner) for square in squares for corner in CORNERS})
        starts = (own.moved(*corner) for own in self.attacker.squares for corner in CORNERS)
        start = min(starts, key=lambda corner: sum(dist(corner, end) for end in ends))
        return [CoverLine(start, end, cover) for end in ends]

    def _screens_in(self, square: Square) -> list[tuple[float, float]]:
        """One that shares a square with either of the two screens nothing."""
        if not self.screens or square not in self.screens:
            return []
        own = {*self.attacker.squares, *self.target.squares}
        return [(cube.altitude, cube.top) for cube in self.screens[square] if own.isdisjoint(cube.squares)]

    def _attackers_squares(self) -> list[Square]:
        """Those nearest the target first, since the best is likeliest to be among them."""
        column, row = next(iter(self.target.squares), (0, 0))
        return sorted(self.attacker.squares, key=lambda own: abs(own.column - column) + abs(own.row - row))

    def _column(self, cube: Cube, square: Square) -> Slab:
        """All of the cube in that square, cut off by the ceiling."""
        roof = self.obstructions.heights(square)[1]
        return Slab(square, cube.altitude, max(min(cube.top, roof), cube.altitude + 1))

    def _upper_half(self, cube: Cube, square: Square, facing: int) -> Slab:
        """Of the layer whose bottom is nearest that altitude, the lower on a tie."""
        column = self._column(cube, square)
        bottom = min(range(cube.altitude, int(column.top), STEP_INCHES), key=lambda low: abs(low - facing))
        top = min(bottom + STEP_INCHES, column.top)
        return Slab(square, (bottom + top) / 2, top)

    def _gap_to(self, square: Square) -> tuple[int, int]:
        """In columns and rows."""
        gaps = [(abs(square.column - column), abs(square.row - row)) for column, row in self.attacker.squares]
        return min(gaps, key=lambda gap: (max(gap), min(gap)))
