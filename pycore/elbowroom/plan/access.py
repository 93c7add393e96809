"""Where a creature can get to in any time, and the worst that it must face on the mildest way there."""

from collections.abc import Callable, Generator, Iterable, Sequence
from dataclasses import replace
from enum import IntEnum
from functools import cached_property

from elbowroom.geometry.window import Mask, bits_of, shifted, union
from elbowroom.model.creature import Creature
from elbowroom.model.sheet import Mode
from elbowroom.model.squares import Square
from elbowroom.model.work import Working, at_progress
from elbowroom.plan.sides import sort_of
from elbowroom.plan.survey import Survey
from elbowroom.rules.book import Rule
from elbowroom.rules.bulk import bulk_worn, with_bulk_off
from elbowroom.rules.checks import Check
from elbowroom.rules.pace import Gait
from elbowroom.rules.steps import Price, Step
from elbowroom.search.motions import Change, Motion
from elbowroom.search.roaming import Roaming, States, is_possible
from elbowroom.search.step_table import Shift

_CRAMPED_WALKS = (Rule.NARROW_OR_LOW, Rule.NARROW_AND_LOW, Rule.SQUEEZING, Rule.TUNNEL_FEATS_TWICE)
_MOST_MOUTHS = 12


class Passing(IntEnum):
    """What it takes to get through a place, from the mildest to the worst. A jump or a flight counts as a climb."""

    FREE = 0
    SLOWED = 1
    CRAWL = 2
    CHECK = 3
    CLIMB_OR_SWIM = 4
    IMPOSSIBLE_CHECK = 5
    NEVER = 6


_ON_LAND = (Passing.FREE, Passing.SLOWED, Passing.CRAWL, Passing.CHECK)
_Grade = Callable[[Roaming, Mode, Shift], Passing]


def passing_at(price: Price) -> Passing:
    """By the fit alone, and any web or solid fog."""
    if price.from_a_web:
        return Passing.CHECK
    if price.gait is Gait.ACTION_A_SQUARE and price.hindrances[0].rule is Rule.SOLID_FOG:
        return Passing.SLOWED
    if price.gait is not Gait.STRIDE:
        return Passing.CHECK if price.needs_check or price.gait is Gait.BARRED else Passing.CRAWL
    return Passing.SLOWED if any(each.rule in _CRAMPED_WALKS for each in price.hindrances) else Passing.FREE


def _is_walked(motion: Motion) -> bool:
    facts = motion.facts
    return facts.change is Change.SHIFT or (facts.step.mode is Mode.LAND and not (facts.leap or facts.change))


def _passing_of(motion: Motion) -> Passing:
    if not is_possible(motion):
        return Passing.IMPOSSIBLE_CHECK
    if not _is_walked(motion):
        return Passing.CLIMB_OR_SWIM
    return Passing.CHECK if motion.hazards else passing_at(motion.price)


def passing_on_a_way(motion: Motion) -> Passing:
    """A step that needs no check may be in any mode."""
    return _passing_of(motion) if motion.hazards else passing_at(motion.price)


def _in_play(roaming: Roaming, mode: Mode, shift: Shift) -> Passing:
    return _passing_of(shift.motion) if roaming.takes(mode, shift) else Passing.NEVER


def _by_fit_alone(roaming: Roaming, mode: Mode, shift: Shift) -> Passing:
    walks = Mode.LAND in roaming.course.modes and _is_walked(shift.motion)
    return passing_at(shift.motion.price) if walks else Passing.NEVER


def _passing_at_the_start(roaming: Roaming) -> Passing:
    ground = roaming.course.ground
    return passing_at(ground.price(Step(ground.start_footing._replace(deep_water=False))))


