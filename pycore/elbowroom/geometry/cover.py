"""What stands between two squares, in three dimensions: lines of effect, sight and cover."""

from collections.abc import Sequence
from itertools import chain, product
from math import dist

from elbowroom.geometry.between import Between, CoverLine, Relief, Screens, Slab, edges_of, ends_of
from elbowroom.geometry.lines import CORNERS, ways
from elbowroom.geometry.slopes import End
from elbowroom.model.areas import AreaKind
from elbowroom.model.squares import Direction
from elbowroom.rules import webs
from elbowroom.rules.steps import STEP_INCHES
from elbowroom.rules.targets import Cover

_CORNER_FLOOR_INCHES = 120


class Obstructions(Relief):
    """What a map puts in the way of lines."""

    def has_a_line(self, one: Slab, other: Slab, by_sight: bool = False) -> bool:
        """Whether any line joins the two. Sight passes windows, and both pass a portcullis."""
        edges = self.grid.blinds if by_sight else self.grid.solid_edges
        if not by_sight and self._web_ft(one, other) >= webs.TOTAL_COVER_FT:
            return False
        between = Between(self, one, other, edges)
        if between.is_empty:
            return True
        nears, fars = _layer_ends(one), _layer_ends(other)
        if between.is_the_same_at_all_heights:
            nears, fars = nears[:1], fars[:1]
        lines = product(CORNERS, CORNERS, nears, fars)
        return any(between.lets_by(*line) for line in lines)

    def cover_at_a_distance(self, attacker: Slab, target: Sequence[Slab], screens: Screens) -> Cover:
        """For a shot, or melee that is not adjacent, between the upper halves of layers. All the target's count."""
        if self._is_behind_a_slit(attacker, target):
            return Cover.IMPROVED
        if self.is_behind_a_web(attacker, target):
            return Cover.COVER
        betweens = self._betweens(attacker, target)
        starts = product(CORNERS, ends_of(attacker))
        unblocked = (start for start in starts if all(between.lets_all_by(*start) for between in betweens))
        if (first := next(unblocked, None)) is None:
            return Cover.COVER
        screened = [found for between in betweens if (found := between.with_screens(screens))]
        is_clear = any(all(between.lets_all_by(*start) for between in screened) for start in chain([first], unblocked))
        return Cover.NONE if is_clear else Cover.SOFT

    def lines_at_a_distance(self, attacker: Slab, target: Sequence[Slab], screens: Screens) -> list[CoverLine]:
        """Those that `cover_at_a_distance` rests on: from the attacker's best corner to each of the target's."""
        betweens = self._betweens(attacker, target)
        pairs = [(between, between.with_screens(screens) or between) for between in betweens]
        fans = (
            [between.line(corner, end, near, screened) for between, screened in pairs for end in CORNERS]
            for corner, near in product(CORNERS, ends_of(attacker))
        )
        lines = min(fans, key=badness)
        if self._is_behind_a_slit(attacker, target):
            return [line._replace(cover=Cover.IMPROVED) for line in lines]
        if self.is_behind_a_web(attacker, target):
            return [line._replace(cover=Cover.COVER) for line in lines]
        return lines

    def is_behind_a_web(self, attacker: Slab, target: Sequence[Slab]) -> bool:
        return any(self._web_ft(attacker, slab) >= webs.COVER_FT for slab in target)

    def _web_ft(self, one: Slab, other: Slab) -> int:
        return self.veils.feet_between(one.middle, other.middle, AreaKind.WEB) if self.veils.kinds else 0

    def _betweens(self, attacker: Slab, target: Sequence[Slab]) -> list[Between]:
        betweens = [Between(self, attacker, slab, self.grid.barriers) for slab in target]
        for between in betweens:
            between.add_lesser_cover([slab.square for slab in target])
        return betweens

    def _is_behind_a_slit(self, attacker: Slab, target: Sequence[Slab]) -> bool:
        """Whether the target is beside an arrow slit that a line from the attacker passes."""
        for slab in target if self.grid.arrow_slits else ():
            offset = slab.square.moved(-attacker.square.column, -attacker.square.row)
            for side in Direction:
                if slab.square.edge(side) in self.grid.arrow_slits:
                    tracks = (way for start, end in product(CORNERS, CORNERS) for way in ways(start, offset, end))
                    if any(offset.edge(side) in way.edges for way in tracks):
                        return True
        return False

    def cover_when_adjacent(self, attacker: Slab, target: Slab) -> Cover:
        if self._is_behind_a_slit(attacker, [target]):
            return Cover.IMPROVED
        one, other = attacker.square, target.square
        dx, dy = other.column - one.column, other.row - one.row
        block = {one, other, one.moved(dx, 0), one.moved(0, dy)}
        edges = {edge for square in block for edge in edges_of(square) if block.issuperset(edge.between)}
        lowest = min(attacker.bottom, target.bottom)
        if any(edge in self.grid.barriers or lowest < self.obstacle_top(edge) for edge in edges):
            return Cover.COVER
        highest = max(attacker.bottom, target.bottom) - STEP_INCHES // 2
        corners = block - {one, other}
        is_hidden = any(self.heights(square)[0] >= highest + _CORNER_FLOOR_INCHES for square in corners)
        return Cover.COVER if is_hidden else Cover.NONE


def badness(lines: Sequence[CoverLine]) -> tuple[Cover, int, float]:
    """For choosing among sets of lines: the worst cover on any of them, how many have some, and their length."""
    hindered = [line.cover for line in lines if line.cover is not Cover.NONE]
    return max(hindered, default=Cover.NONE), len(hindered), sum(dist(line.start, line.end) for line in lines)


def _layer_ends(slab: Slab) -> list[End]:
    """The top and bottom of each 5-ft layer of it."""
    bottoms = range(int(slab.bottom), int(slab.top), STEP_INCHES)
    return [end for low in bottoms for end in ends_of(Slab(slab.square, low, min(low + STEP_INCHES, slab.top)))]
