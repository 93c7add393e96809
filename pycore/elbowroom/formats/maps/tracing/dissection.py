"""The first stage: squares near lines are split into linked pieces, and the rest is taken as open ground."""

from collections.abc import Callable, Collection, Generator, Iterator
from typing import TypeVar

from elbowroom.formats.maps.tracing.areas import OpenGround, gather, open_ground
from elbowroom.formats.maps.tracing.cracks import seals
from elbowroom.formats.maps.tracing.doorways import Doorways, Link
from elbowroom.formats.maps.tracing.free_space import NARROWEST, FreeSpace
from elbowroom.formats.maps.tracing.gauge import Gauge
from elbowroom.formats.maps.tracing.guessing import guess_floor, is_only_a_view
from elbowroom.formats.maps.tracing.lines import Cell, around, straightened
from elbowroom.formats.maps.tracing.pieces import Piece, link_onward, split
from elbowroom.formats.maps.tracing.yards import find_yards
from elbowroom.formats.maps.wall_plan import Portal, WallPlan
from elbowroom.model.grid import DoorKind

Item = TypeVar("Item")
Stage = Iterator[float]
"""Work that says, at every small step, what share of it is done."""


def each(items: Collection[Item], do: Callable[[Item], object]) -> Stage:
    for count, item in enumerate(items):
        yield count / len(items)
        do(item)


def _at_the_end(work: Generator[float, None, Item]) -> Generator[float, None, Item]:
    """More work in a stage that has already said that it is done, so that progress never goes back."""
    while True:
        try:
            next(work)
        except StopIteration as done:
            result: Item = done.value
            return result
        yield 1


class Dissection:
    """A wall plan cut into linked pieces and open ground, which the later stages work on.

    Doors stand open here. `on_floor` is what the first guess takes for floor.
    """

    def __init__(self, plan: WallPlan, with_furniture: bool) -> None:
        self.plan = plan
        self.walls = FreeSpace(plan.columns, plan.rows)
        self.doorways = Doorways(plan.columns, plan.rows)
        self.gauge = Gauge(self.walls)
        self.pieces: dict[Cell, list[Piece]] = {}
        self.ground: OpenGround = {}
        self.on_floor: set[Piece] = set()
        self._lines = plan.walls + plan.furniture if with_furniture else plan.walls

    def kept(self) -> list[Piece]:
        return [piece for pieces in self.pieces.values() for piece in pieces if piece.kept]

    def index_walls(self) -> Stage:
        for index, line in straightened(self._lines):
            yield index / len(self._lines)
            self.walls.add(line)
        doors = [line for portal in self.plan.portals for line in portal.lines]
        for seal in seals(self.plan.walls, doors, self.walls):
            yield 1
            if seal:
                self.walls.add(seal)

    def index_doors(self) -> Stage:
        return each(self.plan.portals, self.doorways.add)

    def split_squares(self) -> Stage:
        def split_around(touched: Cell) -> None:
            for cell in around(touched, 2 if touched in self.walls.rough else 1):
                if cell not in self.pieces and self.walls.holds(cell):
                    self.pieces[cell] = split(cell, self.walls.centres(cell, NARROWEST))

        return each(sorted({*self.walls.touched, *self.doorways.lines.touched}), split_around)

    def link_pieces(self) -> Stage:
        return each(self.kept(), lambda piece: link_onward(piece, self.pieces))

    def find_open_ground(self) -> Stage:
        self.ground = yield from open_ground(self.pieces, self.plan.columns, self.plan.rows)

    def guess_floor(self) -> Stage:
        areas = yield from gather(self.kept(), self.ground, ())
        overlap, at_doors = self.doorways.overlap, set()
        for cell in self.doorways.lines.touched:
            yield 1
            if (piece := max(self.pieces.get(cell, ()), key=overlap, default=None)) and overlap(piece):
                at_doors.add(piece)
        floor = guess_floor(areas, self.walls, at_doors, outdoors=not self.plan.walls)
        yards = yield from find_yards(areas, self.walls, self.pieces, self.doorways.lines.touched)
        self.on_floor = {piece for area in floor.union(yards) for piece in area.pieces}
        if self.plan.walls and any(portal.kind is DoorKind.WINDOW for portal in self.plan.portals):
            yield from self._drop_views(set[Piece]().union(*yards.values()))

    def _drop_views(self, in_yards: set[Piece]) -> Stage:
        """Take back as rock what only windows open onto, unless it looks like a place to stand."""
        cut: dict[Link, Portal] = {}
        for cell in self.doorways.lines.touched:
            yield 1
            for piece in self.pieces.get(cell, ()):
                cut.update(self.doorways.cuts(piece))
        windows = {link for link, portal in cut.items() if portal.kind is DoorKind.WINDOW}
        entered = in_yards.union(*(cut.keys() - windows))
        overlooked = set[Piece]().union(*windows)
        lined = {*self.walls.touched, *self.doorways.lines.touched}
        views: set[Piece] = set()
        for area in (yield from _at_the_end(gather(self.kept(), self.ground, windows))):
            is_shut_off = entered.isdisjoint(area.pieces) and not overlooked.isdisjoint(area.pieces)
            if is_shut_off and is_only_a_view(area, lined, self.plan.columns, self.plan.rows):
                views.update(area.pieces)
        self.on_floor = self.on_floor - views or self.on_floor