def _spread(roaming: Roaming, passings: Sequence[Passing], grade: _Grade) -> Generator[None, None, list[States]]:
    """Allow one passing more at a time."""
    within, reached = [], States()
    for passing in passings:
        if passing is _passing_at_the_start(roaming):
            reached = roaming.states_of(roaming.course.start.place)

        def allows(mode: Mode, shift: Shift, most: Passing = passing) -> bool:
            return grade(roaming, mode, shift) <= most

        reached = yield from roaming.spread({mode: states for mode, states in reached.items() if states}, allows)
        within.append(reached)
    return within


def positions(survey: Survey, walker: Creature, possible: bool) -> Generator[None, None, dict[Square, Passing]]:
    """Those that it can walk to. Unless they must be `possible`, only the fit counts, and any check can be passed."""
    mover = with_bulk_off(walker)
    roaming = Roaming(replace(survey.scene, creatures=(mover,)), mover)
    within = yield from _spread(roaming, _ON_LAND, _in_play if possible else _by_fit_alone)
    ground = roaming.course.ground
    found = {ground.origin.at: _passing_at_the_start(roaming)}
    for passing, states in zip(_ON_LAND, within, strict=True):
        for bit in bits_of(ground.anchors(roaming.nodes(states) & ground.settled)):
            found.setdefault(ground.window.square(bit), passing)
    return found


class Access:
    """Everywhere that one creature can get to, given any amount of time, with its bulky gear off.

    `within[passing]` is the states that it gets to with nothing worse, and `covers[passing]` the squares under them.
    `dressed` is the same with its gear on, if it has any.
    """

    def __init__(
        self, survey: Survey, walker: Creature, roaming: Roaming, within: list[States], dressed: "Access | None"
    ) -> None:
        self._dressed = dressed
        self.survey, self.walker, self.roaming, self.within = survey, walker, roaming, within
        self.ground = roaming.course.ground
        ends = self.ground.settled | self.ground.start
        self.covers = [self._squares(roaming.nodes(states) & ends) for states in within]
        self.nodes = roaming.nodes(within[Passing.CLIMB_OR_SWIM])
        self.reached = self.covers[Passing.CLIMB_OR_SWIM]

    def joins(self, twin: Creature) -> bool:
        """Whether each walks freely to where the other stands, so that they get to the same places."""
        if self.ground.start_footing.deep_water:  # it can walk out, but its twin cannot walk in
            return False
        return bool(twin.at and self.within[Passing.FREE][Mode.LAND] & self.ground.state_at(twin.at))

    def as_it_goes_to(self, square: Square) -> "Access":
        """With its gear on, unless taking that off opens a milder way."""
        dressed = self._dressed
        return dressed if dressed and dressed.passing(square) <= self.passing(square) else self

    def sheds_for(self, square: Square) -> bool:
        return self._dressed is not None and self.as_it_goes_to(square) is self

    def _squares(self, nodes: Mask) -> Mask:
        return self.survey.shared(self.ground.window, self.ground.covered(nodes))

    def passing(self, square: Square) -> Passing:
        bit = self.survey.window.mask([square])
        return next((passing for passing, mask in zip(Passing, self.covers, strict=False) if mask & bit), Passing.NEVER)

    def lowest_height_over(self, square: Square) -> int:
        """At which it gets there by its mildest way. It is off the floor only if it cannot get down."""
        reached, layers = self.within[self.passing(square)], self.roaming.course.table.layers
        heights = sorted({height for each in layers.values() for height in each.offsets}, key=abs)
        goals = ((height, self.roaming.over(square, height)) for height in heights)
        return next((height for height, goal in goals if any(goal[mode] & reached[mode] for mode in Mode)), 0)

    def check_into(self, square: Square) -> Check | None:
        """The easiest check by which it first gets onto that square, if its mildest way there takes one."""
        if not Passing.CHECK <= (passing := self.passing(square)) < Passing.NEVER:
            return None
        table, nodes = self.roaming.course.table, self.ground.touching(self.ground.window.mask([square]))
        reached, hardest = self.within[passing], []
        there = {mode: layers.at_every_height(nodes) & reached[mode] for mode, layers in table.layers.items()}
        for mode, layers in table.layers.items():
            for shift, sources in zip(layers.shifts, layers.sources, strict=True):
                motion = shift.motion
                is_a_way_in = motion.hazards and _in_play(self.roaming, mode, shift) is passing
                if is_a_way_in and shifted(there[motion.facts.ends_in], -shift.bits) & sources & reached[mode]:
                    hardest.append(max((hazard.check for hazard in motion.hazards), key=_shortfall))
        return min(hardest, key=_shortfall, default=None)

    def check_beyond_it(self, square: Square) -> Check | None:
        """For a square that only an impossible check leads to: the one that it comes nearest to passing."""
        if self.passing(square) is not Passing.IMPOSSIBLE_CHECK:
            return None
        survey, cut_off = self.survey, self.covers[Passing.IMPOSSIBLE_CHECK] & ~self.reached
        area = survey.area_around(square, cut_off)
        mouths = survey.squares(survey.beside(self.reached) & area)[:_MOST_MOUTHS]
        return min(filter(None, map(self.check_into, mouths)), key=_shortfall, default=None)

    @cached_property
    def bottlenecks(self) -> Mask:
        """The first squares of each crawl or check that bars the way on, and those where it can go no farther."""
        covers = self.covers[Passing.SLOWED : Passing.IMPOSSIBLE_CHECK]
        return union(self.survey.beside(mask) & ~mask for mask in covers)

    @cached_property
    def shedding(self) -> Mask:
        """The squares that it enters only with its bulky gear off, next to those where it could wear it."""
        if not self._dressed:
            return 0
        upright, dressed = self._squares(self.nodes & self.ground.headroom), self._dressed.reached
        return union(self.survey.beside(worn) & self.reached & ~worn for worn in (upright, dressed))


