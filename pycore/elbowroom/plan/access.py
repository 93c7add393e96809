"""Where a creature can get to in any time, and the worst that it must face on the mildest way there."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from enum import IntEnum
from functools import cached_property
from typing import NamedTuple

from elbowroom.geometry.window import Mask, bits_of, shifted, union
from elbowroom.model.creature import Creature
from elbowroom.model.sheet import Speeds
from elbowroom.model.squares import Square
from elbowroom.plan.sides import sort_of
from elbowroom.plan.survey import Survey
from elbowroom.plan.timing import rounds_for
from elbowroom.rules.book import Rule
from elbowroom.rules.bulk import bulk_worn, with_bulk_off
from elbowroom.rules.pace import Gait
from elbowroom.rules.speed import squares_a_move
from elbowroom.rules.steps import Price, Step
from elbowroom.search.distance import Way, by_time, cheapest_way
from elbowroom.search.ground import Ground, Walk

_CRAMPED_WALKS = (Rule.NARROW_OR_LOW, Rule.NARROW_AND_LOW, Rule.SQUEEZING, Rule.TUNNEL_FEATS_TWICE)


class Passing(IntEnum):
    """What it takes to get through a place, from the mildest to the worst."""

    FREE = 0
    SLOWED = 1
    CRAWL = 2
    CHECK = 3
    CLIMB_OR_SWIM = 4
    NEVER = 5


_ON_LAND = (Passing.FREE, Passing.SLOWED, Passing.CRAWL, Passing.CHECK)


def passing_at(price: Price) -> Passing:
    if price.gait is not Gait.STRIDE:
        return Passing.CHECK if price.needs_check or price.gait is Gait.BARRED else Passing.CRAWL
    return Passing.SLOWED if any(each.rule in _CRAMPED_WALKS for each in price.hindrances) else Passing.FREE


class Trek(NamedTuple):
    """The quickest of a creature's mildest ways to a square.

    `rounds` is at two moves a round, with every check passed, and leaves out the time to shed gear.

    It counts a climb or a swim as a walk.
    """

    worst: Passing
    way: Way
    rounds: int
    checks: int
    sheds: bool

    @property
    def feet(self) -> int:
        return self.way.feet


class Access:
    """Everywhere that one creature can get to, given any amount of time.

    Its bulky gear is off. `within[passing]` is the states that it gets to on land with nothing worse.

    `levelled` takes away the map's ledges and water, and `only` are the states that it must then keep to.
    """

    def __init__(self, survey: Survey, walker: Creature, levelled: bool = False, only: Mask | None = None) -> None:
        self.survey, self.walker = survey, walker
        mover = with_bulk_off(walker)
        grid = survey.scene.grid.levelled if levelled else survey.scene.grid
        ground = self.ground = Ground(replace(survey.scene, grid=grid, creatures=(mover,)), mover)
        if only is not None:
            ground.restrict(lambda move: shifted(only, -move.shift))
        self._start = ground.price(Step(ground.start_footing._replace(deep_water=False)))
        self.within = list(self._spread(ground.walks if squares_a_move(mover) else []))

    def _spread(self, moves: list[Walk]) -> Iterator[Mask]:
        """Allow one passing more at a time. Costs do not matter here, so this is quicker than `flood`."""
        ground, reached = self.ground, 0
        steps: dict[int, Mask] = {}
        for passing in _ON_LAND:
            more = [move for move in moves if passing_at(move.price) is passing]
            for move in more:
                steps[move.shift] = steps.get(move.shift, 0) | move.sources
            front = reached if more else 0
            if passing is passing_at(self._start):
                front = reached = ground.with_free_steps(ground.start)
            while front:
                front = union([shifted(front & sources, shift) for shift, sources in steps.items()]) & ~reached
                front = ground.with_free_steps(front) if ground.free else front
                reached |= front
            yield reached

    def joins(self, twin: Creature) -> bool:
        """Whether each walks freely to where the other stands, so that they get to the same places."""
        if self.ground.start_footing.deep_water:  # it can walk out, but its twin cannot walk in
            return False
        return bool(twin.at and self.within[Passing.FREE] & self.ground.state_at(twin.at))

    def positions(self) -> dict[Square, Passing]:
        ground, found = self.ground, {self.ground.origin.at: passing_at(self._start)}
        for passing, states in zip(Passing, self.within, strict=False):
            for bit in bits_of(ground.anchors(states & ground.settled)):
                found.setdefault(ground.window.square(bit), passing)
        return found

    def _squares(self, states: Mask) -> Mask:
        return self.survey.shared(self.ground.window, self.ground.covered(states))

    @cached_property
    def widest(self) -> "Access":
        """Itself, or if a ledge or deep water stops it, the same on a map with none. A fish keeps to the water."""
        speed, ground = self.walker.sheet.speed, self.ground
        if speed.land and not ground.brinks & self.within[-1]:
            return self
        walker = self.walker.with_sheet(speed=Speeds(land=speed.land or speed.fly or speed.swim))
        water = None if speed.land or speed.fly else ground.where(lambda footing: footing.deep_water)
        return Access(self.survey, walker, levelled=True, only=water)

    @cached_property
    def covers(self) -> list[Mask]:
        """The squares that its body can cover, with nothing worse than each passing."""
        on_land = [self._squares(states) for states in self.within]
        return [*on_land, on_land[-1] | self.widest._squares(self.widest.within[-1])]

    def passing(self, square: Square) -> Passing:
        bit = self.survey.window.mask([square])
        return next((passing for passing, mask in zip(Passing, self.covers, strict=False) if mask & bit), Passing.NEVER)

    @cached_property
    def bottlenecks(self) -> Mask:
        """The first squares of each crawl or check that bars the way on, and those where it can go no farther."""
        survey, covers = self.survey, self.covers
        brinks = covers[Passing.CLIMB_OR_SWIM] & ~covers[Passing.CHECK]
        return union(survey.beside(mask) & ~mask for mask in covers[Passing.SLOWED :]) & ~brinks

    @cached_property
    def shedding(self) -> Mask:
        """The squares that it enters only with its bulky gear off, next to those where it could wear it."""
        if not bulk_worn(self.walker):
            return 0
        upright = self.widest._squares(self.widest.within[-1] & self.widest.ground.headroom)
        return self.survey.beside(upright) & self.covers[-1] & ~upright

    def journey(self, square: Square) -> Trek | None:
        """The quickest of the mildest ways to cover that square."""
        ground, worst, time_of = self.ground, self.passing(square), by_time(self.ground.mover)
        if worst is Passing.NEVER:
            return None
        if worst is Passing.CLIMB_OR_SWIM:
            walked = self.widest.journey(square)
            return walked and walked._replace(worst=worst)
        goal = ground.touching(ground.window.mask([square]))
        way = cheapest_way(ground, goal, lambda price: time_of(price) if passing_at(price) <= worst else None)
        assert way, "`covers` was flooded by the same steps"
        rounds = rounds_for(way.prices, ground.mover, self._start.makes_prone)
        sheds = bool(bulk_worn(self.walker)) and any(price.makes_prone for price in way.prices)
        checks = sum(1 for price in way.prices if price.needs_check)
        return Trek(worst=worst, way=way, rounds=rounds, checks=checks, sheds=sheds)


def accesses(survey: Survey, creatures: Iterable[Creature]) -> Iterator[Access]:
    """One for each creature, but for those that would get the same answer as another of their sort."""
    known: dict[Creature, list[Access]] = {}
    for walker in filter(None, map(survey.walker, creatures)):
        twins = known.setdefault(sort_of(walker), [])
        if not any(twin.joins(walker) for twin in twins):
            twins.append(Access(survey, walker))
            yield twins[-1]


def worst_of(survey: Survey, side: Iterable[Access]) -> dict[Passing, Mask]:
    """Each square, by the worst that any of them must face."""
    # At each passing, the squares that all of them get to with nothing worse. With NEVER allowed, that is every square.
    shared = dict.fromkeys(Passing, survey.window.open)
    for access in side:
        for passing, squares in zip(Passing, access.covers, strict=False):
            shared[passing] &= squares
    milder = (0, *shared.values())
    return {passing: squares & ~milder[passing] for passing, squares in shared.items()}