def _shortfall(check: Check) -> int:
    return check.dc - check.best_roll


def access_of(survey: Survey, walker: Creature) -> Generator[None, None, Access]:
    dressed = (yield from _access_as(survey, walker, walker)) if bulk_worn(walker) else None
    return (yield from _access_as(survey, walker, with_bulk_off(walker), dressed))


def _access_as(
    survey: Survey, walker: Creature, mover: Creature, dressed: Access | None = None
) -> Generator[None, None, Access]:
    roaming = yield from survey.roaming(mover)
    within = yield from _spread(roaming, list(Passing)[: Passing.NEVER], _in_play)
    return Access(survey, walker, roaming, within, dressed)


def accesses(survey: Survey, creatures: Sequence[Creature]) -> Working[list[Access]]:
    """One for each creature, but for those that would get the same answer as another of their sort."""
    found: list[Access] = []
    for number, walker in enumerate(filter(None, map(survey.walker, creatures))):
        if not any(sort_of(twin.walker) == sort_of(walker) and twin.joins(walker) for twin in found):
            found.append((yield from at_progress(number / len(creatures), access_of(survey, walker))))
    return found


def worst_of(survey: Survey, side: Iterable[Access]) -> dict[Passing, Mask]:
    """Each square, by the worst that any of them must face."""
    # At each passing, the squares that all of them get to with nothing worse. With NEVER allowed, that is every square.
    shared = dict.fromkeys(Passing, survey.window.open)
    for access in side:
        for passing, squares in zip(Passing, access.covers, strict=False):
            shared[passing] &= squares
    milder = (0, *shared.values())
    return {passing: squares & ~milder[passing] for passing, squares in shared.items()}


def causes(survey: Survey, side: Sequence[Access]) -> dict[Passing, list[tuple[Creature, int]]]:
    """For each passing worse than free: who must face it, and on how many of the squares that it shades, most first."""
    found = {}
    for passing, squares in list(worst_of(survey, side).items())[Passing.SLOWED :]:
        counts = [(one.walker, (squares & ~one.covers[passing - 1]).bit_count()) for one in side]
        if squares:
            found[passing] = sorted((each for each in counts if each[1]), key=lambda each: -each[1])
    return found
